"""The name and version of the league file format, and the columns that it leaves out."""

from collections.abc import Callable
from typing import Any

FORMAT, VERSION = "wasteland-league", 1
# Secrets that would give access to whoever has the file, and values that mean nothing on another server.
PRIVATE = frozenset(
    (
        "invite_code",
        "guest_code",
        "discord_webhook",
        "last_post_at",
        "deleted_at",
        "key",
        "fingerprint",
        "subject",
        "organiser_on_claim",
        "read_up_to",
        "phone",
        "seen",
    )
)
# A callback that is given the fraction done, from 0 to 1.
Progress = Callable[[float], None]


def without_private(values: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in values.items() if name not in PRIVATE}
