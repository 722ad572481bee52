"""The chronicle, and a model's career."""

from tests.club import RAIDERS, ok


def test_the_story_is_told_in_sentences_with_the_players_notes(league):
    battle = league.play(objective="pillage", winner=league.dogs, downed=["Tom", "Wren"], notes="We took the lot.")
    battle.roll("Tom", 1)
    battle.roll("Wren", 6)
    ok(league.bob.post(f"battles/{battle.id}/notes/", {"text": "Never again."}))
    assert [(each.text, each.quote) for each in league.list("chronicle")[:3]] == [
        ("bob looks back on Rust Dogs v Steel Vigil.", "Never again."),
        ("Tom of Rust Dogs dies.", ""),
        ("Rust Dogs beats Steel Vigil on the Home Turf of Steel Vigil, in a game of Pillage.", "We took the lot."),
    ]
    assert [each.name for each in league.list("memorial")] == ["Tom"]
    ok(battle.act(league.olga, "undo"))
    assert (league.list("chronicle")[0].text, league.list("memorial")) == ("Steel Vigil enters the league.", [])


def test_a_models_career(league):
    tom = league.dogs["Tom"].id
    league.story(xp=3).act("crew-training", "Tom", "Luck")
    battle = league.play(incapacitated=[{"member": league.vigil["Wren"].id, "by": tom}, {"member": tom}])
    battle.roll("Tom", 2)
    career = ok(league.bob.get(f"crews/{league.dogs.id}/members/{tom}/career/"))
    assert (career.games, career.downed, career.fell) == (2, 1, 1)
    assert [event.text for event in career.events] == [
        "Tom signs on as a Veteran.",
        "Tom gains 1 Luck and 15 Rating.",
        "Tom is now a Captive of Steel Vigil.",
    ]


def test_a_career_reads_as_a_story(league):
    tom, wren, orr = league.dogs["Tom"].id, league.vigil["Wren"].id, league.vigil["Orr"].id
    league.story(xp=3).act("crew-training", "Tom", "Luck")
    blows = [{"member": wren, "by": tom, "weapon": "sawn-off-shotgun"}, {"member": tom, "by": orr}]
    league.play(winner=league.dogs, incapacitated=blows).roll("Tom", 2)
    career = ok(league.bob.get(f"crews/{league.dogs.id}/members/{tom}/career/"))
    assert [each.text for each in career.story] == [
        "Tom signs on as a Veteran.",
        "A draw with Steel Vigil, in Duel.",
        "Tom gains 1 Luck and 15 Rating.",
        "A win over Steel Vigil, in Duel. Tom downs Wren with the Sawn-off Shotgun, and falls to Orr.",
        "Tom is now a Captive of Steel Vigil.",
    ]
    assert ([(each.name, each.times) for each in career.victims], career.upgrades) == ([("Wren", 1)], ["Luck"])
    assert "Wren of Steel Vigil" in league.bob.browser.get(f"/crews/{league.dogs.id}/models/{tom}/").text


def test_the_page_tells_each_battle_with_its_consequences_under_it(league):
    first = league.play(downed=["Tom", "Dot"])
    league.play(league.folk, league.found(league.bob, RAIDERS, name="Strays"))
    first.roll("Tom", 1)
    first.roll("Dot", 2)
    chapters = league.ann.browser.get(f"/leagues/{league.id}/chronicle/").context["chapters"]
    assert [[each.text for each in chapter.consequences] for chapter in chapters if chapter.is_battle] == [
        [],
        ["Tom of Rust Dogs dies.", "Dot of Rust Dogs is now a Captive of Steel Vigil."],
    ]
    assert not any("Tom" in chapter.opening.text for chapter in chapters)


def test_namesakes_are_told_apart(league):
    league.vigil.set("Wren", name="Tom")
    ours, theirs = league.dogs["Tom"].id, league.vigil["Tom"].id
    league.play(incapacitated=[{"member": ours}, {"member": theirs}])
    league.vigil.answer("aftermath", dice=[1])
    league.dogs.set("Tom", name="Thomas")
    league.dogs.answer("aftermath", dice=[1])
    told = [each.text for each in league.list("chronicle")[:2]]
    assert told == ["Thomas of Rust Dogs dies.", "Tom of Steel Vigil dies."]
