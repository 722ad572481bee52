from typing import Any

from django import template
from django.template import RequestContext

from campaigns.core.policy import Access
from campaigns.models import Campaign
from campaigns.seasons import queries

register = template.Library()


@register.inclusion_tag("seasons/links.html", takes_context=True)
def season_links(context: RequestContext, league: Campaign, access: Access, back: bool = False) -> dict[str, Any]:
    """The way to the next season, or to starting it. With `back`, also the way to the season before."""
    user = context.request.user
    later = queries.next_season(user, league) if league.ended_at else None
    return {
        "league": league,
        "later": later,
        "can_start": access.organiser and league.ended_at and not later,
        "earlier": back and queries.previous_season(user, league),
    }
