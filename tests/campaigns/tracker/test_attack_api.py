from tests.campaigns.tracker.test_tracker import Tracker
from tests.club import ok


def test_an_attack_by_its_hits_with_confusion_and_undo(league):
    tracker = Tracker(league)
    wren = tracker.ids["Wren"]
    shot = {"model": tracker.ids["Ratchet"], "weapon": "pipe-rifle", "target": wren, "full_rules": True}
    tracker.tap("set", model="Wren", counter="harm", value=3)
    planned = ok(league.ann.post(f"{tracker.path}plan/", shot))
    assert [(each.id, each.odds) for each in planned.targets] == [(wren, planned.odds)]

    attack = tracker.tap("attack", **shot, hits=1).attack
    assert (attack["rolls"], attack["wanted"], attack["hits"], attack["luck_hits"]) == ([[]], None, 1, 0)
    assert attack["targets"] == [{"id": wren, "critical": False, "damage": 1, "result": "harm", "redirects": []}]

    friend, *others = tracker.tap("apply").confusion
    assert tracker["Wren"].incapacitated
    assert tracker.tap("confusion", model=friend, outcome="fled").confusion == others
    assert tracker.undo().confusion == [friend, *others]
