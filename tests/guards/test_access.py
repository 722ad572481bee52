"""Every route, as the owner, the opponent, an organiser, another member, a stranger and someone signed out."""

import re
from dataclasses import dataclass, field
from functools import cached_property

import pytest
from django.db import transaction
from django.test import Client
from django.urls import URLResolver, get_resolver, resolve, reverse
from drf_spectacular.generators import EndpointEnumerator
from rest_framework.test import APIClient

from campaigns.models import Challenge, Invitation, Membership, Pack, Pairing, Transfer
from campaigns.urls import urlpatterns as campaign_patterns
from rosters.models import Entry
from tests.club import RAIDERS, ok, stored
from tests.ferals.table import Table
from wasteland.app.urls import urlpatterns as app_patterns

CAST = {"ann": "owner", "bob": "opponent", "olga": "organiser", "mia": "member", "sam": "stranger"}

# Who is let in, and who is told that they may not (403). Everyone else is told that there is no such thing (404).
SIGNED_IN = ({"ann", "bob", "olga", "mia", "sam"}, set())
MEMBERS = ({"ann", "bob", "olga", "mia"}, set())
FIGHTERS = ({"ann", "bob", "olga"}, {"mia"})
RUNS_CREW = ({"ann", "olga"}, {"bob", "mia"})
OWNS_DRAFT = ({"ann"}, set())
RUNS_HIDDEN_LIST = ({"ann", "olga"}, set())
ORGANISES = ({"olga"}, {"ann", "bob", "mia"})
OWNS_CREW = ({"ann"}, {"bob", "olga", "mia"})
ORGANISES_WAIVER = ({"olga"}, {"ann"})
ORDERED_IT = ({"olga"}, set())
PLAYS_ONE_OFF = ({"ann", "bob"}, set())
OWNS_PARTY = ({"ann"}, set())
# For these routes, Sam is made a superuser.
OWNS_SITE = ({"sam"}, {"ann", "bob", "olga", "mia"})

PUBLIC = {
    # Open to whoever may see its model: see tests/campaigns/identity/test_photos.py.
    "photo",
    "calendar-feed",
    "owner-claim",
    *("live-check", "offline", "app-manifest", "app-worker", "app-icon"),
    *("home", "health", "roller", "rulings", "theme", "sign-up", "sign-in", "sign-out", "league-join"),
    *("guest", "password-reset", "password-reset-confirm", "api:guest-tokens", "odds", "api:odds"),
    *("api:accounts", "api:tokens", "api:rolls", "api:rulebook", "api:schema"),
    *("codex", "codex-list", "codex-term", "codex-compare", "api:codex"),
    *("shared", "shared-copy", "shared-preview", "shared-picture", "shared-photo", "api:shared"),
    *("screen", "api:screen"),
    *("help", "ferals-rules", "api:ferals-rules"),
    *("invited", "crew-new", "league-sample", "api:campaign-sample"),
}
# What someone with a draft and no account may use, besides all that is public.
FOR_VISITORS = {
    *("games", "crew-play", "invitation", "invitation-withdraw", "crew-history", "crew-lend", "step"),
    *(f"battle-{name}" for name in ("pdf", "result", "summary", "tracker", "attack", "addition", "confirm", "dispute")),
    *(f"battle-{name}" for name in ("cancel", "undo", "amend", "roll-for-absent", "rematch")),
    *("entry-undo", "entry-undo-now"),
    *(f"crew-{name}" for name in ("copy", "compare", "share", "picture")),
    *("crews", "crew-last", "league-last", "live-frame", "app-pages"),
    *(f"crew-{name}" for name in ("build", "discard", "export", "print", "sheet", "pdf")),
}
DATE = {"starts_at": "2090-01-05T19:00"}


class World:
    """Things that routes can be about, each made when it is first needed. Ann owns them."""

    def __init__(self, league):
        self.lg = league
        self.league, self.crew, self.rival = league.id, league.dogs.id, league.vigil.id

    part, key = "rewards", "duel"
    printout, json, whole, standings, csv = "tables", "json", "league", "standings", "csv"
    pack = cached_property(lambda self: Pack.objects.create(campaign_id=self.league, status="done", pdf=b"%PDF").pk)
    member = cached_property(lambda self: self.lg.dogs["Tom"].id)
    night = cached_property(lambda self: ok(self.lg.olga.post(f"campaigns/{self.league}/nights/")).id)
    date = cached_property(lambda self: ok(self.lg.olga.post(f"campaigns/{self.league}/dates/", DATE)).results[0].id)
    challenge = cached_property(
        lambda self: (
            Challenge.objects.create(campaign_id=self.league, challenger_id=self.crew, challenged_id=self.rival).pk
        )
    )
    challenged = cached_property(
        lambda self: (
            Challenge.objects.create(campaign_id=self.league, challenger_id=self.rival, challenged_id=self.crew).pk
        )
    )
    pairing = cached_property(lambda self: Pairing.objects.get(night=self.night).pk)
    player = cached_property(lambda self: Membership.objects.get(user=self.lg.ann.user, campaign=self.league).pk)
    account = cached_property(lambda self: self.lg.mia.user.pk)
    entry = cached_property(lambda self: self.lg.dogs.adjust(xp=1) and Entry.objects.latest("pk").pk)
    draft = cached_property(lambda self: ok(self.lg.ann.post("crews/", RAIDERS)).id)
    link = cached_property(lambda self: ok(self.lg.ann.post(f"crews/{self.crew}/share/")).share_url.split("/")[-2])
    announcement = cached_property(
        lambda self: ok(self.lg.olga.post(f"campaigns/{self.league}/announcements/", {"text": "Bring dice"})).id
    )
    offer = cached_property(lambda self: ok(self.lg.ann.post("invitations/", {"crew": self.crew})).code)
    invitation = cached_property(lambda self: Invitation.objects.get(code=self.offer).pk)
    one_off = cached_property(
        lambda self: ok(self.lg.bob.post(f"invitations/{self.offer}/accept/", {"crew": self.rival})).id
    )
    playing = cached_property(lambda self: self.lg.log().id)
    reported = cached_property(lambda self: self.lg.play().id)
    report = cached_property(lambda self: ok(self.lg.ann.post(f"battles/{self.reported}/reports/", {"text": "Hm"})).id)
    step = cached_property(lambda self: self.lg.play(downed=["Tom"]).waiting("aftermath")[0].id)
    ferals = cached_property(lambda self: Table(self.lg.ann))
    party = cached_property(lambda self: self.ferals.party)
    character = cached_property(lambda self: self.ferals.ids["Ada"])
    game = cached_property(lambda self: self.ferals.id)

    @cached_property
    def export(self):
        return Transfer.objects.create(user=self.lg.olga.user, campaign_id=self.league, kind="export", status="done").pk

    @cached_property
    def award(self):
        return ok(self.lg.olga.post(f"campaigns/{self.league}/awards/", {"title": "Finest", "crew": self.crew})).id

    @cached_property
    def coming_cup(self):
        other = ok(self.lg.olga.post("campaigns/", {"name": "Cup", "format": "tournament"}))
        for player in (self.lg.ann, self.lg.bob, self.lg.mia):
            ok(player.post("campaigns/join/", {"invite_code": other.invite_code}))
        return other.id

    @cached_property
    def handed_in(self):
        return ok(self.lg.ann.post("crews/", RAIDERS | {"campaign": self.coming_cup})).id

    @cached_property
    def round(self):
        assert self.handed_in
        ok(self.lg.bob.post("crews/", RAIDERS | {"name": "Rivals", "campaign": self.coming_cup}))
        return ok(self.lg.olga.post(f"campaigns/{self.coming_cup}/nights/")).id

    seat = cached_property(lambda self: Pairing.objects.get(night=self.round).pk)

    @cached_property
    def deleted(self):
        other = ok(self.lg.olga.post("campaigns/", {"name": "A mistake"}))
        for player in (self.lg.ann, self.lg.bob, self.lg.mia):
            ok(player.post("campaigns/join/", {"invite_code": other.invite_code}))
        self.lg.olga.post(f"campaigns/{other.id}/delete/")
        return other.id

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
    *(Route(name, SIGNED_IN) for name in ("crews", "crew-last", "leagues", "league-last")),
    Route("league-standings", MEMBERS, "league"),
    Route("league-manage", ORGANISES, "league"),
    *(Route(name, MEMBERS, "league") for name in ("dates", "league-calendar-file", "api:campaign-calendar")),
    *form("league-calendar", MEMBERS, "league"),
    *(Route("api:campaign-calendar-link", MEMBERS, "league", method) for method in ("get", "post", "delete")),
    *form("date-new", ORGANISES, "league", day="2090-02-02", time="19:00", weeks=2),
    *form("date-edit", ORGANISES, "date", called_off="yes"),
    *(post(name, MEMBERS, "date", coming="yes") for name in ("date-rsvp", "api:date-rsvp")),
    Route("api:campaign-dates", MEMBERS, "league"),
    post("api:campaign-dates", ORGANISES, "league", starts_at="2090-02-02T19:00"),
    Route("api:date-detail", MEMBERS, "date"),
    Route("api:date-detail", ORGANISES, "date", "patch", {"called_off": True}),
    Route("crew-story", MEMBERS, "crew"),
    *form("league-new", SIGNED_IN),
    *form("tournament-new", SIGNED_IN),
    *form("list-hand-in", MEMBERS, "coming_cup", crew="$crew"),
    post("api:campaign-lists", MEMBERS, "coming_cup", crew="$crew"),
    *(post(name, RUNS_HIDDEN_LIST, "handed_in") for name in ("list-take-back", "api:crew-take-back")),
    post("league-demo", SIGNED_IN),
    Route("api:today", SIGNED_IN),
    *(Route(name, MEMBERS, "league") for name in ("league", "league-history", "league-battles")),
    *form("battle-start", MEMBERS, "league", crew="$crew", opponent="$rival"),
    *form("battle-log", MEMBERS, "league"),
    *(Route(name, MEMBERS, "league") for name in ("league-rules", "league-reference")),
    Route("app-pages", SIGNED_IN),
    *form("league-rule", ORGANISES, "league part key"),
    *form("league-rules-models", ORGANISES, "league"),
    Route("api:campaign-rulebook-models", MEMBERS, "league"),
    post("api:campaign-rulebook-models", ORGANISES, "league"),
    Route("api:campaign-rulebook", ORGANISES, "league", "patch", {"name": "Ours"}),
    *form("account", SIGNED_IN),
    *form("account-close", SIGNED_IN),
    post("api:account-close", SIGNED_IN),
    *form("league-leave", MEMBERS, "league"),
    post("api:campaign-leave", MEMBERS, "league"),
    *(route for name in ("archive", "delete") for route in form(f"league-{name}", ORGANISES, "league")),
    *(post(f"api:campaign-{name}", ORGANISES, "league") for name in ("archive", "delete")),
    *(post(name, ORGANISES, "deleted") for name in ("league-restore", "api:campaign-restore")),
    Route("api:campaign-deleted", SIGNED_IN),
    *(post(name, ORGANISES, "playing") for name in ("battle-accept-forfeit", "api:battle-accept-forfeit")),
    *(Route(f"{way}owner{name}", OWNS_SITE) for way in ("", "api:") for name in ("", "-accounts")),
    *(post(f"{way}owner-{name}", OWNS_SITE) for way in ("", "api:") for name in ("verify", "invite")),
    *(Route(f"{way}owner-reset", OWNS_SITE, "account") for way in ("", "api:")),
    *(route for name in ("backups", "admission", "time-zone") for route in form(f"owner-{name}", OWNS_SITE)),
    Route("api:owner", OWNS_SITE, "", "patch"),
    post("api:owner-backup", OWNS_SITE),
    post("api:owner-claim", SIGNED_IN),
    Route("live-frame", SIGNED_IN),
    *(Route(name, SIGNED_IN) for name in ("notices", "api:notice-list")),
    *(post(name, SIGNED_IN) for name in ("notices-read", "api:notice-read")),
    *(
        Route(f"league-{name}", MEMBERS, "league")
        for name in ("statistics", "fame", "chronicle", "people", "screen", "rules-export")
    ),
    *form("screen-link", ORGANISES, "league"),
    *(Route("api:campaign-screen-link", ORGANISES, "league", method) for method in ("get", "post", "delete")),
    Route("api:night-board", MEMBERS, "night"),
    *(Route(name, MEMBERS, "league") for name in ("announcements", "api:campaign-announcements")),
    *(post(name, ORGANISES, "league", text="Bring dice") for name in ("announcements", "api:campaign-announcements")),
    post("announcement-take-down", ORGANISES, "announcement"),
    Route("api:announcement-detail", ORGANISES, "announcement", "delete"),
    Route("battle-slip", MEMBERS, "league"),
    Route("league-inbox", ORGANISES, "league"),
    *(route for name in ("award-new", "season-next") for route in form(name, ORGANISES, "league")),
    post("award-withdraw", ORGANISES, "league award"),
    *(Route(f"api:campaign-{name}", MEMBERS, "league") for name in ("awards", "seasons")),
    post("api:campaign-awards", ORGANISES, "league", title="Best Sport", crew="$crew"),
    Route("api:campaign-award", ORGANISES, "league award", "delete"),
    post("api:campaign-seasons", ORGANISES, "league"),
    *(route for name in ("league-options", "battle-past", "night-new") for route in form(name, ORGANISES, "league")),
    *(post(f"league-{name}", ORGANISES, "league") for name in ("people", "invite", "season", "rules-checked")),
    Route("night", MEMBERS, "night"),
    *(Route(name, MEMBERS, "league") for name in ("league-gazette", "api:campaign-gazette")),
    *(Route(name, MEMBERS, "night") for name in ("night-gazette", "api:night-gazette")),
    *form("night-swap", ORGANISES, "night"),
    *form("night-discard", ORGANISES, "night"),
    *(route for name in ("challenges", "league-check-in") for route in form(name, MEMBERS, "league")),
    *(post(f"challenge-{name}", RUNS_CREW, "challenged") for name in ("accept", "decline")),
    post("challenge-withdraw", RUNS_CREW, "challenge"),
    *form("night-latecomer", MEMBERS, "night"),
    Route("night-leave", MEMBERS, "night"),
    post("night-leave", RUNS_CREW, "night", crew="$crew"),
    *form("night-clock", ORGANISES, "round", action="start"),
    post("api:night-clock", ORGANISES, "round", action="start"),
    *form("night-result", FIGHTERS, "round seat"),
    post("api:night-result", FIGHTERS, "round", table=1, winner="$handed_in", objective="duel"),
    *form("night-no-show", ORGANISES, "round seat", crew="$handed_in"),
    post("api:night-no-show", ORGANISES, "round", crew="$handed_in"),
    post("night-start", FIGHTERS, "night pairing"),
    *form("player", RUNS_CREW, "player", action="drop"),
    post("player", ORGANISES, "player", action="promote"),
    *form("entry-undo", RUNS_CREW, "entry", **REASON),
    post("entry-undo-now", RUNS_CREW, "entry"),
    Route("member-career", MEMBERS, "crew member"),
    *form("crew-identity", RUNS_CREW, "crew", colour="red", emblem="cat"),
    *form("member-identity", RUNS_CREW, "crew member", notes="Loud"),
    Route("api:crew-identity", RUNS_CREW, "crew", "patch", {"colour": "red"}),
    Route("api:crew-member", RUNS_CREW, "crew member", "patch", {"notes": "Loud"}),
    *(Route("api:crew-photo", RUNS_CREW, "crew member", method) for method in ("post", "delete")),
    *form("crew-opening", RUNS_CREW, "crew"),
    *form("crew-hand-over", ORGANISES, "crew"),
    post("crew-lend", OWNS_CREW, "crew"),
    post("crew-finish", ORGANISES, "crew"),
    *form("battle-amend", ORGANISES, "reported"),
    *form("battle-reports", FIGHTERS, "reported", text="Well played"),
    Route("api:battle-reports", MEMBERS, "reported"),
    post("api:battle-reports", FIGHTERS, "reported", text="Well played"),
    *form("battle-note-removal", ORGANISES, "reported"),
    post("api:battle-note-removal", ORGANISES, "reported", entry=None),
    *form("report-edit", OWNS_CREW, "report", text="Better"),
    Route("api:report-detail", OWNS_CREW, "report", "patch"),
    *form("report-remove", RUNS_CREW, "report"),
    Route("api:report-detail", RUNS_CREW, "report", "delete"),
    *(route for name in ("gazette-headline", "gazette-post") for route in form(name, ORGANISES, "night")),
    *(post(f"api:night-{name}", ORGANISES, "night", headline="Extra") for name in ("headline", "gazette-post")),
    *(Route(name, MEMBERS, "night") for name in ("gazette-pdf", "api:gazette-pdf", "api:night-gazette-post")),
    *form("api:account", SIGNED_IN),
    post("api:campaign-claim", SIGNED_IN),
    *(
        Route(f"api:campaign-{name}", MEMBERS, "league")
        for name in (
            *("player-standings", "statistics", "hall-of-fame", "chronicle", "memorial"),
            *("players", "nights", "rulebook-yaml"),
        )
    ),
    Route("api:campaign-inbox", ORGANISES, "league"),
    Route("api:campaign-detail", ORGANISES, "league", "patch", {"public": True}),
    *(post(f"api:campaign-{name}", ORGANISES, "league") for name in ("invite", "nights", "rulebook-update")),
    post("api:campaign-season", ORGANISES, "league", over=True),
    post("api:campaign-guests", ORGANISES, "league", name="Gus"),
    post("api:campaign-rulebook-yaml", ORGANISES, "league", yaml="format: 1"),
    Route("api:player-detail", RUNS_CREW, "player", "patch", {"dropped_out": True}),
    Route("api:player-detail", ORGANISES, "player", "delete"),
    post("api:player-link", ORGANISES, "player"),
    Route("api:night-detail", MEMBERS, "night"),
    Route("api:night-detail", ORGANISES, "night", "delete"),
    post("api:night-swap", ORGANISES, "night", crews=["$crew", "$rival"]),
    *(post(f"api:night-{name}", RUNS_CREW, "night", crew="$crew") for name in ("latecomer", "leave")),
    Route("api:night-warnings", MEMBERS, "night"),
    *(Route(f"api:campaign-{name}", MEMBERS, "league") for name in ("challenges", "turnout")),
    post("api:campaign-check-in", MEMBERS, "league"),
    post("api:campaign-challenges", RUNS_CREW, "league", challenger="$crew", challenged="$rival"),
    post("api:challenge-answer", RUNS_CREW, "challenged", accept=True),
    Route("api:challenge-detail", RUNS_CREW, "challenge", "delete"),
    post("api:night-start", FIGHTERS, "night", table=1),
    *form("api:entry-undo", RUNS_CREW, "entry", **REASON),
    Route("api:battle-undo", MEMBERS, "reported"),
    Route("api:battle-leftovers", MEMBERS, "reported"),
    post("api:battle-amend", ORGANISES, "reported", winner="$crew", **REASON),
    post("api:battle-notes", FIGHTERS, "reported", text="Well played"),
    post("api:battle-past", ORGANISES, crews=["$crew", "$rival"], objective="duel", winner=None),
    post("api:battle-slip", FIGHTERS, crews=["$crew", "$rival"], objective="duel", result={"winner": None}),
    post("api:crew-player", ORGANISES, "crew", player="$player"),
    post("api:crew-lend", OWNS_CREW, "crew"),
    post("api:crew-finish", ORGANISES, "crew"),
    Route("api:crew-career", MEMBERS, "crew member"),
    *(route for name in ("crew-import", "league-import") for route in form(name, SIGNED_IN)),
    *(post(f"api:{name}-import", SIGNED_IN) for name in ("crew", "campaign")),
    *form("crew-play", RUNS_CREW, "crew", against="starter", starter="gunners"),
    *(Route(name, SIGNED_IN) for name in ("games", "api:game-list")),
    post("api:game-list", RUNS_CREW, crews=["$crew"], starter="gunners"),
    post("api:invitation-list", OWNS_CREW, crew="$crew"),
    Route("invitation", OWNS_DRAFT, "invitation"),
    post("invitation-withdraw", SIGNED_IN, "invitation"),
    Route("api:invitation-detail", SIGNED_IN, "offer"),
    Route("api:invitation-detail", ({"ann"}, {"bob", "olga", "mia", "sam"}), "offer", "delete"),
    post("api:invitation-accept", SIGNED_IN, "offer", starter="gunners"),
    *(post(name, PLAYS_ONE_OFF, "one_off") for name in ("battle-rematch", "api:battle-rematch")),
    *form("crew-copy", MEMBERS, "crew"),
    *form("crew-copy", OWNS_DRAFT, "draft"),
    post("api:crew-copy", MEMBERS, "crew"),
    post("api:crew-copy", OWNS_DRAFT, "draft"),
    post("api:shared-copy", SIGNED_IN, "link"),
    *(Route(name, MEMBERS, "crew", body={"with": "$rival"}) for name in ("crew-compare", "api:crew-comparison")),
    *(Route(name, MEMBERS, "crew") for name in ("crew-compare", "crew-share", "crew-picture", "api:crew-picture")),
    *(post(name, RUNS_CREW, "crew") for name in ("crew-share", "api:crew-share")),
    Route("api:crew-share", RUNS_CREW, "crew", "delete"),
    Route("crew-print", MEMBERS, "crew"),
    Route("league-print", MEMBERS, "league"),
    *(post(name, ORGANISES, "league", crews="everyone", paper="a4") for name in ("league-print", "api:campaign-packs")),
    *(Route(name, MEMBERS, "league printout") for name in ("league-pdf", "api:campaign-pdf")),
    *(Route(name, MEMBERS, "playing") for name in ("battle-pdf", "api:battle-pdf")),
    *(Route(name, MEMBERS, "pack") for name in ("pack", "pack-pdf", "api:pack-detail", "api:pack-pdf")),
    *(Route(name, MEMBERS, "crew json") for name in ("crew-export", "api:crew-export")),
    *(Route(name, MEMBERS, "league standings csv") for name in ("league-export", "api:campaign-export")),
    *(Route(name, ORGANISES, "league whole json") for name in ("league-export", "api:campaign-export")),
    *(Route(name, ORGANISES, "league") for name in ("league-export-packed", "api:campaign-export-packed")),
    *(post(name, ORGANISES, "league") for name in ("league-exports", "api:campaign-exports")),
    *(
        Route(name, ORDERED_IT, "export")
        for name in ("transfer", "transfer-file", "api:transfer-detail", "api:transfer-file")
    ),
    *(Route(name, MEMBERS, "crew") for name in ("crew", "crew-history", "crew-sheet", "crew-pdf")),
    Route("crew", OWNS_DRAFT, "draft"),
    *form("crew-build", OWNS_DRAFT, "draft", action="save"),
    *form("crew-miniatures", RUNS_CREW, "crew"),
    post("step-miniatures", MEMBERS, "step"),
    *form("api:miniature-list", SIGNED_IN),
    Route("api:crew-names", MEMBERS, "crew"),
    *form("crew-discard", OWNS_DRAFT, "draft"),
    *form("crew-admit", ORGANISES_WAIVER, "applicant", **REASON),
    post("crew-goal", RUNS_CREW, "crew", goal="ours-for-the-taking-1-1"),
    *form("crew-correct", RUNS_CREW, "crew"),
    *form("member-correct", RUNS_CREW, "crew member"),
    *form("crew-forfeit", RUNS_CREW, "crew", opponent="$rival"),
    *form("crew-retire", RUNS_CREW, "crew"),
    *(Route(name, MEMBERS, "reported") for name in ("battle", "battle-summary", "api:battle-summary")),
    Route("api:battle-suggested-rewards", MEMBERS, "playing"),
    *form("battle-result", FIGHTERS, "playing", winner="draw"),
    Route("battle-tracker", MEMBERS, "playing"),
    post("battle-tracker", FIGHTERS, "playing", tap="move=end"),
    *form("battle-attack", FIGHTERS, "playing member"),
    Route("api:battle-tracker", MEMBERS, "playing"),
    post("api:battle-tracker", FIGHTERS, "playing", move="begin", crew="$crew"),
    post("api:battle-tracker-undo", FIGHTERS, "playing"),
    post("api:battle-tracker-plan", MEMBERS, "playing"),
    *form("battle-cancel", FIGHTERS, "playing"),
    *form("battle-addition", FIGHTERS, "reported", winner="draw"),
    *(post(f"api:battle-{name}", FIGHTERS, "reported", notes="Close") for name in ("addition", "comparison")),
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
    *(Route(f"api:crew-{name}", MEMBERS, "crew") for name in ("detail", "history", "pdf", "advice")),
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
    *(Route(f"api:step-{name}", MEMBERS, "step") for name in ("detail", "advice")),
    Route("api:battle-advice", MEMBERS, "playing"),
    *(post(f"api:step-{name}", RUNS_CREW, "step", dice=[6]) for name in ("detail", "roll-all")),
    *form("ferals", SIGNED_IN),
    *form("api:ferals-party-list", SIGNED_IN),
    *(Route(name, OWNS_PARTY, "party") for name in ("ferals-party", "ferals-cards", "api:ferals-cards")),
    *(
        route
        for name in ("ferals-party-rename", "ferals-party-remove", "ferals-character-new", "api:ferals-party-games")
        for route in form(name, OWNS_PARTY, "party")
    ),
    *(post(name, OWNS_PARTY, "party") for name in ("ferals-game-start", "api:ferals-party-characters")),
    *form("ferals-character", OWNS_PARTY, "character"),
    *form("ferals-character-remove", OWNS_PARTY, "character"),
    *(
        Route(f"api:ferals-{thing}-detail", OWNS_PARTY, thing, method)
        for thing in ("party", "character")
        for method in ("get", "patch", "delete")
    ),
    *(Route(name, OWNS_PARTY, "game") for name in ("ferals-game", "ferals-log", "api:ferals-game-log")),
    *(post(f"ferals-{name}", OWNS_PARTY, "game") for name in ("end-turn", "undo", "finish")),
    *form("ferals-turn", OWNS_PARTY, "game", turn=3),
    *(
        route
        for name in ("action", "loss", "medical-test", "counters")
        for route in form(f"ferals-{name}", OWNS_PARTY, "game character")
    ),
    *(Route("api:ferals-game-detail", OWNS_PARTY, "game", method) for method in ("get", "patch")),
    *(
        post(f"api:ferals-game-{name}", OWNS_PARTY, "game")
        for name in ("actions", "losses", "medical-tests", "counters", "end-turn", "finish", "undo")
    ),
]


def filled(value, world):
    if isinstance(value, list):
        return [filled(each, world) for each in value]
    return getattr(world, value[1:]) if isinstance(value, str) and value.startswith("$") else value


@pytest.mark.long
@pytest.mark.parametrize("route", ROUTES, ids=str)
def test_who_may_use_a_route(league, route, unprinted):
    world, is_api = World(league), route.name.startswith("api:")
    url = reverse(route.name, args=[getattr(world, thing) for thing in route.about.split()])
    body = {name: filled(value, world) for name, value in route.body.items()}
    if route.who is OWNS_SITE:
        league.sam.user.is_superuser = True
        league.sam.user.save()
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


def test_visitors_reach_only_the_pages_of_a_draft_or_a_game():
    patterns = [*get_resolver().url_patterns, *campaign_patterns, *app_patterns]
    views = {each.name: each.callback for each in patterns if not isinstance(each, URLResolver)}
    opened = {name for name, view in views.items() if hasattr(view, "open_to_visitors")}
    assert opened - PUBLIC - READABLE == FOR_VISITORS


def names(patterns, namespace=""):
    for pattern in patterns:
        if not isinstance(pattern, URLResolver):
            yield namespace + pattern.name
        elif pattern.namespace != "admin":
            yield from names(pattern.url_patterns, f"{pattern.namespace}:" if pattern.namespace else namespace)


def test_every_route_has_a_stated_policy():
    assert set(names(get_resolver().url_patterns)) == PUBLIC | {route.name for route in ROUTES}


def test_every_method_of_the_api_has_a_stated_policy():
    stated = {(route.name, route.method) for route in ROUTES}
    offered = {
        (resolve(re.sub(r"{\w+}", "1", path)).view_name, method.lower())
        for path, _, method, _ in EndpointEnumerator().get_api_endpoints()
    }
    assert {(name, method) for name, method in offered - stated if name not in PUBLIC} == set()


@pytest.mark.parametrize("path", ["/admin/", "/admin/accounts/user/", "/admin/campaigns/campaign/"])
def test_the_admin_is_closed_to_an_organiser(league, path):
    assert league.olga.browser.get(path).url.startswith("/admin/login/")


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


READABLE = {
    "api:battle-reports",
    *("league-gazette", "night-gazette", "api:campaign-gazette", "api:night-gazette"),
    "dates",
    *("league", "league-battles", "league-statistics", "league-fame", "league-chronicle", "league-screen"),
    *("crew", "member-career", "battle", "night", "api:crew-detail", "api:crew-career", "api:battle-detail"),
    *(f"api:campaign-{name}" for name in ("detail", "standings", "player-standings", "statistics", "hall-of-fame")),
    *("league-standings", "crew-story", "api:campaign-chronicle", "api:campaign-memorial"),
}


@pytest.mark.long
def test_a_public_league_can_be_read_by_anyone_and_changed_by_nobody_new(league):
    ok(league.olga.api.patch(f"/api/v1/campaigns/{league.id}/", {"public": True}))
    world, opened = World(league), set()
    routes = [
        route for route in ROUTES if route.about and not {"playing", "step", "link", "offer"} & set(route.about.split())
    ]
    urls = [reverse(route.name, args=[getattr(world, thing) for thing in route.about.split()]) for route in routes]
    before = stored()
    for route, url in zip(routes, urls, strict=True):
        body = {name: filled(value, world) for name, value in route.body.items()}
        is_api = route.name.startswith("api:")
        for client in (APIClient(), league.sam.api) if is_api else (Client(), league.sam.browser):
            response = getattr(client, route.method)(url, body)
            if response.status_code == 200:
                opened.add((route.method, route.name))
                assert route.about != "draft"
                assert league.invite_code not in response.text
    assert (opened, stored()) == ({("get", name) for name in READABLE}, before)
