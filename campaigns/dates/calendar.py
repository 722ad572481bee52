"""A league's dates as an iCalendar file."""

from datetime import UTC, timedelta

import icalendar
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from campaigns.dates import queries
from campaigns.models import Attendance, Campaign, LeagueDate
from web.requests import site_of
from web.responses import download

LASTS = timedelta(hours=3)
REMINDERS = (timedelta(days=1), timedelta(hours=2))
REFRESH = timedelta(hours=6)


def response(request: HttpRequest, campaign: Campaign, user_id: int | None) -> HttpResponse:
    file = download(_calendar(campaign, user_id, site_of(request)).to_ical(), campaign.name, "ics")
    file["Cache-Control"] = "private, no-cache"
    return file


def _calendar(campaign: Campaign, user_id: int | None, site: str) -> icalendar.Calendar:
    """It names no player. A date that this one cannot come to has no reminders."""
    calendar = icalendar.Calendar()
    calendar.add("prodid", "-//Wasteland Ledger//League dates//EN")
    calendar.add("version", "2.0")
    calendar.add("x-wr-calname", icalendar.vText(campaign.name))
    calendar.add("refresh-interval", icalendar.vDuration(REFRESH), parameters={"VALUE": "DURATION"})
    refusals = Attendance.objects.filter(date__campaign=campaign, user=user_id, coming=False, void=False)
    declined = set(refusals.values_list("date", flat=True))
    # An app takes a change only with a higher number. This one also rises with an undo, or a new venue for the league.
    sequence = campaign.records.count()
    for date in queries.dates(campaign):
        is_off = date.called_off or bool(campaign.ended_at and date.starts_at > campaign.ended_at)
        event = _event(date, site, is_off=is_off)
        event.add("sequence", sequence)
        for before in () if is_off or date.pk in declined else REMINDERS:
            event.add_component(_reminder(campaign, before))
        calendar.add_component(event)
    return calendar


def _event(date: LeagueDate, site: str, *, is_off: bool) -> icalendar.Event:
    league, event, link = date.campaign, icalendar.Event(), site + date.get_absolute_url()
    # The league's first moment tells it from one with the same ids on another site.
    event.add("uid", f"date-{date.pk}-{league.created_at.timestamp():.0f}@wasteland-ledger")
    event.add("dtstamp", timezone.now())
    event.add("dtstart", date.starts_at.astimezone(UTC))
    event.add("dtend", date.starts_at.astimezone(UTC) + LASTS)
    event.add("summary", f"Called off: {league.name}" if is_off else league.name)
    event.add("status", "CANCELLED" if is_off else "CONFIRMED")
    occasion = "tournament" if league.format.has_rounds else "league night"
    event.add("description", f"A {occasion} of Fallout: Factions. See who is coming: {link}")
    event.add("url", link)
    if date.place:
        event.add("location", date.place)
    return event


def _reminder(campaign: Campaign, before: timedelta) -> icalendar.Alarm:
    alarm = icalendar.Alarm()
    alarm.add("action", "DISPLAY")
    alarm.add("description", campaign.name)
    alarm.add("trigger", -before)
    return alarm
