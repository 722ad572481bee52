from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.core import policy, watches
from campaigns.core.lookups import visible_league
from campaigns.core.policy import Access
from campaigns.gazette import queries
from campaigns.models import Campaign, Night
from web.live import live
from web.responses import public_page


@public_page
@live(watches.league)
def latest(request: HttpRequest, pk: int) -> HttpResponse:
    league, access = visible_league(request, pk, public=True)
    return _page(request, league, access, queries.latest_night(league))


@public_page
@live(watches.night)
def edition(request: HttpRequest, pk: int) -> HttpResponse:
    night = policy.night_or_404(request.user, pk, public=True)
    return _page(request, night.campaign, policy.access_of(request.user, night.campaign), night)


def _page(request: HttpRequest, league: Campaign, access: Access, night: Night | None) -> HttpResponse:
    context = {"edition": night and queries.edition(night), "issues": queries.issues(league)}
    return render(request, "gazette/edition.html", context | {"league": league, "access": access})
