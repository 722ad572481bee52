"""Starting a battle, logging one that was played, and forfeiting one."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from django.utils import timezone

from campaigns import policy
from campaigns.battles import queries
from campaigns.models import Battle, Campaign, Side
from campaigns.scene import Scene
from campaigns.steps import queue
from campaigns.writing import require_in_play, write
from rosters.journal import Actor, idempotent
from rosters.models import Crew
from rules import preparation
from rules.effects import Gain, SetStatus
from rules.refusal import Refusal
from rules.state import CrewState
from rules.steps.objective import opening
from rules.terms import MemberStatus
from rules.words import ordinal

FIRST_YEAR = 2024


@dataclass(frozen=True, kw_only=True)
class Played:
    """A game that is logged afterwards. The Attacker can be left out where the rules name it."""

    objective: str
    attacker: int | None = None
    played_on: date | None = None


@idempotent
def start_battle(by: Actor, crews: Sequence[Crew], played: Played | None = None) -> Battle:
    with write(by, "battle", _shared_league(crews)) as scene:
        first, second = (scene.crew(crew.pk) for crew in crews)
        scene.seat.require_acts_for(first, second)
        require_free(first, second)
        _require_fit_to_meet(scene, first, second)
        battle = _open(scene, first, second, played_on=_date(played))
        sides = scene.sides(battle.pk)
        for side in sides:
            _mark_rival(scene, side)
        scene.journal.update(battle, underdog_id=preparation.underdog_of(sides[0].state, sides[1].state))
        anyone_ready = any(side.ready_to_ascend for side in sides)
        forced = preparation.forced_objective(sides[0].meeting, anyone_ready, scene.book.values)
        if played:
            _take_as_played(scene, battle, played, forced)
        else:
            queue.carry_out(scene, opening(scene.state(battle.pk), forced, scene.book))
        meeting = f"{ordinal(sides[0].meeting)} meeting"
        return scene.journal.conclude(battle, f"{scene.title(battle.pk)}: {meeting}{', logged' if played else ''}")


@idempotent
def forfeit(by: Actor, crew: Crew, opponent: Crew) -> Battle:
    """A loss without a game. For a crew with nobody ready, it ends all Absence."""
    with write(by, "forfeit", _shared_league([crew, opponent])) as scene:
        crew, opponent = scene.crew(crew.pk), scene.crew(opponent.pk)
        scene.seat.require_acts_for(crew)
        require_free(crew)
        require_in_play(opponent)
        state = scene.crew_state(crew.pk)
        battle = _open(scene, crew, opponent, played_on=timezone.localdate(), forfeited=True)
        scene.journal.update(
            battle,
            status=Battle.Status.DONE,
            confirmation=Battle.Confirmation.CONFIRMED,
            winner_id=opponent.pk,
            report={"winner": opponent.pk},
            reported_by_id=by.user.pk,
            reported_at=timezone.now(),
        )
        if not state.ready:
            queue.carry_out(scene, [SetStatus(member, MemberStatus.READY) for member in _absent(state)])
        return scene.journal.conclude(battle, f"{crew.name} forfeits to {opponent.name}")


def _shared_league(crews: Sequence[Crew]) -> Campaign:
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
    held = queries.occupations(crew.pk for crew in crews)
    for crew in crews:
        require_in_play(crew)
        if crew.pk in held:
            raise Refusal(queries.why_occupied(crew, held[crew.pk]))


def _require_fit_to_meet(scene: Scene, first: Crew, second: Crew) -> None:
    for crew in (first, second):
        if not scene.crew_state(crew.pk).ready:
            raise Refusal(f"{crew.name} has nobody ready to fight. It can forfeit, which ends Absence, or retire.")
    if queries.games(first.pk).filter(opponent=second, battle__status=Battle.Status.REPORTED).exists():
        raise Refusal(f"{first.name} and {second.name} have a disputed result between them. Settle that first.")


def _date(played: Played | None) -> date:
    today = timezone.localdate()
    played_on = (played and played.played_on) or today
    # A player may be a time zone ahead of the server.
    if played_on > today + timedelta(days=1):
        raise Refusal(f"{played_on} is in the future. Enter the day the game was played.", field="played_on")
    if played_on.year < FIRST_YEAR:
        raise Refusal(f"{played_on} is before the game was published. Check the year.", field="played_on")
    return played_on


def _absent(crew: CrewState) -> list[int]:
    return [member.id for member in crew.roster if member.status == MemberStatus.ABSENT]


def _open(scene: Scene, first: Crew, second: Crew, *, played_on: date, forfeited: bool = False) -> Battle:
    campaign, journal = scene.campaign, scene.journal
    battle = journal.create(
        Battle(campaign=campaign, rulebook_id=campaign.rulebook_id, played_on=played_on, forfeit=forfeited)
    )
    for crew, opponent in ((first, second), (second, first)):
        state = scene.crew_state(crew.pk)
        # The marks count the crew's earlier games, and the Reputation its models.
        journal.rely_on(crew, *scene.members(crew.pk), *queries.games(crew.pk).order_by("-pk")[:1])
        journal.create(
            Side(
                battle=battle,
                crew=crew,
                opponent=opponent,
                reputation=state.reputation,
                tier=state.tier,
                ready_to_ascend=state.ready_to_ascend(scene.book),
                lineup=[member.id for member in state.ready],
                sitting_out=_absent(state),
            )
        )
    scene.battle_id = battle.pk
    return scene.current_battle


def _mark_rival(scene: Scene, side: Side) -> None:
    marks = queries.rival_marks(side.crew_id)
    meeting = marks[side.opponent_id]
    marks[side.opponent_id] -= 1
    reach = scene.book.values.rival_reach if preparation.earns_rival_reach(marks, side.opponent_id) else 0
    scene.journal.update(side, meeting=meeting, rival_reach=reach)
    why = "meeting a new rival" if meeting == 1 else "meeting a rival it has fought less than another"
    queue.carry_out(scene, [Gain(side.crew_id, "reach", reach, why)])


def _take_as_played(scene: Scene, battle: Battle, played: Played, forced: str | None) -> None:
    state = scene.state(battle.pk)
    assert state.battle
    preparation.check_played_objective(played.objective, forced, scene.sides(battle.pk)[0].meeting, scene.book)
    attacker, underdog = preparation.played_roles(played.objective, played.attacker, state, scene.book)
    defender = state.crews[state.battle.other(attacker)]
    preparation.check_played_sides(played.objective, state.crews[attacker], defender, scene.book)
    scene.journal.update(battle, underdog_id=underdog)
    queue.carry_out(scene, [preparation.brief(played.objective, attacker, defender, scene.book)])
