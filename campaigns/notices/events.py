"""Loading journal entries with the rows that their sentences name, in a fixed number of queries."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

from django.db.models import F, JSONField, OuterRef, Q, Subquery
from django.urls import reverse

from campaigns.core.answering import ROLLED_FOR_ABSENT, before_answer
from campaigns.models import EntryKind, Pairing, Side, Step
from rosters.models import Change, Crew, Entry, Member
from rules.terms import RESOURCES, Resource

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
        for link in Entry.crews.through.objects.filter(entry__in=found).select_related("crew").order_by("crew"):
            found[link.entry_id].crews[link.crew_id] = link.crew
        changes: dict[str, list[Change]] = defaultdict(list)
        for change in Change.objects.filter(entry__in=found).order_by("row"):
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


def _use_names_of_the_time(found: dict[int, Event]) -> None:
    """The journal's notes name a crew as it was called then, so the rest of a sentence must too. Nothing is saved."""
    crews = Entry.crews.through.objects.filter(entry__in=found).values("crew")
    later = Change.objects.filter(table="rosters.crew", row__in=crews, entry__gt=min(found), before__has_key="name")
    for change in later.order_by("-entry"):
        for event in (each for each in found.values() if each.entry.pk < change.entry_id):
            named = [*event.crews.values(), *([event.side.crew, event.side.opponent] if event.side else ())]
            for crew in (each for each in (*named, event.step and event.step.crew) if each and each.pk == change.row):
                crew.name = change.before["name"]


def _rows(changes: list[Change], table: str) -> list[int]:
    """Never empty, or Django would skip the query and their number would vary."""
    return [0, *(change.row for change in changes if change.table == table)]


def _add_members(found: dict[int, Event], changes: list[Change]) -> None:
    members = Member.objects.filter(pk__in=_rows(changes, "rosters.member")).only("name", "crew", "captor").in_bulk()
    for change in (each for each in changes if each.row in members):
        found[change.entry_id].members[members[change.row]] = change


def _add_battles(found: dict[int, Event], changes: list[Change]) -> None:
    sides = Side.objects.filter(battle__records__in=found).select_related("battle", "crew", "opponent")
    for side in sides.annotate(entry=F("battle__records")).order_by("-pk"):
        found[side.entry].side = side
    for change in (each for each in changes if each.row == found[each.entry_id].entry.record.battle_id):
        found[change.entry_id].written = change.after


def _add_steps(found: dict[int, Event], changes: list[Change]) -> None:
    moves = Change.objects.filter(table="rosters.member", row=OuterRef("member"), before__has_key="crew_id")
    next_move = moves.filter(entry__gte=OuterRef("closed_by")).order_by("entry").values("before")[:1]
    rows = Step.objects.filter(pk__in=_rows(changes, "campaigns.step")).select_related("crew", "member")
    steps = rows.annotate(moved_from=Subquery(next_move, output_field=JSONField())).in_bulk()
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


def _add_pairings(found: dict[int, Event], changes: list[Change], own: set[int]) -> None:
    changed = Q(pk__in=_rows(changes, "campaigns.pairing")) | Q(night__in=_rows(changes, "campaigns.night"))
    pairings = Pairing.objects.filter(changed, Q(first__in=own) | Q(second__in=own))
    for pairing in pairings.select_related("night__campaign", "night__date", "first", "second").annotate(
        number=Pairing.table_number()
    ):
        rows = {("campaigns.pairing", pairing.pk), ("campaigns.night", pairing.night_id)}
        for change in (each for each in changes if (each.table, each.row) in rows):
            found[change.entry_id].pairings[pairing] = pairing.number
            found[change.entry_id].of_whole_night |= change.table == "campaigns.night"
