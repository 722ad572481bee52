"""What surrounds every page: the theme, and the places of the bottom bar."""

from dataclasses import dataclass
from typing import Any

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_POST

THEMES = ("light", "dark")


@dataclass(frozen=True)
class Place:
    label: str
    icon: str
    route: str
    # The first parts of the addresses that belong to it.
    folders: tuple[str, ...]


PLACES = (
    Place("Today", "sunrise", "home", ("", "notices")),
    Place("Crew", "users", "crew-last", ("crews", "games", "play")),
    Place(
        "League",
        "trophy",
        "league-last",
        ("leagues", "battles", "dates", "nights", "players", "steps", "entries", "packs"),
    ),
    Place("Codex", "book-open", "codex", ("codex", "roll", "odds", "rulings")),
)


def context(request: HttpRequest) -> dict[str, Any]:
    chosen = request.COOKIES.get("theme", "")
    return {"theme": chosen if chosen in THEMES else "", "places": PLACES, "folder": request.path_info.split("/")[1]}


@login_not_required
@require_POST
def set_theme(request: HttpRequest) -> HttpResponse:
    back = request.POST.get("next", "")
    response = redirect(back if back.startswith("/") and url_has_allowed_host_and_scheme(back, None) else "home")
    chosen = request.POST.get("theme", "")
    response.set_cookie("theme", chosen if chosen in THEMES else "", max_age=365 * 24 * 3600, samesite="Lax")
    return response
