"""What the club's screen shows."""

from dataclasses import dataclass

from django.http import Http404
from django.urls import reverse

from campaigns.announcements import queries as announcements
from campaigns.dates import queries as dates
from campaigns.gazette import queries as gazette
from campaigns.models import Announcement, Campaign, LeagueDate, Night, ScreenLink
from campaigns.nights import queries as nights
from campaigns.nights import turnout
from campaigns.nights.board import LiveTable, live_tables
from campaigns.nights.clock import Clock, clock_of
from campaigns.standings import queries as standings


@dataclass(frozen=True)
class ClubScreen:
    league: Campaign
    tonight: LeagueDate | None
    # The latest, unless tonight's is still to be paired.
    night: Night | None
    # Of a round that is still being played.
    clock: Clock | None
    tables: list[LiveTable]
    standings: list[standings.StandingsRow]
    headlines: list[str]
    announcements: list[Announcement]
    # The path that shows a player who arrives what to do. Empty unless the league meets tonight.
    check_in: str
    checked_in: int


def club_screen(league: Campaign, *, at_the_club: bool) -> ClubScreen:
    """Someone who is not `at_the_club`, but only reads a public league, gets no announcements and no check-in."""
    tonight, night = dates.tonight(league), nights.latest(league)
    has_rounds = league.format.has_rounds
    if tonight and night and not has_rounds and night.date_id != tonight.pk and not night.is_under_way:
        night = None
    is_open = at_the_club and not league.ended_at and (has_rounds or tonight or (night and night.is_under_way))
    tables = live_tables(night) if night else []
    return ClubScreen(
        league=league,
        tonight=tonight,
        night=night,
        clock=clock_of(night) if night and any(each.table.is_missing for each in tables) else None,
        tables=tables,
        standings=standings.of_crews(league),
        headlines=[] if has_rounds else gazette.headlines(league),
        announcements=announcements.news(league) if at_the_club else [],
        check_in=reverse("league-check-in", args=[league.pk]) if is_open else "",
        checked_in=len(turnout.checked_in(league, tonight)),
    )


def link_of(league: Campaign) -> ScreenLink | None:
    return ScreenLink.objects.filter(campaign=league).first()


def league_with(code: str) -> Campaign:
    if league := Campaign.objects.filter(screen_link__code=code, void=False).first():
        return league
    raise Http404("This link to a club's screen is wrong, or has been revoked. Ask an organiser for the new one.")
