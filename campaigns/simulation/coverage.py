"""Which parts of the game a league has exercised, read from its stored rows."""

from collections.abc import Iterable
from dataclasses import dataclass

from campaigns.models import Battle, Campaign, EntryKind, Legacy
from rosters.models import Change, Crew
from rules.rulebook import Rulebook
from rules.steps.actions.menu import Action
from rules.steps.base import KINDS, Kind
from rules.terms import ANNIHILATION, ASCENSION, CrewStatus

UPKEEP = (
    EntryKind.CONFIRMATION,
    EntryKind.DISPUTE,
    EntryKind.FORFEIT,
    EntryKind.NIGHT,
    EntryKind.UNDO,
    EntryKind.UNDO_REQUEST,
    EntryKind.AMENDMENT,
    EntryKind.CORRECTION,
    EntryKind.HOUSE_RULE,
    EntryKind.OPTIONS,
    EntryKind.LENDING,
    EntryKind.RETIRED,
)


@dataclass(frozen=True)
class Coverage:
    subject: str
    reached: list[str]
    missed: list[str]


def coverage_of(campaign: Campaign) -> list[Coverage]:
    """Play that was undone counts, since it was played."""
    book = campaign.book
    kinds, results = _steps_taken(campaign)
    crews = Crew.objects.filter(enrolment__campaign=campaign)
    objectives = campaign.battles.filter(status__in=Battle.APPLIED).values_list("objective", flat=True)
    captive_tables = _captive_tables(book)
    actions = {result for kind, result in results if kind == "story-action"}
    own_tables = {faction.captive_table for faction in book.factions.values()}
    rows = [f"{table.id}/{row}" for table in book.tables.values() for row in table.results]
    endings = _endings(campaign)
    return [
        _split("Factions", book.factions, crews.values_list("faction", flat=True)),
        _split("Objectives", book.core_objectives, objectives),
        _split("Kinds of step", {*KINDS, *captive_tables}, kinds),
        _split("Story Actions", {*book.story_actions, *own_tables}, actions),
        _split("Table results", rows, map("/".join, results)),
        _split("Endings and legacies", endings, (name for name, seen in endings.items() if seen)),
        _split("League upkeep", UPKEEP, campaign.entries.values_list("kind", flat=True).distinct()),
    ]


def _split(subject: str, possible: Iterable[str], seen: Iterable[str]) -> Coverage:
    possible, seen = set(possible), set(seen)
    return Coverage(subject, sorted(possible & seen), sorted(possible - seen))


def _captive_tables(book: Rulebook) -> set[str]:
    return {
        table for each in book.factions.values() for table in (each.captive_table, each.machine_captive_table) if table
    }


def _steps_taken(campaign: Campaign) -> tuple[set[str], set[tuple[str, str]]]:
    """The kinds of step and the results seen. A kind that asks a question counts only once it has asked one."""
    silent = {name for name, kind in KINDS.items() if kind.ask is Kind.ask or issubclass(kind, Action)}
    kinds, results = set(), set()
    for kind, outcome in campaign.steps.exclude(closed_by=None).values_list("kind", "outcome").iterator():
        if kind in silent or "title" in outcome:
            kinds.add(kind)
        if "result" in outcome:
            results.add((kind, outcome["result"]))
    return kinds, results


def _endings(campaign: Campaign) -> dict[str, bool]:
    final = campaign.battles.filter(status__in=Battle.APPLIED)
    ascensions = final.filter(objective=ASCENSION)
    moves = Change.objects.filter(table="rosters.member", entry__record__campaign=campaign, kind=Change.Kind.CHANGED)
    hires = campaign.steps.filter(kind="hire-legend", outcome__has_key="changes")
    used = campaign.legacies.exclude(used_by=None)
    found = {
        "annihilation": final.filter(objective=ANNIHILATION),
        "ascension": campaign.crews.filter(status=CrewStatus.ASCENDED),
        "failed-ascension": ascensions.filter(attacker__status=CrewStatus.WIPED_OUT),
        "contested-ascension": ascensions.exclude(sides__ready_to_ascend=False),
        "retirement": campaign.crews.filter(status=CrewStatus.RETIRED),
        "ascension-ability": campaign.abilities.all(),
        "captive-taken": moves.filter(after__status="captive", entry__kind=EntryKind.STEP),
        "captive-freed": moves.filter(before__status="captive", after__status="ready").exclude(
            entry__kind=EntryKind.UNDO
        ),
        "legend-made": campaign.legends.all(),
        "legend-hired": hires,
        **{f"successor/{kind}": used.filter(kind=kind) for kind in Legacy.Kind.values},
    }
    return {name: rows.exists() for name, rows in found.items()}
