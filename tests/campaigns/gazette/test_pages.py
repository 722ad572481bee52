from tests.campaigns.gazette.test_editions import pair
from tests.club import ok


def test_before_the_first_night_the_tab_leads_to_the_chronicle(league):
    page = league.ann.browser.get(f"/leagues/{league.id}/gazette/").text
    assert "The presses stand ready" in page
    assert f"/leagues/{league.id}/chronicle/" in page


def test_the_tab_keeps_the_last_news_until_the_next_night_has_some(league):
    first = pair(league)
    league.play(winner=league.dogs).finish()
    second = pair(league)

    def shown():
        return league.ann.browser.get(f"/leagues/{league.id}/gazette/").context["edition"].night

    assert shown() == first
    league.play()
    assert shown() == second
    assert [(each.night, each.number) for each in league.list("gazette")] == [(second, 2), (first, 1)]
    edition = ok(league.ann.get(f"nights/{first}/gazette/"))
    assert [(each.first["name"], each.drawn) for each in edition.results] == [("Rust Dogs", False)]
    assert edition.headline in league.ann.browser.get(f"/nights/{first}/gazette/").text
