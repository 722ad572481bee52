"""What the rules are shown of the game: plain, immutable values."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Literal

from rules.ids import CrewId, LegendKey, MemberId, MemberKey
from rules.profile import Profile
from rules.report import Report
from rules.rulebook import Rulebook
from rules.rulebook.base import Count, Frozen
from rules.rulebook.factions import Faction, Goal
from rules.rulebook.scenarios import Role
from rules.terms import ANNIHILATION, ASCENSION, TOP_TIER, CrewStatus, MemberStatus, Resource


class Bounty(Frozen):
    set_by: CrewId
    caps: int


class Offer(Frozen):
    """A price for a Captive, put to another crew: a ransom to its captor, or a sale to a buyer."""

    to: CrewId
    caps: int
    parts: int = 0
    answer: Literal["waiting", "yes", "no", "failed"] = "waiting"


class Memo(Frozen):
    """What the rules must remember about one crew from before a game to the end of its Story Phase."""

    # The line-up was given as it was played, so nobody who is ready now is added to it.
    as_played: bool = False
    stand_in: MemberId | None = None
    legend: LegendKey = ""
    gap_spent: int = 0
    budget_spent: int = 0
    chems_bought_for: int = 0
    chemist_used: bool = False
    # With fixed lists: the Caps that the list leaves under the Rating limit, and the doses that it has for this game.
    spare_caps: Count = 0
    chems: dict[str, Count] = {}

    fought: tuple[MemberId, ...] = ()
    xp: int = 0
    wounded_treated: bool = False
    # Facilities lent by an Occupy, and the Home Turf that a Raid has left empty.
    borrowed: tuple[str, ...] = ()
    seized_facilities: tuple[str, ...] = ()
    seized_hazard: str = ""

    actions_left: int = 0
    recruiter: bool = False
    recruited_free: bool = False
    # The action that has been picked and has cost nothing yet, and what the current action has dealt with.
    pending: str = ""
    done: tuple[MemberKey, ...] = ()
    negotiated: tuple[MemberId, ...] = ()
    goals_held: tuple[str, ...] = ()
    # The crew has played again, so what it holds now belongs to a later Story Phase.
    superseded: bool = False


@dataclass(frozen=True, kw_only=True)
class MemberState:
    id: int
    crew: int
    name: str
    profile: Profile
    status: MemberStatus = MemberStatus.READY
    companion_of: int | None = None
    temporary: bool = False
    captor: int | None = None
    captured_at: datetime | None = None
    bounties: tuple[Bounty, ...] = ()
    offer: Offer | None = None

    def bounty_for(self, collector: int) -> int:
        return sum(bounty.caps for bounty in self.bounties if bounty.set_by != collector)

    @property
    def on_roster(self) -> bool:
        return self.status not in (MemberStatus.DEAD, MemberStatus.GONE)

    @property
    def at_home(self) -> bool:
        return self.status in (MemberStatus.READY, MemberStatus.ABSENT)


@dataclass(frozen=True, kw_only=True)
class CrewState:
    id: int
    name: str
    faction: str
    variant: str = ""
    owner: int | None = None
    status: CrewStatus = CrewStatus.ACTIVE
    quest_line: str = ""
    first_quest_line: str = ""
    tier: int = 1
    resources: Mapping[Resource, int] = field(default_factory=dict)
    chems: Mapping[str, int] = field(default_factory=dict)
    facilities: tuple[str, ...] = ()
    hazard: str = ""
    nomadic: bool = False
    underground: bool = False
    goals: Mapping[str, int] = field(default_factory=dict)
    members: tuple[MemberState, ...] = ()
    captives: tuple[MemberState, ...] = ()
    # Other crews' Facilities that it can use, and whether a feast waits for its next recruits.
    shared_facilities: tuple[str, ...] = ()
    feast: bool = False

    @property
    def active(self) -> bool:
        return self.status == CrewStatus.ACTIVE

    @property
    def roster(self) -> list[MemberState]:
        """The crew's own models that are neither dead nor gone."""
        return [member for member in self.members if member.on_roster and not member.temporary]

    @property
    def ready(self) -> list[MemberState]:
        """The crew's own models that can fight now. A Companion sits out with its Champion."""
        fit = {member.id: member for member in self.roster if member.status == MemberStatus.READY}
        return [member for member in fit.values() if member.companion_of is None or member.companion_of in fit]

    @property
    def leader(self) -> MemberState | None:
        return next((member for member in self.roster if member.profile.leader), None)

    @property
    def reputation(self) -> int:
        return sum(member.profile.rating for member in self.ready)

    def with_perk(self, perk: str) -> list[MemberState]:
        """Those who have a Perk and are not Absent."""
        return [member for member in self.ready if member.profile.has(perk)]

    def companions(self, champion: MemberState) -> list[MemberState]:
        return [member for member in self.roster if member.companion_of == champion.id]

    def rating(self, member: MemberState) -> int:
        """A Companion's Rating is part of its Champion's."""
        if member.companion_of is not None:
            return 0
        ready = (each for each in self.companions(member) if each.status == MemberStatus.READY)
        return member.profile.rating + sum(companion.profile.rating for companion in ready)

    def holds(self, resource: Resource) -> int:
        return self.resources.get(resource, 0)

    @property
    def held_back(self) -> dict[Resource, int]:
        """What it has offered as ransoms that still stand. It is the crew's until paid, but cannot be spent."""
        ransoms = [each.offer for each in self.members if each.offer and each.offer.to == each.captor]
        standing = [offer for offer in ransoms if offer.answer in ("waiting", "yes")]
        offered: dict[Resource, int] = {
            "caps": sum(offer.caps for offer in standing),
            "parts": sum(offer.parts for offer in standing),
        }
        return {resource: held for resource, total in offered.items() if (held := min(total, self.holds(resource)))}

    def can_spend(self, resource: Resource) -> int:
        return self.holds(resource) - self.held_back.get(resource, 0)

    def faction_in(self, book: Rulebook) -> Faction:
        return book.faction_of(self.faction)

    def quest(self, book: Rulebook) -> dict[str, Goal]:
        """Every goal of the crew's Quest Line; a draft may have none yet."""
        line = self.faction_in(book).quest_lines.get(self.quest_line)
        return line.by_id if line else {}

    def open_goals(self, book: Rulebook) -> dict[str, Goal]:
        """The goals of the current Tier that are still to achieve."""
        return {
            goal_id: goal
            for goal_id, goal in self.quest(book).items()
            if goal.tier == self.tier and self.goals.get(goal_id, 0) < goal.target
        }

    def ready_to_ascend(self, book: Rulebook) -> bool:
        return self.tier == TOP_TIER and bool(self.quest_line) and not self.open_goals(book)


@dataclass(frozen=True, kw_only=True)
class SideState:
    """One crew's part in a battle, as it stood when the battle began."""

    crew: int
    reputation: int = 0
    tier: int = 1
    ready_to_ascend: bool = False
    lineup: tuple[int, ...] = ()
    sitting_out: tuple[int, ...] = ()
    meeting: int = 0
    memo: Memo = field(default_factory=Memo)


@dataclass(frozen=True, kw_only=True)
class BattleState:
    id: int
    sides: tuple[SideState, ...]
    objective: str = ""
    attacker: int | None = None
    underdog: int | None = None
    home_turf_of: int | None = None
    hazard: str = ""
    report: Report | None = None
    began: datetime | None = None
    # As the campaign's format says.
    has_progression: bool = True

    @property
    def is_final(self) -> bool:
        return self.objective in (ANNIHILATION, ASCENSION)

    @property
    def keeps_score(self) -> bool:
        """Whether its report can have scores. A crew that grows is paid in rewards instead."""
        return not self.has_progression

    def side(self, crew: int) -> SideState:
        return next(side for side in self.sides if side.crew == crew)

    def brought(self, crew: CrewState) -> CrewState:
        """The crew as this game sees it. A fixed list has its models, and only the Chems bought for this game."""
        if self.has_progression or all(side.crew != crew.id for side in self.sides):
            return crew
        return replace(crew, chems=self.side(crew.id).memo.chems, resources={}, quest_line="")

    def other(self, crew: int) -> int:
        return next(side.crew for side in self.sides if side.crew != crew)

    def role(self, crew: int) -> Role:
        return "attacker" if crew == self.attacker else "defender"

    def retreated(self, crew: int) -> bool:
        return self.report is not None and self.report.retreated == crew

    @property
    def fallen(self) -> list[int]:
        return [casualty.member for casualty in self.report.incapacitated] if self.report else []


@dataclass(frozen=True, kw_only=True)
class Rival:
    """An active crew of the league, in brief."""

    id: int
    name: str
    owner: int | None


@dataclass(frozen=True, kw_only=True)
class LeagueState:
    crews: tuple[Rival, ...] = ()
    # The Factions that the step's crew has fought, the latest first.
    factions_met: tuple[str, ...] = ()
    # The Legends that the league's own tables have made: id, name and profile.
    legends: tuple[tuple[int, str, Profile], ...] = ()


@dataclass(frozen=True, kw_only=True)
class State:
    crews: Mapping[int, CrewState]
    battle: BattleState | None = None
    league: LeagueState = field(default_factory=LeagueState)

    def member(self, member_id: int) -> MemberState | None:
        everyone = (member for crew in self.crews.values() for member in (*crew.members, *crew.captives))
        return next((member for member in everyone if member.id == member_id), None)
