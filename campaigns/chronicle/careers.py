"""A model's career: its games and what became of it, in the order in which they happened."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from django.db.models import Min, Q
from django.db.models.functions import Coalesce
from django.utils import timezone

from campaigns.chronicle.queries import Passage
from campaigns.models import Battle, EntryKind, Side
from rosters.models import Change, Member
from rules.report import Casualty, result_for
from rules.terms import STAT_NAMES
from rules.words import listed

RESULTS = {"win": "A win over", "draw": "A draw with", "loss": "A loss to"}


@dataclass(frozen=True)
class Victim:
    member: Member
    times: int


@dataclass(frozen=True)
class Career:
    games: int
    downed: int
    fell: int
    # What changed the model, and the same with its games in between.
    events: Sequence[Passage]
    story: Sequence[Passage]
    victims: Sequence[Victim]
    injuries: Sequence[str]
    upgrades: Sequence[str]


def career(member: Member) -> Career:
    changes = Change.objects.filter(table="rosters.member", row=member.pk, entry__undone_by=None)
    changes = changes.exclude(kind=Change.Kind.RELIED_ON).exclude(entry__kind=EntryKind.UNDO)
    history = list(changes.select_related("entry").order_by("pk"))
    events, games = _events(member, history), _games(member, history)
    casualties = [each for involved in games.values() for each in involved]
    named = {pk for each in casualties for pk in (each.member, each.by) if pk}
    models = Member.objects.select_related("crew").in_bulk(named | {member.pk})
    # A game is told before what came of it in the same entry.
    told = [(vars(side)["reported_in"], _game(member, side, involved, models)) for side, involved in games.items()]
    victims = Counter(each.member for each in casualties if each.by == member.pk != each.member)
    return Career(
        games=len(games),
        downed=sum(each.by == member.pk for each in casualties),
        fell=sum(each.member == member.pk for each in casualties),
        events=list(events.values()),
        story=[passage for _, passage in sorted([*told, *events.items()], key=lambda pair: pair[0])],
        victims=[Victim(models[pk], times) for pk, times in victims.most_common() if pk in models],
        injuries=[STAT_NAMES[stat] for stat in member.profile.lowered],
        upgrades=[STAT_NAMES[gain.stat] for gain in member.profile.gains if gain.stat],
    )


def _ever(column: str, member: Member, history: Sequence[Change]) -> set[Any]:
    """All the values that a column has had."""
    sides = (side for change in history for side in (change.before, change.after))
    return {getattr(member, column), *(side[column] for side in sides if column in side)}


def _events(member: Member, history: Sequence[Change]) -> dict[int, Passage]:
    """By entry, the journal's sentences that begin with the model's name."""
    openings = tuple(f"{name}{end}" for name in _ever("name", member, history) for end in " :")
    events = {}
    for change in history:
        told = [note for note in change.entry.notes if note.startswith(openings)]
        first = [f"{member.name} signs on as a {change.after['class_name']}."] if change.kind == "created" else []
        if text := " ".join(told or first):
            events[change.entry_id] = Passage(timezone.localdate(change.entry.created_at), text)
    return events


def _games(member: Member, history: Sequence[Change]) -> dict[Side, list[Casualty]]:
    """Its crew's side in each game that it fought, with the casualties that it was, or caused."""
    sides = Side.objects.filter(
        crew__in=_ever("crew_id", member, history),
        void=False,
        battle__status__in=Battle.APPLIED,
        battle__past=False,
        battle__forfeit=False,
    )
    results = Q(battle__records__entry__kind=EntryKind.RESULT, battle__records__entry__undone_by=None)
    reported_in = Coalesce(Min("battle__records", filter=results), Min("battle__records"))
    games: dict[Side, list[Casualty]] = {}
    for side in sides.annotate(reported_in=reported_in).select_related("battle", "opponent"):
        if member.pk in side.lineup:
            casualties = map(Casualty.model_validate, (side.battle.report or {}).get("incapacitated", ()))
            games[side] = [each for each in casualties if member.pk in (each.member, each.by)]
    return games


def _game(member: Member, side: Side, casualties: Sequence[Casualty], models: Mapping[int, Member]) -> Passage:
    battle, weapons = side.battle, side.battle.book.weapons

    def blow(other: int, casualty: Casualty) -> str:
        weapon = weapons.get(casualty.weapon or "")
        return str(models.get(other, "an enemy")) + (f" with the {weapon.name}" if weapon else "")

    downed = [blow(each.member, each) for each in casualties if each.member != member.pk]
    deeds = [f"downs {listed(downed)}"] if downed else []
    for fall in (each for each in casualties if each.member == member.pk):
        deeds.append(f"falls to {blow(fall.by, fall)}" if fall.by and fall.by != member.pk else "goes down")
    game = f"{RESULTS[result_for(side.crew_id, battle.winner_id)]} {side.opponent}, in {battle.objective_name}."
    text = f"{game} {member.name} {', and '.join(deeds)}." if deeds else game
    return Passage(battle.played_on, text, battle=battle.pk)
