from campaigns.models import Membership
from rosters.models import Entry
from tests.club import ok, refused


def give(league, title="Best Painted", **winner):
    return league.olga.post(f"campaigns/{league.id}/awards/", {"title": title, **winner})


def given(league):
    return [(each.title, each.holder, each.detail) for each in league.list("hall-of-fame") if each.award]


def undo_last(league, **which):
    ok(league.olga.post(f"entries/{Entry.objects.filter(**which).latest('pk').pk}/undo/", {"reason": "A slip"}))


def test_an_award_goes_to_a_player_a_crew_or_a_model(league):
    ok(give(league, crew=league.dogs.id, citation="All that rust"))
    ok(give(league, "Best Conversion", member=league.vigil["Orr"].id))
    ok(give(league, "Best Sport", player=Membership.objects.get(user=league.bob.user).pk))
    assert given(league) == [
        ("Best Painted", "Rust Dogs", "All that rust"),
        ("Best Conversion", "Orr of Steel Vigil", ""),
        ("Best Sport", "bob", ""),
    ]
    assert "Best Painted" in league.bob.browser.get(f"/leagues/{league.id}/hall-of-fame/").text


def test_a_bad_award_is_refused(league):
    ok(give(league, crew=league.dogs.id))
    refused(give(league, "best painted", crew=league.dogs.id), "has that award already", 409)
    refused(give(league), "exactly one")
    refused(give(league, crew=league.dogs.id, member=league.dogs["Tom"].id), "exactly one")
    refused(give(league, member=999_999), "Model 999999 is not in this league")


def test_an_award_is_given_withdrawn_and_restored_on_the_pages(league):
    browser, form = league.olga.browser, {"title": "Best Painted", "winner": f"crew:{league.dogs.id}"}
    assert browser.post(f"/leagues/{league.id}/awards/new/", form).status_code == 302
    browser.post(f"/leagues/{league.id}/awards/{league.list('awards')[0].id}/withdraw/")
    assert given(league) == []
    undo_last(league)
    assert given(league) == [("Best Painted", "Rust Dogs", "")]


def test_an_award_goes_when_its_crew_is_a_private_draft_again(league):
    ok(give(league, crew=league.dogs.id))
    undo_last(league, kind="entered")
    assert given(league) == []


def test_the_hall_of_fame_shows_its_working(league):
    league.set(rank_by="points")
    league.meet(1)
    assert league.list("hall-of-fame")[0].working.startswith("1 draw × 1 = 1. Level with ")
    league.ascension().finish()
    assert league.list("hall-of-fame")[0].working == "1 win × 3 + 1 draw × 1 + 1 Ascension × 5 = 9."
    page = league.bob.browser.get(f"/leagues/{league.id}/hall-of-fame/").text
    assert "3 for a win, 1 for a draw and 0 for a loss" in page
