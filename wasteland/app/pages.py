"""Which pages a player's phone keeps. It fetches one again only when its `version` has changed."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.db.models import Max
from django.http import HttpRequest
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import salted_hmac

from campaigns.core import policy
from campaigns.home.viewer import Viewer
from campaigns.models import Battle, Campaign, Side
from campaigns.tracker.queries import is_live
from rosters.models import Crew
from rosters.revisions import revision, with_revisions
from web import last_opened
from web.live import Token

# Of each kind, the newest. It bounds what one phone asks of the server.
MOST = 8


@dataclass(frozen=True)
class KeptPage:
    url: str
    version: str
    # The offline page lists those that have a title.
    title: str = ""
    about: str = ""


@dataclass(frozen=True)
class KeptPages:
    # The most needed first, since the connection may not last.
    pages: list[KeptPage]
    # Where the bottom bar leads when the server cannot say.
    redirects: dict[str, str]


def kept_pages(request: HttpRequest) -> KeptPages:
    viewer = Viewer(request.user)
    # It changes with the player's crews, their battles, and all that their leagues do outside battles.
    news = Token(request.user.pk or 0).current().version
    own = with_revisions(policy.listed_crews(request.user)).filter(owner=request.user.pk).order_by("-pk")
    crews = sorted((each for each in own if not each.has_ended), key=lambda crew: crew.is_draft)[:MOST]
    joined = (each.campaign for each in viewer.memberships.values())
    leagues = sorted(joined, key=lambda league: bool(league.ended_at))[:MOST]
    pages = [
        KeptPage(reverse("offline"), str(timezone.localdate())),
        *_games(viewer, news),
        KeptPage(reverse("home"), news, "Today"),
        *(page for crew in crews for page in _crew(crew)),
        KeptPage(reverse("crews"), news),
        *([KeptPage(reverse("games"), news)] if viewer.everywhere != viewer.memberships else []),
        *(page for league in leagues for page in _league(viewer, league)),
    ]
    redirects = {reverse("crew-last"): reverse("crews")}
    if crew := last_opened.among(request, crews):
        redirects[reverse("crew-last")] = crew.get_absolute_url()
    if league := last_opened.among(request, leagues):
        redirects[reverse("league-last")] = league.get_absolute_url()
        redirects[reverse("codex")] = redirects[reverse("roller")] = reverse("league-reference", args=[league.pk])
    return KeptPages(pages, redirects)


def _games(viewer: Viewer, news: str) -> Iterator[KeptPage]:
    fought = Side.objects.filter(crew__in=viewer.runs, void=False).values("battle")
    running = Battle.objects.filter(pk__in=fought, status__in=Battle.UNREPORTED, void=False)
    last_taps = dict(running.annotate(last=Max("taps__number")).order_by("-pk").values_list("pk", "last")[:MOST])
    viewer.loader.load(battles=last_taps)
    for pk, last_tap in last_taps.items():
        battle, title = viewer.loader.battle(pk), viewer.loader.title(pk)
        yield KeptPage(battle.get_absolute_url(), f"{news} {battle.status} {bool(last_tap)}", "Briefing", title)
        if is_live(battle):
            yield KeptPage(reverse("battle-tracker", args=[pk]), f"{news} {last_tap}", "Tracker", title)
            yield KeptPage(reverse("battle-result", args=[pk]), f"{news} {last_tap}", "Report", title)


def _crew(crew: Crew) -> Iterator[KeptPage]:
    version = salted_hmac("kept", revision(crew)).hexdigest()[:16]
    yield KeptPage(crew.get_absolute_url(), version, crew.name, "Your draft" if crew.is_draft else "Your crew")
    if crew.is_draft:
        yield KeptPage(reverse("crew-build", args=[crew.pk]), version)
    yield KeptPage(reverse("crew-story", args=[crew.pk]), version)


def _league(viewer: Viewer, league: Campaign) -> Iterator[KeptPage]:
    """Other tables' games change these pages all night, so they are fetched once a day, and when they are opened."""
    nights = [each for each in viewer.nights if each.night.campaign_id == league.pk]
    for each in nights:
        seating = [crew.pk for table in each.tables for crew in table.places.values()]
        yield KeptPage(each.night.get_absolute_url(), f"{timezone.localdate()} {seating}", "Pairings", each.about)
    version = f"{timezone.localdate()} {[each.night.pk for each in nights]}"
    reference = reverse("league-reference", args=[league.pk])
    yield KeptPage(reference, f"{league.name} {league.rulebook_id}", "Tables and glossary", league.name)
    yield KeptPage(league.get_absolute_url(), version, league.name, "Your league")
    yield KeptPage(reverse("league-standings", args=[league.pk]), version)
