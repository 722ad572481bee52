"""Helpers that a view starts with: each fetches a league, crew or battle and checks the user's access."""

from django.http import HttpRequest

from campaigns.core import policy
from campaigns.core.loader import StateLoader
from campaigns.core.policy import Access
from campaigns.core.writing import require_not_ended
from campaigns.models import Battle, Campaign
from rosters.models import Crew
from web.numbers import whole_number


def visible_league(request: HttpRequest, pk: int, *, public: bool = False) -> tuple[Campaign, Access]:
    campaign = policy.find_or_404(policy.campaigns, request.user, pk, public=public)
    return campaign, policy.access_of(request.user, campaign)


def organised_league(request: HttpRequest, pk: int, what: str) -> Campaign:
    campaign, access = visible_league(request, pk)
    access.require_organiser(what)
    return campaign


def requested_league(request: HttpRequest) -> Campaign | None:
    """The league named by `?league=`, if any."""
    # Cut short, so that a number which is too long to be an id is "not found" rather than ignored.
    wanted = whole_number(request.GET.get("league", "")[:30], max_digits=30)
    return None if wanted is None else policy.find_or_404(policy.campaigns, request.user, wanted)


def own_crew(request: HttpRequest, pk: int) -> Crew:
    """A crew in play, or a draft, that the user acts for."""
    crew = policy.find_or_404(policy.crews, request.user, pk)
    policy.access_of(request.user, policy.campaign_of(crew)).require_acts_for(crew)
    require_not_ended(crew)
    return crew


def visible_battle(request: HttpRequest, pk: int, *, public: bool = False) -> tuple[Battle, Access, StateLoader]:
    battle, loader = policy.find_or_404(policy.battles, request.user, pk, public=public), StateLoader()
    return battle, loader.access_in(policy.access_of(request.user, battle.campaign), pk), loader


def own_battle(request: HttpRequest, pk: int) -> tuple[Battle, StateLoader]:
    battle, access, loader = visible_battle(request, pk)
    access.require_acts_for(*loader.crews_in(pk))
    return battle, loader
