"""Reading a league."""

from django.db.models import Q, QuerySet

from campaigns.core import policy
from campaigns.models import Campaign
from campaigns.models.leagues import RoundPlan
from rosters.models import Crew, Member
from rules.words import counted, listed
from web.requests import AnyUser


def loose_drafts(user: AnyUser) -> QuerySet[Crew]:
    """The user's drafts that are for no league yet, newest first."""
    own = policy.crews(user).filter(owner=user.pk, status="draft")
    return own.exclude(enrolment__void=False).order_by("-pk")


def schedule(campaign: Campaign) -> list[RoundPlan]:
    return [campaign.round_plan(number) for number in range(1, campaign.round_count + 1)]


def captives(campaign: Campaign) -> QuerySet[Member]:
    held = Member.objects.filter(captor__enrolment__campaign=campaign, void=False)
    return held.select_related("crew", "captor").only("name", "crew__name", "captor__name").order_by("pk")


def invitation(campaign: Campaign) -> str:
    """Whose league it is, and how many play. An organiser counts as a player only with a crew."""
    members = campaign.memberships.filter(void=False)
    organisers = [str(each.user) for each in members.filter(organiser=True).select_related("user").order_by("pk")]
    players = members.filter(Q(organiser=False) | Q(user__in=campaign.crews.values("owner")), dropped_out=False).count()
    size = f"It has {counted(players, 'player')} and {counted(campaign.active_crews.count(), 'crew')} in play."
    run_by = f"A Fallout: Factions league, run by {listed(organisers)}."
    return f"{run_by} {size if players else 'You would be its first player.'}"


def leagues_of(user: AnyUser) -> list[Campaign]:
    """Those whose season is open come first, and the newest first among them."""
    return sorted(
        policy.campaigns(user).order_by("-pk"), key=lambda each: (bool(each.ended_at), bool(each.archived_at))
    )
