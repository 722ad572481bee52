import pytest
from django.test import Client
from django.utils import timezone

from campaigns.dates import queries
from campaigns.integrity import verify
from campaigns.models import Attendance, Battle, Campaign, Membership, Night
from rosters.models import Entry
from tests.campaigns.files.test_files import moved
from tests.club import ok, refused


def listed(league):
    return ok(league.olga.get(f"campaigns/{league.id}/dates/")).results


def answer(player, date, coming=True):
    return player.post(f"dates/{date.id}/rsvp/", {"coming": coming})


def asked(player):
    return [card.title for card in ok(player.get("today/")).results if card.kind == "rsvp"]


def test_weekly_dates_keep_their_time_when_the_clocks_change(league, thursdays):
    starts = ["2027-03-18T19:00:00Z", "2027-03-25T19:00:00Z", "2027-04-01T19:00:00+01:00"]
    assert [(each.starts_at, each.venue, each.coming) for each in thursdays] == [(at, "The Hall", []) for at in starts]
    assert listed(league) == thursdays


def test_a_new_time_zone_keeps_the_time_of_coming_dates_only(league, thursdays, clock):
    clock.move_to("2027-03-26T12:00Z")
    league.set(time_zone="America/New_York")
    assert [each.starts_at for each in listed(league)[1:]] == ["2027-03-25T15:00:00-04:00", "2027-04-01T19:00:00-04:00"]
    refused(league.olga.patch(f"campaigns/{league.id}/", {"time_zone": "Mojave"}), "not a time zone")


def test_a_game_is_dated_by_the_leagues_day(league, clock):
    league.set(time_zone="America/Los_Angeles")
    clock.move_to("2027-03-19T03:00Z")
    assert str(Battle.objects.get(pk=league.log().id).played_on) == "2027-03-18"
    for page in (f"/leagues/{league.id}/history/", f"/crews/{league.dogs.id}/history/"):
        assert "18 Mar 2027" in league.ann.browser.get(page).text
    assert "Thu 18 Mar 2027" in league.bob.browser.get("/").text
    assert timezone.get_current_timezone_name() == "UTC"


@pytest.mark.parametrize(
    ("sent", "saying"),
    [
        ({"starts_at": "2027-03-11T19:00", "weeks": 2}, "meets on Thursday 18 March at 19:00 already"),
        ({"starts_at": "9999-12-30T19:00", "weeks": 9}, "Check the year"),
        ({"starts_at": "2027-05-01T19:00", "weeks": 0}, "weeks"),
    ],
)
def test_bad_dates_are_refused_whole(league, thursdays, sent, saying):
    refused(league.olga.post(f"campaigns/{league.id}/dates/", sent), saying)
    assert listed(league) == thursdays


def test_a_player_answers_from_today_and_changes_their_mind(league, thursdays):
    first, ann = thursdays[0], league.ann
    assert asked(ann) == ["Are you coming on Thursday 18 March at 19:00?"]
    assert f'action="/dates/{first.id}/rsvp/"' in ann.browser.get("/").text
    assert ann.browser.post(f"/dates/{first.id}/rsvp/", {"coming": "yes", "back": "today"}).url == "/"
    assert (asked(ann), listed(league)[0].coming) == ([], ["ann"])
    assert "1 coming:</b> ann" in ann.browser.get("/").text
    changed = ok(answer(ann, first, coming=False))
    assert (changed.coming, changed.not_coming, changed.own_answer) == ([], ["ann"], False)


def test_a_date_that_is_called_off_or_over_takes_no_answer(league, thursdays, clock):
    league.olga.browser.post(f"/dates/{thursdays[0].id}/", {"called_off": "yes"})
    refused(answer(league.ann, thursdays[0]), "is called off")
    assert asked(league.ann) == ["Are you coming on Thursday 25 March at 19:00?"]
    assert "Called off" in league.ann.browser.get("/").text
    clock.move_to("2027-03-26T12:00Z")
    refused(answer(league.ann, thursdays[1]), "is over")


def test_moving_to_another_day_asks_again_and_can_be_undone(league, thursdays):
    first, page = thursdays[0], f"/dates/{thursdays[0].id}/"
    ok(answer(league.ann, first))
    league.olga.browser.post(page, {"day": "2027-03-18", "time": "20:00", "venue": "The Pub"})
    later = listed(league)[0]
    assert (later.starts_at, later.venue, later.coming) == ("2027-03-18T20:00:00Z", "The Pub", ["ann"])
    assert ok(league.olga.patch(f"dates/{first.id}/", {"starts_at": "2027-03-19T19:00"})).coming == []
    move = Entry.objects.latest("pk")
    assert move.summary == "Thursday 18 March at 20:00 is moved to Friday 19 March at 19:00"
    ok(answer(league.ann, first, coming=False))
    ok(league.olga.post(f"entries/{move.pk}/undo/", {"reason": "Wrong week"}))
    assert (listed(league)[0], verify()) == (later, [])


def test_the_form_sets_the_zone_with_the_first_dates(league, clock):
    page = f"/leagues/{league.id}/dates/new/"
    sent = {"day": "2027-03-25", "time": "19:00", "weeks": 2, "time_zone": "Europe/Berlin"}
    assert "That day is in the past" in league.olga.browser.post(page, sent | {"day": "2026-03-25"}).text
    league.olga.browser.post(page, sent)
    assert [each.starts_at for each in listed(league)] == ["2027-03-25T19:00:00+01:00", "2027-04-01T19:00:00+02:00"]


def test_tonight_lasts_from_the_morning_until_after_midnight(league, thursdays, clock):
    found = []
    for moment in ("17T23:00", "18T00:30", "19T01:00", "19T04:00"):
        clock.move_to(f"2027-03-{moment}Z")
        found.append(queries.tonight(Campaign.objects.get(pk=league.id)) is not None)
    assert found == [False, True, True, False]


def test_outsiders_see_when_and_where_but_not_who(league, thursdays):
    league.set(public=True, description="All *welcome*")
    ok(answer(league.ann, thursdays[0]))
    for page in (f"/join/{league.invite_code}/", f"/leagues/{league.id}/", f"/leagues/{league.id}/dates/"):
        text = Client().get(page).text
        assert ("Thursday 18 March at 19:00" in text, "The Hall" in text, "coming:" in text) == (True, True, False)
        assert "<em>welcome</em>" in text or page.endswith("/dates/")


def test_a_removed_player_is_no_longer_coming(league, thursdays):
    ok(answer(league.mia, thursdays[0]))
    league.olga.api.delete(f"/api/v1/players/{Membership.objects.get(user=league.mia.user).pk}/")
    assert listed(league)[0].coming == []


def test_every_night_can_be_found_again(league):
    crews = {"crews": [league.dogs.id, league.vigil.id]}
    nights = [ok(league.olga.post(f"campaigns/{league.id}/nights/", crews)).id for _ in range(2)]
    page = league.ann.browser.get(f"/leagues/{league.id}/dates/")
    assert [(night.pk, night.table_count) for night in page.context["page"]] == [(nights[1], 1), (nights[0], 1)]
    assert Night.objects.get(pk=nights[0]).get_absolute_url() in page.text


def test_dates_and_answers_move_with_the_league(league, thursdays):
    ok(answer(league.ann, thursdays[1]))
    moved(league)
    copy = Campaign.objects.latest("pk")
    assert (copy.pk != league.id, copy.time_zone, copy.dates.count()) == (True, "Europe/London", 3)
    assert str(Attendance.objects.get(date__campaign=copy).date) == "Thursday 25 March at 19:00"
    assert verify() == []


def test_a_night_paired_ahead_bears_its_dates_day_and_holds_it(league, thursdays):
    sent = {"crews": [league.dogs.id, league.vigil.id], "date": thursdays[0].id}
    night = ok(league.olga.post(f"campaigns/{league.id}/nights/", sent)).id
    assert str(Night.objects.get(pk=night)) == "League night, 18 Mar 2027"
    refused(league.olga.patch(f"dates/{thursdays[0].id}/", {"called_off": True}), "Discard the pairings first")


def test_the_first_dates_can_begin_today_in_their_own_zone_and_lend_their_venue(league, clock):
    clock.move_to("2027-03-19T00:30Z")
    page = f"/leagues/{league.id}/dates/new/"
    sent = {"day": "2027-03-18", "time": "19:00", "weeks": 1, "venue": "The Hall", "time_zone": "America/Los_Angeles"}
    league.olga.browser.post(page, sent)
    assert [each.starts_at for each in listed(league)] == ["2027-03-18T19:00:00-07:00"]
    assert league.olga.browser.get(page).context["form"]["venue"].initial == "The Hall"
