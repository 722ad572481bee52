"""Playing a tournament from its lists to its end."""

from collections.abc import Callable

from django.contrib.auth.base_user import AbstractBaseUser

from campaigns.battles.services.starting import PlayedGame, forfeit, start_battle
from campaigns.crews.services.founding import enter_league
from campaigns.leagues import round_options
from campaigns.leagues.services import set_options, set_season
from campaigns.lists.services import hand_in
from campaigns.mistakes.services.amending import Amendment, amend_battle
from campaigns.mistakes.services.undoing import undo_battle
from campaigns.models import Battle, Night, Pairing
from campaigns.nights.services import pair_night, swap
from campaigns.people.services import change_member
from campaigns.simulation import battles, crews, reports, round_trip
from campaigns.simulation.league import SimulatedLeague
from rosters.journal import Actor
from rules.swiss import default_rounds

# With no more than this many, nobody comes late or drops out.
FEWEST = 4
WHY = "It was entered wrongly"


def play(sim: SimulatedLeague, round_trips: int, progress: Callable[[int], None]) -> None:
    """`progress` is told how many rounds are over."""
    rounds, objectives = default_rounds(len(sim.players)), ["", *round_options.objectives(sim.campaign)]
    schedule = [{"objective": sim.pick("round", objectives)} for _ in range(rounds)]
    sim.campaign = set_options(sim.as_organiser, sim.campaign, rounds=rounds, schedule=schedule)
    trips = [sim.dice.randrange(rounds) for _ in range(round_trips)]
    players = list(sim.players.values())
    late = [players.pop(0)] if len(players) > FEWEST else []
    for number in range(rounds):
        for player in {0: players, 1: late}.get(number, []):
            _hand_in(sim, player, may_replace=not number)
        _swap(sim, pair_night(sim.as_organiser, sim.campaign))
        _begin_games(sim)
        for _ in range(trips.count(number)):
            round_trip.move(sim)
        _finish_games(sim)
        if number:
            _mend_a_result(sim)
        _drop_a_player(sim)
        progress(number + 1)
    set_season(sim.as_organiser, sim.campaign, over=True)


def _hand_in(sim: SimulatedLeague, player: AbstractBaseUser, *, may_replace: bool) -> None:
    """A draft itself, or a copy of one, which can replace an earlier list."""
    is_in = sim.one_in(2) and enter_league(Actor(player), crews.drafted(sim, player), sim.campaign)
    if not is_in or (may_replace and sim.one_in(3)):
        hand_in(Actor(player), sim.campaign, crews.drafted(sim, player))


def _swap(sim: SimulatedLeague, night: Night) -> None:
    tables = list(Pairing.standing().filter(night=night))
    if len(tables) > 1 and sim.one_in(4):
        swap(sim.as_organiser, night, *(table.first_id for table in sim.dice.sample(tables, 2)))


def _begin_games(sim: SimulatedLeague) -> None:
    """At each table that has none: a no-show, a game that is logged afterwards, or one that is played by its steps."""
    tables = Pairing.standing().filter(night__campaign=sim.campaign).exclude(battle__void=False)
    for table in tables.select_related("first", "second", "night__campaign"):
        if table.second is None:
            continue
        pair, objective = sim.dice.sample([table.first, table.second], 2), table.night.plan.objective
        if sim.one_in(10):
            forfeit(sim.as_organiser, *pair)
        elif objective and sim.one_in(3):
            start_battle(sim.player_of(pair[0]), pair, PlayedGame(objective=objective, attacker=pair[0].pk))
        else:
            start_battle(sim.player_of(pair[0]), pair)


def _finish_games(sim: SimulatedLeague) -> None:
    for battle in sim.games.exclude(status=Battle.Status.DONE).order_by("pk"):
        battles.finish(sim, battle)


def _mend_a_result(sim: SimulatedLeague) -> None:
    """Of any round so far: by new scores, or by an undo and a new game."""
    for battle in sim.dice.sample(played := list(sim.games.order_by("pk")), min(len(played), 1)):
        scores = reports.scores(sim, battle.sides.values_list("crew", flat=True))
        if sim.one_in(2) and battle.state.report and battle.state.report.scores != scores:
            amend_battle(sim.as_organiser, battle, Amendment(scores=scores), WHY)
        else:
            undo_battle(sim.as_organiser, battle, WHY)
            _begin_games(sim)
            _finish_games(sim)


def _drop_a_player(sim: SimulatedLeague) -> None:
    staying = list(sim.campaign.expected_crews.order_by("pk").values_list("owner", flat=True))
    if len(staying) > FEWEST and sim.one_in(2):
        change_member(sim.as_organiser, sim.campaign.memberships.get(user=sim.dice.choice(staying)), dropped_out=True)
