"""What an earlier release stored opens whole, and play goes on. The story is in season.py."""

import gzip
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path

import pytest
from django.conf import global_settings
from django.contrib.auth import get_user_model
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from django.test import Client, override_settings
from PIL import Image
from rest_framework.test import APIClient

from campaigns.notices.queries import Notices
from tests.club import Battle, Crew, League, Player, ok
from tests.memory import NoMemory
from tests.releases.season import PASSWORD, TOKEN
from tests.wasteland.hosts import Site
from wasteland.owner import choices
from web import site_settings

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/crew.json"))


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


def upload(player, path, content):
    return ok(player.api.post(f"/api/v1/{path}", {"file": SimpleUploadedFile("upload", content)}, format="multipart"))


def is_first(release):
    """Release 0.1.0 had no looks, calendar, other formats or owner."""
    return release.name == "0.1.0"


def check_look_and_calendar(league, dogs):
    assert (dogs.colour, dogs.backstory) == ("purple", "Out of the *quarry*.")
    assert Image.open(BytesIO(league.olga.api.get(dogs["Mags"].photo_url).content)).getpixel((0, 0))[0] > 200
    (date,) = league.list("dates")
    assert (datetime.fromisoformat(date.starts_at), date.venue) == (datetime(2099, 1, 6, 19, tzinfo=UTC), "Hall")
    assert (len(date.coming), [each.text for each in league.list("announcements")]) == (1, ["Bring terrain."])


def check_other_formats_and_play_on():
    tess = Player.__new__(Player)
    tess.memory, tess.api = NoMemory(), APIClient()
    tess.api.force_authenticate(get_user_model().objects.get(username="tess"))
    (cup,) = ok(tess.get("campaigns/")).results
    standings = ok(tess.get(f"campaigns/{cup.id}/standings/")).results
    assert (cup.format, [(row.name, row.wins) for row in standings]) == (
        "tournament",
        [("Steel Vigil", 1), ("Rust Dogs", 0)],
    )
    assert len(ok(tess.post(f"campaigns/{cup.id}/nights/")).pairings) == 1
    (game,) = ok(tess.get("games/")).results
    assert ok(tess.post(f"battles/{game.id}/result/", {"winner": None})).status == "done"
    (draft,) = (each for each in ok(tess.get("crews/")).results if each.name == "Strays")
    assert "Strays" in Client().get(ok(tess.get(f"crews/{draft.id}/")).share_url).text
    assert [each.count for each in ok(tess.get("miniatures/")).results] == [2]
    assert Client().post("/api/v1/accounts/", {"username": "sam", "password": PASSWORD}).status_code == 403


def check_league_and_play_on(release, organiser):
    league = League.__new__(League)
    (campaign,) = ok(organiser.get("campaigns/")).results
    league.olga, league.id = organiser, campaign.id
    crews = {row.name: Crew(organiser, row.crew) for row in league.page.standings}
    dogs, vigil, folk = crews["Rust Dogs"], crews["Steel Vigil"], crews["Hill Folk"]
    call_command("verify")
    past = Notices(get_user_model().objects.get(crews=vigil.id))
    assert {notice.read for notice in past.in_words(past.entries())} == {True}

    assert campaign.name == "Tuesday Club"
    assert {row.name: row.wins for row in league.page.standings} == {"Rust Dogs": 0, "Steel Vigil": 1, "Hill Folk": 0}
    assert [(crew.caps, crew.xp, crew.parts) for crew in (dogs, vigil)] == [(17, 3, 5), (40, 6, 2)]
    assert [(member.name, member.status, member.rating) for member in dogs.members] == [
        ("Mags", "ready", 40),
        ("Tom", "captive", 25),
        ("Ratchet", "dead", 18),
        ("Twitch", "ready", 17),
        ("Dot", "ready", 23),
    ]
    assert (dogs["Tom"].captor, vigil.reputation, folk.reputation) == (vigil.id, 197, 75)
    assert ok(organiser.get(f"campaigns/{league.id}/rulebook/")).numbers["starting_rating"]["value"] == 300
    assert len(league.list("nights")) == 1
    assert "Über the bridge ☢" in organiser.get(f"campaigns/{league.id}/chronicle/").content.decode()
    if not is_first(release):
        check_look_and_calendar(league, dogs)

    battles = {each.status: each.id for each in ok(organiser.get("battles/")).results}
    assert set(battles) == {"void", "story", "playing"}
    tracker = f"battles/{battles['playing']}/tracker/"
    assert {model.name: model.harm for model in ok(organiser.get(tracker)).models if model.harm} == {"Pike": 2}
    assert not any(model.harm for model in ok(organiser.post(f"{tracker}undo/")).models)
    ploys = {side.crew: side.ploys for side in ok(organiser.get(f"battles/{battles['playing']}/")).sides}[dogs.id]
    assert {ploy.name: ploy.when for ploy in ploys}["Oh Yeah!"] == "As your Turn starts"
    used = ok(organiser.post(tracker, {"move": "ploy", "crew": dogs.id, "ploy": "lucky-break"}))
    assert "Roll all of its Duds again." in used.said

    first = Battle(league, battles["story"], [dogs, vigil])
    first.roll("Wren", 10)
    assert vigil.xp == 7
    second = Battle(league, battles["playing"], [dogs, folk]).report(winner=folk, downed=["Twitch"])
    second.roll("Twitch", 1)
    assert (first.finish().status, second.finish().status, dogs["Twitch"].status) == ("done", "done", "dead")
    ok(first.act(organiser, "undo"))
    assert (first.status, dogs["Tom"].status, dogs["Ratchet"].status) == ("void", "ready", "ready")
    assert league.log(vigil, folk).status == "playing"
    call_command("verify")


@override_settings(PASSWORD_HASHERS=global_settings.PASSWORD_HASHERS)
def check_site_and_play_on(release):
    assert Client().post("/sign-in/", {"username": "ann", "password": PASSWORD}).status_code == 302
    olga = Player.__new__(Player)
    olga.memory, olga.user = NoMemory(), get_user_model().objects.get(username="olga")
    olga.api = APIClient(headers={"Authorization": f"Token {TOKEN}"})
    (party,) = ok(olga.get("ferals/parties/")).results
    (game,) = ok(olga.get(f"ferals/parties/{party.id}/games/")).results
    ada, *others = ok(olga.get(f"ferals/games/{game.id}/")).characters
    assert (party.name, ada.name, ada.hp, [each.name for each in others]) == ("Night Shift", "Ada", 3, ["Bram", "Doc"])
    assert ok(olga.post(f"ferals/games/{game.id}/end-turn/")).turn == 2
    if not is_first(release):
        check_other_formats_and_play_on()
    check_league_and_play_on(release, olga)


def test_its_backup_is_restored(release, data_folder):
    choices.change(time_zone="Asia/Tokyo")
    call_command("restore", release / "site.backup")
    assert site_settings.zone().key == ("UTC" if is_first(release) else "Europe/Lisbon")
    check_site_and_play_on(release)


@pytest.mark.server
def test_its_database_is_upgraded(release, data_folder, tmp_path):
    laptop = Site(tmp_path / "laptop")
    laptop.folder.mkdir()
    (laptop.folder / "ledger.sqlite3").write_bytes(gzip.decompress((release / "ledger.sqlite3.gz").read_bytes()))
    laptop.run("verify")
    # The upgraded database is carried over to the test's own, where it can be played on.
    laptop.run("backup", tmp_path / "upgraded.backup")
    call_command("restore", tmp_path / "upgraded.backup")
    check_site_and_play_on(release)


def test_its_league_file_is_imported(release, db):
    sam = Player("sam")
    upload(sam, "campaigns/import/", gzip.decompress((release / "league.json.gz").read_bytes()))
    check_league_and_play_on(release, sam)


def test_its_crew_file_is_imported(release, league):
    crew = upload(league.olga, "crews/import/", (release / "crew.json").read_bytes())
    crew = ok(league.olga.post(f"crews/{crew.id}/enter/", {"campaign": league.id, "waiver": "From last season"}))
    assert (crew.name, crew.faction, crew.caps, crew.xp, crew.parts) == ("Rust Dogs", "wasteland-raiders", 17, 3, 5)
    assert [(member.name, member.status, member.rating) for member in crew.members] == [
        ("Mags", "ready", 40),
        ("Tom", "absent", 25),
        ("Ratchet", "dead", 18),
        ("Twitch", "ready", 17),
        ("Dot", "ready", 23),
    ]
    league.play(Crew(league.olga, crew.id), league.vigil).finish()
    call_command("verify")


@pytest.mark.parametrize(
    "file", sorted(Path(__file__).parent.glob("*/rulebook.yaml.gz")), ids=lambda file: file.parent.name
)
def test_its_rulebook_is_imported(file, league):
    ok(league.olga.post(f"campaigns/{league.id}/rulebook/yaml/", {"yaml": gzip.decompress(file.read_bytes()).decode()}))
    assert ok(league.olga.get(f"campaigns/{league.id}/rulebook/")).numbers["starting_rating"]["value"] == 300
    assert league.play(downed=["Tom"]).finish().status == "done"
