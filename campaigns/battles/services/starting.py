"""Starting a battle, logging one that was played, and forfeiting one."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any

from django.utils import timezone

from campaigns.battles import queries
from campaigns.core import byes, policy, rounds
from campaigns.core.context import WriteContext
from campaigns.core.rivals import games, rival_marks
from campaigns.core.steps import queue
from campaigns.core.writing import require_in_play, require_open_season, write
from campaigns.models import Battle, Campaign, EntryKind, Side
from rosters.journal import Actor, idempotent
from rosters.models import Crew
from rules import preparation
from rules.effects import Gain, Note, SetStatus
from rules.refusal import Refusal
from rules.rulebook.base import find
from rules.state import CrewState
from rules.terms import MemberStatus
from rules.words import ordinal

FIRST_YEAR = 2024


@dataclass(frozen=True, kw_only=True)
class PlayedGame:
    """A game that is logged afterwards. The Attacker can be left out where the rules name it."""

    objective: str
    attacker: int | None = None
    played_on: date | None = None
    # The Underdog and the line-up on the day, if the crews have changed since.
    underdog: int | None = None
    lineup: Sequence[int] | None = None


@idempotent
def start_battle(by: Actor, crews: Sequence[Crew], played: PlayedGame | None = None) -> Battle:
    with write(by, EntryKind.BATTLE, shared_league(crews)) as ctx:
        first, second = (ctx.crew(crew.pk) for crew in crews)
        ctx.access.require_acts_for(first, second)
        battle = begin_battle(ctx, first, second, played=played)
        summary = ctx.title(battle.pk)
        if ctx.campaign.format.has_progression:
            summary += f": {ordinal(ctx.sides(battle.pk)[0].meeting)} meeting"
        return ctx.journal.conclude(battle, f"{summary}{', logged' if played else ''}")


def begin_battle(
    ctx: WriteContext,
    first: Crew,
    second: Crew,
    *,
    objective: str | None = None,
    played: PlayedGame | None = None,
    unlisted_reputation: int | None = None,
) -> Battle:
    """Within a write, start a game as the league's format does. `objective` is one that is settled beforehand.

    `unlisted_reputation` is that of a second crew which is only a name.
    """
    rules = ctx.campaign.format
    require_free(first, second)
    if wanted := played.objective if played else objective:
        rules.require_objective(wanted, ctx.book)
    _require_fit_to_meet(ctx, first, second)
    battle = open_battle(ctx, first, second, played_on=checked_date(played.played_on if played else None))
    byes.fill_by_game(ctx, first, second, battle.played_on)
    if rules.has_rounds:
        objective = rounds.planned_objective(ctx, battle)
    sides = ctx.sides(battle.pk)
    if unlisted_reputation is not None:
        ctx.journal.update(ctx.side(battle.pk, second.pk), reputation=unlisted_reputation)
    for side in sides:
        _apply_lending(ctx, side)
        if rules.has_progression:
            _mark_rival(ctx, side)
    ctx.journal.update(battle, underdog_id=preparation.underdog_of(sides[0].state, sides[1].state))
    state = ctx.state(battle.pk)
    assert state.battle
    forced = rules.forced_objective(state.battle, ctx.book)
    if played:
        _record_as_played(ctx, battle, played, forced)
    else:
        queue.carry_out(ctx, rules.allowances(state, ctx.campaign.rating_limit or ctx.book.values.starting_rating))
        queue.carry_out(ctx, rules.preparation(state, ctx.book, forced or objective))
    return battle


@idempotent
def forfeit(by: Actor, crew: Crew, opponent: Crew) -> Battle:
    """A loss without a game. For a crew with nobody ready, it ends all Absence."""
    with write(by, EntryKind.FORFEIT, shared_league([crew, opponent])) as ctx:
        crew, opponent = ctx.crew(crew.pk), ctx.crew(opponent.pk)
        ctx.access.require_acts_for(crew)
        return ctx.journal.conclude(open_forfeit(ctx, by, crew, opponent), f"{crew.name} forfeits to {opponent.name}")


def open_forfeit(ctx: WriteContext, by: Actor, crew: Crew, opponent: Crew) -> Battle:
    require_free(crew)
    require_in_play(opponent)
    state = ctx.crew_state(crew.pk)
    battle = open_battle(ctx, crew, opponent, played_on=timezone.localdate(), forfeit=True)
    ctx.journal.update(battle, **finished_columns(by, opponent.pk))
    if not state.ready:
        queue.carry_out(ctx, [SetStatus(member, MemberStatus.READY) for member in _absent(state)])
    return battle


def finished_columns(by: Actor, winner: int | None) -> dict[str, Any]:
    """The columns of a battle that has its result from the start, and no Story Phase."""
    return {
        "status": Battle.Status.DONE,
        "confirmation": Battle.Confirmation.CONFIRMED,
        "winner_id": winner,
        "report": {"winner": winner},
        "reported_by_id": by.user.pk,
        "reported_at": timezone.now(),
    }


def _apply_lending(ctx: WriteContext, side: Side) -> None:
    enrolment = ctx.crew(side.crew_id).enrolment
    if enrolment.lends_next:
        ctx.journal.update(enrolment, lends_next=False)
        ctx.journal.update(side, lent=True)


def shared_league(crews: Sequence[Crew]) -> Campaign:
    if len(crews) != 2:
        raise Refusal(f"A battle takes two crews, not {len(crews)}.", field="crews")
    first, second = crews
    if first == second:
        raise Refusal(f"{first.name} cannot fight itself. Pick another crew as its opponent.", field="crews")
    for crew in crews:
        if crew.is_draft:
            require_in_play(crew)
    campaign = policy.campaign_of(first)
    if campaign is None or campaign != policy.campaign_of(second):
        raise Refusal(f"{first.name} and {second.name} are in different leagues.", field="crews")
    return campaign


def require_free(*crews: Crew) -> None:
    held = queries.blocking_battles(crew.pk for crew in crews)
    for crew in crews:
        require_in_play(crew)
        if crew.pk in held:
            raise Refusal(queries.why_blocked(crew, held[crew.pk]))


def _require_fit_to_meet(ctx: WriteContext, first: Crew, second: Crew) -> None:
    for crew in (first, second):
        if crew.faction and not ctx.crew_state(crew.pk).ready:
            raise Refusal(f"{crew.name} has nobody ready to fight. It can forfeit, which ends Absence, or retire.")
    if games(first.pk).filter(opponent=second, battle__status=Battle.Status.REPORTED).exists():
        raise Refusal(f"{first.name} and {second.name} have a disputed result between them. Settle that first.")


def checked_date(played_on: date | None) -> date:
    today = timezone.localdate()
    played_on = played_on or today
    # A player may be a time zone ahead of the server.
    if played_on > today + timedelta(days=1):
        raise Refusal(f"{played_on} is in the future. Enter the day the game was played.", field="played_on")
    if played_on.year < FIRST_YEAR:
        raise Refusal(f"{played_on} is before the game was published. Check the year.", field="played_on")
    return played_on


def _absent(crew: CrewState) -> list[int]:
    return [member.id for member in crew.roster if member.status == MemberStatus.ABSENT]


def open_battle(ctx: WriteContext, first: Crew, second: Crew, *, played_on: date, **kind: bool) -> Battle:
    campaign, journal = ctx.campaign, ctx.journal
    require_open_season(campaign)
    battle = journal.create(Battle(campaign=campaign, rulebook_id=campaign.rulebook_id, played_on=played_on, **kind))
    if campaign.format.has_rounds:
        rounds.take_table(ctx, battle, first, second)
    for crew, opponent in ((first, second), (second, first)):
        state = ctx.crew_state(crew.pk)
        # Rival marks depend on the crew's earlier games, and Reputation on its models.
        earlier = games(crew.pk).order_by("-pk")[:1] if campaign.format.has_progression else ()
        journal.rely_on(crew, *ctx.members(crew.pk), *earlier)
        journal.create(
            Side(
                battle=battle,
                crew=crew,
                opponent=opponent,
                meeting=0 if battle.forfeit else games(crew.pk).filter(opponent=opponent).count() + 1,
                reach=crew.reach,
                reputation=state.reputation,
                tier=state.tier,
                ready_to_ascend=state.ready_to_ascend(ctx.book),
                lineup=[member.id for member in state.ready],
                sitting_out=_absent(state),
            )
        )
    ctx.battle_id = battle.pk
    return ctx.current_battle


def _mark_rival(ctx: WriteContext, side: Side) -> None:
    marks = rival_marks(side.crew_id)
    marks[side.opponent_id] -= 1
    reach = ctx.book.values.rival_reach if preparation.earns_rival_reach(marks, side.opponent_id) else 0
    ctx.journal.update(side, rival_reach=reach)
    why = "meeting a new rival" if side.meeting == 1 else "meeting a rival it has fought less than another"
    queue.carry_out(ctx, [Gain(side.crew_id, "reach", reach, why)])


def _record_as_played(ctx: WriteContext, battle: Battle, played: PlayedGame, forced: str | None) -> None:
    """A game is late if either crew has played since. Its rule breaches are then noted as conflicts, not refused."""
    sides, book, rules = ctx.sides(battle.pk), ctx.book, ctx.campaign.format
    since = Side.objects.filter(
        crew__in=[side.crew_id for side in sides], void=False, battle__played_on__gt=battle.played_on
    )
    late = since.exists() and find(book.objectives, played.objective, "an Objective", field="objective").kind != "final"
    conflicts = _record_sides_as_played(ctx, battle, played, late)
    state = ctx.state(battle.pk)
    assert state.battle
    with _conflict_if_late(conflicts, late):
        preparation.check_played_objective(played.objective, forced, sides[0].meeting, book)
    named = rules.usual_attacker(state) if played.attacker is None else played.attacker
    attacker, underdog = preparation.played_roles(played.objective, named, state, book)
    defender = state.crews[state.battle.other(attacker)]
    with _conflict_if_late(conflicts, late):
        rules.check_sides(played.objective, state.crews[attacker], defender, book)
    ctx.journal.update(battle, underdog_id=underdog, conflicts=conflicts)
    notes = (Note(f"A conflict: {conflict}") for conflict in conflicts)
    queue.carry_out(ctx, [rules.brief(played.objective, attacker, defender, book), *notes])


@contextmanager
def _conflict_if_late(conflicts: list[str], late: bool) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        if not late:
            raise
        conflicts.append(f"As things stand now, it would be refused: {refusal.detail}")


def _record_sides_as_played(ctx: WriteContext, battle: Battle, played: PlayedGame, late: bool) -> list[str]:
    sides, conflicts = ctx.sides(battle.pk), []
    if played.underdog is not None:
        if played.underdog not in (side.crew_id for side in sides):
            raise Refusal(
                f"Crew {played.underdog} is not in this battle, so it cannot be the Underdog.", field="underdog"
            )
        if battle.underdog_id not in (None, played.underdog):
            conflicts.append(f"{ctx.crew(played.underdog).name} was the Underdog, but has the higher Reputation now.")
        ctx.journal.update(battle, underdog_id=played.underdog)
    members = {member.pk: member for side in sides for member in ctx.members(side.crew_id)}
    if strangers := set(played.lineup or ()) - set(members):
        raise Refusal(f"Model {min(strangers)} is in neither crew, so it cannot be in the line-up.", field="lineup")
    for side in sides:
        # A late game does not count as the one that an Absent model misses.
        ctx.journal.update(side, sitting_out=[] if late else side.sitting_out)
        if fought := [members[pk] for pk in dict.fromkeys(played.lineup or ()) if members[pk].crew_id == side.crew_id]:
            conflicts += [
                f"{each.name} fought, but is {each.get_status_display()} now."
                for each in fought
                if each.status != "ready"
            ]
            sitting_out = [pk for pk in side.sitting_out if members[pk] not in fought]
            ctx.journal.update(
                side, lineup=[each.pk for each in fought], sitting_out=sitting_out, memo={"as_played": True}
            )
    return conflicts
