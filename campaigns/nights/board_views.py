"""A night's page, which shows each table as it is played."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.core import policy, watches
from campaigns.nights import board
from campaigns.nights.clock import clock_of
from web.live import live
from web.responses import public_page


@public_page
@live(watches.night)
def night(request: HttpRequest, pk: int) -> HttpResponse:
    night = policy.night_or_404(request.user, pk, public=True)
    access, states = policy.access_of(request.user, night.campaign), board.live_tables(night)
    if access.member:
        states = board.with_debts(states)
    tables = [each.table for each in states]
    rows = [(each.table, each, any(map(access.acts_for, each.table.places.values()))) for each in states]
    own = next((table for table in tables if any(map(access.owns, table.places.values()))), None)
    context = {"night": night, "league": night.campaign, "access": access, "rows": rows, "own_table": own}
    context |= {"tally": board.tally(states), "can_swap": sum(not each.battle for each in tables) > 1}
    if not night.number:
        return render(request, "nights/night.html", context)
    rounds = list(night.campaign.nights.filter(void=False).order_by("pk"))
    rows.sort(key=lambda row: row[0] is not own)
    context |= {
        "rounds": rounds,
        "is_current": night.is_under_way and night == rounds[-1],
        "clock": clock_of(night),
        "missing": [table for table in tables if table.is_missing],
        "has_begun": any(table.battle for table in tables),
    }
    return render(request, "nights/round.html", context)
