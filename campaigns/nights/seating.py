"""Checking in, coming late and leaving early. Whatever happens, the other tables keep their numbers."""

from campaigns.core import byes
from campaigns.core.context import WriteContext
from campaigns.core.writing import require_open_season, write
from campaigns.dates.queries import tonight
from campaigns.dates.services import record_attendance
from campaigns.models import Attendance, Campaign, EntryKind, Membership, Night, Pairing
from campaigns.nights import queries, rounds
from campaigns.nights.services import require_two_players
from rosters.journal import Actor, idempotent
from rosters.models import Crew
from rules.refusal import Refusal


@idempotent
def check_in(by: Actor, campaign: Campaign) -> Attendance | Membership:
    with write(by, EntryKind.ATTENDANCE, campaign) as ctx:
        require_open_season(campaign)
        if campaign.format.has_rounds:
            membership = campaign.memberships.get(user=by.user.pk)
            ctx.journal.update(membership, checked_in=True, dropped_out=False)
            return ctx.journal.conclude(membership, f"{by.user} checks in")
        if (date := tonight(campaign)) is None:
            raise Refusal(f"{campaign.name} has no date today, so there is nothing to check in for.")
        attendance = record_attendance(ctx, date, by.user.pk, coming=True, checked_in=True)
        return ctx.journal.conclude(attendance, f"{by.user} checks in")


@idempotent
def seat_latecomer(by: Actor, night: Night, crew: int, opponent: int | None = None) -> Night:
    """The opponent is the crew with the bye, which loses it, or another latecomer that an organiser names."""
    with write(by, EntryKind.NIGHT, night.campaign) as ctx:
        late = _in_play(ctx, crew, "crew")
        ctx.access.require_acts_for(late)
        if night.number:
            ctx.access.require_organiser("seat a late entry")
        tables = _current_tables(ctx, night)
        seated = {each.pk: table for table in tables for each in table.places.values()}
        if crew in seated:
            raise Refusal(f"{late.name} is in this night's pairings already.", field="crew")
        free = [table for table in tables if opponent in (None, table.pairing.first_id)]
        if bye := queries.bye_for(late, free):
            byes.fill(ctx, bye, late)
            _record_presence(ctx, night, late, here=True)
            return ctx.journal.conclude(night, f"{late} comes late, and takes on {bye.first}")
        if opponent is None:
            raise Refusal(f"No crew with a bye can play {late.name}. Pick another latecomer.", field="opponent")
        other = _in_play(ctx, opponent, "opponent")
        if other == late:
            raise Refusal("Pick the crew with the bye, or another latecomer.", field="opponent")
        require_two_players(late, other)
        if other.pk in seated:
            raise Refusal(f"{other} is at table {seated[other.pk].number}, and has no bye.")
        if not ctx.access.organiser:
            raise Refusal(f"{other} has no bye, and only an organiser can add a table.", code="forbidden")
        for each in (late, other):
            _record_presence(ctx, night, each, here=True)
        table = ctx.journal.create(Pairing(night=night, first=late, second=other, table=byes.free_table(ctx, night)))
        return ctx.journal.conclude(night, f"{table} is added, at table {table.table}")


@idempotent
def leave_early(by: Actor, night: Night, crew: int) -> Night:
    """Its opponent plays the crew with the bye, or else gets a bye. A crew that leaves gives up its own bye.

    In a tournament its player drops out, which they can also do once the round's game has begun.
    """
    with write(by, EntryKind.NIGHT, night.campaign) as ctx:
        tables = _current_tables(ctx, night)
        table = queries.table_of(crew, tables)
        if table is None:
            raise Refusal(f"{_in_play(ctx, crew, 'crew')} is not in this night's pairings.")
        leaver = ctx.crew(crew)
        ctx.access.require_acts_for(leaver)
        if table.battle and night.number:
            if not drop_out(ctx, leaver):
                raise Refusal(f"{leaver} has dropped out already, or has no player.", field="crew")
            ctx.journal.crews.add(crew)
            return ctx.journal.conclude(night, f"{leaver} drops out")
        if table.battle:
            raise Refusal(f"{table.pairing} has begun. Report its result, or cancel it first.", field="crew")
        byes.keep_numbers(ctx, [each.pairing for each in tables])
        left = queries.departure(leaver, table, tables)
        if left.stays is None:
            ctx.journal.update(table.pairing, void=True)
        else:
            second = left.bye.first_id if left.bye else None
            ctx.journal.update(table.pairing, first_id=left.stays.pk, second_id=second, pinned=False)
        if left.bye:
            ctx.journal.update(left.bye, void=True)
        ctx.journal.note(left.outcome)
        if not any(leaver.shares_player_with(each) for it in tables for each in it.places.values() if each != leaver):
            _record_presence(ctx, night, leaver, here=False)
        # No pairing names the crew any more, but its player is told.
        ctx.journal.crews.add(crew)
        return ctx.journal.conclude(night, f"{leaver} {'drops out' if night.number else 'leaves early'}")


def drop_out(ctx: WriteContext, crew: Crew) -> bool:
    """Leave the crew's player out of later rounds. Returns whether they were still in."""
    membership = ctx.campaign.memberships.filter(user=crew.owner_id, dropped_out=False).first()
    if membership:
        ctx.journal.update(membership, dropped_out=True, checked_in=False)
        ctx.journal.note(f"{crew.owner} is not paired in later rounds.")
    return membership is not None


def _record_presence(ctx: WriteContext, night: Night, crew: Crew, *, here: bool) -> None:
    """So that another round of the night starts from those who are in the room."""
    if night.number and not here:
        drop_out(ctx, crew)
    elif night.number:
        for membership in ctx.campaign.memberships.filter(user=crew.owner_id):
            ctx.journal.update(membership, dropped_out=False, checked_in=True)
    elif night.date and crew.owner_id and night.is_under_way:
        record_attendance(ctx, night.date, crew.owner_id, coming=here, checked_in=here)


def _current_tables(ctx: WriteContext, night: Night) -> list[queries.NightTable]:
    require_open_season(ctx.campaign)
    if not ctx.campaign.nights.filter(pk=night.pk, void=False).exists():
        raise Refusal("These pairings were discarded a moment ago.")
    rounds.require_latest(night)
    return queries.tables(night)


def _in_play(ctx: WriteContext, pk: int, field: str) -> Crew:
    if (crew := ctx.campaign.active_crews.in_bulk().get(pk)) is None:
        raise Refusal(f"Crew {pk} is not in play in this league.", field=field)
    return crew
