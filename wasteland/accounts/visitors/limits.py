"""Who may visit, how much they may store, and for how long. Their rates are in `web.rate_limits`."""

import functools
from typing import Any

from django.conf import settings
from django.http import HttpRequest

from campaigns.core import policy
from campaigns.games.queries import open_invitations
from campaigns.games.views import INVITED
from campaigns.models import Invitation, Tap
from rosters.models import Change
from rules.refusal import Refusal
from wasteland.accounts.models import User
from web import site_settings
from web.visitors import is_visitor

DAYS_KEPT = 30
MOST_DRAFTS = 10
MOST_VISITORS = 5_000
# Rows of the journal. With the tracker's taps, these bound what visitors take of the disk.
MOST_CHANGES_EACH = 2_000
MOST_CHANGES_IN_ALL = 100_000
MOST_TAPS_EACH = 5_000
MOST_TAPS_IN_ALL = 100_000


def context(request: HttpRequest) -> dict[str, Any]:
    visitors = {
        "are_welcome": functools.cache(lambda: may_visit(request)),
        "can_be_invited": settings.VISITORS,
        "days": DAYS_KEPT,
        "drafts": MOST_DRAFTS,
    }
    return {"visitors": visitors, "site_settings": site_settings.current}


def may_visit(request: HttpRequest) -> bool:
    return settings.VISITORS and (not site_settings.current().invitation_only or is_invited(request))


def is_invited(request: HttpRequest) -> bool:
    """Whether this browser has an invitation to a game open, or its visitor has answered one."""
    route, user = request.resolver_match, getattr(request, "user", None)
    opened = route.kwargs["code"] if route and route.view_name == "invited" else ""
    if invites_to_game(opened) or invites_to_game(request.COOKIES.get(INVITED, "")):
        return True
    answered = Invitation.objects.filter(crew__owner__is_visitor=False)
    return is_visitor(user) and answered.filter(battle__in=policy.battles(request.user)).exists()


def invites_to_game(code: str) -> bool:
    """A visitor's invitation lets nobody in, or a stranger could invite themselves."""
    return bool(code) and open_invitations().filter(code=code, crew__owner__is_visitor=False).exists()


def require_room_for_visitor() -> None:
    if User.objects.filter(is_visitor=True).count() >= MOST_VISITORS:
        raise _full("This site has no room for more visitors' lists.")
    _require_room_on_site()


def require_room_for_write(visitor: User, *, is_new_draft: bool) -> None:
    if is_new_draft and visitor.crews.filter(void=False, status="draft").count() >= MOST_DRAFTS:
        raise _full(f"Without an account you can keep {MOST_DRAFTS} lists. Discarding one makes room.")
    if Change.objects.filter(entry__actor=visitor).count() >= MOST_CHANGES_EACH:
        raise _full(f"Without an account you can make {MOST_CHANGES_EACH:,} changes to your lists and games.")
    if Tap.objects.filter(actor=visitor).count() >= MOST_TAPS_EACH:
        raise _full(f"Without an account you can make {MOST_TAPS_EACH:,} taps on the tracker.")
    _require_room_on_site()


def _require_room_on_site() -> None:
    visitors = User.objects.filter(is_visitor=True)
    if Change.objects.filter(entry__actor__in=visitors).count() >= MOST_CHANGES_IN_ALL:
        raise _full("This site has no room for more visitors' lists.")
    if Tap.objects.filter(actor__in=visitors).count() >= MOST_TAPS_IN_ALL:
        raise _full("This site has no room for more visitors' games.")


def _full(why: str) -> Refusal:
    return Refusal(f"{why} Sign up to go on: what you have built comes along.", code="forbidden")
