"""How this server's players print, so that their rosters can be made ahead. Losing any of it only costs them a wait."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date, timedelta
from functools import lru_cache, wraps
from typing import Any, NamedTuple

from django.core.cache import caches
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from rosters.printing.layouts import Options
from web.requests import site_of

MOST_KEPT, WAYS_OF_A_CREW = 300, 3
FORGOTTEN_AFTER = timedelta(days=90)


class Printing(NamedTuple):
    crew: int
    options: Options
    site: str


def note_printing(printing: Printing) -> None:
    _note("printings", (printing.crew, printing.options.model_dump_json(), printing.site), timezone.now().date())


def printings() -> list[Printing]:
    """The latest few ways in which each crew was printed."""
    ways: dict[int, list[Printing]] = {}
    for crew, options, site in _recent("printings"):
        with suppress(ValueError):
            ways.setdefault(crew, []).append(Printing(crew, Options.model_validate_json(options), site))
    return [each for of_crew in ways.values() for each in of_crew[-WAYS_OF_A_CREW:]]


def noting_address(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Remember the address by which a player reaches this page, since their sheet's QR code will hold it."""

    @wraps(view)
    def noted(request: HttpRequest, **route: int) -> HttpResponse:
        if request.user.pk:
            _note("addresses", (request.user.pk, site_of(request)), timezone.now().date())
        return view(request, **route)

    return noted


def addresses() -> dict[int | None, str]:
    """By the player's id. Under None is the latest of anyone."""
    return {whose: site for user, site in _recent("addresses") for whose in (user, None)}


def _recent(name: str) -> list[Any]:
    since = timezone.now().date() - FORGOTTEN_AFTER
    return [each for each, day in caches["habits"].get(name, {}).items() if day > since]


@lru_cache(maxsize=1024)
def _note(name: str, what: tuple[Any, ...], today: date) -> None:
    """Written once a day by each process. A full disk must not cost the player their page."""
    with suppress(OSError):
        others = [each for each in caches["habits"].get(name, {}).items() if each[0] != what]
        caches["habits"].set(name, dict([*others, (what, today)][-MOST_KEPT:]))
