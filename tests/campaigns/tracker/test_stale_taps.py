"""Taps that reach the server after others which their page had not shown."""

from datetime import timedelta
from urllib.parse import urlencode
from uuid import uuid4

import pytest
from django.utils import timezone

from campaigns.battles.services.results import report_result
from campaigns.models import Battle, Tap
from rosters.journal import Actor
from rules.refusal import Refusal
from rules.report import Casualty, Report
from tests.tabs import Tab


class Page:
    """A tracker page on one phone, never drawn again, as when its taps wait. No `phone` means no scripts."""

    def __init__(self, player, phone, path=""):
        self.tab = Tab(player, f"/battles/{Battle.objects.get().pk}/tracker/{path}")
        self.fields = self.tab.form.values | {"phone": phone}

    def send(self, **values):
        return self.tab.browser.post(self.tab.url, self.fields | {"once": uuid4().hex} | values)

    def try_to(self, move, **values):
        return self.send(tap=urlencode({"move": move, **values}))

    def tap(self, move, **values):
        assert self.try_to(move, **values).status_code == 302


def moves():
    return list(Tap.objects.order_by("number").values_list("move", flat=True)[1:])


@pytest.fixture
def ids(league):
    battle = league.log()
    Page(league.ann, "ann").tap("begin", crew=league.dogs.id)
    return {member.name: member.id for crew in battle.crews for member in crew.members}


def test_taps_that_waited_on_one_phone_all_count(league, ids):
    ann = Page(league.ann, "ann")
    Page(league.bob, "bob").tap("ploy", crew=league.vigil.id)
    for _ in range(2):
        ann.tap("ploy", crew=league.dogs.id)
    assert "has 1 left" in str(Tap.objects.get(number=3))
    assert "Meanwhile: Steel Vigil spends a Ploy Token" in ann.try_to("undo").text
    assert moves() == ["ploy"] * 3


def test_a_ploy_entered_on_both_phones_costs_one_token(league, ids):
    ann, bob = Page(league.ann, "ann"), Page(league.bob, "bob")
    ann.tap("ploy", crew=league.dogs.id)
    assert "Meanwhile: Rust Dogs spends a Ploy Token, and has 1 left" in bob.try_to("ploy", crew=league.dogs.id).text
    assert moves() == ["ploy"]


@pytest.mark.parametrize(("player", "phone"), [("bob", "bob"), ("ann", "ann"), ("ann", "")])
def test_a_hurry_from_round_1_is_not_applied_in_round_2(league, ids, player, phone):
    old = Page(league.ann, "ann" if phone else "")
    for crew in (league.dogs, league.vigil):
        Page(getattr(league, player), phone).tap("pass", crew=crew.id)
    answer = old.try_to("act", model=ids["Tom"], action="get-moving", hurry=True)
    assert "Round 2: all Fatigue is gone" in answer.context["refusal"].detail
    assert moves() == ["pass"] * 2


@pytest.mark.parametrize(("phone", "second_key"), [("", "first"), ("ann", "second")])
def test_a_second_attack_through_back_counts_and_a_double_click_does_not(league, ids, phone, second_key):
    form = Page(league.ann, phone, f"attack/{ids['Ratchet']}/")
    shot = {"weapon": "pipe-rifle", "target": ids["Wren"], "free": "on", "how": "dice"}
    for key in ("first", second_key):
        assert [form.send(once=key, **shot).status_code for _ in range(2)] == [302, 302]
        Page(league.ann, phone).tap("apply", drop=True)
    assert moves() == ["attack", "apply"] * 2


def test_without_scripts_a_late_repeat_is_pointed_out(league, ids):
    page, ploy = Page(league.ann, ""), {"once": "same", "tap": f"move=ploy&crew={league.dogs.id}"}
    page.send(**ploy)
    Tap.objects.update(created_at=timezone.now() - timedelta(minutes=1))
    assert "That was counted before: Rust Dogs spends" in page.send(**ploy).text
    assert moves() == ["ploy"]


def test_a_report_must_have_the_casualty_that_the_other_phone_marked(league, ids):
    ann, battle = Actor(league.ann.user, phone="ann", drawn_at=timezone.now()), Battle.objects.get()
    Page(league.ann, "ann").tap("set", model=ids["Dot"], counter="injuries", value=1)
    Page(league.bob, "bob").tap("set", model=ids["Wren"], counter="injuries", value=1)
    with pytest.raises(Refusal, match=r"Meanwhile: Wren: Injuries set to 1\. Wren is Incapacitated"):
        report_result(ann, battle, Report(winner=None))
    report = Report(winner=None, incapacitated=(Casualty(member=ids["Wren"]),))
    assert report_result(ann, battle, report).is_applied


def test_the_attack_page_of_round_1_makes_no_attack_in_round_2(league, ids):
    tab = Tab(league.ann, f"/battles/{Battle.objects.get().pk}/tracker/attack/{ids['Ratchet']}/", "weapon")
    for crew in (league.dogs, league.vigil):
        Page(league.bob, "bob").tap("pass", crew=crew.id)
    assert "Meanwhile: Rust Dogs Passes." in tab.send(target=ids["Wren"], how="roll").text
    assert tab.send(target=ids["Wren"], how="roll").status_code == 302
