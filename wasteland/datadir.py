"""The folder that holds a site's database and secret key."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from django.db import connection
from platformdirs import user_data_path


def prepare() -> Path:
    folder = Path(os.environ.get("WASTELAND_DATA") or user_data_path("wasteland-ledger", appauthor=False)).expanduser()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(
            f"The data folder {folder} cannot be made ({error.strerror}). Set WASTELAND_DATA to a folder you can write."
        ) from None
    return folder.resolve()


def database() -> str:
    """Said by the commands that would seem to succeed on the wrong one."""
    return f"The database {connection.settings_dict['NAME']}"


def secret_key(folder: Path) -> str:
    path = folder / "secret-key"
    if not path.exists():
        # Written aside and then named, so that processes starting together all read one whole key.
        descriptor, draft = tempfile.mkstemp(dir=folder)
        with os.fdopen(descriptor, "w") as file:
            file.write(secrets.token_urlsafe(50))
            file.flush()
            os.fsync(descriptor)
        # Each of these refuses to replace a file on its own system, and not every Windows disk has links.
        with suppress(FileExistsError):
            (os.rename if os.name == "nt" else os.link)(draft, path)
        Path(draft).unlink(missing_ok=True)
    return path.read_text().strip()
