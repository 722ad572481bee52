"""The card that asks whether a player is coming to a league's next date."""

from collections.abc import Iterator

from django.urls import reverse

from campaigns.dates.queries import AnsweredDate
from campaigns.home.cards import CardKind, TodayCard, Urgency, dotted
from campaigns.home.viewer import Viewer


def cards(viewer: Viewer) -> Iterator[TodayCard]:
    playing = {night.night.campaign_id for night in viewer.nights if night.is_tonight}
    for each in filter(_needs_answer, viewer.next_dates):
        yield TodayCard(
            kind=CardKind.RSVP,
            urgency=Urgency.NEXT_NIGHT if each.date.campaign_id in playing else Urgency.OWN_TIME,
            title=f"Are you coming on {each.date}?",
            detail=f"{len(each.coming)} coming so far." if each.coming else "",
            about=dotted(each.date.campaign, each.date.place),
            url=each.date.get_absolute_url(),
            button="I am coming",
            button_url=reverse("date-rsvp", args=[each.date.pk]),
            posts=True,
        )


def settled(viewer: Viewer) -> list[AnsweredDate]:
    """The next dates that have no card."""
    return [each for each in viewer.next_dates if not _needs_answer(each)]


def _needs_answer(each: AnsweredDate) -> bool:
    return each.own_answer is None and not each.date.called_off
