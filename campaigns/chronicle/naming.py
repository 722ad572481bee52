"""Adds its crew to a sentence about a model, since the journal says only "Officer dies."."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from rosters.models import Change, Crew, Entry, Member
from rules.terms import MemberStatus

MEMBER = "rosters.member"
# A model that a highlight is about has had one of these changed.
NOTABLE = {"status", "captor_id", "crew_id", "bounties"}


@dataclass(frozen=True)
class Subject:
    """A model that an entry changed, with the name and crew that it had then."""

    name: str
    crew: str
    change: Change


def subjects(entries: Sequence[Entry]) -> dict[int, list[Subject]]:
    """By entry, in the order in which it changed them."""
    changed = Change.objects.filter(table=MEMBER, kind=Change.Kind.CHANGED).order_by("pk")
    changes = changed.filter(entry__in=entries)
    members = Member.objects.filter(pk__in=changes.values("row"))
    moves = changed.filter(row__in=members.values("pk"), before__has_any_keys=["name", "crew_id"])
    history: dict[int, list[Change]] = defaultdict(list)
    for move in moves.reverse():
        history[move.row].append(move)
    today = {member["pk"]: member for member in members.values("pk", "name", "crew_id")}
    crews = dict(Crew.objects.filter(enrolment__campaign__records__entry__in=entries[:1]).values_list("pk", "name"))
    found = defaultdict(list)
    for change in changes:
        then: dict[str, Any] = dict(today[change.row])
        for move in history[change.row]:
            then |= move.before if move.entry_id >= change.entry_id else {}
        if then["crew_id"] in crews:
            found[change.entry_id].append(Subject(then["name"], crews[then["crew_id"]], change))
    return found


def with_crews(sentences: Sequence[str], subjects: Sequence[Subject]) -> list[str]:
    """A sentence stays as it is if it names the crew already, or could be about models of two crews."""
    told: list[str] = []
    for sentence in sentences:
        named = [each for each in subjects if sentence.startswith(f"{each.name} ")]
        named = [each for each in named if len(each.name) == max(len(other.name) for other in named)]
        if sentence.endswith(" dies."):
            named = [each for each in named if each.change.after.get("status") == MemberStatus.DEAD]
        named = [each for each in named if NOTABLE & each.change.after.keys()] or named
        # Namesakes who meet the same fate are told of in the order in which they were changed.
        if len(named) == sentences.count(sentence):
            named = [named[sentences[: len(told)].count(sentence)]]
        if len({each.crew for each in named}) == 1 and named[0].crew not in sentence:
            told.append(f"{named[0].name} of {named[0].crew}{sentence.removeprefix(named[0].name)}")
        else:
            told.append(sentence)
    return told
