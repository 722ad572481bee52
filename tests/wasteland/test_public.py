"""What needs no account: the roller in its three forms, the schema, and errors."""

import io
import json

import pytest
import yaml
from django.core.management import CommandError, call_command

from tests.club import refused


def roll(*args):
    out = io.StringIO()
    call_command("roll", *args, stdout=out)
    return out.getvalue()


@pytest.mark.parametrize(
    ("args", "dice", "result"),
    [
        (["aftermath", "--dice", "2"], [2], "captured"),
        (["aftermath", "--dice", "2", "--rank", "grunt"], [2], "clean-bill-of-health"),
        (["serious-injury", "--dice", "7"], [7], "resting-up"),
        (["annihilation", "--dice", "0"], [10], "vengeance"),
        (["ascension", "--dice", "3"], [3], "vault-hunter"),
    ],
)
def test_the_roll_command(args, dice, result):
    rolled = json.loads(roll(*args, "--json"))
    assert (rolled["dice"], rolled["result"]) == (dice, result)


def test_the_roll_command_rolls_and_labels_a_provisional_table(loaded_dice):
    loaded_dice += [1, 1]
    assert "Dead" in (text := roll("aftermath"))
    assert ("Provisional" in text, "Provisional" in roll("annihilation")) == (True, False)


@pytest.mark.parametrize(
    ("args", "saying"), [(["loot"], "not a table"), (["aftermath", "--dice", "11"], "cannot show 11")]
)
def test_the_roll_command_refuses(args, saying):
    with pytest.raises(CommandError, match=saying):
        roll(*args)


def test_the_roller_page_and_route(client):
    assert "<h2>Betrayal</h2>" in client.get("/roll/?table=annihilation&dice=7").text
    assert "Provisional" in client.get("/roll/").text
    assert "cannot show 11" in client.get("/roll/?dice=11").text
    sent = {"table": "ascension", "dice": [10]}
    assert client.post("/api/v1/rolls/", sent, "application/json").json()["result"] == "true-legend"


def test_reloading_the_roller_shows_the_same_roll(client, loaded_dice):
    loaded_dice += [7, 1]
    address = client.get("/roll/?table=annihilation&roll=1").url
    assert ["<h2>Betrayal</h2>" in client.get(address).text for _ in range(2)] == [True, True]


def test_the_public_pages_open(client, db):
    for url in ("/", "/rulings/", "/sign-in/", "/sign-up/", "/api/v1/rulebook/"):
        assert client.get(url).status_code == 200


def test_the_theme_can_be_chosen(client):
    assert 'data-theme="dark"' in client.post("/theme/", {"theme": "dark", "next": "/roll/"}, follow=True).text


def test_the_schema_is_valid_and_names_the_contract(client):
    call_command("spectacular", "--validate", "--fail-on-warn", stdout=io.StringIO())
    schema = yaml.safe_load(client.get("/api/v1/schema/").content)
    assert {"/api/v1/battles/{id}/result/", "/api/v1/steps/{id}/", "/api/v1/crews/{id}/sheet.pdf"} <= set(
        schema["paths"]
    )
    assert {"class", "rank", "stats"} <= set(schema["components"]["schemas"]["Member"]["properties"])


def test_every_api_error_has_one_shape(league):
    refused(league.ann.get("nothing/"), "nothing at this address", 404)
    refused(league.ann.api.post("/api/v1/crews/", "{", content_type="application/json"), "JSON parse error")
    refused(league.ann.api.post("/api/v1/crews/", [1]), "Expected a dictionary")
    refused(league.ann.api.put("/api/v1/crews/"), "not allowed", 405)
    refused(league.ann.get(f"crews/{10**30}/"), "no crew", 404)


def test_a_write_without_its_final_slash_is_refused_where_a_read_is_redirected(league):
    refused(league.ann.post("campaigns", {"name": "Thursday Club"}), "lacks the slash", 404)
    assert league.ann.get("campaigns").url == "/api/v1/campaigns/"
