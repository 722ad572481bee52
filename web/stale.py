"""What a form says of the page that it came from, so that a service can tell what its player had not seen."""

from datetime import UTC, datetime, timedelta

from django.http import HttpRequest
from django.utils import timezone

from web.numbers import whole_number

EPOCH, TICK = datetime(1970, 1, 1, tzinfo=UTC), timedelta(microseconds=1)
LONGEST_PHONE = 64


def stamp() -> int:
    """The value of a form's `drawn` field. It is the server's time, so a phone's clock does not matter."""
    return (timezone.now() - EPOCH) // TICK


def drawn_at(request: HttpRequest) -> datetime | None:
    ticks = whole_number(request.POST.get("drawn", ""), max_digits=16)
    return None if ticks is None else EPOCH + ticks * TICK


def phone(request: HttpRequest) -> str:
    """The id that the outbox sends with each tap. Empty without scripts."""
    sent = request.POST.get("phone", "")
    return sent if sent.isprintable() and len(sent) <= LONGEST_PHONE else ""
