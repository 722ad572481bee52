"""Result slips: for a battle, for a table whose battle has not started, and blank.

The first two are built from the report form, so they ask what the app will ask.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from django.forms import BoundField

from campaigns.battles.report_form import CHEM_SLOTS, FINDS, ReportForm, as_if_logged
from campaigns.core.loader import StateLoader
from campaigns.models import Night
from campaigns.nights.queries import NightTable
from rules.rulebook import Rulebook
from rules.terms import RESOURCES

BLANK_ROWS, BLANK_GOALS = 6, 1
SCORE_SLIPS_A_SHEET = 4


@dataclass(frozen=True)
class Question:
    """It is answered by ticking a choice or, if it has none, in a space of the size that `answer` names."""

    label: str
    choices: Sequence[str] = ()
    answer: Literal["box", "number", "word"] = "box"


@dataclass(frozen=True)
class SlipSide:
    """An empty name, of the crew or of a model, is left to be written in."""

    name: str
    models: Sequence[str]
    rewards: Sequence[str]
    found: Sequence[str]
    goals: Sequence[str]
    chems: range = range(CHEM_SLOTS)


@dataclass(frozen=True)
class Slip:
    title: str
    questions: Sequence[Question]
    sides: Sequence[SlipSide]
    # Before a battle has started, nobody knows which models will fight.
    asks_who_sat_out: bool = False
    # Without it there are no table rolls, and nothing is gained.
    has_progression: bool = True


@dataclass(frozen=True)
class ScoreSlip:
    """All that a tournament needs of a game, so several fit on a sheet. What is empty is left to be written in."""

    title: str = "Round ____, table ____"
    objective: str = ""
    names: Sequence[str] = ("", "")


def of_round(night: Night, table: NightTable) -> ScoreSlip:
    objective = table.battle.objective_name if table.battle else night.plan.objective and night.plan.objective_name
    names = [f"{crew.name} ({crew.owner or 'no player'})" for crew in table.places.values()]
    return ScoreSlip(f"{night}, table {table.number}", objective or "", names)


def of_battle(loader: StateLoader, pk: int) -> Slip:
    battle = loader.battle(pk)
    return _of_form(battle.objective_name, ReportForm(None, loader.state(pk), battle.book))


def of_table(loader: StateLoader, table: NightTable, book: Rulebook) -> Slip:
    title = f"Table {table.number}, {table.pairing}"
    if table.battle and table.battle.attacker_id:
        slip = of_battle(loader, table.battle.pk)
        return replace(slip, title=title, questions=[Question("Objective", [slip.title]), *slip.questions])
    crews = [loader.crew_state(crew.pk) for crew in table.places.values()]
    slip = _of_form(title, ReportForm(None, as_if_logged(crews, table.forced or "", crews[0].id, book), book))
    forced = [book.objectives[table.forced].name] if table.forced else []
    setting = [
        Question("Objective", forced or [each.name for each in book.core_objectives.values() if each.kind != "final"]),
        Question("Attacker", [crew.name for crew in crews]),
    ]
    return replace(slip, questions=[*setting, *slip.questions, *([] if forced else _SPOILS)], asks_who_sat_out=True)


def blank(book: Rulebook) -> Slip:
    crews = ["First crew", "Second crew"]
    questions = [
        Question("Date", answer="word"),
        Question("Objective", [each.name for each in book.core_objectives.values()]),
        Question("Attacker", crews),
        Question("Who won?", [*crews, "A draw"]),
        Question("Who Retreated?", ["Nobody", *crews]),
        *_SPOILS,
        Question("Ascension: Tokens held", answer="number"),
    ]
    found = [RESOURCES[each] for each in FINDS]
    sides = [
        SlipSide(f"{crew}:", [""] * BLANK_ROWS, list(RESOURCES.values()), found, [""] * BLANK_GOALS) for crew in crews
    ]
    return Slip("", questions, sides)


_SPOILS = (
    Question("Raid", ["The Defender was driven from its Home Turf"]),
    Question("Rescue: who was freed?", answer="word"),
)


def _of_form(title: str, form: ReportForm) -> Slip:
    sides = [
        SlipSide(
            name=side.crew.name,
            models=[member.name for member, _, _ in side.casualties],
            rewards=_labels(side.rewards),
            found=_labels(side.found),
            goals=_labels(side.goals),
        )
        for side in form.sides
    ]
    return Slip(title, [_question(field) for field in form.outcome], sides, has_progression=form.battle.has_progression)


def _question(field: BoundField) -> Question:
    choices = [label for _, label in getattr(field.field, "choices", ())]
    return Question(str(field.label), choices, "box" if field.widget_type == "checkbox" else "number")


def _labels(fields: Iterable[BoundField]) -> list[str]:
    return [str(field.label) for field in fields]
