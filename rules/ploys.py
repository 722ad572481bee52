"""Which Ploys and Resource Points a crew has."""

from collections.abc import Iterable

from rules.rulebook import Rulebook, builtin
from rules.rulebook.ploys import Fortification, Ploy
from rules.state import BattleState, CrewState, MemberState
from rules.verdict import fielded

BEACON = "radio-beacon"


def described(book: Rulebook) -> dict[str, Ploy]:
    """A rulebook takes from the built-in one each Ploy that it lacks. Those of release 0.1.0 lack them all."""
    return builtin().ploys | book.ploys


def named(name: str, book: Rulebook) -> Ploy:
    """A house rule can list a Ploy that it does not describe."""
    found = (ploy for ploy in described(book).values() if ploy.name == name)
    return next(found, None) or Ploy.model_construct(
        id=name[:120], name=name, kind="faction", text="See your book.", source="house"
    )


def _of(
    crew: CrewState, members: Iterable[MemberState], hazard: str, book: Rulebook, of_scenario: str | None = None
) -> dict[str, Ploy]:
    known, perks = described(book).values(), {perk for member in members for perk in member.profile.perks}
    at_home = book.hazards[hazard].ploy if hazard in book.hazards else ""
    faction = crew.faction_in(book)
    own = [named(name, book) for name in faction.ploys_of(crew.variant)]
    ploys = [
        *(ploy for ploy in known if ploy.kind == "standard"),
        *own,
        *(ploy for ploy in known if perks.intersection(ploy.perks)),
        *([named(at_home, book)] if at_home else []),
        *(ploy for ploy in known if ploy.id == of_scenario),
    ]
    if faction.ploy_tokens:
        dearer = {"cost": faction.ploy_tokens.other_ploys_cost, "repeats": False}
        ploys = [*own, *(ploy.model_copy(update=dearer) for ploy in ploys if ploy not in own)]
    return {ploy.id: ploy for ploy in ploys}


def of_crew(crew: CrewState, book: Rulebook) -> dict[str, Ploy]:
    """All that the crew can have in a game, its Home Turf's included."""
    return _of(crew, (member for member in crew.members if member.on_roster), crew.hazard, book)


def in_battle(crew: CrewState, battle: BattleState, book: Rulebook) -> dict[str, Ploy]:
    scenario = book.scenario_of(battle.objective)
    of_scenario = scenario.ploy if scenario and scenario.ploy_side in (None, battle.role(crew.id)) else None
    return _of(crew, fielded(crew, battle), battle.hazard if battle.home_turf_of == crew.id else "", book, of_scenario)


def has_provisional_cost(ploy: Ploy, faction: str, book: Rulebook) -> bool:
    """No source prices the own Ploys of a Faction that earns its tokens."""
    return bool(book.faction_of(faction).ploy_tokens) and ploy.kind == "faction" and ploy.source != "house"


def replaced_by(ploy: Ploy, crew: CrewState, book: Rulebook) -> Ploy:
    """The Faction's Ploy that a variant's stands in for. Any other stands for itself."""
    variant = crew.faction_in(book).variants.get(crew.variant)
    swaps = variant.ploys.items() if variant else ()
    return next((named(original, book) for original, name in swaps if name == ploy.name), ploy)


def fortifications(faction: str, book: Rulebook) -> dict[str, Fortification]:
    found = (builtin().fortifications | book.fortifications).get(faction)
    return found.options if found else {}


def resource_points(faction: str, tier: int, book: Rulebook) -> int:
    found = (builtin().fortifications | book.fortifications).get(faction)
    return found.points[tier - 1] if found else 0
