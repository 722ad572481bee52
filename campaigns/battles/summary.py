"""All that one battle changed for a crew, before and after, read from the journal."""

from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from itertools import groupby
from typing import cast

from django.db.models import Q

from campaigns.models import Battle, EntryKind, Record, Step
from rosters import undo
from rosters.models import Change, Crew, Entry, Journaled, Member
from rules.rulebook import Rulebook
from rules.terms import RESOURCES, STAT_NAMES, MemberStatus, amount
from rules.words import counted

CREW, MEMBER = "rosters.crew", "rosters.member"
NOTHING = "–"

# A crew's row and its models' rows at one moment, by table and id.
Rows = dict[tuple[str, int], Journaled]


@dataclass(frozen=True)
class AnswerSummary:
    """One answer to a step, with all that came of it."""

    entry: int | None
    title: str
    dice: Sequence[int]
    headline: str
    meaning: str
    changes: list[str]
    by_server: bool
    provisional: bool


@dataclass(frozen=True)
class BeforeAndAfter:
    what: str
    before: str
    after: str


@dataclass(frozen=True)
class MemberSummary:
    id: int
    name: str
    changes: list[BeforeAndAfter]


@dataclass(frozen=True)
class Summary:
    crew: Crew
    finished: bool
    changes: list[BeforeAndAfter]
    members: list[MemberSummary]
    # The names of the other models on its roster.
    unchanged: list[str]
    answers: list[AnswerSummary]


def summarise_answers(steps: Iterable[Step]) -> list[AnswerSummary]:
    """Answered steps, in order. One that resolved itself is told as part of the answer that led to it."""
    found = []
    for entry, group in groupby((step for step in steps if step.is_worth_telling), lambda step: step.closed_by_id):
        first, *rest = (step.outcome for step in group)
        found.append(
            AnswerSummary(
                entry=entry,
                title=first.get("title", ""),
                dice=first.get("dice", []),
                headline=first.get("headline", ""),
                meaning=first.get("meaning", ""),
                changes=[change for outcome in (first, *rest) for change in outcome.get("changes", ())],
                by_server=first.get("source") == Entry.Dice.SERVER,
                provisional="caution" in first and "dice" in first,
            )
        )
    return found


def has_summary(battle: Battle) -> bool:
    return battle.is_applied and battle.campaign.format.has_progression and not (battle.void or battle.past)


def summarise(battle: Battle, crew: Crew) -> Summary:
    """Compares the crew as the battle last left it with the same crew once the battle is taken back."""
    own = _entries_of(battle, crew)
    since = undo.standing(crew.entries.filter(pk__gte=min(own, default=0)))
    changes = list(
        Change.objects.filter(Q(table=MEMBER) | Q(table=CREW, row=crew.pk), entry__in=since)
        .exclude(kind=Change.Kind.RELIED_ON)
        .order_by("-entry")
    )
    touched = {change.row for change in changes if change.table == MEMBER}
    members = Member.objects.filter(Q(crew=crew) | Q(pk__in=touched), void=False).order_by("pk")
    now: Rows = {(CREW, crew.pk): crew, **{(MEMBER, member.pk): member for member in members}}
    last = max((change.entry_id for change in changes if change.entry_id in own), default=0)
    after = _without(now, (change for change in changes if change.entry_id > last))
    before = _without(after, (change for change in changes if change.entry_id in own))

    crews = {pk for rows in (before, after) for each in _members(rows) for pk in (each.crew_id, each.captor_id)}
    names, book = dict(Crew.objects.filter(pk__in=[pk for pk in crews if pk]).values_list("pk", "name")), crew.book
    earlier = {member.pk: member for member in _members(before)}
    models = [
        (member, MemberSummary(member.pk, member.name, _member_changes(earlier.get(member.pk), member, crew, names)))
        for member in _members(after)
    ]
    steps = Step.objects.filter(Q(battle=battle) | Q(battle=None, closed_by__in=own), crew=crew, void=False)
    in_order = sorted(steps, key=lambda step: (step.closed_by_id or 0, "title" not in step.outcome, step.pk))
    return Summary(
        crew=crew,
        finished=not any(step.is_open for step in in_order),
        changes=_differences(_crew_facts(before, crew.pk, book), _crew_facts(after, crew.pk, book))
        + _goal_changes(_crew(before, crew.pk), _crew(after, crew.pk), book),
        members=[model for _, model in models if model.changes],
        unchanged=[
            member.name
            for member, model in models
            if member.crew_id == crew.pk and member.state.on_roster and not model.changes
        ],
        answers=summarise_answers(in_order),
    )


def _entries_of(battle: Battle, crew: Crew) -> set[int]:
    """The battle's standing entries for the crew.

    A ransom, a sale and a late move up a Tier are filed under no battle. They count with the crew's latest.
    """
    entries = undo.standing(crew.entries.filter(Q(record__battle__isnull=False) | Q(kind=EntryKind.STEP)))
    first = Record.objects.filter(battle=battle).order_by("entry").values("entry")[:1]
    own, is_latest = set(), True
    for pk, kind, filed_under in (
        entries.filter(pk__gte=first).order_by("pk").values_list("pk", "kind", "record__battle")
    ):
        is_latest = is_latest and (kind != EntryKind.BATTLE or filed_under == battle.pk)
        if filed_under == battle.pk or (filed_under is None and is_latest):
            own.add(pk)
    return own


def _without(rows: Rows, changes: Iterable[Change]) -> Rows:
    """Unsaved copies of the rows, with these changes taken back. The changes come latest first."""
    rows = {key: copy(row) for key, row in rows.items()}
    for change in changes:
        if change.kind == Change.Kind.CREATED:
            rows.pop((change.table, change.row), None)
        elif row := rows.get((change.table, change.row)):
            for name in change.before:
                setattr(row, name, undo.restored(row, name, change))
    for row in rows.values():
        row.forget_state()
    return rows


def _crew(rows: Rows, pk: int) -> Crew:
    return cast(Crew, rows[CREW, pk])


def _members(rows: Rows) -> list[Member]:
    return [row for row in rows.values() if isinstance(row, Member)]


def _differences(before: Mapping[str, object], after: Mapping[str, object]) -> list[BeforeAndAfter]:
    pairs = ((what, str(before.get(what, NOTHING)), str(after.get(what, NOTHING))) for what in {**after, **before})
    return [BeforeAndAfter(what, old, new) for what, old, new in pairs if old != new]


def _crew_facts(rows: Rows, pk: int, book: Rulebook) -> dict[str, object]:
    crew = _crew(rows, pk)
    lines = book.factions[crew.faction].quest_lines
    return {
        "Status": crew.get_status_display(),
        "Reputation": crew.state_with(_members(rows)).reputation,
        **{label: getattr(crew, resource) for resource, label in RESOURCES.items()},
        **{f"Doses of {chem.name}": crew.chems.get(chem.id, 0) for chem in book.chems.values()},
        "Tier": crew.tier,
        "Quest Line": lines[crew.quest_line].name if crew.quest_line in lines else NOTHING,
        "Home Turf": "Nomadic" if crew.nomadic else "Underground" if crew.underground else "Settled",
        "Facilities": _listed(book.facilities[each].name for each in crew.facilities),
        "Hazard": book.hazards[crew.hazard].name if crew.hazard in book.hazards else NOTHING,
    }


def _goal_changes(before: Crew, after: Crew, book: Rulebook) -> list[BeforeAndAfter]:
    lines = book.factions[after.faction].quest_lines.values()
    goals = {key: goal for line in lines for key, goal in line.by_id.items()}
    marks = ((goal, before.goals.get(key, 0), after.goals.get(key, 0)) for key, goal in goals.items())
    return [
        BeforeAndAfter(goal.text, f"{old} of {goal.target}", f"{new} of {goal.target}")
        for goal, old, new in marks
        if old != new
    ]


def _member_changes(before: Member | None, after: Member, crew: Crew, names: Mapping[int, str]) -> list[BeforeAndAfter]:
    """Another crew's model is told of only if this crew holds or held it, or shares its Facility."""
    if not any(crew.pk in (each.crew_id, each.captor_id, each.shares_with_id) for each in (before, after) if each):
        return []
    if before is None and after.temporary:
        return [BeforeAndAfter("Status", NOTHING, "Hired for this game")]
    is_own = crew.pk in (after.crew_id, before.crew_id if before else None)
    status = {"Status": _place(before, crew, names)} if before else {}
    changes = _differences(status, {"Status": _place(after, crew, names)})
    if before is None:
        return [*changes, *_differences({}, {"Class": after.class_name, "Rating": after.profile.rating})]
    facts = _member_facts if is_own else _ties
    return [*changes, *_differences(facts(before, crew.book), facts(after, crew.book))]


def _place(member: Member, crew: Crew, names: Mapping[int, str]) -> str:
    if member.status == MemberStatus.CAPTIVE:
        return f"Captive of {names[member.captor_id]}" if member.captor_id else "Captive"
    status = member.get_status_display()
    return status if member.crew_id == crew.pk else f"{status}, with {names[member.crew_id]}"


def _ties(member: Member, book: Rulebook) -> dict[str, object]:
    bounty = sum(each.caps for each in member.state.bounties)
    return {
        "Bounty": amount(bounty, "caps") if bounty else NOTHING,
        "Shares": book.facilities[member.shared_facility].name if member.shared_facility else NOTHING,
    }


def _member_facts(member: Member, book: Rulebook) -> dict[str, object]:
    profile = member.profile
    return {
        "Name": member.name,
        "Role": "Leader" if profile.leader else profile.rank.title(),
        **{
            STAT_NAMES[stat]: f"{value} (injured)" if stat in profile.lowered else value
            for stat, value in profile.current.items()
        },
        "Health": profile.health,
        "Upgrades": profile.upgrades,
        "Perks": _listed(book.perks[perk].name if perk in book.perks else perk for perk in profile.perks),
        "Weapons": _listed(
            f"{each.name} ({counted(len(each.mods), 'modification')})" if each.mods else each.name
            for each in profile.weapons
        ),
        "Rating": profile.rating,
        **_ties(member, book),
    }


def _listed(names: Iterable[str]) -> str:
    return ", ".join(names) or NOTHING
