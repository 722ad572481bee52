from collections.abc import Iterator
from contextlib import contextmanager

from django.core.management.base import CommandError
from django.db import DatabaseError

from rules.refusal import Refusal


@contextmanager
def explained(what: str) -> Iterator[None]:
    """Turns what an operator can put right into a sentence that starts with `what`, in place of a traceback."""
    try:
        yield
    except Refusal as refusal:
        raise CommandError(f"{what}. {refusal.detail}") from refusal
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        raise CommandError(f"{what}. {place}{error.strerror or error}.") from error
    except DatabaseError as error:
        raise CommandError(f"{what}. The database says: {str(error).strip()}") from error
