"""Reading a crew."""

from dataclasses import dataclass

from campaigns import policy
from campaigns.leagues import queries as leagues
from rosters.models import Crew
from rosters.printing.sheet import Sheet, sheet_of
from rules import limits
from rules.rulebook.factions import Goal
from rules.state import CrewState


def faults(crew: Crew, state: CrewState) -> list[str]:
    """What keeps a draft out of a league. Once a crew has entered, limits bind only its purchases."""
    return limits.founding_faults(state, crew.book) if crew.is_draft else []


def cautions(crew: Crew, state: CrewState) -> list[str]:
    """What a player should know, though it bars nothing."""
    out_of_reach = limits.unreachable_goals(state, crew.book)
    return [*crew.remarks, *(f"This variant cannot achieve the goal “{goal}”." for goal in out_of_reach)]


def sheet(crew: Crew, state: CrewState) -> Sheet:
    campaign = policy.campaign_of(crew)
    unlocked = leagues.abilities(campaign) if campaign else []
    return sheet_of(
        state,
        crew.book,
        byline=" · ".join(str(each) for each in (crew.owner, campaign) if each),
        abilities=[ability.term for ability in unlocked if ability.faction == crew.faction],
    )


@dataclass(frozen=True)
class Progress:
    id: str
    goal: Goal
    marks: int

    @property
    def achieved(self) -> bool:
        return self.marks >= self.goal.target

    @property
    def boxes(self) -> list[bool]:
        return [box < self.marks for box in range(self.goal.target)]


def progress(crew: Crew, state: CrewState) -> list[Progress]:
    return [Progress(goal_id, goal, crew.goals.get(goal_id, 0)) for goal_id, goal in state.quest(crew.book).items()]
