"""A tournament's cards that are about no table: checking in, and the organiser's next move."""

from collections.abc import Iterator
from dataclasses import replace

from django.urls import reverse

from campaigns.home.cards import CardKind, TodayCard, Urgency
from campaigns.home.viewer import PairedNight, Viewer
from campaigns.models import Campaign
from rules.words import counted


def cards(viewer: Viewer) -> Iterator[TodayCard]:
    current = {each.night.campaign_id: each for each in viewer.nights}
    for pk, membership in viewer.memberships.items():
        league, night = membership.campaign, current.get(pk)
        if not league.format.has_rounds or league.ended_at:
            continue
        is_waiting = night and any(table.is_missing for table in night.tables)
        if membership.organiser and not is_waiting and (night or viewer.has_games(league)):
            yield _next_move(viewer, league, night)
        if membership.dropped_out and not membership.organiser:
            detail = "You are not paired, and your results stand. To play on, check in."
            yield replace(_check_in(league), urgency=Urgency.OPTIONAL, title="You have dropped out", detail=detail)
        if not viewer.plays_in(league):
            continue
        own = [each for each in night.tables if viewer.sits_at(each)] if night else []
        if not (own or membership.checked_in):
            yield _check_in(league)
        elif night and not membership.organiser and all(each.battle and not each.is_missing for each in own):
            yield _between_rounds(night)


def _check_in(league: Campaign) -> TodayCard:
    url = reverse("league-check-in", args=[league.pk])
    return TodayCard(
        kind=CardKind.CHECK_IN,
        urgency=Urgency.NEXT_NIGHT,
        title="Check in when you arrive",
        detail="The organiser then knows to pair you.",
        about=league.name,
        url=url,
        button="I'm here",
        button_url=url,
        posts=True,
    )


def _between_rounds(night: PairedNight) -> TodayCard:
    missing = sum(table.is_missing for table in night.tables)
    after = "the final standings" if night.night.is_last_round else f"round {night.night.number + 1}"
    return TodayCard(
        kind=CardKind.WAITING,
        urgency=Urgency.WAITS_FOR_OTHERS,
        title=f"Waiting for {after}",
        detail=f"{counted(missing, 'table')} still to finish." if missing else "Every result is in.",
        about=night.about,
        clock=night.clock if missing else None,
        url=night.night.get_absolute_url(),
        button="See the tables",
    )


def _next_move(viewer: Viewer, league: Campaign, night: PairedNight | None) -> TodayCard:
    is_played = night and night.night.is_last_round
    move = "End the tournament" if is_played else f"Pair round {night.night.number + 1 if night else 1}"
    return TodayCard(
        kind=CardKind.PAIR,
        urgency=Urgency.TONIGHT if night else Urgency.NEXT_NIGHT,
        title=f"Every result of round {night.night.number} is in"
        if night
        else f"{counted(viewer.crews_in_play[league.pk], 'list')} handed in",
        about=league.name,
        url=reverse("night-new", args=[league.pk]),
        button=move,
    )
