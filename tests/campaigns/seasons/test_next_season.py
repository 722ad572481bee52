import pytest
from django.core.management import call_command

from campaigns.files.league_file import exported
from campaigns.files.league_import import import_league
from campaigns.models import Campaign, Membership
from campaigns.people.services import claim_guest
from campaigns.seasons.queries import next_name
from rosters.journal import Actor
from rosters.models import Member
from rules.rulebook import builtin
from tests.club import RAIDERS, Crew, ok, refused, stored


def send_next(league, headers=None, **carried):
    return league.olga.post(f"campaigns/{league.id}/seasons/", carried, **headers or {})


def next_season(league, **carried):
    ok(league.olga.post(f"campaigns/{league.id}/season/", {"over": True}))
    return ok(send_next(league, **carried))


def assert_sound(league, season):
    """The new season stands alone: its export opens, and `verify` finds nothing in any of the three."""
    import_league(Actor(league.sam.user), exported(league.olga.user, Campaign.objects.get(pk=season.id)).encode())
    call_command("verify")


@pytest.mark.parametrize(
    ("name", "then"),
    [("Club", "Club, season 2"), ("Club, season 9", "Club, season 10"), ("Season 1", "Season 2")],
)
def test_the_name_counts_on(name, then):
    assert next_name(name) == then


def test_people_settings_and_house_rules_go_on_and_crews_only_if_wanted(league):
    assert league.dogs.id
    league.set(rank_by="wins")
    Campaign.objects.update(venue="The Red Rocket")
    ok(league.olga.patch(f"campaigns/{league.id}/rulebook/", {"weapons": {"44-pistol": {"range": 20}}}))
    season = next_season(league)
    old, new = Campaign.objects.get(pk=league.id), Campaign.objects.get(pk=season.id)
    assert (new.name, new.rank_by, new.venue) == ("Tuesday Club, season 2", "wins", "The Red Rocket")
    assert (new.book.weapons["44-pistol"].range, new.ended_at, season.standings) == (20, None, [])
    assert dict(new.memberships.values_list("user__username", "organiser")) == {"olga": True, "ann": False}
    assert new.invite_code != old.invite_code
    assert ok(league.ann.get(f"campaigns/{league.id}/seasons/")).next == new.pk
    assert ok(league.ann.get(f"campaigns/{new.pk}/seasons/")).previous == old.pk


@pytest.mark.parametrize(("keeps_reach", "reach"), [(True, 7), (False, builtin().values.starting_reach)])
def test_crews_play_on_with_their_captives_and_the_old_season_stays(league, keeps_reach, reach):
    battle = league.play(winner=league.vigil, downed=["Tom", "Dot"])
    battle.roll("Tom", 2)
    battle.roll("Dot", 1)
    battle.finish()
    league.dogs.adjust(reach=7, caps=31)
    before = stored()
    season = next_season(league, crews=True, reach=keeps_reach)
    rows = {row.name: row for row in season.standings}
    dogs, vigil = Crew(league.ann, rows["Rust Dogs"].crew), Crew(league.bob, rows["Steel Vigil"].crew)
    assert (dogs.caps, dogs.reach, rows["Steel Vigil"].played) == (31, reach, 0)
    assert {each.name for each in dogs.members} == {"Mags", "Tom", "Ratchet", "Twitch"}
    assert Member.objects.get(pk=dogs["Tom"].id).captor_id == vigil.id
    league.play(dogs, vigil, winner=dogs).finish()
    assert all(row in stored()[table] for table, rows in before.items() for row in rows)
    assert_sound(league, season)


def test_legends_legacies_and_abilities_go_on_without_their_crew_in_the_standings(league):
    battle = league.ascension()
    battle.answer(of="Mags", choice="legend")
    battle.answer(of="Tom", choice="noble-end")
    battle.answer(of="Dot", choice="legend")
    battle.finish()
    was = league.page
    assert [len(was.legends), len(was.legacies), len(was.abilities)] == [2, 1, 1]
    season = next_season(league, legacies=True)
    assert [(each.name, each.fee) for each in season.legends] == [(each.name, each.fee) for each in was.legends]
    assert (season.abilities, season.standings) == (was.abilities, [])
    assert ok(league.ann.get(f"campaigns/{season.id}/hall-of-fame/")).results == []
    heir = ok(league.ann.post("crews/", RAIDERS | {"campaign": season.id, "legacies": [season.legacies[0].id]}))
    assert (heir.status, league.page.legacies) == ("active", was.legacies)
    assert_sound(league, season)


def test_it_waits_for_the_end_and_for_open_rolls_and_starts_once(league):
    battle = league.play(downed=["Tom"])
    refused(send_next(league), "is not over")
    ok(league.olga.post(f"campaigns/{league.id}/season/", {"over": True}))
    refused(send_next(league, crews=True), "still open for Rust Dogs")
    battle.roll("Tom", 6)
    page = f"/leagues/{league.id}/season/next/"
    assert league.olga.browser.get(page).text.count("Finish for them") == 2
    for crew in battle.crews:
        assert league.olga.browser.post(f"/crews/{crew.id}/finish/", {"back": "season"}).url == page
    first, again = (ok(send_next(league, {"Idempotency-Key": "k"}, crews=True)) for _ in range(2))
    assert first.id == again.id
    refused(send_next(league), "started already", 409)


def test_claiming_a_guest_takes_over_both_seasons(league):
    guest = ok(league.olga.post(f"campaigns/{league.id}/guests/", {"name": "Gus"}))
    ok(league.olga.post(f"crews/{league.dogs.id}/player/", {"player": guest.id}))
    season = next_season(league, crews=True)
    code = Membership.objects.exclude(guest_code="").get(campaign=season.id).guest_code
    assert claim_guest(Actor(league.sam.user), code).pk == season.id
    for pk in (league.id, season.id):
        assert [row.player for row in ok(league.sam.get(f"campaigns/{pk}/")).standings] == ["sam"]
    assert not Membership.objects.exclude(guest_code="").exists()
    assert_sound(league, season)
