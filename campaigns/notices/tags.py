"""Template tags that put a user's unread notices on a page."""

from typing import Any

from django import template

from campaigns.notices.queries import MOST_COUNTED, Notices

register = template.Library()

MOST_ON_TODAY = 3
# The pages that list unread notices themselves, each with how many it takes from here.
LISTING = {"home": MOST_ON_TODAY, "notices": 0}
# The cookie in which ledger.js names the notice that was on the page when the player last sent a form.
SEEN = "seen_notice"


def _unread(context: Any, shown: int) -> dict[str, Any]:
    """The bell and Today's list share one reading."""
    request = context["request"]
    read = vars(request).setdefault("unread_notices", {})
    if shown not in read:
        read[shown] = Notices(request.user).unread(shown)
    count, notices = read[shown]
    return {
        "notices": notices,
        "count": f"{MOST_COUNTED}+" if count > MOST_COUNTED else count,
        "has_more": count > shown,
    }


@register.inclusion_tag("notices/bell.html", takes_context=True)
def bell(context: Any) -> dict[str, Any]:
    """The bell with its count, and the latest unread notice unless the player has seen it and played on."""
    request = context["request"]
    route = request.resolver_match
    if route and route.view_name in LISTING:
        return _unread(context, LISTING[route.view_name]) | {"notices": []}
    unread = _unread(context, 1)
    return unread | {"notices": [each for each in unread["notices"] if str(each.id) != request.COOKIES.get(SEEN)]}


@register.inclusion_tag("notices/since.html", takes_context=True)
def since_last_look(context: Any) -> dict[str, Any]:
    return _unread(context, MOST_ON_TODAY)
