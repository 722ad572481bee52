"""Taps that reach the server after others which their page had not shown."""

from datetime import timedelta

import pytest
from django.utils import timezone

from campaigns.battles.services.results import report_result
from campaigns.models import Battle, Tap
from campaigns.tracker import services
from rosters.journal import Actor
from rules.refusal import Refusal
from rules.report import Casualty, Report
from rules.tracker import move_of
from tests.tabs import Tab


class Page:
    """The tracker on one phone. It is never drawn again, as when its taps wait."""

    def __init__(self, player, phone):
        self.user, self.phone, self.battle = player.user, phone, Battle.objects.get()
        self.seen, self.drawn_at = Tap.objects.count(), timezone.now()

    def actor(self, **key):
        return Actor(self.user, phone=self.phone, drawn_at=self.drawn_at, **key)

    def tap(self, move, key=None, **values):
        by = self.actor(key=key) if key else self.actor()
        return services.make_move(by, self.battle, move_of({"move": move, **values}), seen=self.seen)

    def undo(self):
        return services.undo_tap(self.actor(), self.battle, seen=self.seen)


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
    with pytest.raises(Refusal, match="Meanwhile: Steel Vigil spends a Ploy Token"):
        ann.undo()


def test_a_ploy_entered_on_both_phones_costs_one_token(league, ids):
    ann, bob = Page(league.ann, "ann"), Page(league.bob, "bob")
    ann.tap("ploy", crew=league.dogs.id)
    with pytest.raises(Refusal, match="Meanwhile: Rust Dogs spends a Ploy Token, and has 1 left"):
        bob.tap("ploy", crew=league.dogs.id)


@pytest.mark.parametrize(("player", "phone"), [("bob", "bob"), ("ann", "ann"), ("ann", "")])
def test_a_hurry_from_round_1_is_not_applied_in_round_2(league, ids, player, phone):
    old = Page(league.ann, "ann" if phone else "")
    for crew in (league.dogs, league.vigil):
        Page(getattr(league, player), phone).tap("pass", crew=crew.id)
    with pytest.raises(Refusal, match="Round 2: all Fatigue is gone"):
        old.tap("act", model=ids["Tom"], action="get-moving", hurry=True)


@pytest.mark.parametrize(("phone", "second_key"), [("", "first"), ("ann", "second")])
def test_a_second_attack_through_back_counts_and_a_double_click_does_not(league, ids, phone, second_key):
    form = Page(league.ann, phone)
    shot = {"model": ids["Ratchet"], "weapon": "pipe-rifle", "target": ids["Wren"], "free": True}
    for key in ("first", second_key):
        assert form.tap("attack", key, **shot) == form.tap("attack", key, **shot)
        Page(league.ann, phone).tap("apply", drop=True)
    assert list(Tap.objects.order_by("number").values_list("move", flat=True)[1:]) == ["attack", "apply"] * 2


def test_without_scripts_a_late_repeat_is_pointed_out(league, ids):
    page = Page(league.ann, "")
    page.tap("ploy", "once", crew=league.dogs.id)
    Tap.objects.update(created_at=timezone.now() - timedelta(minutes=1))
    with pytest.raises(Refusal, match="That was counted before: Rust Dogs spends"):
        page.tap("ploy", "once", crew=league.dogs.id)


def test_a_report_must_have_the_casualty_that_the_other_phone_marked(league, ids):
    ann = Page(league.ann, "ann")
    ann.tap("set", model=ids["Dot"], counter="injuries", value=1)
    Page(league.bob, "bob").tap("set", model=ids["Wren"], counter="injuries", value=1)
    with pytest.raises(Refusal, match=r"Meanwhile: Wren: Injuries set to 1\. Wren is Incapacitated"):
        report_result(ann.actor(), ann.battle, Report(winner=None))
    report = Report(winner=None, incapacitated=(Casualty(member=ids["Wren"]),))
    assert report_result(ann.actor(), ann.battle, report).is_applied


def test_the_attack_page_of_round_1_makes_no_attack_in_round_2(league, ids):
    tab = Tab(league.ann, f"/battles/{Battle.objects.get().pk}/tracker/attack/{ids['Ratchet']}/", "weapon")
    for crew in (league.dogs, league.vigil):
        Page(league.bob, "bob").tap("pass", crew=crew.id)
    assert "Meanwhile: Rust Dogs Passes." in tab.send(target=ids["Wren"], how="roll").text
    assert tab.send(target=ids["Wren"], how="roll").status_code == 302
