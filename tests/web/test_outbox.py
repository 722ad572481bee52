"""What the server answers to a tap from the outbox."""

import pytest
from django.test import Client

from campaigns.models import Membership, Pack, Transfer


@pytest.fixture
def olga(league):
    client = Client(enforce_csrf_checks=True, headers={"X-Outbox": str(league.olga.user.pk), "X-CSRFToken": "a" * 32})
    client.force_login(league.olga.user, "django.contrib.auth.backends.ModelBackend")
    client.cookies["csrftoken"] = "a" * 32
    return client


def add_guest(client, league, name="Gus"):
    return client.post(f"/leagues/{league.id}/people/", {"once": "a", "name": name})


def guests():
    return Membership.objects.exclude(guest_code="")


def test_a_saved_tap_names_the_next_page_however_often_it_is_sent(league, olga):
    answers = [add_guest(olga, league) for _ in range(2)]
    expected = (200, "answered", f"/players/{guests().get().pk}/")
    assert [(each.status_code, each["X-Outbox"], each["X-Outbox-Next"]) for each in answers] == [expected] * 2


def test_a_refusal_is_marked_as_ours_and_leads_nowhere(league, olga):
    answer = add_guest(olga, league, name="")
    assert (answer.status_code, answer["X-Outbox"], "X-Outbox-Next" in answer) == (400, "answered", False)


def test_a_tap_is_not_taken_from_a_visitor_or_under_another_account(league, olga):
    olga.force_login(league.ann.user, "django.contrib.auth.backends.ModelBackend")
    as_another = add_guest(olga, league)
    olga.logout()
    assert (as_another.status_code, add_guest(olga, league).status_code, guests().count()) == (401, 401, 0)


def test_a_phone_that_lost_its_csrf_cookie_gets_one_and_tries_later(league, olga):
    del olga.cookies["csrftoken"]
    answer = add_guest(olga, league)
    assert (answer.status_code, "csrftoken" in answer.cookies, guests().count()) == (503, True, 0)


def test_the_outbox_is_no_way_round_the_csrf_check(league, olga):
    olga.cookies["csrftoken"] = "b" * 32
    assert (add_guest(olga, league).status_code, guests().count()) == (403, 0)


@pytest.mark.parametrize(("page", "table"), [("print", Pack), ("exports", Transfer)])
def test_an_order_that_is_sent_again_after_it_was_done_is_not_made_twice(league, olga, page, table, monkeypatch):
    monkeypatch.setattr("rosters.printing.pdf._weasyprint", lambda: pytest)
    _ = league.dogs
    counts = []
    for once in "aab":
        answer = olga.post(f"/leagues/{league.id}/{page}/", {"once": once, "crews": "everyone", "paper": "a4"})
        assert "X-Outbox-Next" in answer
        counts.append(table.objects.update(status="done"))
    assert counts == [1, 1, 2]
