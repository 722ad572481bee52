from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.core import policy, watches
from campaigns.nights import queries
from campaigns.standings import queries as standings
from web.live import live
from web.responses import public_page


@public_page
@live(watches.league)
def screen(request: HttpRequest, pk: int) -> HttpResponse:
    campaign = policy.get_or_404(policy.campaigns(request.user, public=True), pk)
    night = queries.latest(campaign)
    context = {"league": campaign, "tables": queries.tables(night) if night else []}
    return render(request, "nights/screen.html", context | {"standings": standings.of_crews(campaign)[:8]})
