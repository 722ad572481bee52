"""Past games go by their dates, and can be mended while later games stand."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from campaigns.integrity import verify
from tests.campaigns.mistakes.test_amending import REASON, amend, opened, send
from tests.club import SURVIVORS, Battle, ok, refused, stored


@pytest.fixture(autouse=True)
def verified(league):
    yield
    assert verify() == []


def past(league, day, objective="duel"):
    game = {"crews": [league.dogs.id, league.vigil.id], "objective": objective, "winner": league.vigil.id}
    return Battle(league, ok(league.olga.post("battles/past/", game | {"played_on": f"2025-{day}"})).id, [])


def meetings(*battles):
    return [battle.sides[0].meeting for battle in battles]


def test_past_games_are_listed_and_numbered_by_date(league):
    today = league.play()
    march, january, february = (past(league, day) for day in ("03-01", "01-01", "02-01"))
    assert meetings(january, february, march, today) == [1, 2, 3, 4]
    assert "1st meeting" in opened(league, f"/battles/{january.id}/").response.text
    latest_first = [today.id, march.id, february.id, january.id]
    for page in ("", "battles/"):
        links = opened(league, f"/leagues/{league.id}/{page}").links
        assert sorted(latest_first, key=lambda pk: links.index(f"/battles/{pk}/")) == latest_first
    chapters = opened(league, f"/leagues/{league.id}/chronicle/").response.context["chapters"]
    assert [each.opening.battle for each in chapters if each.is_battle] == latest_first
    assert [each.id for each in ok(league.olga.get("battles/?order=played_on")).results] == latest_first
    assert ok(league.olga.get("battles/")).results[0].id == february.id
    amend(january, played_on="2025-04-01")
    assert meetings(february, march, january, today) == [1, 2, 3, 4]


def test_a_past_game_is_mended_on_its_page_and_later_games_stand(league):
    wrong, second, folk = past(league, "01-01"), past(league, "02-01"), league.folk
    later = league.play(winner=league.dogs)
    typed = {"opponent": folk.id, "objective": "ambush", "played_on": "2025-01-08"}
    preview = send(league, opened(league, f"/battles/{wrong.id}/amend/"), **typed)
    assert "Hill Folk fought it, and not Steel Vigil." in preview.response.text
    assert send(league, preview).response.status_code == 302
    assert (wrong.objective, wrong.played_on, wrong.winner) == ("ambush", "2025-01-08", folk.id)
    assert (meetings(wrong, second, later), later.status) == ([1, 1, 2], "story")
    rows = {row.name: (row.wins, row.losses) for row in league.page.standings}
    assert rows == {"Rust Dogs": (1, 2), "Steel Vigil": (1, 1), "Hill Folk": (1, 0)}


def test_mended_crews_can_be_exported_and_undone(league):
    game, folk = past(league, "01-01"), league.folk
    before = stored()
    assert amend(game, crews=[folk.id, league.dogs.id], played_on="2025-02-02").winner == folk.id
    file = SimpleUploadedFile("league.json", league.olga.get(f"campaigns/{league.id}/export/league.json").getvalue())
    undone = ok(league.olga.post(f"entries/{league.list('history')[0].id}/undo/", REASON)) and stored()
    assert undone == before
    copy = ok(league.olga.api.post("/api/v1/campaigns/import/", {"file": file}, format="multipart"))
    assert [row.name for row in copy.standings if row.wins] == ["Hill Folk"]


def test_crews_that_traded_sides_through_three_amendments_are_put_back(league):
    game, (dogs, vigil, folk) = past(league, "01-01"), (league.dogs.id, league.vigil.id, league.folk.id)
    before = stored()
    for crews in ([folk, vigil], [folk, dogs], [vigil, dogs]):
        amend(game, crews=crews)
    ok(league.olga.post(f"entries/{league.list('history')[2].id}/undo/", REASON))
    assert stored() == before


def test_a_past_annihilation_ended_nobody_so_its_winner_can_change(league):
    assert amend(past(league, "01-01", "annihilation"), winner=league.dogs.id).winner == league.dogs.id


def test_what_a_past_game_cannot_become(league):
    game, dogs = past(league, "01-01"), league.dogs.id
    draft = ok(league.mia.post("crews/", SURVIVORS)).id
    for change, why in (
        ({"crews": [dogs, dogs]}, "cannot fight itself"),
        ({"crews": [dogs, draft]}, "has not entered this league"),
        ({"crews": [dogs, league.folk.id], "winner": league.vigil.id}, "did not fight"),
        ({"crews": [league.vigil.id, dogs]}, "Nothing would change"),
        ({"objective": "picnic"}, "picnic"),
        ({"played_on": "2999-01-01"}, "in the future"),
    ):
        refused(league.olga.post(f"battles/{game.id}/amend/", REASON | change), why)
