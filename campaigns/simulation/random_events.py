"""Random events between battles: corrections, undos, amendments and changes of settings."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from campaigns.battles.services.paper import record_past_game
from campaigns.battles.services.starting import forfeit
from campaigns.core.loader import StateLoader
from campaigns.core.rivals import meetings
from campaigns.crews.services.upkeep import correct_crew, retire_crew
from campaigns.house_rules.services import change_rulebook, patching
from campaigns.leagues.services import set_options
from campaigns.mistakes.services import amending, undoing
from campaigns.models import Battle
from campaigns.people.services import change_member, hand_over, lend
from campaigns.simulation import names
from campaigns.simulation.league import SimulatedLeague
from campaigns.simulation.reports import rewards
from rosters.corrections import Correction
from rosters.models import Crew
from rules.refusal import Refusal
from rules.state import MemberState
from rules.terms import STATS, TOP_TIER, MemberStatus

# An undo takes back all that rests on it, so only recent play is undone.
RECENT_BATTLES, RECENT_ENTRIES = 4, 40
# The Perks that open a step of their own, or change one.
STORY_PERKS = ("chemist", "coroner", "fast-talker", "gun-nut", "immortal", "lieutenant", "mancatcher", "strategist")
HOUSE_RULES = {"story_actions": (2, 3), "raid_cost": (2, 4), "meetings_for_annihilation": (4, 5)}
OPTIONS = ("confirm_every_result", "only_organisers_undo", "server_dice_only")
WHY = "It was entered wrongly"


def _any_crew(sim: SimulatedLeague) -> Crew:
    return _two_crews(sim)[0]


def _two_crews(sim: SimulatedLeague) -> list[Crew]:
    if len(active := sim.active_crews()) < 2:
        raise Refusal("It takes two crews.")
    return sim.dice.sample(active, 2)


def _any_model(sim: SimulatedLeague) -> tuple[Crew, MemberState]:
    crew = _any_crew(sim)
    if roster := StateLoader().crew_state(crew.pk).roster:
        return crew, sim.dice.choice(roster)
    raise Refusal("The crew has no model left.")


def _recent_battle(sim: SimulatedLeague, among: int = RECENT_BATTLES) -> Battle:
    if recent := list(sim.campaign.battles.filter(void=False).order_by("-pk")[:among]):
        return sim.dice.choice(recent)
    raise Refusal("There is no battle yet.")


def _correct(sim: SimulatedLeague, crew: Crew, **values: Any) -> None:
    correct_crew(sim.player_of(crew), crew, Correction.model_validate(values), WHY)


def correct_stash(sim: SimulatedLeague) -> None:
    crew = _any_crew(sim)
    facility = sim.pick("correction", list(crew.book.facilities))
    _correct(sim, crew, **rewards(sim).resources, facilities=[*crew.facilities, facility], nomadic=False)


def correct_rating(sim: SimulatedLeague) -> None:
    crew, member = _any_model(sim)
    rating = max(member.profile.rating + sim.dice.randint(-12, 8), 0)
    _correct(sim, crew, members={member.id: {"rating": rating}})


def correct_profile(sim: SimulatedLeague) -> None:
    crew, member = _any_model(sim)
    dice = sim.dice
    corrections = {
        "stats": {dice.choice(STATS): dice.randint(1, 4)},
        "health": dice.randint(1, 4),
        "weapons": dice.sample(list(crew.book.weapons), dice.randint(0, 3)),
        "class_name": names.OWN_CLASS,
        "rank": "champion",
    }
    what = sim.pick("profile", list(corrections))
    _correct(sim, crew, members={member.id: {what: corrections[what]}})


def rename(sim: SimulatedLeague) -> None:
    crew, member = _any_model(sim)
    _correct(sim, crew, name=names.of_crew(sim), members={member.id: {"name": names.of_model(sim)}})


def go_underground(sim: SimulatedLeague) -> None:
    crew = _any_crew(sim)
    _correct(sim, crew, facilities=[*crew.facilities, "tunnels"], nomadic=False, underground=True)


def complete_tier(sim: SimulatedLeague) -> None:
    crew = _any_crew(sim)
    _complete(sim, crew, sim.dice.randint(crew.tier, TOP_TIER))


def race_to_ascend(sim: SimulatedLeague) -> None:
    first, second = _two_crews(sim)
    _complete(sim, first, TOP_TIER)
    _complete(sim, second, TOP_TIER)
    sim.tables.append((first.pk, second.pk))


def _complete(sim: SimulatedLeague, crew: Crew, tier: int) -> None:
    goals = crew.state_with([]).quest(crew.book)
    _correct(sim, crew, tier=tier, goals={key: goal.target for key, goal in goals.items() if goal.tier <= tier})


def teach_perk(sim: SimulatedLeague) -> None:
    crew = _any_crew(sim)
    champions = [each for each in StateLoader().crew_state(crew.pk).roster if each.profile.is_champion]
    taught = {each.id: {"perks": [*each.profile.perks, sim.pick("perk", STORY_PERKS)]} for each in champions}
    _correct(sim, crew, members=taught)


def move_model(sim: SimulatedLeague) -> None:
    crew, rival = _two_crews(sim)
    status = sim.dice.choice(list(MemberStatus))
    moved = {"status": status, "captor": rival.pk if status == MemberStatus.CAPTIVE else None}
    _correct(
        sim,
        crew,
        members={sim.dice.choice(StateLoader().members(crew.pk)).pk: moved} if crew.members.exists() else {},
    )


def lose_captive(sim: SimulatedLeague) -> None:
    crew, rival = _two_crews(sim)
    # One Faction has a table of its own for Machines.
    lost = sorted(StateLoader().crew_state(crew.pk).ready[1:], key=lambda member: member.profile.has("machine"))[-1:]
    _correct(sim, crew, members={member.id: {"captor": rival.pk} for member in lost})


def retire(sim: SimulatedLeague) -> None:
    crew = _any_crew(sim)
    retire_crew(sim.player_of(crew), crew, "Time for something new")


def give_up(sim: SimulatedLeague) -> None:
    crew, opponent = _two_crews(sim)
    forfeit(sim.player_of(crew), crew, opponent)


def recall_past_game(sim: SimulatedLeague) -> None:
    first, second = _two_crews(sim)
    if not meetings([first.pk])[first.pk][second.pk]:
        record_past_game(sim.as_organiser, [first, second], "duel", first.pk, None)


def cancel(sim: SimulatedLeague) -> None:
    battle = _recent_battle(sim, among=1)
    undoing.cancel_battle(sim.player_of(sim.dice.choice(StateLoader().crews_in(battle.pk))), battle)


def undo_battle(sim: SimulatedLeague) -> None:
    """The players ask in turn, and the organiser has the last word."""
    battle = _recent_battle(sim)
    for by in (*map(sim.player_of, StateLoader().crews_in(battle.pk)), sim.as_organiser):
        undoing.undo_battle(by, battle, WHY)


def undo_entry(sim: SimulatedLeague) -> None:
    recent = sim.campaign.records.select_related("entry").order_by("-pk")[:RECENT_ENTRIES]
    undoing.undo_entry(sim.as_organiser, sim.dice.choice(list(recent)), WHY)


def amend_result(sim: SimulatedLeague) -> None:
    battle = _recent_battle(sim, among=4 * RECENT_BATTLES)
    crews = [crew.pk for crew in StateLoader().crews_in(battle.pk)]
    amendment = amending.Amendment(
        winner=sim.dice.choice([None, *crews]), rewards={crews[0]: rewards(sim)}, move_rewards=battle.pk % 2 == 0
    )
    amending.amend_battle(sim.as_organiser, battle, amendment, WHY)


def amend_fate(sim: SimulatedLeague) -> None:
    battle = _recent_battle(sim, among=4 * RECENT_BATTLES)
    fate = sim.pick("fate", list(amending.fates(battle.book)))
    amendment = amending.Amendment(member=sim.dice.choice(battle.state.fallen or [0]), fate=fate)
    amending.amend_battle(sim.as_organiser, battle, amendment, WHY)


def change_house_rule(sim: SimulatedLeague) -> None:
    number = sim.dice.choice(list(HOUSE_RULES))
    patch = {"numbers": {number: {"value": sim.dice.choice(HOUSE_RULES[number])}}}
    change_rulebook(sim.as_organiser, sim.campaign, patching(patch))


def change_options(sim: SimulatedLeague) -> None:
    set_options(sim.as_organiser, sim.campaign, **{option: sim.one_in(4) for option in OPTIONS})


def share_organising(sim: SimulatedLeague) -> None:
    """A player becomes a co-organiser, or stops being one."""
    membership = sim.campaign.memberships.get(user=sim.dice.choice(list(sim.players)))
    change_member(sim.as_organiser, membership, organiser=not membership.organiser)


def lend_crew(sim: SimulatedLeague) -> None:
    crew = _any_crew(sim)
    lend(sim.player_of(crew), crew)


def swap_crews(sim: SimulatedLeague) -> None:
    first, second = _two_crews(sim)
    for crew, other in ((first, second), (second, first)):
        hand_over(sim.as_organiser, crew, sim.campaign.memberships.get(user=other.owner_id).pk)


# Each is tried about once in this many battles. Many tries are refused, which tests the refusals.
ODDS: dict[Callable[[SimulatedLeague], None], int] = {
    correct_stash: 6,
    correct_rating: 8,
    correct_profile: 12,
    rename: 20,
    complete_tier: 10,
    race_to_ascend: 60,
    go_underground: 40,
    teach_perk: 6,
    move_model: 10,
    lose_captive: 3,
    retire: 30,
    give_up: 25,
    recall_past_game: 50,
    cancel: 30,
    undo_battle: 40,
    undo_entry: 15,
    amend_result: 15,
    amend_fate: 8,
    change_house_rule: 150,
    change_options: 40,
    share_organising: 40,
    lend_crew: 40,
    swap_crews: 60,
}


def trigger(sim: SimulatedLeague) -> None:
    for random_event, odds in ODDS.items():
        if sim.one_in(odds):
            with suppress(Refusal):
                random_event(sim)
