"""What is kept from one request for the next is never out of date."""

from unittest.mock import patch

import pytest
from django.contrib.auth import get_user_model
from django.core.cache.backends.dummy import DummyCache

from campaigns.coach.queries import tips_for
from rosters.models import Crew, Entry, Member
from tests.club import ok
from web import rate_limits


@pytest.fixture
def made(monkeypatch):
    """The documents that were turned into PDFs. Each "PDF" is its HTML."""
    documents = []
    monkeypatch.setattr("rosters.printing.pdf._weasyprint", lambda: pytest)
    monkeypatch.setattr("rosters.printing.pdf.render", lambda each: documents.append(each) or each.html.encode())
    return documents


def roster(league, crew, query=""):
    return league.ann.browser.get(f"/crews/{crew.id}/sheet.pdf{query}").text


@pytest.mark.parametrize("query", ["", "?layout=cards", "?layout=story"])
def test_an_unchanged_roster_is_made_once_and_counts_once_against_the_limit(league, made, monkeypatch, query):
    monkeypatch.setitem(rate_limits.LIMITS, "pdf", rate_limits.Limit(1, 10, "PDFs", per_user=True))
    assert roster(league, league.dogs, query) == roster(league, league.dogs, query) == made[0].html
    assert len(made) == 1
    assert league.ann.get(f"crews/{league.vigil.id}/sheet.pdf").status_code == 429


def test_a_roster_is_made_again_after_any_change_to_what_it_shows(league, made):
    roster(league, league.dogs)
    league.dogs.set("Tom", name="Thomas")
    assert "Thomas" in roster(league, league.dogs)
    league.set(name="Friday Club")
    assert "Friday Club" in roster(league, league.dogs)
    ok(league.olga.patch(f"campaigns/{league.id}/rulebook/", {"perks": {"power-armor": {"text": "Clanks."}}}))
    assert "Clanks." in roster(league, league.dogs)
    assert 'class="letter' in roster(league, league.dogs, "?paper=letter")


def test_a_roster_shows_an_ability_that_another_crew_unlocked(league, made):
    other = league.crew_of("wasteland-raiders")
    assert "Ascension Ability" not in roster(league, league.dogs)
    league.ascension(other)
    assert "Ascension Ability" in roster(league, league.dogs)


def test_a_kept_roster_is_not_handed_to_a_stranger(league, made):
    roster(league, league.dogs)
    assert league.sam.browser.get(f"/crews/{league.dogs.id}/sheet.pdf").status_code == 404


def test_the_crew_page_and_the_standings_follow_a_change_and_its_undo(league):
    def seen():
        roster, history = (league.ann.browser.get(f"/crews/{league.dogs.id}/{tab}").text for tab in ("", "history/"))
        return "Dead and gone" in roster, "taken back" in history, league.page.standings[0].reputation

    assert seen() == (False, False, 123)
    league.dogs.set("Tom", status="dead")
    assert seen() == (True, False, 123 - 25)
    ok(league.ann.post(f"entries/{Entry.objects.latest('pk').pk}/undo/", {"reason": "A slip"}))
    assert seen() == (False, True, 123)


def test_a_kept_crew_page_offers_corrections_only_to_who_may_make_them(league):
    pages = [player.browser.get(f"/crews/{league.dogs.id}/").text for player in (league.ann, league.bob)]
    assert ["Correct Tom" in page for page in pages] == [True, False]


def test_a_row_of_the_standings_follows_what_changes_without_an_entry_for_its_crew(league):
    def table():
        return league.ann.browser.get(f"/leagues/{league.id}/").text.split("<tbody>")[1].split("</tbody>")[0]

    league.play(winner=league.vigil)
    assert table().index("Steel Vigil") < table().index("Rust Dogs")
    league.set(rank_by="points", win_points=77)
    assert ">77<" in table()
    get_user_model().objects.filter(username="bob").update(username="robert")
    assert "robert" in table()
    own = [
        player.browser.get(f"/leagues/{league.id}/").text.count('class="own"') for player in (league.ann, league.olga)
    ]
    assert own == [1, 0]


def test_a_kept_quest_follows_its_marks_and_offers_ticks_only_to_who_may_make_them(league):
    def seen(player):
        page = player.browser.get(f"/crews/{league.dogs.id}/story/").text
        return 'name="goal"' in page, '<span class="on">' in page

    assert [seen(league.ann), seen(league.bob)] == [(True, False), (False, False)]
    ok(league.ann.post(f"crews/{league.dogs.id}/goals/", {"goal": league.dogs.goals[0].id}))
    assert [seen(league.ann), seen(league.bob)] == [(True, True), (False, True)]


def test_a_change_draws_again_only_the_models_that_it_touches(league):
    def drawn():
        page = league.ann.browser.get(f"/crews/{league.dogs.id}/")
        return [each.name for each in page.templates].count("crews/card.html"), page.text

    assert drawn()[0] > 1
    league.dogs.adjust(caps=77)
    assert drawn()[0] == 0
    league.dogs.set("Tom", name="Thomas")
    count, page = drawn()
    assert (count, "Correct Thomas" in page) == (1, True)
    Member.objects.filter(name="Thomas").update(notes="In a red scarf")
    assert "In a red scarf" in drawn()[1]
    ok(league.olga.patch(f"campaigns/{league.id}/rulebook/", {"perks": {"sticky-fingers": {"text": "Pilfers."}}}))
    assert "Pilfers." in drawn()[1]


def test_kept_advice_is_the_same_as_new_advice_as_a_game_goes_by(league):
    def check():
        crews = list(Crew.objects.order_by("pk"))
        first, kept = tips_for(crews), tips_for(crews)
        with patch("campaigns.coach.queries.cache", DummyCache("", {})):
            assert first == kept == tips_for(crews)
        return [tip.advice.text for tip in kept]

    seen = [check()]
    league.dogs.adjust(caps=500)
    seen.append(check())
    battle = league.play(downed=["Tom"])
    seen.append(check())
    battle.finish()
    check()
    assert seen[0] != seen[1] != seen[2]
