"""Setting a league's dates, answering for them, and the link to its calendar."""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from django.utils import timezone

from campaigns.core.context import WriteContext
from campaigns.core.writing import require_open_season, write
from campaigns.dates import queries
from campaigns.models import Attendance, CalendarLink, Campaign, EntryKind, LeagueDate, Membership
from rosters.journal import Actor, idempotent, writing
from rules.refusal import Refusal

MOST_WEEKS, MOST_UPCOMING = 52, 120
YEARS = range(2000, 2100)


def weekly(first: datetime, weeks: int, zone: ZoneInfo) -> list[datetime]:
    """Adding to a local time keeps the time on the wall when the clocks change."""
    later = (first.astimezone(zone) + timedelta(weeks=week) for week in range(1, weeks))
    return [each.astimezone(UTC) for each in (first, *later)]


@idempotent
def add_dates(
    by: Actor, campaign: Campaign, starts_at: datetime, *, weeks: int = 1, venue: str = "", time_zone: str = ""
) -> LeagueDate:
    """Returns the first. `time_zone` is for a league that has none yet."""
    with write(by, EntryKind.DATES, campaign) as ctx:
        ctx.access.require_organiser("set its dates")
        require_open_season(campaign)
        _require_likely_year(starts_at)
        ctx.journal.update(campaign, time_zone=campaign.time_zone or time_zone)
        starts = weekly(starts_at, weeks, campaign.zone)
        _require_free(campaign, starts)
        if queries.upcoming(campaign).count() + weeks > MOST_UPCOMING:
            raise Refusal(f"A league can have {MOST_UPCOMING} dates ahead of it at most.", field="weeks")
        rows = [LeagueDate(campaign=campaign, starts_at=each, venue=venue) for each in starts]
        first, *_ = ctx.journal.create_all(LeagueDate, rows)
        summary = f"{weeks} weekly dates are set, from {first}" if weeks > 1 else f"A date is set for {first}"
        return ctx.journal.conclude(first, summary)


@idempotent
def change_date(
    by: Actor,
    date: LeagueDate,
    *,
    starts_at: datetime | None = None,
    venue: str | None = None,
    called_off: bool | None = None,
) -> LeagueDate:
    """Move a date, call it off or put it back on. On another day, everyone is asked again."""
    with write(by, EntryKind.DATES, date.campaign) as ctx:
        ctx.access.require_organiser("change its dates")
        date = _reloaded(ctx, date)
        was, day, news = str(date), date.local_start.date(), []
        if starts_at and starts_at.timestamp() != date.starts_at.timestamp():
            _require_likely_year(starts_at)
            _require_unpaired(date)
            ctx.journal.update(date, starts_at=starts_at.astimezone(UTC))
            news.append(f"is moved to {date}")
        if venue is not None and venue != date.venue:
            ctx.journal.update(date, venue=venue)
            news.append(f"is now at {date.place or 'the usual place'}")
        if called_off is not None and called_off != date.called_off:
            _require_unpaired(date)
            ctx.journal.update(date, called_off=called_off)
            news.append("is called off" if called_off else "is on again")
        if not date.called_off:
            _require_free(ctx.campaign, [date.starts_at], but=date)
        if date.local_start.date() != day:
            for answer in date.attendances.filter(void=False):
                ctx.journal.update(answer, void=True)
        return ctx.journal.conclude(date, f"{was} {' and '.join(news) or 'stays as it is'}")


def keep_wall_times(ctx: WriteContext, old_zone: ZoneInfo) -> None:
    """After the league's time zone has changed, a coming date at 19:00 is still at 19:00."""
    for date in queries.dates(ctx.campaign).filter(starts_at__gt=timezone.now()):
        on_the_wall = date.starts_at.astimezone(old_zone).replace(tzinfo=ctx.campaign.zone)
        ctx.journal.update(date, starts_at=on_the_wall.astimezone(UTC))


@idempotent
def answer(by: Actor, date: LeagueDate, *, coming: bool) -> LeagueDate:
    with write(by, EntryKind.ATTENDANCE, date.campaign) as ctx:
        if not ctx.access.member:
            raise Refusal("Only the league's players can answer.", code="forbidden")
        require_open_season(ctx.campaign)
        date = _reloaded(ctx, date)
        if date.called_off or date.starts_at < timezone.now() - queries.EVENING:
            raise Refusal(f"{date} is {'called off' if date.called_off else 'over'}, so it needs no answer.")
        record_attendance(ctx, date, by.user.pk, coming=coming)
        return ctx.journal.conclude(date, f"{by.user} {'is coming' if coming else 'cannot come'} on {date}")


def record_attendance(
    ctx: WriteContext, date: LeagueDate, user_id: int, *, coming: bool, checked_in: bool | None = None
) -> Attendance:
    """Store an answer within a write. A check-in stays unless it is given, or the player is no longer coming."""
    # So undoing a move takes back the answers that were given for the new day.
    ctx.journal.rely_on(date)
    row = date.attendances.filter(user=user_id, void=False).first()
    if checked_in is None:
        checked_in = bool(row and row.checked_in)
    values = {"coming": coming, "checked_in": coming and checked_in}
    if row is None:
        return ctx.journal.create(Attendance(date=date, user_id=user_id, **values))
    ctx.journal.update(row, **values)
    return row


@idempotent
def set_calendar_link(by: Actor, campaign: Campaign, *, wanted: bool) -> Membership:
    """Make or revoke the user's own link. The entry only holds the idempotency key, and is in no league's history."""
    with writing(by, EntryKind.SHARING, lock=campaign) as journal:
        membership = campaign.memberships.filter(user=by.user.pk, void=False).first()
        if membership is None:
            raise Refusal("Only the league's players can subscribe to its calendar.", code="forbidden")
        if wanted:
            CalendarLink.objects.get_or_create(membership=membership)
        else:
            CalendarLink.objects.filter(membership=membership).delete()
        return journal.conclude(membership, f"A link to a calendar is {'made' if wanted else 'revoked'}")


def _reloaded(ctx: WriteContext, date: LeagueDate) -> LeagueDate:
    if found := queries.dates(ctx.campaign).filter(pk=date.pk).first():
        return found
    raise Refusal("That date was taken back a moment ago.")


def _require_likely_year(starts_at: datetime) -> None:
    if starts_at.year not in YEARS:
        raise Refusal(f"Check the year: it must be from {YEARS[0]} to {YEARS[-1]}.", field="starts_at")


def _require_free(campaign: Campaign, starts: Sequence[datetime], but: LeagueDate | None = None) -> None:
    others = queries.dates(campaign).filter(called_off=False).exclude(pk=but.pk if but else 0)
    if taken := others.filter(starts_at__in=starts).first():
        raise Refusal(f"The league meets on {taken} already.", field="starts_at")


def _require_unpaired(date: LeagueDate) -> None:
    if date.nights.filter(void=False).exists():
        raise Refusal("The crews are paired for this date. Discard the pairings first.")
