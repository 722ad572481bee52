"""Every page and API route makes as many queries in a club ten times the size."""

from functools import cached_property
from itertools import groupby

import pytest
from django.core.cache import caches
from django.db import connection, transaction
from django.urls import reverse

from campaigns.models import Pack, Pairing
from tests.club import BROTHERHOOD, RAIDERS, SURVIVORS, hire, ok
from tests.guards.test_access import ROUTES, World, filled

pytestmark = pytest.mark.growth


def add_a_tenth(league, number):
    """More of everything that a page lists. Ann's and Bob's own crews grow too, by a rival and its games."""
    player = league.invite(f"player{number}")
    ok(league.olga.post(f"campaigns/{league.id}/guests/", {"name": f"Guest {number}"}))
    ok(league.ann.post("campaigns/", {"name": f"Another league {number}"}))
    ok(league.ann.post("crews/", RAIDERS | {"name": f"Draft {number}", "campaign": None}))
    applicant = ok(player.post("crews/", RAIDERS | {"members": RAIDERS["members"][1:]}))
    ok(player.post(f"crews/{applicant.id}/waiver-request/", {"campaign": league.id}))

    for how in ("archive", "delete"):
        league.ann.post(f"campaigns/{ok(league.ann.post('campaigns/', {'name': f'Old {number}'})).id}/{how}/")

    rival = league.found(player, SURVIVORS, name=f"Rival {number}")
    ok(league.olga.post(f"campaigns/{league.id}/nights/", {"crews": [rival.id, league.dogs.id]}))
    ok(player.post(f"crews/{rival.id}/forfeit/", {"opponent": league.dogs.id}))
    for crew in (league.dogs, league.vigil):
        league.play(crew, rival, winner=crew).finish()
    for winner in ({"crew": rival.id}, {"member": rival["June"].id}):
        ok(league.olga.post(f"campaigns/{league.id}/awards/", {"title": "Best Painted", **winner}))
    battle = league.play(league.dogs, rival, downed=["June"])
    battle.roll("June", 2)
    ok(player.post(f"battles/{battle.id}/reports/", {"text": "June was taken."}))
    ok(battle.finish().act(player, "dispute"))

    fading = league.found(player, BROTHERHOOD, name=f"Fading {number}")
    battle = league.ascension(fading, league.found(league.ann, SURVIVORS, name=f"Second string {number}"))
    battle.answer(of="Lumen", choice="started-their-own-crew")
    battle.answer(of="Orr", choice="legend")
    battle.finish()
    weekly = {"starts_at": f"{2040 + number}-01-05T19:00", "weeks": 2}
    for date in ok(league.olga.post(f"campaigns/{league.id}/dates/", weekly)).results:
        ok(player.post(f"dates/{date.id}/rsvp/", {"coming": True}))
    ok(league.olga.post(f"campaigns/{league.id}/announcements/", {"text": f"News {number}"}))
    for crew in (league.dogs, league.vigil):
        ok(player.post(f"campaigns/{league.id}/challenges/", {"challenger": rival.id, "challenged": crew.id}))
    Pack.objects.create(campaign_id=league.id, status="done", crews=[rival.id])


class Club(World):
    """The same table is the first of the night, however many others there are."""

    pairing = cached_property(lambda self: Pairing.objects.filter(night=self.night).earliest("pk").pk)

    @cached_property
    def night(self):
        return ok(self.lg.olga.post(f"campaigns/{self.league}/nights/", {"pinned": [[self.crew, self.rival]]})).id


def counts(league):
    found = {}
    for about, routes in groupby(sorted(ROUTES, key=lambda route: route.about), key=lambda route: route.about):
        with transaction.atomic():
            world = Club(league)
            for route in routes:
                url = reverse(route.name, args=[getattr(world, thing) for thing in about.split()])
                body = {name: filled(value, world) for name, value in route.body.items()}
                for name in sorted(route.who[0] & {"ann", "olga"}):
                    player = getattr(league, name)
                    client = player.api if route.name.startswith("api:") else player.browser
                    found[f"{route} ({about}) as {name}"] = count(getattr(client, route.method), url, body)
            transaction.set_rollback(True)
    return found


def count(send, url, body):
    queries = []

    def counted(execute, sql, *rest):
        queries.append(sql)
        return execute(sql, *rest)

    for cache in caches.all():
        cache.clear()
    with transaction.atomic(), connection.execute_wrapper(counted):
        status = send(url, body).status_code
        transaction.set_rollback(True)
    return status, len(queries)


def test_no_route_makes_more_queries_in_a_club_ten_times_the_size(league, monkeypatch):
    monkeypatch.setattr("rosters.printing.pdf.render", lambda document: document.html.encode())
    monkeypatch.setattr("rosters.printing.pdf._weasyprint", lambda: pytest)
    league.ann.browser, league.olga.browser  # noqa: B018
    add_a_tenth(league, 0)
    small = counts(league)
    for number in range(1, 10):
        add_a_tenth(league, number)
    large = counts(league)
    # A write can save one in the larger club, where a row already has the value that it would be given.
    differing = {
        route: (queries, large[route])
        for route, (status, queries) in small.items()
        if large[route] != (status, queries) and (route.startswith("get") or large[route] != (status, queries - 1))
    }
    assert differing == {}


@pytest.mark.parametrize(
    "path",
    [
        "/crews/{crew}/",
        "/crews/{crew}/sheet/",
        "/api/v1/crews/{crew}/",
        "/battles/{battle}/",
        "/battles/{battle}/result/",
        "/battles/{battle}/tracker/",
        "/api/v1/battles/{battle}/tracker/",
    ],
)
def test_no_page_makes_more_queries_for_ten_times_the_models(league, path):
    def page(models):
        members = [RAIDERS["members"][0], *[hire("", "scavver", "pipe-rifle")] * (models - 1)]
        crews = [
            league.found(league.olga, RAIDERS, name=f"{side} {models}", members=members, waiver="Any size")
            for side in "AB"
        ]
        return path.format(crew=crews[0].id, battle=league.log(*crews).id)

    small, large = (count(league.olga.browser.get, page(models), {}) for models in (3, 30))
    assert (small[0], large) == (200, small)
