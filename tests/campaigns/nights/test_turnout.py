from datetime import timedelta

from campaigns.models import LeagueDate, Night
from tests.campaigns.nights.evening import paired, tonight
from tests.club import RAIDERS, ok, refused


def ticked(league, query=""):
    page = league.olga.browser.get(f"/leagues/{league.id}/nights/new/{query}")
    return set(page.context["form"]["crews"].initial)


def test_the_page_starts_from_who_is_coming_or_has_checked_in(league):
    dogs, vigil, folk = league.dogs.id, league.vigil.id, league.folk.id
    assert ticked(league) == {dogs, vigil, folk}
    date = tonight(league, coming=[league.ann])
    league.bob.browser.post(f"/leagues/{league.id}/check-in/")
    assert "You are checked in" in league.bob.browser.get(f"/leagues/{league.id}/check-in/").text
    assert (ticked(league), ticked(league, "?only=checked-in")) == ({dogs, vigil}, {vigil})
    turnout = ok(league.olga.get(f"campaigns/{league.id}/turnout/"))
    assert {each.crew: each.answer for each in turnout.crews} == {dogs: "coming", vigil: "checked-in", folk: ""}
    league.olga.browser.post(f"/leagues/{league.id}/nights/new/", {"crews": [dogs, vigil]})
    assert Night.objects.get().date == date


def test_a_night_can_be_paired_ahead_for_the_next_date(league):
    crews = {league.dogs.id, league.vigil.id, league.folk.id} - {league.folk.id}
    date = tonight(league, coming=[league.ann, league.bob])
    LeagueDate.objects.update(starts_at=date.starts_at + timedelta(days=3))
    assert ticked(league) == crews
    for sent in ({"for_date": "on"}, {}):
        league.olga.browser.post(f"/leagues/{league.id}/nights/new/", {"crews": list(crews), **sent})
    assert [night.date for night in Night.objects.order_by("pk")] == [date, None]


def test_a_no_counts_even_if_nobody_has_said_yes(league):
    expected = {league.dogs.id, league.vigil.id, league.folk.id} - {league.vigil.id}
    tonight(league, not_coming=[league.bob])
    assert ticked(league) == expected


def test_checking_in_needs_a_date_today(league):
    refused(league.ann.post(f"campaigns/{league.id}/check-in/"), "no date today")
    date = tonight(league, not_coming=[league.ann])
    answer = ok(league.ann.post(f"campaigns/{league.id}/check-in/"))
    assert (answer.date, answer.checked_in) == (date.pk, True)


def test_the_organiser_is_warned_before_pairing_and_after(league):
    twins = league.found(league.ann, RAIDERS, name="Twins")
    league.play(league.dogs, league.vigil, downed=["Tom"])
    league.start(twins, league.folk)
    page = league.olga.browser.get(f"/leagues/{league.id}/nights/new/").text
    held = ["Rust Dogs owes rolls from its last battle.", "Hill Folk is still in a battle."]
    assert all(words in page for words in (*held, "ann plays Rust Dogs and Twins"))
    night = paired(league, pinned=[(league.dogs, league.folk), (twins, league.vigil)])
    warnings = ok(league.olga.get(f"nights/{night.id}/warnings/")).warnings
    assert {*held, "ann is at 2 tables, with Rust Dogs and Twins."} <= set(warnings)
    assert held[0] in league.olga.browser.get(night.web_url).text
