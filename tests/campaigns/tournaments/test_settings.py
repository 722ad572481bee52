from tests.club import ok, refused


def test_a_tournament_has_defaults_and_takes_settings(league):
    cup = ok(league.olga.post("campaigns/", {"name": "Cup", "format": "tournament", "rounds": 4}))
    assert (cup.format, cup.rounds, cup.rating_limit, cup.tier) == ("tournament", 4, 250, 1)
    plan = {"rounds": 2, "schedule": [{"objective": "duel", "minutes": 45}]}
    cup = ok(league.olga.patch(f"campaigns/{cup.id}/", plan))
    assert [(each.number, each.objective, each.minutes) for each in cup.schedule] == [(1, "duel", 45), (2, None, 60)]


def test_the_settings_page_sets_one_round_and_leaves_the_rest(league, cup):
    ok(league.olga.patch(f"campaigns/{cup}/", {"rounds": 3, "schedule": [{"objective": "duel"}]}))
    page = league.olga.browser.get(f"/leagues/{cup}/settings/")
    sent = {"shown": page.context["form"]["shown"].value(), "confirm_every_result": "on", "minutes_2": 90}
    assert league.olga.browser.post(f"/leagues/{cup}/settings/", sent).status_code == 302
    rounds = ok(league.olga.get(f"campaigns/{cup}/")).schedule
    assert [(each.objective, each.minutes) for each in rounds] == [("duel", 60), (None, 90), (None, 60)]


def test_settings_that_make_no_sense_are_refused(league, cup):
    patch = league.olga.patch
    refused(patch(f"campaigns/{cup}/", {"schedule": [{"objective": "ascension"}]}), "Round 1 cannot be")
    refused(patch(f"campaigns/{cup}/", {"rounds": 0}), "rounds")
    refused(patch(f"campaigns/{league.id}/", {"rounds": 3}), "Only a tournament has")
    refused(league.olga.post("campaigns/", {"name": "One", "format": "one-off"}), "format")


def test_what_only_a_league_has_is_refused(league, cup):
    for route in ("gazette/", "statistics/", "hall-of-fame/", "print/campaign.pdf"):
        refused(league.olga.get(f"campaigns/{cup}/{route}"), "Only a league has")
    refused(league.olga.post(f"campaigns/{cup}/seasons/"), "Only a league has seasons")
    refused(league.olga.post(f"campaigns/{cup}/awards/", {"title": "Best", "crew": 1}), "Only a league has awards")
