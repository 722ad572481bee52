from tests.club import ok


def test_a_tournament_has_defaults_and_takes_settings(league):
    cup = ok(league.olga.post("campaigns/", {"name": "Cup", "format": "tournament", "rounds": 4}))
    assert (cup.format, cup.rounds, cup.rating_limit, cup.tier) == ("tournament", 4, 250, 1)
    plan = {"rounds": 2, "schedule": [{"objective": "duel", "minutes": 45}]}
    cup = ok(league.olga.patch(f"campaigns/{cup.id}/", plan))
    assert [(each.number, each.objective, each.minutes) for each in cup.schedule] == [(1, "duel", 45), (2, None, 60)]
