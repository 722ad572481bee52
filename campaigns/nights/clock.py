"""A round's clock. It is stored as when it runs out, or else as what was left at a pause, so nothing has to tick."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from math import ceil

from django.utils import timezone

from campaigns.core.writing import require_open_season, write
from campaigns.models import EntryKind, Night
from campaigns.models.leagues import MOST_MINUTES
from campaigns.nights import queries
from rosters.journal import Actor, idempotent
from rules.refusal import Refusal
from rules.words import counted

ACTIONS = ("start", "pause", "add", "reset")


@dataclass(frozen=True)
class Clock:
    # `not-started`, `running`, `paused` or `over`.
    state: str
    seconds_left: int
    ends_at: datetime | None
    now: datetime

    @property
    def face(self) -> str:
        return f"{self.seconds_left // 60}:{self.seconds_left % 60:02}"


def clock_of(night: Night) -> Clock | None:
    """A league night has none."""
    if not night.number:
        return None
    now = timezone.now()
    if night.clock_ends_at:
        left = max(0, ceil((night.clock_ends_at - now).total_seconds()))
        return Clock("running" if left else "over", left, night.clock_ends_at.astimezone(night.campaign.zone), now)
    if night.clock_left is None:
        return Clock("not-started", night.plan.minutes * 60, None, now)
    return Clock("paused", night.clock_left, None, now)


@idempotent
def set_clock(by: Actor, night: Night, action: str, minutes: int = 5) -> Night:
    """`minutes` are those to add. If time had run out, they count from now."""
    with write(by, EntryKind.CLOCK, night.campaign) as ctx:
        ctx.access.require_organiser("run the clock")
        require_open_season(ctx.campaign)
        night.refresh_from_db()
        if (clock := clock_of(night)) is None:
            raise Refusal("A league night has no clock.")
        if night != queries.latest(ctx.campaign):
            raise Refusal(f"{night} is not being played now, so its clock cannot change.")
        left, runs = clock.seconds_left, clock.ends_at is not None
        if action == "reset":
            ctx.journal.update(night, clock_ends_at=None, clock_left=None)
            return ctx.journal.conclude(night, f"{night}: the clock is reset")
        if action == "add":
            left, said = left + minutes * 60, f"the clock gets {counted(minutes, 'minute')} more"
            if left > MOST_MINUTES * 60:
                raise Refusal(f"The clock holds {MOST_MINUTES} minutes at most.", field="minutes")
        elif clock.state == "over":
            raise Refusal("Time has run out. Add some, or reset the clock.")
        elif runs == (action == "start"):
            raise Refusal(f"The clock is {'running already' if runs else 'not running'}.", code="already-done")
        else:
            runs, said = not runs, f"the clock {'is paused' if runs else 'starts'}"
        ends_at = clock.now + timedelta(seconds=left) if runs else None
        ctx.journal.update(night, clock_ends_at=ends_at, clock_left=None if runs else left)
        return ctx.journal.conclude(night, f"{night}: {said}")
