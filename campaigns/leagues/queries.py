"""Reading a league."""

from collections import defaultdict
from dataclasses import dataclass

from django.db.models import Q, QuerySet

from campaigns.core import policy
from campaigns.models import Campaign, Membership
from campaigns.models.leagues import RoundPlan
from rosters.models import Crew, Member
from rules.words import counted, listed
from web.prepared import prepared
from web.requests import AnyUser

LATEST_DRAFTS = 5


@prepared
def drafts(user: AnyUser, campaign: int) -> QuerySet[Crew]:
    return policy.crews(user).filter(enrolment__campaign=campaign, enrolment__void=False, status="draft")


@prepared
def loose_drafts(user: AnyUser) -> QuerySet[Crew]:
    """The user's latest drafts that are for no league yet, newest first."""
    own = policy.crews(user).filter(owner=user.pk, status="draft")
    return own.exclude(enrolment__void=False).order_by("-pk")[:LATEST_DRAFTS]


def schedule(campaign: Campaign) -> list[RoundPlan]:
    return [campaign.round_plan(number) for number in range(1, campaign.round_count + 1)]


def planned(campaign: Campaign) -> list[RoundPlan]:
    """While the number of rounds is open, also those that will be played only if enough players come."""
    count = campaign.rounds or max(campaign.round_count, len(campaign.schedule))
    return [campaign.round_plan(number) for number in range(1, count + 1)]


@dataclass(frozen=True)
class Entrant:
    # None for a list with no player.
    player: Membership | None
    crews: list[Crew]


def entrants(campaign: Campaign) -> list[Entrant]:
    """A tournament's players by name, with their lists. An organiser counts only with one."""
    lists = defaultdict(list)
    for crew in campaign.crews.order_by("pk"):
        lists[crew.owner_id].append(crew)
    members = sorted(
        campaign.memberships.filter(void=False).select_related("user"), key=lambda each: str(each.user).casefold()
    )
    found = [Entrant(each, lists[each.user_id]) for each in members if lists[each.user_id] or not each.organiser]
    return found + [Entrant(None, [crew]) for crew in lists[None]]


def captives(campaign: Campaign) -> list[Member]:
    return _captives(campaign.pk)


@prepared
def _captives(campaign: int) -> QuerySet[Member]:
    held = Member.objects.filter(captor__enrolment__campaign=campaign, void=False)
    return held.select_related("crew", "captor").only("name", "crew__name", "captor__name").order_by("pk")


def invitation(campaign: Campaign) -> str:
    """Whose league it is, and how many play. An organiser counts as a player only with a crew."""
    members = campaign.memberships.filter(void=False)
    organisers = [str(each.user) for each in members.filter(organiser=True).select_related("user").order_by("pk")]
    players = members.filter(Q(organiser=False) | Q(user__in=campaign.crews.values("owner")), dropped_out=False).count()
    size = f"It has {counted(players, 'player')} and {counted(campaign.active_crews.count(), 'crew')} in play."
    if limit := campaign.list_limit:
        size = f"It has {counted(players, 'player')}." if players else ""
        terms = f"{counted(campaign.round_count, 'round')} of " if campaign.rounds else ""
        terms += f"games at {limit.rating} Rating and Tier {limit.tier}"
        return f"A Fallout: Factions tournament, run by {listed(organisers)}: {terms}. {size}".strip()
    run_by = f"A Fallout: Factions league, run by {listed(organisers)}."
    return f"{run_by} {size if players else 'You would be its first player.'}"


def leagues_of(user: AnyUser) -> list[Campaign]:
    """Those whose season is open come first, and the newest first among them."""
    return sorted(
        policy.campaigns(user).order_by("-pk"), key=lambda each: (bool(each.ended_at), bool(each.archived_at))
    )
