"""Pages and steps, on a server that has nothing else to do."""

import io
from collections.abc import Iterator
from datetime import timedelta
from functools import partial
from itertools import count, cycle

from django.core.cache import cache
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone
from PIL import Image

from benchmarks.leagues import MODELS, League, league_of, reported
from benchmarks.results import Result, ratio
from benchmarks.site import Browser, medians, serving
from campaigns.crews.services.founding import NewCrew, draft_crew, edit_draft
from campaigns.crews.services.upkeep import correct_crew
from campaigns.dates.services import add_dates
from campaigns.home import queries as home
from campaigns.home.cards import CardKind
from campaigns.identity.services import describe_member
from campaigns.leagues.services import join_league
from campaigns.nights.services import pair_night
from campaigns.people.services import hand_over
from rosters import photos
from rosters.building import Edits
from rosters.corrections import Correction
from rosters.journal import Actor
from rosters.models import Crew
from wasteland.accounts.models import User

_caps = count(1)


def change(league: League, crew: Crew) -> None:
    """Whatever was kept of this crew's pages and PDFs is now out of date."""
    correct_crew(Actor(league.organiser), crew, Correction(caps=next(_caps)), "A change")


def photograph(crew: Crew) -> None:
    assert crew.owner
    for shade, member in enumerate(crew.members.all()):
        Image.new("L", (photos.SIDE, photos.SIDE), shade).save(file := io.BytesIO(), "PNG")
        describe_member(Actor(crew.owner), member, photo=photos.portrait(file), notes="The one in the red scarf.")


def crew_page() -> Iterator[Result]:
    league = league_of(24, 500)
    crew, client = league.crews[0], Client(headers={"host": "localhost"})
    assert crew.owner
    photograph(crew)
    path = crew.get_absolute_url()
    client.force_login(crew.owner, "django.contrib.auth.backends.ModelBackend")
    cache.clear()
    with CaptureQueriesContext(connection) as queries:
        size = len(client.get(path).content)
    yield Result("Crew page, 12 models with photos: queries, with empty caches", len(queries), "", 12)
    with CaptureQueriesContext(connection) as queries:
        client.get(path)
    yield Result("The same, on the next view", len(queries), "")
    yield Result("Crew page: HTML", size / 1000, " kB", 40)
    with serving() as site:
        player = Browser(site, crew.owner)
        pages = (lambda: player.get(path), lambda: player.get("/empty/"))
        page, empty = medians(*pages, times=200)
        yield ratio("Crew page to the empty page", page, empty, 3.5)
        page, _ = medians(*pages, times=40, before=lambda: change(league, crew))
        yield ratio("The same, first view after a change", page, empty, 5)
    reported(league, league.crews[:2], fallen=2)
    with CaptureQueriesContext(connection) as queries:
        client.get(path)
    yield Result("Crew page while its rolls wait: queries", len(queries), "")


def busy_player() -> User:
    """In each of three leagues they have a crew. One has a table tonight, one a roll to make, and one a date."""
    leagues = paired, rolling, dated = [league_of(12, 60) for _ in range(3)]
    player = User.objects.create(username=f"regular-{paired.campaign.pk}")
    for league in leagues:
        join_league(Actor(player), league.campaign.invite_code)
        hand_over(Actor(league.organiser), league.crews[0], league.campaign.memberships.get(user=player).pk)
    pair_night(Actor(paired.organiser), paired.campaign, [crew.pk for crew in paired.crews])
    reported(rolling, rolling.crews[:2], fallen=2)
    add_dates(Actor(dated.organiser), dated.campaign, timezone.now() + timedelta(days=3), weeks=4)
    return player


def today() -> Iterator[Result]:
    user = busy_player()
    assert {CardKind.TABLE, CardKind.STEP, CardKind.RSVP} <= {card.kind for card in home.today(user).cards}
    with serving() as site:
        player = Browser(site, user)
        page, empty = medians(lambda: player.get("/"), lambda: player.get("/empty/"), times=200)
        yield ratio("Today, for a player in 3 leagues, to the empty page", page, empty, 4)


def league_page() -> Iterator[Result]:
    leagues = league_of(240, 5000), league_of(24, 500)
    with serving() as site:
        for who, users in (
            ("a player", [each.crews[0].owner for each in leagues]),
            ("the organiser", [each.organiser for each in leagues]),
        ):
            paths = [each.campaign.get_absolute_url() for each in leagues]
            pages = [partial(Browser(site, user).get, path) for user, path in zip(users, paths, strict=True)]
            large, small = medians(*pages, times=40)
            yield ratio(f"League page, 240 crews and 5,000 battles to 24 and 500, for {who}", large, small, 3)


def codex() -> Iterator[Result]:
    league = league_of(24, 500)
    typed = cycle(("p", "pi", "pistol", "lazer+rifel", "power+armour", "what+does+supress+do"))
    with serving() as site:
        player = Browser(site, league.crews[0].owner)
        search, empty = medians(
            lambda: player.get(f"/codex/?q={next(typed)}"), lambda: player.get("/empty/"), times=180
        )
        yield ratio("A search of the codex to the empty page", search, empty, 5)


def steps() -> Iterator[Result]:
    league = league_of(24, 500)
    battles = [reported(league, league.crews[first : first + 2], fallen=MODELS // 3) for first in range(0, 24, 2)]
    waiting = [step.get_absolute_url() for battle in battles for step in battle.steps.filter(kind="aftermath")]
    with serving() as site:
        organiser, paths = Browser(site, league.organiser), iter(waiting)
        step, empty = medians(
            lambda: organiser.post(next(paths), roll=1), lambda: organiser.get("/empty/"), times=len(waiting) - 2
        )
        yield ratio("Answering a step to the empty page", step, empty, 8)


def builder() -> Iterator[Result]:
    """A tap is a write and the redraw that follows it, on a full starter list that gains and loses a model."""
    league = league_of(2, 1)
    new = NewCrew(name="Draft", faction="wasteland-raiders", edits=Edits(starter=True, fitting_names=True))
    draft = draft_crew(Actor(league.organiser), new, league.campaign)
    path, listed = reverse("crew-build", args=[draft.pk]), list(draft.members.values_list("pk", flat=True))

    def dismiss() -> None:
        hired = draft.members.filter(void=False).exclude(pk__in=listed).values_list("pk", flat=True)
        edit_draft(Actor(league.organiser), draft, Edits(remove=list(hired)))

    with serving() as site:
        player = Browser(site, league.organiser)
        tap, page, empty = medians(
            lambda: player.post(path, hire="scum/pipe-rifle"),
            lambda: player.get(path),
            lambda: player.get("/empty/"),
            times=60,
            before=dismiss,
        )
        yield ratio("A tap in the builder to the empty page", tap, empty, 5)
        yield ratio("The builder's redraw to the empty page", page, empty, 5)
