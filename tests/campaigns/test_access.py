"""Every route, as the owner, the opponent, an organiser, another member, a stranger and a visitor with no account."""

from dataclasses import dataclass, field
from functools import cached_property

import pytest
from django.db import transaction
from django.test import Client
from django.urls import URLResolver, get_resolver, reverse
from rest_framework.test import APIClient

from tests.club import RAIDERS, ok, stored

CAST = {"ann": "owner", "bob": "opponent", "olga": "organiser", "mia": "member", "sam": "stranger"}

# Who is let in, and who is told that they may not (403). Everyone else is told that there is no such thing (404).
SIGNED_IN = ({"ann", "bob", "olga", "mia", "sam"}, set())
MEMBERS = ({"ann", "bob", "olga", "mia"}, set())
FIGHTERS = ({"ann", "bob", "olga"}, {"mia"})
RUNS_CREW = ({"ann", "olga"}, {"bob", "mia"})
OWNS_DRAFT = ({"ann"}, set())
ORGANISES = ({"olga"}, {"ann", "bob", "mia"})
ORGANISES_WAIVER = ({"olga"}, {"ann"})

PUBLIC = {
    *("home", "roller", "rulings", "theme", "sign-up", "sign-in", "sign-out", "league-join"),
    *("api:accounts", "api:tokens", "api:rolls", "api:rulebook", "api:schema"),
}


class World:
    """Things that routes can be about, each made when it is first needed. Ann owns them."""

    def __init__(self, league):
        self.lg = league
        self.league, self.crew, self.rival = league.id, league.dogs.id, league.vigil.id

    part, key = "rewards", "duel"
    member = cached_property(lambda self: self.lg.dogs["Tom"].id)
    draft = cached_property(lambda self: ok(self.lg.ann.post("crews/", RAIDERS)).id)
    playing = cached_property(lambda self: self.lg.log().id)
    reported = cached_property(lambda self: self.lg.play().id)
    step = cached_property(lambda self: self.lg.play(downed=["Tom"]).waiting("aftermath")[0].id)

    @cached_property
    def applicant(self):
        crew = ok(self.lg.ann.post("crews/", RAIDERS | {"members": RAIDERS["members"][1:]})).id
        return ok(self.lg.ann.post(f"crews/{crew}/waiver-request/", {"campaign": self.league})).id


@dataclass
class Route:
    name: str
    who: tuple
    about: str = ""
    method: str = "get"
    # A value that starts with $ stands for that thing of the World.
    body: dict = field(default_factory=dict)

    def __str__(self):
        return f"{self.method} {self.name}"


def form(name, who, about="", **body):
    return [Route(name, who, about), Route(name, who, about, "post", body)]


def post(name, who, about="", /, **body):
    return Route(name, who, about, "post", body)


REASON = {"reason": "Because"}
ROUTES = [
    *form("league-new", SIGNED_IN),
    post("league-demo", SIGNED_IN),
    *(Route(name, MEMBERS, "league") for name in ("league", "league-history", "league-battles")),
    *form("battle-start", MEMBERS, "league", crew="$crew", opponent="$rival"),
    *form("battle-log", MEMBERS, "league"),
    Route("league-rules", MEMBERS, "league"),
    *form("league-rule", ORGANISES, "league part key"),
    Route("api:campaign-rulebook", ORGANISES, "league", "patch", {"name": "Ours"}),
    *form("crew-new", SIGNED_IN),
    *(Route(name, MEMBERS, "crew") for name in ("crew", "crew-history", "crew-sheet", "crew-pdf")),
    Route("crew", OWNS_DRAFT, "draft"),
    *form("crew-build", OWNS_DRAFT, "draft", action="save"),
    *form("crew-discard", OWNS_DRAFT, "draft"),
    *form("crew-admit", ORGANISES_WAIVER, "applicant", **REASON),
    post("crew-goal", RUNS_CREW, "crew", goal="ours-for-the-taking-1-1"),
    *form("crew-correct", RUNS_CREW, "crew"),
    *form("member-correct", RUNS_CREW, "crew member"),
    *form("crew-forfeit", RUNS_CREW, "crew", opponent="$rival"),
    *form("crew-retire", RUNS_CREW, "crew"),
    Route("battle", MEMBERS, "reported"),
    *form("battle-result", FIGHTERS, "playing", winner="draw"),
    *form("battle-cancel", FIGHTERS, "playing"),
    post("battle-confirm", FIGHTERS, "reported"),
    *form("battle-dispute", FIGHTERS, "reported", **REASON),
    *form("battle-undo", FIGHTERS, "reported", **REASON),
    post("battle-roll-for-absent", FIGHTERS, "reported"),
    Route("step", MEMBERS, "step"),
    post("step", RUNS_CREW, "step", die1=6),
    *(Route(f"api:{name}-list", SIGNED_IN) for name in ("campaign", "crew", "battle", "step")),
    post("api:campaign-list", SIGNED_IN, name="Another"),
    post("api:campaign-demo", SIGNED_IN),
    post("api:campaign-join", SIGNED_IN),
    *(Route(f"api:campaign-{name}", MEMBERS, "league") for name in ("detail", "standings", "history", "rulebook")),
    post("api:crew-list", MEMBERS, **RAIDERS, campaign="$league"),
    *(Route(f"api:crew-{name}", MEMBERS, "crew") for name in ("detail", "history", "pdf")),
    *(Route("api:crew-detail", OWNS_DRAFT, "draft", method) for method in ("get", "patch", "delete")),
    post("api:crew-enter", OWNS_DRAFT, "draft", campaign="$league"),
    post("api:crew-waiver-request", OWNS_DRAFT, "draft", campaign="$league"),
    post("api:crew-adjustments", RUNS_CREW, "crew", xp=3, **REASON),
    post("api:crew-goals", RUNS_CREW, "crew", goal="ours-for-the-taking-1-1"),
    post("api:crew-forfeit", RUNS_CREW, "crew", opponent="$rival"),
    post("api:crew-retire", RUNS_CREW, "crew"),
    post("api:battle-list", FIGHTERS, crews=["$crew", "$rival"]),
    Route("api:battle-detail", MEMBERS, "reported"),
    post("api:battle-result", FIGHTERS, "playing", winner=None),
    post("api:battle-cancel", FIGHTERS, "playing"),
    *(
        post(f"api:battle-{name}", FIGHTERS, "reported", **REASON)
        for name in ("confirm", "dispute", "undo", "roll-for-absent")
    ),
    Route("api:step-detail", MEMBERS, "step"),
    post("api:step-detail", RUNS_CREW, "step", dice=[6]),
]


def filled(value, world):
    if isinstance(value, list):
        return [filled(each, world) for each in value]
    return getattr(world, value[1:]) if isinstance(value, str) and value.startswith("$") else value


@pytest.mark.parametrize("route", ROUTES, ids=str)
def test_who_may_use_a_route(league, route, monkeypatch):
    monkeypatch.setattr("rosters.printing.pdf.render", lambda *args: b"%PDF")
    world, is_api = World(league), route.name.startswith("api:")
    url = reverse(route.name, args=[getattr(world, thing) for thing in route.about.split()])
    body = {name: filled(value, world) for name, value in route.body.items()}
    clients = {name: getattr(league, name).api if is_api else getattr(league, name).browser for name in CAST}
    before, answers = stored(), {}
    for name, client in clients.items():
        with transaction.atomic():
            status = getattr(client, route.method)(url, body).status_code
            answers[name] = status if status in (403, 404) or status >= 500 else "let in"
            assert answers[name] == "let in" or stored() == before
            transaction.set_rollback(True)
    allowed, forbidden = route.who
    assert answers == {name: "let in" if name in allowed else 403 if name in forbidden else 404 for name in CAST}
    visitor = getattr(APIClient() if is_api else Client(), route.method)(url, body)
    assert visitor.status_code == 401 if is_api else visitor.url.startswith("/sign-in/")


def names(patterns, namespace=""):
    for pattern in patterns:
        if not isinstance(pattern, URLResolver):
            yield namespace + pattern.name
        elif pattern.namespace != "admin":
            yield from names(pattern.url_patterns, f"{pattern.namespace}:" if pattern.namespace else namespace)


def test_every_route_has_a_stated_policy():
    assert set(names(get_resolver().url_patterns)) == PUBLIC | {route.name for route in ROUTES}


def test_lists_hold_nothing_of_other_leagues(league):
    league.play(downed=["Tom"])
    ok(league.ann.post("crews/", RAIDERS))
    lists = ("campaigns/", "crews/", "battles/", "steps/")
    assert [ok(league.sam.get(path)).count for path in lists] == [0, 0, 0, 0]
    assert [ok(league.mia.get(path)).count for path in lists] == [1, 2, 1, 0]


def test_the_start_form_offers_a_member_only_their_own_crews(league):
    body = {"crew": league.dogs.id, "opponent": league.vigil.id}
    assert league.mia.browser.post(f"/leagues/{league.id}/battles/new/", body).status_code == 400
    assert ok(league.mia.get("battles/")).count == 0
