"""Template tags that put recent announcements on a league's Overview and on Today."""

from typing import Any

from django import template

from campaigns.announcements import queries
from campaigns.core.policy import Access
from web.requests import AnyUser

register = template.Library()


@register.inclusion_tag("announcements/news.html")
def league_news(access: Access) -> dict[str, Any]:
    return {"news": queries.news(access.campaign) if access.campaign and access.member else []}


@register.inclusion_tag("announcements/news.html")
def news_today(user: AnyUser) -> dict[str, Any]:
    return {"news": queries.latest_news(user), "on_today": True}
