"""The recorded facts that an edition is written from, in a fixed number of queries.

An edition covers the time from its night's pairing to the next night's. Whatever is filed under a battle counts from
when that battle began, so a late roll or an amendment changes the edition that told of the game.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import TypeVar

from django.db.models import F
from django.db.models.functions import Coalesce

from campaigns.gazette.contents import NamedModel
from campaigns.models import Battle, Challenge, Night, Pairing, Side
from campaigns.standings import queries as standings
from rosters import undo
from rosters.models import Change, Crew, Journaled, Member
from rules.report import Casualty
from rules.terms import ANNIHILATION, ASCENSION, MemberStatus

Item = TypeVar("Item")
Row = TypeVar("Row", bound=Journaled)

CREW, MEMBER = "rosters.crew", "rosters.member"
# The columns that an edition shows as they were. Names, looks and photos are today's, so what is removed stays removed.
DATED = (
    "status",
    "fate",
    "crew_id",
    "captor_id",
    "bounties",
    "leader",
    "reach",
    "tier",
    "goals",
    "quest_line",
    "nomadic",
)


@dataclass(frozen=True)
class Game:
    battle: Battle
    # The winner's side, unless the game has no winner.
    first: Side
    second: Side

    @property
    def crews(self) -> tuple[int, int]:
        return self.first.crew_id, self.second.crew_id

    @property
    def winner(self) -> int | None:
        return self.battle.winner_id

    @property
    def was_fought(self) -> bool:
        return self.battle.is_applied and not self.battle.forfeit

    @property
    def is_final(self) -> bool:
        return self.battle.objective in (ANNIHILATION, ASCENSION)

    @property
    def is_disputed(self) -> bool:
        return self.battle.confirmation == Battle.Confirmation.DISPUTED

    @cached_property
    def casualties(self) -> Sequence[Casualty]:
        return [Casualty.model_validate(each) for each in (self.battle.report or {}).get("incapacitated", ())]

    def opponent_of(self, crew: int) -> int:
        return self.second.crew_id if crew == self.first.crew_id else self.first.crew_id

    def crew_of(self, member: int | None) -> int | None:
        return next((side.crew_id for side in (self.first, self.second) if member in side.lineup), None)

    def victims_of(self, member: int) -> list[int]:
        """The enemies that a model downed."""
        crew = self.crew_of(member)
        return [each.member for each in self.casualties if each.by == member and self.crew_of(each.member) != crew]


@dataclass(frozen=True)
class Snapshot:
    """A league's crews and models at one moment, by id."""

    crews: Mapping[int, Crew]
    members: Mapping[int, Member]


class Facts:
    def __init__(self, night: Night, until: datetime | None) -> None:
        self.night, self.league, self.since, self.until = night, night.campaign, night.created_at, until
        crews = self.league.crews
        self.today = Snapshot(crews.in_bulk(), Member.objects.filter(crew__in=crews, void=False).in_bulk())
        self.pairings = list(Pairing.standing().filter(night=night))
        accepted = self.league.challenges.filter(void=False, status=Challenge.Status.ACCEPTED)
        self.challenges = [each for each in accepted if not until or each.created_at < until]
        self._changes = self._read_changes()
        self.before, self.after = self._snapshot(self.since), self._snapshot(until)
        # Every game up to the edition's end, oldest first, with or without a result.
        self.history = self._read_games()
        own = [game for game in self.history if game.battle.created_at >= self.since and not game.battle.past]
        self.games = [game for game in own if game.battle.is_applied]
        self.unfinished = [game for game in own if not game.battle.is_applied]
        self.standings_before = self._standings(self.before, self.since)
        self.standings = self._standings(self.after, until)

    def _read_changes(self) -> list[Change]:
        """Since the night began, latest first."""
        entries = undo.standing(self.league.entries.filter(created_at__gte=self.since))
        changes = Change.objects.filter(entry__in=entries, table__in=(CREW, MEMBER), before__has_any_keys=DATED)
        moment = Coalesce("entry__record__battle__created_at", "entry__created_at")
        dated = changes.annotate(moment=moment, battle=F("entry__record__battle"))
        return list(dated.filter(moment__gte=self.since).order_by("-entry"))

    def _snapshot(self, moment: datetime | None) -> Snapshot:
        crews, members = dict(self.today.crews), dict(self.today.members)
        later = [change for change in self._changes if moment and vars(change)["moment"] >= moment]
        _take_back(crews, (change for change in later if change.table == CREW))
        _take_back(members, (change for change in later if change.table == MEMBER))
        return Snapshot(crews, members)

    def _read_games(self) -> list[Game]:
        battles = self.league.battles.filter(void=False)
        if self.until:
            battles = battles.exclude(created_at__gte=self.until, past=False)
        sides = defaultdict(list)
        for side in Side.objects.filter(battle__in=battles, void=False).defer("memo", "sitting_out"):
            sides[side.battle_id].append(side)
        return [
            Game(battle, *sorted(sides[battle.pk], key=lambda side: side.crew_id != battle.winner_id))
            for battle in battles.order_by("-past", "played_on", "pk")
            # Another write can come between two of these queries.
            if sum(side.crew_id in self.today.crews for side in sides[battle.pk]) == 2
        ]

    def _standings(self, snapshot: Snapshot, moment: datetime | None) -> list[standings.StandingsRow]:
        crews = [crew for _, crew in sorted(snapshot.crews.items()) if not crew.is_draft]
        return standings.as_of(self.league, crews, moment)

    def seeded(self, items: Iterable[Item]) -> Iterable[tuple[int, Item]]:
        """Each with a seed for its wording, which differs from its neighbours' and from night to night."""
        return enumerate(items, start=self.night.pk * 7)

    def crew(self, pk: int) -> Crew:
        return self.after.crews[pk]

    def model(self, member: Member) -> NamedModel:
        return NamedModel.of(member, self.crew(member.crew_id), self.today.members[member.pk].crew_id)

    def games_of(self, crew: int) -> list[Game]:
        """Those that it has fought to a result, up to the edition's end."""
        return [game for game in self.history if game.was_fought and crew in game.crews]

    def change_to(self, row: Crew | Member, column: str) -> Change | None:
        """The last in this edition."""
        return self._last_changes.get((row._meta.label_lower, row.pk, column))

    def game_behind(self, row: Crew | Member, column: str) -> Game | None:
        """The game under which that change is filed."""
        change = self.change_to(row, column)
        return next((game for game in self.games if change and game.battle.pk == vars(change)["battle"]), None)

    @cached_property
    def _last_changes(self) -> dict[tuple[str, int, str], Change]:
        own = (each for each in reversed(self._changes) if not self.until or vars(each)["moment"] < self.until)
        return {(change.table, change.row, column): change for change in own for column in change.before}

    @cached_property
    def dead(self) -> list[Member]:
        """Those who died in this edition, less any that a later correction has brought back."""
        return [each for each in self._became(MemberStatus.DEAD) if self.today.members[each.pk].status == each.status]

    @cached_property
    def captured(self) -> list[Member]:
        return [each for each in self._became(MemberStatus.CAPTIVE) if each.captor_id]

    def _became(self, status: MemberStatus) -> list[Member]:
        """In the order in which it happened."""
        members = self.after.members.values()
        found = [each for each in members if each.status == status != self.before.members[each.pk].status]
        return sorted(found, key=lambda each: (getattr(self.change_to(each, "status"), "pk", 0), each.pk))


def _take_back(rows: dict[int, Row], changes: Iterable[Change]) -> None:
    """Replace rows with unsaved copies from before these changes, which come latest first."""
    for change in changes:
        if change.row in rows:
            row = rows[change.row] = copy(rows[change.row])
            for column in change.before.keys() & DATED:
                setattr(row, column, undo.restored(row, column, change))
            row.forget_state()
