"""Loading journal entries with the rows that their sentences name, in at most one query for each table."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Any

from django.db.models import F, JSONField, OuterRef, Q, QuerySet, Subquery
from django.urls import reverse

from campaigns.core.answering import ROLLED_FOR_ABSENT, before_answer
from campaigns.models import EntryKind, Pairing, Side, Step
from rosters.models import Change, Crew, Entry, Member
from rules.terms import RESOURCES, Resource
from web.prepared import prepared

# The columns of a pairing or a night that say who plays whom. A round's clock and a table's game do not.
SEATING = ("void", "first_id", "second_id")


@dataclass
class Event:
    """An entry, as the player of the crews in `own` sees it."""

    entry: Entry
    own: set[int]
    # All the crews that it concerns.
    crews: dict[int, Crew] = field(default_factory=dict)
    # By crew, the amounts that it gained or, if negative, gave up.
    gains: dict[int, dict[Resource, int]] = field(default_factory=dict)
    # The models that it changed or relied on, each with that change.
    members: dict[Member, Change] = field(default_factory=dict)
    # What it wrote to the battle that it is filed under, and that battle's first side.
    written: dict[str, Any] = field(default_factory=dict)
    side: Side | None = None
    # The step that its actor answered, and the crew that the step's model was in then.
    step: Step | None = None
    models_crew: Crew | None = None
    # A step that it left for the player.
    to_answer: Step | None = None
    # The player's pairings that it changed, each with its table's number.
    pairings: dict[Pairing, int] = field(default_factory=dict)
    of_whole_night: bool = False

    @property
    def own_crews(self) -> list[Crew]:
        return [crew for crew in self.crews.values() if crew.pk in self.own]

    @property
    def own_members(self) -> list[Member]:
        """The player's models and Captives among `members`, before or after the entry."""
        return [
            member
            for member, change in self.members.items()
            if self.own & {member.crew_id, member.captor_id, *map(change.before.get, ("crew_id", "captor_id"))}
        ]

    @property
    def removed_from(self) -> str | None:
        """The name of the entry's league, if the player is no longer in it."""
        return vars(self.entry).get("removed_from")

    @property
    def url(self) -> str:
        """Where the player can act on it, or else see what it did."""
        record, kind = self.entry.record, self.entry.kind
        if self.removed_from:
            return reverse("leagues")
        if night := next((each.night for each in self.pairings if not each.night.void), None):
            return night.get_absolute_url()
        if self.to_answer and self.to_answer.is_open and not self.to_answer.battle_id:
            return self.to_answer.get_absolute_url()
        if record.battle_id and self.side and self.own & {self.side.crew_id, self.side.opponent_id}:
            return reverse("battle", args=[record.battle_id])
        if crew := next((each for each in self.own_crews if not each.void), None):
            in_history = kind in (EntryKind.UNDO, EntryKind.UNDO_REQUEST, EntryKind.CORRECTION, EntryKind.FINISHED)
            return reverse("crew-history" if in_history and not crew.is_draft else "crew", args=[crew.pk])
        return record.campaign.get_absolute_url()


def events(entries: list[Entry], own: set[int]) -> list[Event]:
    found = {entry.pk: Event(entry, own) for entry in entries}
    if found:
        for link in _links(found):
            found[link.entry_id].crews[link.crew_id] = link.crew
        changes: dict[str, list[Change]] = defaultdict(list)
        for change in _changes(found):
            changes[change.table].append(change)
        for change in changes["rosters.crew"]:
            moved = (each for each in RESOURCES if each in change.before)
            found[change.entry_id].gains[change.row] = {
                each: change.after[each] - change.before[each] for each in moved
            }
        _add_members(found, changes["rosters.member"])
        _add_battles(found, changes["campaigns.battle"])
        _add_steps(found, changes["campaigns.step"])
        tables = changes["campaigns.pairing"] + changes["campaigns.night"]
        moves = [each for each in tables if each.kind == Change.Kind.CREATED or each.before.keys() & SEATING]
        _add_pairings(found, moves, own)
        _use_names_of_the_time(found)
    return list(found.values())


@prepared
def _links(entries: Collection[int]) -> QuerySet[Any]:
    return Entry.crews.through.objects.filter(entry__in=entries).select_related("crew").order_by("crew")


@prepared
def _changes(entries: Collection[int]) -> QuerySet[Change]:
    return Change.objects.filter(entry__in=entries).order_by("row")


@prepared
def _renamings(crews: Collection[int], after: int) -> QuerySet[Change]:
    later = Change.objects.filter(table="rosters.crew", row__in=crews, entry__gt=after, before__has_key="name")
    return later.order_by("-entry")


def _use_names_of_the_time(found: dict[int, Event]) -> None:
    """The journal's notes name a crew as it was called then, so the rest of a sentence must too. Nothing is saved."""
    for change in _renamings({crew for event in found.values() for crew in event.crews}, min(found)):
        for event in (each for each in found.values() if each.entry.pk < change.entry_id):
            named = [*event.crews.values(), *([event.side.crew, event.side.opponent] if event.side else ())]
            for crew in (each for each in (*named, event.step and event.step.crew) if each and each.pk == change.row):
                crew.name = change.before["name"]


def _rows(changes: list[Change], table: str) -> list[int]:
    return [change.row for change in changes if change.table == table]


@prepared
def _members(ids: Collection[int]) -> QuerySet[Member]:
    return Member.objects.filter(pk__in=ids).only("name", "crew", "captor")


def _add_members(found: dict[int, Event], changes: list[Change]) -> None:
    members = {member.pk: member for member in _members({change.row for change in changes})}
    for change in (each for each in changes if each.row in members):
        found[change.entry_id].members[members[change.row]] = change


@prepared
def _sides(entries: Collection[int]) -> QuerySet[Side]:
    sides = Side.objects.filter(battle__records__in=entries).select_related("battle", "crew", "opponent")
    return sides.annotate(entry=F("battle__records")).order_by("-pk")


def _add_battles(found: dict[int, Event], changes: list[Change]) -> None:
    for side in _sides([pk for pk, event in found.items() if event.entry.record.battle_id]):
        found[vars(side)["entry"]].side = side
    for change in (each for each in changes if each.row == found[each.entry_id].entry.record.battle_id):
        found[change.entry_id].written = change.after


@prepared
def _steps(ids: Collection[int]) -> QuerySet[Step]:
    moves = Change.objects.filter(table="rosters.member", row=OuterRef("member"), before__has_key="crew_id")
    next_move = moves.filter(entry__gte=OuterRef("closed_by")).order_by("entry").values("before")[:1]
    rows = Step.objects.filter(pk__in=ids).select_related("crew", "member")
    return rows.annotate(moved_from=Subquery(next_move, output_field=JSONField()))


def _add_steps(found: dict[int, Event], changes: list[Change]) -> None:
    steps = {step.pk: step for step in _steps({change.row for change in changes})}
    for change in (each for each in changes if each.row in steps):
        event, step = found[change.entry_id], steps[change.row]
        if event.step is None and _was_answered(step, event.entry):
            event.step = step
            if step.member:
                event.models_crew = event.crews.get(
                    (vars(step)["moved_from"] or {}).get("crew_id", step.member.crew_id)
                )
        elif step.closed_by_id != change.entry_id and step.crew_id in event.own:
            event.to_answer = event.to_answer or step


def _was_answered(step: Step, entry: Entry) -> bool:
    """Whether the entry is one answer, to this step. `Entry.subject` would tell, but an imported entry has none."""
    is_named = before_answer(step.outcome.get("title", "")) in entry.summary
    return step.closed_by_id == entry.pk and is_named and not entry.summary.startswith(ROLLED_FOR_ABSENT)


@prepared
def _pairings(ids: Collection[int], nights: Collection[int], own: Collection[int]) -> QuerySet[Pairing]:
    found = Pairing.objects.filter(Q(pk__in=ids) | Q(night__in=nights), Q(first__in=own) | Q(second__in=own))
    found = found.select_related("night__campaign", "night__date", "first", "second")
    return found.annotate(number=Pairing.table_number())


def _add_pairings(found: dict[int, Event], changes: list[Change], own: set[int]) -> None:
    for pairing in _pairings(_rows(changes, "campaigns.pairing"), _rows(changes, "campaigns.night"), own):
        rows = {("campaigns.pairing", pairing.pk), ("campaigns.night", pairing.night_id)}
        for change in (each for each in changes if (each.table, each.row) in rows):
            found[change.entry_id].pairings[pairing] = vars(pairing)["number"]
            found[change.entry_id].of_whole_night |= change.table == "campaigns.night"
