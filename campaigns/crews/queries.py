"""Reading a crew."""

import hashlib
import json
from dataclasses import replace

from campaigns.core import policy
from campaigns.crews import legacies
from rosters import flavour
from rosters.files.crew_file import COLUMNS
from rosters.models import Crew
from rosters.printing.sheet import Sheet, Term, sheet_of
from rules import limits, quests
from rules.profile import Profile
from rules.quests import Progress
from rules.rulebook.base import find
from rules.state import CrewState
from rules.words import listed
from web.requests import AnyUser


def limit_of(crew: Crew) -> limits.ListLimit | None:
    campaign = policy.campaign_of(crew)
    return campaign.list_limit if campaign else None


def faults(crew: Crew, state: CrewState) -> list[str]:
    """The limits that a draft breaks. After entering a league, a crew is checked only when it buys."""
    if not crew.is_draft:
        return []
    taken = legacies.taken_by(crew, policy.campaign_of(crew))
    leader = legacies.leader_of(taken)
    return legacies.clashes(crew, taken) + limits.founding_faults(
        state, crew.book, legacy_leader=leader, limit=limit_of(crew)
    )


def fingerprint(crew: Crew, state: CrewState) -> str:
    """A hash that changes whenever a draft's roster does, or the limits that it breaks."""
    listed_as = [
        [getattr(crew, name) for name in COLUMNS],
        [(each.name, each.status, each.companion_of, each.profile.model_dump(mode="json")) for each in state.members],
        crew.enrolment.legacies if policy.campaign_of(crew) else [],
        faults(crew, state),
    ]
    return hashlib.sha256(json.dumps(listed_as, sort_keys=True).encode()).hexdigest()[:16]


def final_game_warnings(crew: Crew, state: CrewState, rivals: list[str]) -> list[str]:
    """Warnings of a coming Annihilation (against one of `rivals`) or Ascension."""
    told = [f"Its next game against {listed(rivals, 'or')} is an Annihilation."] if rivals else []
    if crew.is_active and state.ready_to_ascend(crew.book):
        told.append(
            f"It has completed Tier 3: its next game{' against anyone else' if rivals else ''} is an Ascension."
        )
    return told


def cautions(crew: Crew, state: CrewState) -> list[str]:
    """Warnings that do not keep the crew out of a league."""
    out_of_reach = limits.unreachable_goals(state, crew.book) if crew.quest_line else []
    faction = state.faction_in(crew.book)
    return [
        *crew.remarks,
        *([f"{faction.name}: {faction.text}"] if faction.text else []),
        *(f"This variant cannot achieve the goal “{goal}”." for goal in out_of_reach),
    ]


def byline(crew: Crew) -> str:
    league = policy.campaign_of(crew)
    return " · ".join(str(each) for each in (crew.owner, league and league.format.is_organised and league) if each)


def abilities(crew: Crew) -> list[Term]:
    campaign = policy.campaign_of(crew)
    return [each.term for each in (legacies.abilities(campaign) if campaign else []) if each.faction == crew.faction]


def sheet(crew: Crew, state: CrewState) -> Sheet:
    whole = sheet_of(state, crew.book, byline=byline(crew), abilities=abilities(crew))
    return whole if policy.has_progression(crew) else replace(whole, resources=[], turf=[], takes_recruits=False)


def progress(crew: Crew, state: CrewState) -> list[Progress]:
    return quests.progress(state, crew.book, crew.goal_log)


def nearest_goals(crew: Crew, goals: list[Progress]) -> list[Progress]:
    """The open goals of the crew's Tier, those that need the fewest marks first."""
    open_goals = (each for each in goals if each.goal.tier == crew.tier and not each.achieved)
    return sorted(open_goals, key=lambda each: each.goal.target - each.marks)


def crews_of(user: AnyUser) -> list[Crew]:
    """The user's own: crews in play, then drafts, then those that have ended. The newest come first in each."""
    own = policy.listed_crews(user).filter(owner=user.pk).exclude(enrolment__bygone=True).order_by("-pk")
    return sorted(own, key=lambda crew: (crew.has_ended, crew.is_draft))


def rivals_of(crew: Crew) -> list[Crew]:
    league = policy.campaign_of(crew)
    return list(league.active_crews.exclude(pk=crew.pk).order_by("name")) if league else []


def names_for(crew: Crew, class_id: str) -> list[str]:
    """Names that suit a new model of this class, and that no model of the crew has had."""
    classes = crew.book.factions[crew.faction].classes
    member_class = find(classes, class_id, f"a class of {crew.faction_name}", field="class")
    profile = Profile.bought(member_class, next(iter(member_class.weapon_sets.values())), crew.book)
    return flavour.model_names(
        crew.faction, profile, set(crew.members.filter(void=False).values_list("name", flat=True))
    )
