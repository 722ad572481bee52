"""Who may sign up while the site is by invitation only. `accounts.visitors.limits` decides who may visit."""

from contextlib import suppress
from urllib.parse import urlsplit

from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import Resolver404, resolve
from django.utils.crypto import constant_time_compare

from campaigns.leagues.services import invited_to
from campaigns.people.services import guest_with
from wasteland.accounts import views as accounts
from wasteland.accounts.visitors import limits
from wasteland.owner import claims
from wasteland.owner.models import Site
from web import rate_limits


@login_not_required
def sign_up(request: HttpRequest) -> HttpResponse:
    code = request.GET.get("invite") or _code_in(request.GET.get("next", ""))
    if Site.load().invitation_only and not (limits.is_invited(request) or admits(request, code)):
        return render(request, "owner/invitation_only.html", {"had_code": bool(code)}, status=403)
    return accounts.sign_up(request)


def admits(request: HttpRequest, code: str) -> bool:
    """Whether this is the code of an invitation of any kind. A wrong one counts against the limit on guessing."""
    with suppress(Http404):
        if code:
            with rate_limits.limit_wrong_codes(request):
                _find(code)
            return True
    return False


def _find(code: str) -> object:
    if constant_time_compare(code, Site.load().invite_code) or claims.is_open(code) or limits.invites_to_game(code):
        return code
    try:
        return invited_to(code)
    except Http404:
        return guest_with(code)


def _code_in(address: str) -> str:
    """An invitation's page leads to signing up, and names itself as the page to come back to."""
    try:
        return str(resolve(urlsplit(address).path).kwargs.get("code", ""))
    except (Resolver404, ValueError):
        return ""
