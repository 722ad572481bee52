"""Rosters that the job process makes before they are asked for. Each "PDF" is its HTML."""

from pathlib import Path
from types import SimpleNamespace

import pytest

from campaigns.printing import ahead, habits
from rosters.models import Member, Photo
from tests.club import ok


@pytest.fixture
def press(monkeypatch):
    clock, made, press = SimpleNamespace(now=0), [], ahead.Press()
    habits._note.cache_clear()
    monkeypatch.setattr(ahead, "time", SimpleNamespace(monotonic=lambda: clock.now))
    monkeypatch.setattr("rosters.printing.pdf._weasyprint", lambda: pytest)
    monkeypatch.setattr("rosters.printing.pdf.render", lambda each: made.append(each) or each.html.encode())

    def wait(seconds):
        """What is made meanwhile."""
        made.clear()
        for _ in range(seconds):
            clock.now += 1
            press.make_one()
        return [(each.title, each.template, each.paper) for each in made]

    return SimpleNamespace(wait=wait, made=made)


def roster(league, query=""):
    return league.ann.browser.get(f"/crews/{league.dogs.id}/sheet.pdf{query}").text


def test_a_settled_crew_is_made_as_it_was_printed_and_never_served_stale(league, press):
    _ = league.vigil
    roster(league, "?layout=cards&paper=letter")
    assert press.wait(15) == []
    for old, new in (("Tom", "Thomas"), ("Thomas", "Tommy"), ("Tommy", "Tombo")):
        league.dogs.set(old, name=new)
        assert press.wait(6) == []
    assert press.wait(9) == [("Rust Dogs", "cards", "letter")]
    assert ("Tombo" in roster(league, "?layout=cards&paper=letter"), len(press.made)) == (True, 1)
    league.dogs.set("Tombo", name="Fresh")
    assert "Fresh" in roster(league, "?layout=cards&paper=letter")
    assert press.wait(15) == []


def test_crews_paired_tonight_are_made_for_the_address_that_their_players_use(league, press):
    _ = league.folk
    league.ann.browser.get(f"/crews/{league.dogs.id}/")
    ok(league.olga.post(f"campaigns/{league.id}/nights/", {"crews": [league.dogs.id, league.vigil.id]}))
    assert sorted(press.wait(15)) == [("Rust Dogs", "sheet", "a4"), ("Steel Vigil", "sheet", "a4")]
    roster(league)
    assert len(press.made) == 2


def test_an_idle_site_costs_one_query_in_three_seconds(league, press, django_assert_num_queries):
    roster(league)
    press.wait(15)
    with django_assert_num_queries(10):
        press.wait(30)


def test_a_roster_that_fails_is_logged_and_not_tried_again(league, press, monkeypatch, caplog):
    roster(league)
    league.dogs.set("Tom", name="Thomas")
    monkeypatch.setattr("rosters.printing.pdf.render", lambda each: 1 / 0)
    press.wait(130)
    assert caplog.text.count("could not be made ahead") == 1


def test_a_restarted_server_trusts_only_the_html(league, press, settings, monkeypatch):
    roster(league)
    settings.RUN_ID = "another"
    roster(league)
    assert len(press.made) == 1
    settings.RUN_ID = "a new release"
    monkeypatch.setattr("rosters.printing.layouts.undirected", lambda html: html + "A new look")
    assert "A new look" in roster(league)


def test_a_photo_that_is_erased_outside_the_journal_leaves_the_roster(league, press):
    tom = Member.objects.filter(crew=league.dogs.id, name="Tom")
    tom.update(photo=Photo.objects.create(pk="f" * 64, jpeg=b"A portrait"))
    assert "f" * 64 in roster(league)
    tom.update(photo=None)
    assert "f" * 64 not in roster(league)


@pytest.mark.parametrize("damaged", [lambda whole: bytes(len(whole)), lambda whole: whole[:-9]])
def test_kept_files_that_a_power_cut_damaged_stop_no_page_and_no_job(league, press, settings, damaged):
    def visit():
        habits._note.cache_clear()
        assert league.ann.browser.get(f"/crews/{league.dogs.id}/").status_code == 200
        assert "Rust Dogs" in roster(league)

    visit()
    for file in Path(settings.CACHES["pdfs"]["LOCATION"]).rglob("*.djcache"):
        file.write_bytes(damaged(file.read_bytes()))
    assert (press.wait(15), habits.printings()) == ([], [])
    visit()
    assert [each.crew for each in habits.printings()] == [league.dogs.id]
