"""Beginning battles, and taking each to its end."""

from contextlib import suppress
from datetime import timedelta

from django.utils import timezone

from campaigns.battles import queries
from campaigns.battles.services import results
from campaigns.battles.services.starting import PlayedGame, forfeit, start_battle
from campaigns.core.loader import StateLoader
from campaigns.core.rivals import games
from campaigns.crews.services.upkeep import retire_crew
from campaigns.mistakes.services.undoing import undo_battle
from campaigns.models import Battle, Step
from campaigns.nights.services import pair_night
from campaigns.simulation.answers import answer_one
from campaigns.simulation.league import SimulatedLeague, Stuck
from campaigns.simulation.reports import report_of
from rosters.models import Crew
from rules.preparation import forced_objective
from rules.refusal import Refusal

# A night is paired for at most this many crews, as a club has only so many tables.
MOST_PRESENT = 13
MOST_MOVES_IN_A_ROW = 12
MOST_TURNS = 200


def begin(sim: SimulatedLeague) -> bool:
    """Start a battle, or log one. Returns whether two crews were free to."""
    active = sim.active_crews()
    held = queries.blocking_battles(crew.pk for crew in active)
    free = {crew.pk: crew for crew in active if crew.pk not in held}
    if len(free) < 2:
        return False
    pair = _opponents(sim, free)
    live = (sim.is_thorough() and not sim.one_in(3)) or _is_final(sim, pair)
    try:
        start_battle(sim.player_of(pair[0]), pair, None if live else _played(sim, pair))
    except Refusal:
        _forfeit_or_retire(sim, pair)
        return False
    return True


def _opponents(sim: SimulatedLeague, free: dict[int, Crew]) -> list[Crew]:
    if not sim.tables and sim.one_in(12):
        present = sim.dice.sample(list(free), min(len(free), MOST_PRESENT))
        with suppress(Refusal):
            night = pair_night(sim.as_organiser, sim.campaign, present, rivalry=sim.one_in(2))
            sim.tables = [(each.first_id, each.second_id) for each in night.pairings.all() if each.second_id]
    while sim.tables:
        if set(table := sim.tables.pop()) <= free.keys():
            return [free[crew] for crew in table]
    first, second = sim.dice.sample(list(free), 2)
    # Favour rematches, which lead to Annihilations and Rescues.
    last = games(first).order_by("pk").values_list("opponent", flat=True).last()
    return [free[first], free[last if last in free and not sim.one_in(3) else second]]


def _is_final(sim: SimulatedLeague, pair: list[Crew]) -> bool:
    book, meeting = sim.campaign.book, games(pair[0].pk).filter(opponent=pair[1]).count() + 1
    ready = any(crew.state_with([]).ready_to_ascend(book) for crew in pair)
    return forced_objective(meeting, ready, book.values) is not None


def _played(sim: SimulatedLeague, pair: list[Crew]) -> PlayedGame:
    objectives = [each.id for each in sim.campaign.book.objectives.values() if each.kind in ("raid", "encounter")]
    day = timezone.localdate() - timedelta(days=7 * sim.one_in(8))
    return PlayedGame(objective=sim.pick("pick-objective", objectives), attacker=pair[0].pk, played_on=day)


def _forfeit_or_retire(sim: SimulatedLeague, pair: list[Crew]) -> None:
    """A crew with nobody ready forfeits to end its Absences or, with nobody at home, retires."""
    for crew, opponent in (pair, pair[::-1]):
        state = StateLoader().crew_state(crew.pk)
        if not state.ready:
            with suppress(Refusal):
                if any(member.at_home and not member.companion_of for member in state.roster):
                    forfeit(sim.player_of(crew), crew, opponent)
                else:
                    retire_crew(sim.player_of(crew), crew, "Nobody is left")


def play_on(sim: SimulatedLeague, *, leaving: int) -> bool:
    """Play until no more than `leaving` battles and deals are under way. Returns whether more were."""
    for turn in range(MOST_TURNS):
        work = under_way(sim)
        if len(work) <= leaving:
            return turn > 0
        advance(sim, sim.dice.choice(work))
    return True


def finish(sim: SimulatedLeague, battle: Battle) -> None:
    for _ in range(MOST_TURNS):
        battle = Battle.objects.get(pk=battle.pk)
        if battle.status == Battle.Status.DONE and battle.confirmation != Battle.Confirmation.DISPUTED:
            return
        if battle.status == Battle.Status.DONE:
            respond_to_result(sim, battle)
        else:
            advance(sim, battle)
    raise Stuck(f"Battle {battle.pk} could not be played to its end.")


def under_way(sim: SimulatedLeague) -> list[Battle | Step]:
    unfinished = [status for status in Battle.Status if status != Battle.Status.DONE]
    battles = sim.campaign.battles.filter(void=False, status__in=unfinished)
    # The whole site has few open steps, so it is quicker to fetch them all and filter here.
    apart = (step for step in Step.objects.open() if step.battle_id is None)
    ours: list[Battle | Step] = [*battles, *(step for step in apart if step.campaign_id == sim.campaign.pk)]
    return sorted(ours, key=lambda each: (isinstance(each, Step), each.pk))


def advance(sim: SimulatedLeague, work: Battle | Step, most_moves: int = MOST_MOVES_IN_A_ROW) -> None:
    crews = [work.crew_id] if isinstance(work, Step) else list(work.sides.values_list("crew", flat=True))
    if isinstance(work, Battle) and work.status == Battle.Status.REPORTED:
        respond_to_result(sim, work)
    elif (
        isinstance(work, Battle) and work.status == Battle.Status.PLAYING and not (sim.is_thorough() and sim.one_in(3))
    ):
        report(sim, work)
    else:
        for _ in range(sim.dice.randint(1, most_moves)):
            if not answer_one(sim, crews):
                break


def report(sim: SimulatedLeague, battle: Battle) -> None:
    loader = StateLoader()
    by = sim.organiser_one_in(8) or sim.player_of(sim.dice.choice(loader.crews_in(battle.pk)))
    battle = results.report_result(by, battle, report_of(sim, loader.state(battle.pk), battle.book))
    if battle.is_applied and sim.one_in(4):
        respond_to_result(sim, battle)


def respond_to_result(sim: SimulatedLeague, battle: Battle) -> None:
    """The other player confirms or disputes. The organiser then rules, or undoes a result that can no longer apply."""
    silent = battle.sides.filter(stance="").select_related("crew").first()
    if silent and sim.one_in(5) and sim.campaign.format.is_organised:
        results.dispute_result(sim.player_of(silent.crew), battle, "That is not how it ended")
    elif battle.confirmation != Battle.Confirmation.CONFIRMED:
        try:
            results.confirm_result(sim.player_of(silent.crew) if silent else sim.as_organiser, battle)
        except Refusal:
            if sim.one_in(3):
                undo_battle(sim.as_organiser, battle, "It can no longer stand")
