"""What the server gives the installed app. tests/browser/test_offline.py has the phone's side."""

import json
import re
from io import BytesIO

from PIL import Image

from tests.club import RAIDERS, ok
from wasteland.app import release

AHEAD = {"X-Live": "1", "X-Keep": "1"}


def kept(player):
    return {page["url"]: page["version"] for page in player.browser.get("/app/pages/").json()["pages"]}


def test_the_manifest_names_icons_of_the_sizes_that_phones_need(client):
    manifest = client.get("/manifest.webmanifest").json()
    sizes = {icon["sizes"]: Image.open(BytesIO(client.get(icon["src"]).content)).size for icon in manifest["icons"]}
    assert (manifest["display"], sizes) == ("standalone", {"192x192": (192, 192), "512x512": (512, 512)})
    assert client.get("/app/icon-9000.png").status_code == 404


def test_the_worker_changes_when_a_file_does(client, monkeypatch):
    before = client.get("/worker.js").text
    monkeypatch.setattr(release, "static", lambda name: f"/static/{name}".replace("theme.css", "theme.0a1b.css"))
    releases = [json.loads(re.search("{.*}", text)[0])["release"] for text in (before, client.get("/worker.js").text)]
    assert releases[0] != releases[1]


def test_every_kept_page_opens_with_the_kept_files_alone_and_sets_no_cookie(league):
    game = league.log()
    pages = kept(league.ann)
    wanted = {"/", f"/crews/{league.dogs.id}/", f"/leagues/{league.id}/reference/"}
    assert wanted | {f"/battles/{game.id}/{page}" for page in ("", "tracker/", "result/")} <= set(pages)
    for url in pages:
        response = league.ann.browser.get(url, headers=AHEAD)
        assert (url, response.status_code, dict(response.cookies)) == (url, 200, {})
        assert set(re.findall(r'"(/static/[^"]+)"', response.text)) <= set(release.files())


def test_a_phone_keeps_only_its_own_players_crews_and_running_games(league):
    game = league.log()
    assert f"/crews/{league.vigil.id}/" not in kept(league.ann)
    assert f"/battles/{game.id}/" not in kept(league.mia)
    assert set(kept(league.sam)) == {"/offline/", "/", "/crews/"}
    game.report(winner=league.dogs)
    assert f"/battles/{game.id}/tracker/" not in kept(league.ann)


def test_a_tap_renews_only_its_games_pages(league):
    game = league.log()
    before = kept(league.ann)
    ok(league.bob.post(f"battles/{game.id}/tracker/", {"move": "begin", "crew": league.dogs.id}))
    changed = {url for url, version in kept(league.ann).items() if version != before[url]}
    assert changed == {f"/battles/{game.id}/{page}" for page in ("", "tracker/", "result/")}


def test_the_tracker_keeps_the_screen_on_and_the_briefing_does_not(league):
    battle = f"/battles/{league.log().id}/"
    assert ["wake-lock" in league.ann.browser.get(battle + page).text for page in ("tracker/", "")] == [True, False]


def test_a_house_rule_reaches_the_glossary_and_its_copy(league):
    url = f"/leagues/{league.id}/reference/"
    before = kept(league.ann)[url]
    ok(league.olga.patch(f"campaigns/{league.id}/rulebook/", {"traits": {"fast": {"text": "Thrice a Turn."}}}))
    assert kept(league.ann)[url] != before
    assert "Thrice a Turn." in league.ann.browser.get(url).text


def test_a_drafts_builder_is_kept(league):
    draft = ok(league.ann.post("crews/", RAIDERS))
    assert [url for url in kept(league.ann) if url.endswith("/build/")] == [f"/crews/{draft.id}/build/"]
