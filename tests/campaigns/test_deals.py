"""Negotiate Release, and Bounties."""

import pytest

from tests.club import refused


@pytest.fixture
def offered(league):
    """Rust Dogs offers Steel Vigil 20 Caps and 1 Part for Tom."""
    league.dogs.set("Tom", status="captive", captor=league.vigil.id)
    return league.story(parts=1).act("negotiate-release", "Tom").fill(caps=20, parts=1)


@pytest.mark.parametrize(
    ("die", "status", "paid"), [(1, "dead", 0), *((die, "ready", 1) for die in range(2, 10)), (10, "ready", 0)]
)
def test_an_agreed_ransom(league, offered, die, status, paid):
    league.vigil.answer("ransom-offer", choice="accept")
    offered.answer("ransom", dice=[die])
    assert (offered["Tom"].status, offered.caps, offered.parts) == (status, 127 - 20 * paid, 1 - paid)
    assert (league.vigil.caps, league.vigil.parts, league.vigil.actions_left) == (53 + 20 * paid, paid, 2)


@pytest.mark.parametrize("how", ["refused", "no answer", "spent"])
def test_with_no_agreement_the_crew_gains_xp_and_the_captor_rolls_for_free(league, offered, how):
    if how == "no answer":
        offered.skip("ransom")
    else:
        offered.adjust(caps=19 if how == "spent" else 20)
        league.vigil.answer("ransom-offer", choice="accept" if how == "spent" else "refuse")
    assert (offered.xp, league.vigil.steps("ransom-offer")) == (1 if how == "spent" else 1 + 2, [])
    assert offered.why_not("negotiate-release") == "You have tried for it in this Story Phase."
    league.vigil.answer("judge-captive", dice=[10])
    assert (offered["Tom"].status, league.vigil.actions_left) == ("dead", 2)


def test_an_open_offer_holds_nobody_up(league, offered):
    assert offered.actions_left == 1
    assert league.start(offered, league.folk).status == "preparing"


def test_an_offer_lapses_when_the_captor_deals_with_the_captive_first(league, offered):
    league.vigil.act("judge-captive", "Tom").answer("judge-captive", dice=[1])
    assert (offered["Tom"].status, offered.xp) == ("ready", 1)
    assert offered.steps("ransom") == league.vigil.steps("ransom-offer") == []


def test_nobody_offers_more_than_they_have(league):
    league.dogs.set("Tom", status="captive", captor=league.vigil.id)
    dogs = league.story().act("negotiate-release", "Tom")
    refused(dogs.send(values={"caps": 128}), "from 0 to 127")


@pytest.fixture
def wanted(league):
    """Hill Folk has put 15 Caps on Tom."""
    folk = league.story(league.folk, reach=4).act("set-bounty", league.dogs.name, "Tom")
    refused(folk.send(number=5), "from 1 to 4")
    folk.answer(number=3).skip()
    league.vigil.skip()
    assert (folk.reach, league.dogs["Tom"].bounty) == (1, 15)


@pytest.mark.parametrize(("dice", "status", "caps"), [((10, 1), "dead", 15), ((6, 10), "ready", 0)])
def test_a_third_crew_makes_a_wanted_model_keep_the_worse_die(league, wanted, dice, status, caps):
    league.play(downed=["Tom"]).roll("Tom", *dice)
    assert (league.dogs["Tom"].status, league.vigil.caps - 53, league.dogs.xp) == (status, caps, 2)


def test_the_crew_that_set_a_bounty_gains_nothing_from_it(league, wanted):
    league.play(league.dogs, league.folk, downed=["Tom"]).roll("Tom", 1)
    assert (league.dogs["Tom"].status, league.folk.caps) == ("dead", 175)


@pytest.mark.parametrize("collects", [True, False])
def test_a_captor_can_collect_instead_of_rolling(league, wanted, collects):
    league.dogs.set("Tom", status="captive", captor=league.vigil.id)
    vigil = league.story(league.vigil, league.dogs).act("judge-captive", "Tom", "collect" if collects else "roll")
    if not collects:
        vigil.roll(1)
    assert (league.dogs["Tom"].status, vigil.caps, vigil.actions_left) == (
        *(("gone", 68) if collects else ("ready", 53)),
        1,
    )


def test_a_captor_is_bound_by_the_ransom_that_it_agreed(league, offered):
    assert "agreed a ransom" in league.vigil.answer("ransom-offer", choice="accept").why_not("judge-captive")


def test_no_second_offer_is_made_while_the_captor_has_yet_to_roll(league, offered):
    offered.skip("ransom").skip("story-action")
    assert "being discussed" in league.story(offered, league.folk).why_not("negotiate-release")
