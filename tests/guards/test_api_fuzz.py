"""No request makes the API crash: those that schemathesis makes of the schema, and good ones with one bad value."""

import json
import random
import sys
from collections import Counter

import pytest
from django.core import signals
from django.core.handlers.wsgi import WSGIHandler
from django.db import close_old_connections
from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis import strategies as st
from rest_framework.authtoken.models import Token

from rosters.models import Entry
from tests.club import RAIDERS, hire, ok
from tests.guards.spoiling import spoilings
from tests.guards.walking import taken_back


def in_this_transaction(application):
    """As with Django's own client, a request leaves the test's connection open."""

    def wrapped(environ, start_response):
        for signal in (signals.request_started, signals.request_finished):
            signal.disconnect(close_old_connections)
        return application(environ, start_response)

    return wrapped


@pytest.fixture
def raised(db):
    """What the site raised under WSGI."""
    errors = []

    def note(**sent):
        errors.append(sys.exception())

    signals.got_request_exception.connect(note)
    yield errors
    for signal in (signals.request_started, signals.request_finished):
        signal.connect(close_old_connections)
    signals.got_request_exception.disconnect(note)


def real_values(season):
    """By the part of a path, or the name of a field, values that get a request past its look-ups."""
    league, ferals = season.league, season.ferals
    free, battles = [season.idle.id, season.idle_rival.id], (season.tracked, season.story, season.preparing)
    fighting = [crew.id for crew in season.tracked.crews]
    models = [member.id for crew in season.tracked.crews for member in crew.members[:2]]
    paths = {
        **{
            "campaigns": [league.id, season.coming_cup],
            "crews": [season.idle.id, season.draft, season.handed_in],
            "players": [season.guest.id],
        },
        **{"battles": [each.id for each in battles], "steps": [step.id for each in battles for step in each.steps]},
        **{"nights": [season.night, season.round], "packs": [season.pack], "members": [season.idle.members[0].id]},
        **{"parties": [ferals.party, season.idle_party], "games": [ferals.id], "characters": [ferals.ids["Ada"]]},
        **{"transfers": [season.export], "accounts": [league.bob.user.pk]},
        **{"challenges": [season.challenge], "dates": [season.date]},
        **{"awards": [season.award], "reports": [season.report]},
        **{"shared": [season.link], "invitations": [season.invited]},
        **{"screen": [season.screen], "announcements": [season.announcement]},
        "entries": [Entry.objects.filter(crews=season.idle.id).latest("pk").pk],
        **{"name": ["standings", "tables", "league"], "extension": ["csv", "json"]},
    }
    fields = {
        **dict.fromkeys(("winner", "retreated"), fighting),
        "crew": [*fighting, season.in_round],
        **dict.fromkeys(("model", "target", "member", "by"), models),
        **{name: list(ferals.ids.values()) for name in ("character", "medic", "patient")},
        **{"crews": [free], "opponent": free[1:], "attacker": free, "campaign": [league.id], "objective": ["duel"]},
        **{name: [RAIDERS[name]] for name in ("faction", "quest_line", "facility", "hazard")},
        **{"player": [season.guest.id], "table": [1, "aftermath"], "class": ["boss"], "weapon": ["machete"]},
        "starter": ["gunners"],
    }
    return paths, fields


def realistic(value, fields, chance):
    if isinstance(value, list):
        return [realistic(each, fields, chance) for each in value]
    if not isinstance(value, dict):
        return value
    return {
        name: chance.choice(fields[name])
        if name in fields and chance.random() < 0.8
        else realistic(each, fields, chance)
        for name, each in value.items()
    }


def test_schemathesis_finds_no_crash(season, raised, crashes, effort):
    import schemathesis

    schema = schemathesis.openapi.from_wsgi("/api/v1/schema/?format=json", in_this_transaction(WSGIHandler()))
    token = Token.objects.create(user=season.ann.user).key
    (paths, fields), chance, statuses = real_values(season), random.Random(effort), Counter()

    def fuzz(operation):
        @seed(effort)
        @settings(
            max_examples=2 * effort,
            phases=[Phase.generate],
            database=None,
            deadline=None,
            suppress_health_check=list(HealthCheck),
        )
        @given(st.one_of([operation.as_strategy(mode) for mode in modes]))
        def run(case):
            parts = operation.path.split("/")
            for name in case.path_parameters or () if chance.random() < 0.9 else ():
                known = paths.get(name) or paths[parts[parts.index(f"{{{name}}}") - 1]]
                case.path_parameters[name] = chance.choice(known)
            case.body = realistic(case.body, fields, chance)
            with crashes.noting(operation.label, case.path_parameters, case.query, case.body):
                status = case.call(headers={"Authorization": f"Token {token}"}).status_code
                statuses[status] += 1
                if raised:
                    raise raised.pop()
                assert status < 500

        run()

    # Making requests that break the schema is slow, so a quick run leaves that to the next test.
    modes = list(schemathesis.GenerationMode)[: 1 if effort == 1 else 2]
    for operation in schema.get_all_operations():
        fuzz(operation.ok())
    print(f"{statuses.total()} requests: {sorted(statuses.items())}")
    crashes.check()
    assert statuses[404] + statuses[401] < statuses.total() / 4


def good_requests(season):
    league, ferals, idle = season.league.id, season.ferals, season.idle
    free, (ours, theirs) = [idle.id, season.idle_rival.id], season.tracked.crews
    mags, orr, june, ada = ours.members[0].id, theirs.members[0].id, idle.members[0].id, ferals.ids["Ada"]
    goal, tracker, why = idle.goals[0].id, f"battles/{season.tracked.id}/tracker/", {"reason": "Because"}
    played = {"crews": free, "objective": "duel", "played_on": "2025-01-01"}
    shot = {"model": mags, "weapon": "44-pistol", "target": orr, "supporters": [], "more_dice": 1, "more_luck": 0}
    model = {"name": "J", "status": "absent", "stats": {"S": 3}, "health": 2, "perks": [], "upgrades": 1, "rating": 50}
    report = {"winner": ours.id, "incapacitated": [{"member": orr, "by": mags, "weapon": "machete"}], "notes": "Close"}
    report |= {"rewards": {ours.id: {"xp": 1, "chems": {"med-x": 1}}}, "failing_forward": [theirs.id], "freed": []}
    odds = {"test": "3A", "stat": 4, "luck": 2, "bonus": 1, "endurance": 4, "criticals": {"suppress": 1}, "harm": 1}
    posts = [
        ("battles/", played | {"attacker": idle.id, "lineup": [june, season.idle_rival.members[0].id]}),
        ("battles/past/", played | {"winner": idle.id}),
        (
            "battles/slip/",
            played
            | {"attacker": idle.id, "result": {"winner": None, "incapacitated": [{"member": june}]}}
            | {"rolls": {june: [9]}},
        ),
        (f"battles/{season.tracked.id}/result/", report),
        (f"battles/{season.ended.id}/notes/", {"text": "Well played"}),
        (tracker, shot | {"move": "attack", "roll": True}),
        (tracker, {"move": "set", "counter": "harm", "value": 1, "model": mags}),
        (f"{tracker}plan/", shot),
        ("crews/", RAIDERS | {"members": RAIDERS["members"][:2], "campaign": league, "legacies": [], "waiver": "Yes"}),
        (f"crews/{idle.id}/adjustments/", why | {"xp": 3, "goals": {goal: 1}, "members": {june: model}}),
        (f"crews/{idle.id}/goals/", {"goal": goal, "marks": 1}),
        (f"crews/{idle.id}/forfeit/", {"opponent": free[1]}),
        (f"crews/{idle.id}/player/", {"player": season.guest.id}),
        (f"crews/{season.draft}/enter/", {"campaign": league, "legacies": [], "waiver": "Yes"}),
        (f"campaigns/{league}/nights/", {"crews": free, "pinned": [free], "rivalry": True}),
        (f"campaigns/{league}/guests/", {"name": "Gil"}),
        (f"nights/{season.night}/start/", {"table": 1}),
        (f"steps/{season.story.waiting('aftermath')[0].id}/", {"dice": [6]}),
        (f"ferals/games/{ferals.id}/actions/", {"character": ada, "action": "move", "extra_squares": 1}),
        (f"ferals/games/{ferals.id}/counters/", {"character": ada, "hp": 1, "bleeding": 0, "actions": ["move"]}),
        ("odds/", odds),
        ("rolls/", {"table": "aftermath", "rank": "grunt", "dice": [3]}),
        ("accounts/", {"username": "zed", "password": "two-headed-calf"}),
    ]
    edits = {"name": "Plan B", "members": [hire("Al", "scavver", "pipe-rifle")], "remove": [], "rename": {}}
    patches = [
        (f"campaigns/{league}/", {"name": "Ours", "win_points": 2, "ascension_bonus": 1, "discord_webhook": ""}),
        (f"crews/{season.draft}/", edits),
        (f"ferals/games/{ferals.id}/", {"turn": 3}),
        (f"ferals/characters/{ada}/", {"name": "Ida", "agility": 3}),
    ]
    return [("POST", *each) for each in posts] + [("PATCH", *each) for each in patches]


def test_one_bad_value_in_a_good_request_crashes_nothing(season, crashes, effort):
    chance, api, count = random.Random(effort), season.ann.api, 0
    for method, path, body in good_requests(season):

        def send(data, method=method, path=path):
            return api.generic(method, f"/api/v1/{path}", json.dumps(data), "application/json")

        with taken_back():
            ok(send(body))
        for data, change in spoilings(body, chance, effort * (1 + len(json.dumps(body)) // 40)):
            count += 1
            with crashes.noting(path, change):
                if (answer := send(data)).status_code < 300 and "web_url" in answer.json():
                    season.ann.browser.get(answer.json()["web_url"])
    print(f"{count} requests")
    crashes.check()
