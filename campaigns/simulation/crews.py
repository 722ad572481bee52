"""Building random legal crews, and successors with legacies."""

from dataclasses import replace

from django.contrib.auth.base_user import AbstractBaseUser

from campaigns.crews.legacies import clashes, leader_of, usable_legacies
from campaigns.crews.services.founding import NewCrew, discard_draft, draft_crew, enter_league
from campaigns.models import Legacy
from campaigns.simulation import founding, names
from campaigns.simulation.league import SimulatedLeague
from rosters.building import ROLL, Edits, Hire
from rosters.journal import Actor
from rosters.models import Crew
from rules import limits
from rules.profile import Profile
from rules.refusal import Refusal
from rules.state import CrewState, MemberState
from rules.terms import CrewStatus

MOST_TRIES = 12


def enter_missing_crews(sim: SimulatedLeague) -> None:
    """Every player who has no crew in play enters one."""
    enrolled = Crew.objects.filter(enrolment__campaign=sim.campaign, void=False)
    for draft in enrolled.filter(status=CrewStatus.DRAFT).order_by("pk"):
        _enter_again(sim, draft)
    with_crew = set(enrolled.filter(status=CrewStatus.ACTIVE).values_list("owner", flat=True))
    for player in (user for pk, user in sim.players.items() if pk not in with_crew):
        found(sim, Actor(player))


def _enter_again(sim: SimulatedLeague, draft: Crew) -> None:
    """Re-enter a crew whose entry was undone, or discard it if that fails, as when its legacies are gone."""
    try:
        enter_league(sim.player_of(draft), draft, sim.campaign)
    except Refusal:
        discard_draft(sim.player_of(draft), draft)


def found(sim: SimulatedLeague, by: Actor) -> Crew:
    book, dice = sim.campaign.book, sim.dice
    left = [each for each in usable_legacies(sim.campaign) if each.crew.owner_id == by.user.pk]
    heir = left and not sim.one_in(3)
    faction = book.factions[dice.choice(left).crew.faction if heir else sim.pick("faction", list(book.factions))]
    facility = sim.pick("facility", [each.id for each in book.facilities.values() if each.face])
    crew = Crew(rulebook_id=sim.campaign.rulebook_id, facilities=[facility])
    taken: list[Legacy] = []
    for legacy in (each for each in left if each.crew.faction == faction.id):
        taken += [] if clashes(crew, [*taken, legacy]) else [legacy]
    variant = sim.pick(faction.id, ["", *faction.variants])
    edits = Edits(
        quest_line=dice.choice(list(faction.quest_lines)),
        facility=facility,
        hazard=ROLL,
        hire=_hires(sim, CrewState(id=0, name="", faction=faction.id, variant=variant), leader_of(taken)),
    )
    name, way = names.of_crew(sim), founding.WAYS[sim.pick("founding", list(founding.WAYS))]
    plan = NewCrew(name=name, faction=faction.id, variant=variant, edits=edits, legacies=[each.pk for each in taken])
    return way(sim, by, plan)


def drafted(sim: SimulatedLeague, player: AbstractBaseUser) -> Crew:
    """Only a list, with no Quest Line or Home Turf."""
    faction = sim.pick("faction", list(sim.campaign.book.factions))
    edits = Edits(hire=_hires(sim, CrewState(id=0, name="", faction=faction), None))
    return draft_crew(Actor(player), NewCrew(name=names.of_crew(sim), faction=faction, edits=edits))


def _hires(sim: SimulatedLeague, crew: CrewState, legacy_leader: Profile | None) -> list[Hire]:
    book, dice = sim.campaign.book, sim.dice
    classes = list(crew.faction_in(book).classes_of(crew.variant).values())
    hires, budget = [], book.values.starting_rating
    crew = _with(crew, legacy_leader) if legacy_leader else crew
    for _ in range(dice.randint(MOST_TRIES // 3, MOST_TRIES)):
        wanted = dice.choice([each for each in classes if each.leader == (crew.leader is None)])
        arms = dice.choice(list(wanted.weapon_sets.values()))
        profile = Profile.bought(wanted, arms, book)
        if arms.rating > budget or limits.purchase_fault(profile, crew, book):
            continue
        crew, budget = _with(crew, profile), budget - arms.rating
        companion = dice.choice(list(book.companions.values()))
        claws = dice.choice(list(companion.weapon_sets.values()))
        brings = profile.is_champion and claws.rating <= budget and sim.one_in(4)
        budget -= claws.rating * brings
        brought = [Hire(class_id=companion.id, weapon_set=claws.id, name=names.of_model(sim))] * brings
        hires.append(Hire(class_id=wanted.id, weapon_set=arms.id, name=names.of_model(sim), companions=brought))
    return hires


def _with(crew: CrewState, profile: Profile) -> CrewState:
    return replace(crew, members=(*crew.members, MemberState(id=len(crew.members), crew=0, name="", profile=profile)))
