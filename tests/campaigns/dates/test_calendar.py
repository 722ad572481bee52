from datetime import UTC, datetime, timedelta

from django.test import Client
from icalendar import Calendar

from campaigns.models import Membership
from rosters.models import Entry
from tests.club import ok


def events(response):
    assert response["Content-Type"] == "text/calendar; charset=utf-8"
    return Calendar.from_ical(response.content).walk("VEVENT")


def reminders(event):
    return [-alarm["trigger"].dt for alarm in event.walk("VALARM")]


def subscribe(league, player):
    return ok(player.post(f"campaigns/{league.id}/calendar-link/")).calendar_url


def test_the_file_has_each_date_with_reminders(league, thursdays):
    first, _, third = events(league.ann.get(f"campaigns/{league.id}/calendar.ics"))
    assert (first.start, third.start) == (datetime(2027, 3, 18, 19, tzinfo=UTC), datetime(2027, 4, 1, 18, tzinfo=UTC))
    assert (first["summary"], first["location"]) == ("Tuesday Club", "The Hall")
    assert reminders(first) == [timedelta(days=1), timedelta(hours=2)]


def test_a_subscription_follows_changes_and_their_undo(league, thursdays):
    link = subscribe(league, league.ann)
    before = events(Client().get(link))
    ok(league.ann.post(f"dates/{thursdays[0].id}/rsvp/", {"coming": False}))
    ok(league.olga.patch(f"dates/{thursdays[1].id}/", {"called_off": True}))
    declined, off, _ = after = events(Client().get(link))
    assert [each["uid"] for each in after] == [each["uid"] for each in before]
    assert (reminders(declined), reminders(off), off["status"]) == ([], [], "CANCELLED")
    ok(league.olga.post(f"entries/{Entry.objects.latest('pk').pk}/undo/", {"reason": "It is on"}))
    again = events(Client().get(link))[1]
    assert again["status"] == "CONFIRMED"
    assert before[1]["sequence"] < off["sequence"] < again["sequence"]


def test_a_link_ends_when_it_is_revoked_or_its_player_goes(league):
    anns, mias = subscribe(league, league.ann), subscribe(league, league.mia)
    assert subscribe(league, league.ann) == anns
    assert anns in league.ann.browser.get(f"/leagues/{league.id}/calendar/").text
    league.ann.browser.post(f"/leagues/{league.id}/calendar/", {"revoke": "1"})
    assert [Client().get(link).status_code for link in (anns, mias)] == [404, 200]
    assert subscribe(league, league.ann) != anns
    league.olga.api.delete(f"/api/v1/players/{Membership.objects.get(user=league.mia.user).pk}/")
    assert Client().get(mias).status_code == 404
