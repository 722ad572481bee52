from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.core import watches
from campaigns.core.history import PAGE_SIZE
from campaigns.core.lookups import visible_league
from campaigns.standings import charts, queries, tie_breaks
from campaigns.standings.fame import honours, scoring
from web.live import live
from web.responses import public_page


@public_page
@live(watches.league)
def standings(request: HttpRequest, pk: int) -> HttpResponse:
    campaign, access = visible_league(request, pk, public=True)
    rows = queries.of_crews(campaign)
    page = Paginator(rows, PAGE_SIZE).get_page(request.GET.get("page"))
    context = {"league": campaign, "access": access, "page": page, "tie_breaks": tie_breaks.in_words(campaign)}
    if campaign.format.has_rounds:
        workings = tie_breaks.workings(rows)[page.start_index() - 1 : page.end_index()]
        return render(request, "standings/tournament.html", context | {"standings": list(page), "workings": workings})
    context |= {"standings": queries.with_reputations(list(page)), "players": queries.of_players(campaign, rows)}
    return render(request, "standings/standings.html", context)


@public_page
@live(watches.league)
def statistics(request: HttpRequest, pk: int) -> HttpResponse:
    campaign, access = visible_league(request, pk, public=True)
    page = Paginator(queries.of_crews(campaign), PAGE_SIZE).get_page(request.GET.get("page"))
    trends = charts.crew_trends(campaign, queries.with_reputations(list(page)))
    context = {"league": campaign, "access": access, "page": page, "trends": trends}
    return render(request, "standings/statistics.html", context)


@public_page
@live(watches.league)
def hall_of_fame(request: HttpRequest, pk: int) -> HttpResponse:
    campaign, access = visible_league(request, pk, public=True)
    context = {"league": campaign, "access": access, "honours": honours(campaign), "scoring": scoring(campaign)}
    return render(request, "standings/hall_of_fame.html", context)
