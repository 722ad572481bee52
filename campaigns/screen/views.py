from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from campaigns.core import watches
from campaigns.core.lookups import organised_league, visible_league
from campaigns.nights import board
from campaigns.screen import queries, services
from web.live import live
from web.numbers import whole_number
from web.requests import actor
from web.responses import public_page, shareable

# How many fit, at the sizes in static/css/screen.css.
TABLES_AT_ONCE, STANDINGS_AT_ONCE = 5, 8
SECONDS_A_TURN = 10


@dataclass(frozen=True)
class Slide:
    rows: Sequence[Any]
    is_shown: bool


def in_turns(rows: Sequence[Any], at_once: int, turn: int) -> list[Slide]:
    """As few slides as hold the rows, evenly filled."""
    count = ceil(len(rows) / at_once)
    starts = [ceil(len(rows) * number / count) for number in range(count)] + [len(rows)]
    return [Slide(rows[starts[number] : starts[number + 1]], number == turn % count) for number in range(count)]


def _show(request: HttpRequest, screen: queries.ClubScreen) -> HttpResponse:
    """Without JavaScript, the page loads itself again with the next `turn`."""
    turn = whole_number(request.GET.get("turn", "")) or 0
    news = [{"announcement": each} for each in screen.announcements] + [{"headline": each} for each in screen.headlines]
    context = {
        "screen": screen,
        "league": screen.league,
        "tally": board.tally(screen.tables),
        "tables": in_turns(screen.tables, TABLES_AT_ONCE, turn),
        "standings": in_turns(screen.standings, STANDINGS_AT_ONCE, turn),
        "news": in_turns(news, 1, turn),
        "check_in": screen.check_in and shareable(request, screen.check_in),
        "next_turn": turn + 1,
        "seconds": SECONDS_A_TURN,
    }
    return render(request, "screen/screen.html", context)


@public_page
@live(watches.screen)
def screen(request: HttpRequest, pk: int) -> HttpResponse:
    league, access = visible_league(request, pk, public=True)
    return _show(request, queries.club_screen(league, at_the_club=access.member))


@login_not_required
@require_safe
@never_cache
def linked_screen(request: HttpRequest, code: str) -> HttpResponse:
    league = queries.league_with(code)

    @live(watches.screen, needs_no_account=True)
    def show(request: HttpRequest, pk: int) -> HttpResponse:
        return _show(request, queries.club_screen(league, at_the_club=True))

    return show(request, pk=league.pk)


def link(request: HttpRequest, pk: int) -> HttpResponse:
    league = organised_league(request, pk, services.WHAT)
    if request.method == "POST":
        if "revoke" in request.POST:
            services.revoke_link(actor(request), league)
            messages.success(request, "The link is revoked. A screen that shows it goes blank in a few seconds.")
        else:
            services.make_link(actor(request), league)
        return redirect("screen-link", pk)
    made = queries.link_of(league)
    share = made and shareable(request, made.get_absolute_url())
    return render(request, "screen/link.html", {"league": league, "share": share})
