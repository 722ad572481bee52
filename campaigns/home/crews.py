"""Cards for a crew to found, a draft to finish, and a crew that cannot fight."""

from collections.abc import Iterator
from dataclasses import replace

from django.urls import reverse

from campaigns.core import policy
from campaigns.home.cards import CardKind, TodayCard, Urgency
from campaigns.home.viewer import Viewer
from campaigns.models import Campaign, Membership
from rosters.models import Crew


def cards(viewer: Viewer) -> Iterator[TodayCard]:
    # A draft that is for no league may be only an idea, so it has a card only while the player needs a crew.
    loose = next((crew for crew in reversed(viewer.own_crews) if not policy.campaign_of(crew)), None)
    if loose and not viewer.memberships:
        yield replace(_draft(loose), detail="You can finish and print it now, and register it once you have a league.")
    for membership in viewer.memberships.values():
        if not (membership.campaign.ended_at or membership.dropped_out):
            yield from _in_league(viewer, membership, loose)


def _in_league(viewer: Viewer, membership: Membership, loose: Crew | None) -> Iterator[TodayCard]:
    league = membership.campaign
    crews = [crew for crew in viewer.own_crews if policy.campaign_of(crew) == league]
    active, drafts = [crew for crew in crews if crew.is_active], [crew for crew in crews if crew.is_draft]
    if league.format.has_rounds:
        yield from _in_tournament(membership, active, drafts)
        return
    busy = {step.crew_id for step in viewer.open_steps}
    for crew in active:
        if crew.pk not in busy and not viewer.loader.crew_state(crew.pk).ready:
            yield _nobody_ready(crew, league)
    for crew in drafts:
        card = _draft(crew, league)
        if not crew.enrolment.waiver_asked:
            yield card if active else replace(card, kind=CardKind.FOUND_CREW, urgency=Urgency.OWN_TIME)
        # An organiser finds their own request in the Inbox.
        elif not membership.organiser:
            yield replace(
                card,
                kind=CardKind.WAITING,
                urgency=Urgency.WAITS_FOR_OTHERS,
                title="Waiting for an organiser",
                detail=f"You asked for a waiver, so that {crew.name} can enter.",
                button="See the draft",
            )
    # An ended crew's last rolls decide the legacies that its successor can take.
    if not (active or drafts or any(crew.pk in busy for crew in crews)):
        yield _successor(crews[-1], league) if crews else _first_crew(membership, loose)


def _in_tournament(membership: Membership, lists: list[Crew], drafts: list[Crew]) -> Iterator[TodayCard]:
    tournament = membership.campaign
    card = TodayCard(
        kind=CardKind.FOUND_CREW,
        urgency=Urgency.OTHERS_WAIT,
        title="Hand in your list",
        detail=f"It can have {tournament.rating_limit} Rating, at Tier {tournament.tier}.",
        about=tournament.name,
        url=reverse("list-hand-in", args=[tournament.pk]),
        button="Choose or build one",
    )
    waiting = replace(card, kind=CardKind.WAITING, urgency=Urgency.WAITS_FOR_OTHERS, url=tournament.get_absolute_url())
    if lists:
        if not (membership.organiser or tournament.has_started):
            detail = "You can replace it until round 1 is paired. Your table will show here."
            yield replace(waiting, title=f"{lists[0].name} is handed in", detail=detail, button="See the tournament")
    elif drafts and drafts[-1].enrolment.waiver_asked:
        detail = f"You asked for a waiver, so that {drafts[-1].name} can be handed in."
        yield replace(waiting, title="Waiting for an organiser", detail=detail, button="See the tournament")
    elif drafts:
        url = reverse("crew-build", args=[drafts[-1].pk])
        yield replace(card, title=f"Hand in {drafts[-1].name}", url=url, button="Go on building")
    elif not membership.organiser:
        yield card


def _draft(crew: Crew, league: Campaign | None = None) -> TodayCard:
    return TodayCard(
        kind=CardKind.DRAFT,
        urgency=Urgency.OPTIONAL,
        title=f"Finish {crew.name}",
        detail="It is a draft, and can play once you register it.",
        about=league.name if league else "",
        url=reverse("crew-build", args=[crew.pk]),
        button="Go on building",
    )


def _first_crew(membership: Membership, loose: Crew | None) -> TodayCard:
    league = membership.campaign
    card = TodayCard(
        kind=CardKind.FOUND_CREW,
        urgency=Urgency.OPTIONAL if membership.organiser else Urgency.OWN_TIME,
        title="You have no crew here yet",
        detail="Pick a Faction, hire its models, and register the crew.",
        lines=["If you only organise, drop out under People, and this card goes."] if membership.organiser else [],
        about=league.name,
        url=reverse("crew-new", query={"league": league.pk}),
        button="Build a crew",
    )
    if not loose:
        return card
    detail = f"You can register your draft, {loose.name}, or build another."
    return replace(card, detail=detail, button="Open the draft", button_url=reverse("crew-build", args=[loose.pk]))


def _successor(ended: Crew, league: Campaign) -> TodayCard:
    return TodayCard(
        kind=CardKind.FOUND_CREW,
        urgency=Urgency.OWN_TIME,
        title=f"The story of {ended.name} is over",
        detail="A new crew of the same Faction can take up any legacies that it left.",
        about=league.name,
        url=ended.get_absolute_url(),
        button="Found the next crew",
        button_url=reverse("crew-new", query={"league": league.pk, "faction": ended.variant or ended.faction}),
    )


def _nobody_ready(crew: Crew, league: Campaign) -> TodayCard:
    return TodayCard(
        kind=CardKind.NOBODY_READY,
        urgency=Urgency.BLOCKS_PLAY,
        title=f"{crew.name} has nobody ready",
        detail="It can forfeit a game, which ends all Absence, or retire.",
        about=league.name,
        url=crew.get_absolute_url(),
        button="See the crew",
    )
