"""Leagues of a given size. Crews and the first battle go through the services, and the other battles are its copies."""

from collections.abc import Iterable, Sequence
from copy import copy
from dataclasses import dataclass, replace
from itertools import chain, cycle, islice
from typing import Any, TypeVar
from uuid import uuid4

from django.db import models, transaction
from more_itertools import chunked

from campaigns.battles.services.results import confirm_result, report_result
from campaigns.battles.services.starting import PlayedGame, start_battle
from campaigns.core.answering import answer_step
from campaigns.core.loader import StateLoader
from campaigns.core.steps.queries import answerable_in_battle
from campaigns.crews.services.founding import found_crew
from campaigns.leagues import demo_crews
from campaigns.leagues.services import join_league, start_league
from campaigns.models import Battle, Campaign, Record
from campaigns.people.services import hand_over
from rosters.journal import Actor
from rosters.models import Change, Crew, Entry
from rules.report import Casualty, Report
from rules.steps import Answer
from wasteland.accounts.models import User

M = TypeVar("M", bound=models.Model)

MODELS = 12
LISTS = (demo_crews.RAIDERS, demo_crews.SURVIVORS, demo_crews.BROTHERHOOD, demo_crews.MUTANTS)


@dataclass(frozen=True)
class League:
    """Each crew has 12 models, and a player of its own."""

    campaign: Campaign
    organiser: User
    crews: list[Crew]


@transaction.atomic
def league_of(crews: int, battles: int, *, fallen: int = 2, whole_journal: bool = False) -> League:
    """The journal's changes are most of a league's file, but of its pages only an undo reads them."""
    organiser = User.objects.create(username=f"organiser-{uuid4().hex[:8]}")
    campaign = start_league(Actor(organiser), f"League of {crews}")
    league = League(campaign, organiser, [_crew(campaign, organiser, number) for number in range(crews)])
    first = reported(league, league.crews[:2], fallen=fallen)
    finish(league, confirm_result(Actor(organiser), first))
    for numbers in chunked(range(1, battles), 100):
        _repeat(first, [_pair(league.crews, number) for number in numbers], whole_journal)
    return league


def _crew(campaign: Campaign, organiser: User, number: int) -> Crew:
    listed = LISTS[number % len(LISTS)]
    leader, *others = listed.edits.hire
    hires = [leader, *islice(cycle(others), MODELS - 1)]
    named = [replace(hire, name=f"Wanderer {place}") for place, hire in enumerate(hires, start=1)]
    new = replace(listed, name=f"{listed.name} {number}", edits=replace(listed.edits, hire=named))
    crew = found_crew(Actor(organiser), new, campaign, waiver="A crew of twelve")
    player = User.objects.create(username=f"player-{campaign.pk}-{number}")
    join_league(Actor(player), campaign.invite_code)
    return hand_over(Actor(organiser), crew, campaign.memberships.get(user=player).pk)


def _pair(crews: Sequence[Crew], number: int) -> tuple[Crew, Crew]:
    """Every crew meets each other one before it meets any again."""
    distance = number // len(crews) % (len(crews) - 1) + 1
    return crews[number % len(crews)], crews[(number + distance) % len(crews)]


def reported(league: League, crews: Sequence[Crew], *, fallen: int) -> Battle:
    """A battle whose casualties, `fallen` on each side, have yet to roll."""
    battle = start_battle(Actor(league.organiser), list(crews), PlayedGame(objective="duel", attacker=crews[0].pk))
    down = [Casualty(member=member.pk) for crew in crews for member in crew.members.order_by("-pk")[:fallen]]
    return report_result(Actor(league.organiser), battle, Report(winner=crews[0].pk, incapacitated=tuple(down)))


def finish(league: League, battle: Battle) -> None:
    while waiting := answerable_in_battle(StateLoader(), battle.pk):
        step, question = waiting[0].step, waiting[0].question
        answer_step(Actor(league.organiser), step, Answer(skip=True) if question.optional else Answer(dice=(8,)))


def _copies(rows: Iterable[tuple[M, dict[str, Any]]]) -> list[M]:
    made = []
    for row, changes in rows:
        made.append(copy(row))
        made[-1].pk, made[-1]._state.adding = None, True
        for name, value in changes.items():
            setattr(made[-1], name, value)
    return type(made[0])._default_manager.bulk_create(made, batch_size=500) if made else []


def _repeat(first: Battle, pairs: list[tuple[Crew, Crew]], whole_journal: bool) -> None:
    """Copy a battle with its sides, steps and journal entries."""
    first.refresh_from_db()
    sides, steps = list(first.sides.all()), list(first.steps.all())
    entries = list(Entry.objects.filter(record__battle=first))
    place = {side.crew_id: number for number, side in enumerate(sides)}
    roles = ("attacker_id", "underdog_id", "winner_id")
    battles = _copies((first, dict.fromkeys(roles, pair[0].pk) | {"report": {"winner": pair[0].pk}}) for pair in pairs)
    games = list(zip(battles, pairs, strict=True))
    new_sides = _copies(
        (side, {"battle_id": battle.pk, "crew_id": pair[number].pk, "opponent_id": pair[1 - number].pk})
        for battle, pair in games
        for number, side in enumerate(sides)
    )
    new_steps = _copies(
        (step, {"battle_id": battle.pk, "crew_id": pair[place[step.crew_id]].pk, "member_id": None})
        for battle, pair in games
        for step in steps
    )
    written = _copies((entry, {"key": uuid4().hex}) for _ in games for entry in entries)
    filed = list(zip(written, (game for game in games for _ in entries), strict=True))
    Record.objects.bulk_create(
        Record(entry_id=entry.pk, campaign_id=first.campaign_id, battle_id=battle.pk) for entry, (battle, _) in filed
    )
    link = Entry.crews.through
    link.objects.bulk_create(link(entry_id=entry.pk, crew_id=crew.pk) for entry, (_, pair) in filed for crew in pair)
    if whole_journal:
        originals: list[models.Model] = [first, *sides, *steps, *entries]
        changes = list(Change.objects.filter(entry__in=entries).order_by("pk"))
        groups: list[Iterable[Sequence[models.Model]]] = [
            chunked(new_sides, len(sides)),
            chunked(new_steps, len(steps)),
            chunked(written, len(entries)),
        ]
        for rows in zip(chunked(battles, 1), *groups, strict=True):
            _copy_changes(changes, zip(originals, chain(*rows), strict=True))


def _copy_changes(changes: list[Change], copied: Iterable[tuple[models.Model, models.Model]]) -> None:
    """`copied` pairs each row of the first battle with its copy."""
    new = {(old._meta.label_lower, old.pk): row.pk for old, row in copied}
    _copies(
        (each, {"entry_id": new["rosters.entry", each.entry_id], "row": new.get((each.table, each.row), each.row)})
        for each in changes
    )
