"""What an edition says. The Reputations are Hill Folk 75, Rust Dogs 123 and Steel Vigil 197."""

from campaigns.gazette import queries
from campaigns.models import Challenge, Night
from tests.club import ok

REASON = {"reason": "It was entered wrongly"}


def pair(league):
    """A night with Rust Dogs against Steel Vigil, and a bye for Hill Folk."""
    table, _ = [league.dogs.id, league.vigil.id], league.folk
    return ok(league.olga.post(f"campaigns/{league.id}/nights/", {"pinned": [table]})).id


def read(night):
    return queries.edition(Night.objects.get(pk=night))


def kinds(edition):
    return [story.kind for story in (edition.lead, *edition.stories)]


def test_before_any_result_it_gives_the_pairings(league):
    edition = read(pair(league))
    assert (edition.number, kinds(edition), edition.results) == (1, ["waiting"], [])
    assert "Rust Dogs v Steel Vigil" in edition.lead.text
    assert "Hill Folk" in edition.briefs[0]


def test_a_win_by_the_far_weaker_crew_is_an_upset(league):
    night = pair(league)
    league.play(winner=league.dogs)
    edition = read(night)
    assert (edition.lead.kind, edition.lead.crew.name) == ("upset", "Rust Dogs")
    assert ("123" in edition.lead.text and "197" in edition.lead.text) or "74" in edition.lead.text
    assert queries.headlines(Night.objects.get(pk=night).campaign) == [edition.headline]


def test_the_favourites_win_is_only_the_game_of_the_night(league):
    night = pair(league)
    league.play(winner=league.vigil)
    assert kinds(read(night)) == ["win"]


def test_an_ascension_leads(league):
    night = pair(league)
    league.ascension()
    edition = read(night)
    assert (edition.lead.kind, edition.lead.crew.name, edition.grudges) == ("ascension", "Rust Dogs", [])
    assert "Steel Vigil" in edition.lead.text


def test_a_failed_ascension_is_not_called_an_annihilation(league):
    night = pair(league)
    league.ascension(tokens=0)
    lead = read(night).lead
    assert (lead.kind, "Ascension" in lead.text, "Annihilation" in lead.text) == ("wiped-out", True, False)


def test_a_disputed_result_is_told_as_such(league):
    night = pair(league)
    ok(league.play(winner=league.dogs).act(league.bob, "dispute"))
    edition = read(night)
    assert "disputed" in edition.lead.text
    assert "disputed" in edition.results[0].details


def test_a_fourth_meeting_foretells_the_annihilation_that_leads_the_next_edition(league):
    first = pair(league)
    league.meet(4)
    second = pair(league)
    league.start().report(winner=league.vigil)
    (grudge,) = read(first).grudges
    assert grudge.annihilation
    assert "four meetings" in grudge.text.lower()
    lead = read(second).lead
    assert (lead.kind, lead.crew.name) == ("wiped-out", "Rust Dogs")
    assert "five games" in lead.text
    assert "no wins" in lead.text


def test_a_dead_leader_gets_the_lead_and_an_obituary_until_the_roll_is_undone(league):
    night = pair(league)
    mags, orr, wren = league.dogs["Mags"].id, league.vigil["Orr"].id, league.vigil["Wren"].id
    league.play(winner=league.dogs, incapacitated=[{"member": wren, "by": mags}]).finish()
    battle = league.play(winner=league.vigil, incapacitated=[{"member": mags, "by": orr, "weapon": "gatling-laser"}])
    battle.roll("Mags", 1)
    edition = read(night)
    (obituary,) = edition.obituaries
    assert kinds(edition) == ["upset", "leader-dead"]
    assert "Orr of Steel Vigil" in obituary.death
    assert "Gatling Laser" in obituary.death
    assert all(fact in obituary.career for fact in ("two games", "one win", "Wren"))
    assert "Mags" in edition.grudges[0].text

    ok(league.olga.post(f"entries/{league.list('history')[0].id}/undo/", REASON))
    assert (read(night).obituaries, kinds(read(night))) == ([], ["upset"])


def test_a_roll_made_a_week_late_belongs_to_the_night_of_its_game(league):
    first = pair(league)
    battle = league.play(downed=["Tom"])
    second = pair(league)
    battle.roll("Tom", 1)
    assert [[each.model.name for each in read(night).obituaries] for night in (first, second)] == [["Tom"], []]


def test_an_old_edition_follows_an_amendment_and_nothing_else(league):
    first = pair(league)
    battle = league.play(winner=league.dogs).finish()
    printed = read(first)
    pair(league)
    league.play(winner=league.vigil, downed=["Tom"]).roll("Tom", 2)
    league.vigil.adjust(reach=9)
    assert read(first) == printed

    ok(league.olga.post(f"battles/{battle.id}/amend/", REASON | {"winner": league.vigil.id}))
    edition = read(first)
    assert ([each.first.name for each in edition.results], kinds(edition)) == (["Steel Vigil"], ["win"])


def test_bounties_and_captives_get_posters(league):
    night = pair(league)
    league.story(league.folk, reach=4).act("set-bounty", league.dogs.name, "Tom").answer(number=3).skip()
    league.vigil.skip()
    league.play(downed=["Dot"]).roll("Dot", 2)
    bounty, captive = read(night).posters
    assert [(each.model.name, each.caps) for each in (bounty, captive)] == [("Tom", 15), ("Dot", 0)]
    assert "Hill Folk" in bounty.text
    assert "Steel Vigil" in captive.text
    assert "15 Caps" in league.ann.browser.get(f"/nights/{night}/gazette/").text


def test_climbers_are_counted_from_the_night_before(league):
    league.set(rank_by="wins", bye_counts_as="draw")
    first = pair(league)
    league.play(winner=league.dogs).finish()
    second = pair(league)
    for _ in range(3):
        league.play(winner=league.vigil).finish()
    assert read(first).climbers == []
    edition = read(second)
    assert [(each.crew.name, each.before, each.after) for each in edition.climbers] == [("Steel Vigil", 2, 1)]
    assert kinds(edition) == ["top", "streak"]


def test_an_accepted_challenge_is_a_grudge_match_until_it_is_played(league):
    night = pair(league)
    Challenge.objects.create(
        campaign_id=league.id, challenger_id=league.folk.id, challenged_id=league.dogs.id, status="accepted"
    )
    assert [(each.first.name, each.second.name) for each in read(night).grudges] == [("Rust Dogs", "Hill Folk")]
    league.play(league.folk, league.dogs)
    assert read(night).grudges == []


def test_a_captured_leader_a_rampage_and_a_new_tier_are_news_in_that_order(league):
    night = pair(league)
    orr = league.vigil["Orr"].id
    downed = [{"member": league.dogs[name].id, "by": orr} for name in ("Mags", "Tom", "Dot")]
    league.play(winner=league.vigil, retreated=league.dogs, incapacitated=downed).roll("Mags", 2)
    league.vigil.adjust(tier=2)
    edition = read(night)
    assert kinds(edition) == ["leader-captive", "rampage", "tier"]
    assert "Mags, Tom and Dot" in edition.stories[0].text
    assert "three models" in edition.results[0].details.lower()


def test_the_game_of_the_night_is_told_in_other_words_than_its_result(league):
    night = pair(league)
    league.play(winner=league.vigil)
    edition = read(night)
    assert edition.results[0].text not in edition.lead.text


def test_nobody_is_beaten_in_a_forfeit(league):
    night = pair(league)
    ok(league.ann.post(f"crews/{league.dogs.id}/forfeit/", {"opponent": league.vigil.id}))
    assert "<i>won by forfeit against</i> Rust Dogs" in league.ann.browser.get(f"/nights/{night}/gazette/").text
