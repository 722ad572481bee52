"""Bad values in forms, addresses and cookies are refused with a sentence."""

import random
import re
from urllib.parse import parse_qsl, urlencode, urlsplit

import pytest
from django.test import Client

from tests.club import refused
from tests.guards.spoiling import TEXTS
from tests.guards.walking import route_of, send, sort_of, walk

ASKED = ("page", "league", "next")


def trials(client, starts, typed):
    """By sort, each field and parameter of the site: how to send it, with what else, and its name."""
    found = {}
    for page in walk(client, starts):
        path, asked = urlsplit(page.url).path, dict(parse_qsl(urlsplit(page.url).query))
        for name in {*asked, *(name for name in ASKED if page.route in ("league", "crew-new", "sign-in", "sign-up"))}:
            found[page.route, "get", name] = (client, "get", path, asked, name)
        for form in page.forms:
            for action, values in form.sendings():
                url = action.removeprefix("http://testserver")
                for name in {*form.names, *values} - {"csrfmiddlewaretoken", "once"}:
                    sort = (*sort_of(url), form.method, re.sub(r"[\d-]+|(?<=:)[a-z-]+$", "", name))
                    found.setdefault(sort, (client, form.method, url, values | typed.get(route_of(url), {}), name))
    return found


def test_no_bad_value_in_a_form_or_an_address_crashes_a_page(season, crashes, effort):
    ann, typed, chance = season.ann.browser, season.typed(), random.Random(effort)
    found = trials(Client(), season.visitors_starts, typed) | trials(ann, season.starts, typed)
    fields = [found[sort] for sort in sorted(found)]
    everything = [(*field, text) for field in fields for text in TEXTS]
    for owner, method, url, values, name, text in chance.sample(everything, min(100 * effort, len(everything))):
        client = Client()
        client.cookies.load({name: cookie.value for name, cookie in owner.cookies.items()})
        with crashes.noting(url, name, text[:30]):
            if method == "get":
                client.get(f"{urlsplit(url).path}?{urlencode(values | {name: text}, doseq=True)}")
            elif (answer := send(client, url, values | {name: text})).status_code == 302:
                client.get(answer.url)
    print(f"{min(100 * effort, len(everything))} values in {len(fields)} fields")
    crashes.check()


@pytest.mark.parametrize("number", [2**31, 2**63, "9" * 5000], ids=["2**31", "2**63", "5000 digits"])
@pytest.mark.parametrize(
    "path",
    ["/crews/{}/", "/entries/{}/undo/", "/crews/new/?league={}", "/ferals/games/{}/", "/api/v1/entries/{}/undo/"],
)
def test_a_huge_id_is_not_found(league, path, number):
    assert league.ann.browser.get(path.format(number)).status_code == 404


@pytest.mark.parametrize("path", ["/join/a%00b/", "/roll/?table=%00", "/api/v1/campaigns/?x=%00"])
def test_a_null_in_an_address_is_named(league, path):
    page = league.ann.browser.get(path)
    assert (page.status_code, "U+0000" in page.text) == (400, True)


def test_a_null_in_a_cookie_signs_nobody_in(db, client):
    assert client.get("/account/", headers={"Cookie": r'sessionid="\000aaaaaaaaaaaa"'}).url.startswith("/sign-in/")


@pytest.mark.parametrize(
    ("body", "saying"),
    [
        (r'{"name": "a\u0000"}', "name: The text holds U+0000"),
        (r'{"name": {"a\ud800": 1}}', "name: The text holds U+D800"),
        ('{"name": [1e999]}', "cannot be infinite"),
        ('{"name": 9223372036854775808}', "too large"),
    ],
)
def test_the_api_names_what_cannot_be_stored(league, body, saying):
    refused(league.ann.api.post("/api/v1/campaigns/", body, content_type="application/json"), saying)
