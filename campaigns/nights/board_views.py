"""A night's page, which shows each table as it is played."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.core import policy, watches
from campaigns.nights import queries
from web.live import live
from web.responses import public_page


@public_page
@live(watches.night)
def night(request: HttpRequest, pk: int) -> HttpResponse:
    night = policy.night_or_404(request.user, pk, public=True)
    access, tables = policy.access_of(request.user, night.campaign), queries.tables(night)
    rows = [(table, any(map(access.acts_for, table.places.values()))) for table in tables]
    own = next((table for table in tables if any(map(access.owns, table.places.values()))), None)
    context = {"night": night, "league": night.campaign, "access": access, "rows": rows, "own_table": own}
    return render(request, "nights/night.html", context | {"can_swap": sum(not each.battle for each in tables) > 1})
