"""The lists that a player could hand in."""

from dataclasses import dataclass

from campaigns.core import policy
from campaigns.core.loader import StateLoader
from campaigns.crews.queries import crews_of
from campaigns.models import Campaign
from rosters.models import Crew
from rules import limits
from web.requests import AnyUser

MOST_OFFERED = 30


@dataclass(frozen=True)
class Candidate:
    crew: Crew
    rating: int
    faults: list[str]
    # It plays in a league, so the list that it began with may be legal where today's is not.
    has_grown: bool


def candidates(user: AnyUser, campaign: Campaign) -> list[Candidate]:
    """The user's lists from outside the tournament and drafts for it, the legal ones first."""
    own = [each for each in crews_of(user) if each.is_draft or policy.campaign_of(each) != campaign][:MOST_OFFERED]
    loader, found = StateLoader(), []
    loader.add_crews(own)
    for crew in own:
        state, league = loader.crew_state(crew.pk), policy.campaign_of(crew)
        faults = limits.founding_faults(state, crew.book, limit=campaign.list_limit)
        has_grown = not crew.is_draft and league is not None and league.format.has_progression
        found.append(Candidate(crew, limits.spent(state), faults, has_grown))
    return sorted(found, key=lambda each: bool(each.faults))
