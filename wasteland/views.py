"""The home page, and the pages that need no account."""

from urllib.parse import urlencode

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import is_valid_path
from django.views.decorators.http import require_safe

from campaigns.codex.chosen_rules import chosen_rules
from campaigns.core import watches
from campaigns.crews.queries import crews_of
from campaigns.games.queries import games_of
from campaigns.home.queries import today
from rules.refusal import Refusal
from rules.rulebook.base import find
from rules.steps.tables import table_question
from rules.terms import Rank
from wasteland import roller
from web.live import live
from web.numbers import whole_number
from web.visitors import has_account, open_to_visitors


@open_to_visitors
@login_not_required
@require_safe
@live(watches.today)
def home(request: HttpRequest) -> HttpResponse:
    if not has_account(request.user):
        drafts = crews_of(request.user) if request.user.is_authenticated else []
        games = games_of(request.user)[:3] if request.user.is_authenticated else []
        return render(request, "site/welcome.html", {"drafts": drafts, "games": games})
    return render(request, "home/home.html", {"today": today(request.user)})


@login_not_required
@require_safe
def roll(request: HttpRequest) -> HttpResponse:
    rules = chosen_rules(request)
    tables = roller.tables(rules.book)
    table = find(tables, request.GET.get("table", "aftermath"), "a table")
    rank: Rank = "grunt" if request.GET.get("rank") == "grunt" else "champion"
    typed = request.GET.get("dice", "")
    die = whole_number(typed, max_digits=8)
    if typed and die is None:
        raise Refusal(f"“{typed}” is not a die. Enter 1 to 10.")
    rolled = roller.roll(table.id, rank, die, rules.book) if typed or "roll" in request.GET else None
    if rolled and not typed:
        # The die goes into the address, so that reloading the page or coming back to it shows the same roll.
        query = {"table": table.id, "rank": rank, "dice": rolled.die, "league": rules.parameter}
        return redirect(f"{request.path}?{urlencode({name: value for name, value in query.items() if value})}")
    context = {"rules": rules, "tables": tables.values(), "table": table, "rank": rank, "rolled": rolled}
    return render(request, "site/roller.html", context | {"question": table_question(table, "", "", rank)})


@login_not_required
@require_safe
def rulings(request: HttpRequest) -> HttpResponse:
    return render(request, "site/rulings.html", {"rules": chosen_rules(request)})


@login_not_required
@require_safe
def help_page(request: HttpRequest) -> HttpResponse:
    return render(request, "site/help.html")


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    # Our own 404s carry a sentence; the URL resolver's carry its list of patterns.
    said = exception.args[0] if exception.args and isinstance(exception.args[0], str) else ""
    hint = " It lacks the slash at its end." if not said and is_valid_path(f"{request.path_info}/") else ""
    detail = said or f"There is nothing at this address.{hint}"
    if request.path.startswith("/api/"):
        return JsonResponse({"code": "not-found", "detail": detail, "fields": {}}, status=404)
    return render(request, "web/refused.html", {"title": "Not found", "detail": detail}, status=404)


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    """The page for a failed CSRF check."""
    route = request.resolver_match and request.resolver_match.view_name
    if route in ("sign-in", "sign-up", "guest", "owner-claim") and has_account(request.user):
        # Signing in rotates the CSRF token, so the second request of a double click carries a stale one.
        return redirect("home")
    detail = "That form was from an earlier sign-in, or cookies are off. Go back, load the page again, and resend it."
    return render(request, "web/refused.html", {"title": "Nothing was saved", "detail": detail}, status=403)
