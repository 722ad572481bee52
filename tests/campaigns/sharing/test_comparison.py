from tests.club import RAIDERS, hire, ok, refused


def compared(league, other):
    return league.ann.get(f"crews/{league.dogs.id}/comparison/?with={other}")


def name(model):
    return model and model["member"]["name"]


def test_models_face_their_like_and_the_rest_stand_alone(league):
    mags, _, ratchet, _, dot = RAIDERS["members"]
    members = [mags, dot | {"name": "Dash"}, ratchet, hire("Second", "scavver", "pipe-rifle")]
    found = ok(compared(league, ok(league.ann.post("crews/", RAIDERS | {"members": members, "hazard": "bog"})).id))
    assert [(name(pair.ours), name(pair.theirs), pair.alike) for pair in found.pairs] == [
        ("Mags", "Mags", True),
        ("Dot", "Dash", True),
        ("Ratchet", "Ratchet", True),
        ("Tom", "Second", False),
        ("Twitch", None, False),
    ]
    facts = {fact.label: (fact.ours, fact.theirs) for fact in found.facts}
    assert (facts["Rating"], facts["Models"], facts["Hazard"]) == (("123", "99"), ("5", "4"), ("Minefield", "Bog"))


def test_a_crew_against_itself_as_founded_names_what_has_changed(league):
    strength = league.dogs["Mags"].stats["S"]
    league.dogs.set("Mags", stats={"S": strength + 1})
    (pair,) = (each for each in ok(compared(league, "founded")).pairs if not each.alike)
    assert (pair.ours["differences"], pair.theirs["differences"]) == (
        [f"Strength {strength + 1}"],
        [f"Strength {strength}"],
    )
    assert f"Strength {strength + 1}" in league.ann.browser.get(f"/crews/{league.dogs.id}/compare/?with=founded").text


def test_another_players_draft_is_neither_offered_nor_compared(league):
    secret, rival = ok(league.bob.post("crews/", RAIDERS | {"name": "Secret Plan"})), league.vigil
    page = league.ann.browser.get(f"/crews/{league.dogs.id}/compare/").text
    assert (f"?with={rival.id}" in page, "Secret Plan" in page) == (True, False)
    refused(compared(league, secret.id), "no crew", 404)
    refused(compared(league, "steel"), "by its id")
