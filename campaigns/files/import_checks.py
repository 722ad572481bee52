"""Validates the rows of a league file. Any fault raises, and the import is discarded.

Anything that the app can store must pass, so these checks are looser than those on a player's input.
"""

from collections.abc import Collection, Container, Iterable
from copy import copy
from datetime import date
from functools import cache
from typing import Any

from django.db import models
from pydantic import TypeAdapter
from pydantic_core import to_json

from campaigns.core.loader import StateLoader
from campaigns.files.payloads import TYPES
from campaigns.models import Ability, Battle, Legacy, Legend, Step
from campaigns.tracker.queries import tracked_game
from rosters import prose
from rosters.models import Change, Crew, Member
from rules import steps
from rules.profile import Profile
from rules.rulebook import Rulebook
from rules.steps.order import MENUS
from rules.terms import LARGEST_AMOUNT

YEARS = range(1900, 9000)
# Well below each column type's maximum, so that later play cannot overflow it.
LARGEST = {"PositiveSmallIntegerField": 2 * LARGEST_AMOUNT, "PositiveIntegerField": 10**8, "IntegerField": 10**8}
MOST_HEALTH = 200
LONGEST: dict[tuple[type[models.Model], str], int] = {
    (Crew, "backstory"): prose.LONGEST_BACKSTORY,
    (Member, "notes"): prose.LONGEST_NOTES,
}


class DamagedFile(ValueError):
    pass


def require(is_so: object, fault: str) -> None:
    if not is_so:
        raise DamagedFile(fault)


@cache
def columns_of(table: type[models.Model]) -> dict[str, "models.Field[Any, Any]"]:
    return {each.attname: each for each in table._meta.concrete_fields}


@cache
def _adapter(table: type[models.Model], column: str) -> TypeAdapter[Any]:
    return TypeAdapter(TYPES[table][column])


def cleaned(table: type[models.Model], values: dict[str, Any]) -> dict[str, Any]:
    """Validate each of the given columns on its own, and convert it to the model's type."""
    columns = columns_of(table)
    return {name: _cleaned(table, columns[name], value) for name, value in values.items()}


def _cleaned(table: type[models.Model], column: "models.Field[Any, Any]", value: Any) -> Any:
    if value is None:
        require(column.null, f"a row of {table._meta.verbose_name_plural} has no {column.name}")
    elif isinstance(column, models.JSONField):
        # Strict mode, because the value is stored unconverted.
        _adapter(table, column.name).validate_json(to_json(value), strict=True)
    elif not (column.is_relation or (value == "" and column.blank and column.empty_strings_allowed)):
        value = column.clean(value, None)
        largest = LARGEST.get(column.get_internal_type())
        if (largest and abs(value) > largest) or (isinstance(value, date) and value.year not in YEARS):
            raise DamagedFile(f"the {column.name} of a {table._meta.verbose_name} is out of range")
        if longest := LONGEST.get((table, column.name)):
            require(len(value) <= longest, f"a text in “{column.name}” has over {longest:,} characters")
    return value


def check_row(row: models.Model, book: Rulebook) -> None:
    """Check that the rulebook has all that a row names. Never compare two columns here: see `check_change`."""
    match row:
        case Step():
            require(row.phase in tuple(steps.Phase), "a step is in no known phase")
        case Member() | Legend():
            _check_profile(row.name, row.profile, book)
            require(getattr(row, "shared_facility", "") in ("", *book.facilities), f"{row} shares no known Facility")
        case Crew():
            _check_crew(row, book)
        case Battle():
            require(row.objective in ("", *row.book.objectives), "a battle has an unknown Objective")
            require(row.hazard in ("", *row.book.hazards), "a battle has an unknown Hazard")
        case Ability():
            require(row.quest_line in book.factions[row.faction].quest_lines, "an Ability has an unknown Quest Line")
        case Legacy():
            require(row.enemy_faction in ("", *book.factions), "a legacy names an unknown Faction")


def _require_known(who: str, what: str, names: Iterable[str], known: Container[str]) -> None:
    for name in names:
        require(name in known, f"{who} has “{name}”, which is not {what} in its rulebook")


def _check_crew(crew: Crew, book: Rulebook) -> None:
    _require_known(crew.name, "a Faction", [crew.faction], book.factions)
    faction = book.factions[crew.faction]
    lines = faction.quest_lines
    _require_known(crew.name, "a variant", filter(None, [crew.variant]), faction.variants)
    _require_known(crew.name, "a Quest Line", filter(None, [crew.quest_line, crew.first_quest_line]), lines)
    _require_known(crew.name, "a goal", crew.goals, {goal for line in lines.values() for goal in line.by_id})
    _require_known(crew.name, "a Hazard", filter(None, [crew.hazard]), book.hazards)
    _require_known(crew.name, "a Chem", crew.chems, book.chems)
    _require_known(crew.name, "a Facility", crew.facilities, book.facilities)


def _check_profile(name: str, profile: Profile, book: Rulebook) -> None:
    """The bounds are loose: after play and corrections a gain can be negative, and Health above 30."""
    _require_known(name, "a Perk", (*profile.perks, *profile.learned), book.perks)
    for weapon in profile.weapons:
        _require_known(name, "a Trait", weapon.traits | weapon.modes, book.traits)
        _require_known(name, "a Critical Effect", weapon.criticals, book.critical_effects)
    numbers = (profile.price, profile.upgrades, *(gain.rating for gain in profile.gains))
    possible = 1 <= profile.health <= MOST_HEALTH and all(abs(each) <= 100 * LARGEST_AMOUNT for each in numbers)
    require(possible, f"{name} has a Health, Rating or Upgrade count that no model can have")


def check_change(change: Change, row: models.Model, book: Rulebook) -> None:
    """Check the values that an undo would write back.

    They are laid over the row as it is today, so the columns may come from different moments.
    """
    require(change.before.keys() == change.after.keys() and "id" not in change.before, "a change is incomplete")
    for values in (change.before, change.after):
        earlier = copy(row)
        vars(earlier).update(cleaned(type(row), values))
        check_row(earlier, book)


def check_crews(pks: Collection[int]) -> None:
    for crew in Crew.objects.filter(pk__in=pks).select_related("enrolment__campaign"):
        require(crew.void or hasattr(crew, "enrolment"), f"{crew} is not in the league")
        is_only_a_list = hasattr(crew, "enrolment") and not crew.enrolment.campaign.format.has_progression
        require(crew.is_draft or is_only_a_list or crew.quest_line, f"{crew} has no Quest Line")
        _check_crew(crew, crew.book)


def check_battles(pks: Collection[int]) -> None:
    loader = StateLoader()
    loader.load(battles=pks)
    for pk in pks:
        _check_battle(loader.battle(pk), loader)


def check_steps(pks: Collection[int]) -> None:
    loader = StateLoader()
    for step in list(Step.objects.open().filter(pk__in=pks)):
        _check_open_step(step, loader)


def _check_battle(battle: Battle, loader: StateLoader) -> None:
    sides = loader.sides(battle.pk)
    crews, report = [side.crew_id for side in sides], battle.state.report
    require(len(crews) == 2 and [side.opponent_id for side in sides] == crews[::-1], "a battle lacks its two sides")
    absent = any(crew.void or crew.is_draft for crew in loader.crews_in(battle.pk))
    require(battle.void or not absent, "a battle has a crew that never entered the league")
    require(all(side.void == battle.void for side in sides), "a battle is only partly taken back")
    named = {battle.attacker_id, battle.underdog_id, battle.home_turf_of_id, battle.winner_id}
    if report:
        named |= {report.winner, report.retreated, *report.tokens, *report.rewards, *report.failing_forward}
    require(named <= {None, *crews}, "a battle names a crew that is not in it")
    if not (battle.void or battle.forfeit or battle.past or battle.status == Battle.Status.PREPARING):
        require(battle.objective and battle.attacker_id, "a battle has no Objective or Attacker")
        require(battle.is_unreported or report, "a battle has lost its result")
    if battle.status == Battle.Status.PLAYING and not battle.void:
        table = tracked_game(loader, battle.pk).table
        game = table.game
        require({game.turn, game.initiative, game.retreated, *game.passed} <= {None, *crews}, "a tap names a stranger")
        table.report()


def _check_open_step(step: Step, loader: StateLoader) -> None:
    if step.battle_id:
        require(
            step.crew_id in (side.crew_id for side in loader.sides(step.battle_id)), "a step is in the wrong battle"
        )
    else:
        require(_needs_no_battle(step.state), "a step has lost its battle")
    loader.question(step)


def _needs_no_battle(step: steps.Step) -> bool:
    """Only deals, picking a new Leader and their follow-up steps can be outside a Story Phase."""
    is_late = step.phase in (None, steps.Phase.ACTIONS, steps.Phase.CLOSING)
    return is_late and step.kind not in (*MENUS, "close-phase") and all(map(_needs_no_battle, step.then))
