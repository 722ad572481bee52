"""A league's neighbouring seasons, and what stands in the way of the next."""

import re

from django.db.models import Exists, OuterRef, Q, QuerySet

from campaigns.battles.queries import blocking_battles
from campaigns.core import policy
from campaigns.models import Campaign, Step
from rosters.models import Crew
from rules.terms import NAME_LENGTH
from web.requests import AnyUser

NUMBERED = re.compile(r"(.*\bseason )(\d{1,4})", re.IGNORECASE)


def next_season(user: AnyUser, campaign: Campaign) -> Campaign | None:
    return policy.campaigns(user, public=True).filter(earlier_link__earlier=campaign).order_by("pk").last()


def previous_season(user: AnyUser, campaign: Campaign) -> Campaign | None:
    return policy.campaigns(user, public=True).filter(later_links__later=campaign).first()


def next_name(name: str) -> str:
    numbered = NUMBERED.fullmatch(name)
    start, end = (numbered[1], str(int(numbered[2]) + 1)) if numbered else (name, ", season 2")
    return start[: NAME_LENGTH - len(end)] + end


def unfinished_crews(campaign: Campaign) -> QuerySet[Crew]:
    """Crews that are in a battle, or have something left to roll or choose. A copy of one would lose that."""
    fighting = blocking_battles(campaign.crews.values_list("pk", flat=True))
    crews = campaign.crews.annotate(has_steps=Exists(Step.objects.open().filter(crew=OuterRef("pk"))))
    return crews.filter(Q(pk__in=fighting) | Q(has_steps=True)).select_related("owner").order_by("name")
