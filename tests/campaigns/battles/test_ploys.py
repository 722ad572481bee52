"""Ploys where a player looks them up, and a tracked game's finds on their way into the crew's Stash."""

from django.utils.html import strip_tags

from tests.campaigns.tracker.test_tracker import Tracker
from tests.club import ok


def test_the_briefing_and_the_crews_page_show_each_crews_own_ploys(league):
    battle = league.log()
    dogs, vigil = ({ploy.id: ploy for ploy in side.ploys} for side in battle.sides)
    assert list(dogs) == ["teamwork", "second-wind", "lucky-break", "in-moderation", "oh-yeah"]
    assert ("vertibird-drop" in vigil, dogs["teamwork"].when) == (True, "As your Turn ends")
    briefing, crew = (league.ann.browser.get(at).text for at in (f"/battles/{battle.id}/", f"/crews/{league.dogs.id}/"))
    for page in (briefing, crew):
        assert "When a friend Rummages and takes a Chem: It finds a dose of any Rare Chem as well." in strip_tags(page)
    assert ("Vertibird Drop" in briefing, "Vertibird Drop" in crew) == (True, False)


def test_the_server_rolls_a_rummage_and_the_finds_reach_the_stash(league):
    tracker, dogs = Tracker(league), league.dogs
    caps = dogs.caps
    assert "rolled by the server" in tracker.tap("rummage", model="Tom", roll=True).said[0]
    tracker.tap("find", model="Tom", take="med-x", dice=[9, 9])
    tracker.tap("ploy", crew=dogs.id, ploy="in-moderation", chems=["hydra"])
    tracker.tap("retreat", crew=league.vigil.id)
    tracker.tap("leftovers", tokens=1, dice=[2, 7])
    report = league.ann.get(tracker.path).json()["report"]
    ok(league.ann.post(f"battles/{tracker.battle.id}/result/", report | {"winner": dogs.id}))
    assert (dogs.caps - caps, dogs.parts, dogs.chems) == (7, 2, {"med-x": 1, "hydra": 1})


def test_the_report_form_has_room_for_every_chem_that_was_found(league):
    tracker, dogs, rare = Tracker(league), league.dogs, ["whiskey", "buffout", "mentats", "calmex"]
    for chem in rare:
        tracker.tap("set", counter="turn", crew=dogs.id, value=1)
        tracker.tap("set", counter="fatigue", model="Tom", value=0)
        tracker.tap("rummage", model="Tom", dice=[9, 9], take=chem)
    path = f"/battles/{tracker.battle.id}/result/"
    shown = league.ann.browser.get(path).context["form"].sides[0].chems
    assert [field.value() for field in shown] == rare
    league.ann.browser.post(path, {"winner": "draw", **{field.name: field.value() for field in shown}})
    assert dogs.chems == dict.fromkeys(rare, 1)


def test_the_api_says_what_a_crew_can_use_and_what_its_rummage_offers(league):
    tracker, dogs = Tracker(league), league.dogs

    def side(shown):
        return next(crew for crew in shown.crews if crew.id == dogs.id)

    find = side(tracker.tap("rummage", model="Tom", dice=[9, 10])).find
    assert (find["model"], find["caps"], find["parts"], "hydra" in find["chems"]) == (tracker.ids["Tom"], 10, 9, True)
    assert side(tracker.tap("find", model="Tom", take="caps")).find is None
    tracker.tap("set", counter="ploys", crew=dogs.id, value=3)
    tracker.tap("set", counter="fatigue", model="Twitch", value=2)
    crew = side(tracker.tap("ploy", crew=dogs.id, ploy="in-moderation", chems=["hydra"]))
    offers = {offer.id: offer for offer in crew.offers}
    assert (offers["in-moderation"].used, "once a game" in offers["in-moderation"].refused) == (1, True)
    assert (offers["oh-yeah"].refused, offers["oh-yeah"].chems) == ("", ["hydra"])
    assert offers["second-wind"].models == [tracker.ids["Twitch"]]
    assert (crew.resource_points, crew.fortifications) == (0, [])
