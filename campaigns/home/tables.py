"""Cards for a player's table, or bye, at a league night."""

from collections.abc import Iterator
from dataclasses import replace

from django.urls import reverse

from campaigns.battles import queries as battles
from campaigns.core import policy
from campaigns.core.loader import open_steps
from campaigns.home.cards import CardKind, TodayCard, Urgency, dotted
from campaigns.home.viewer import PairedNight, Viewer
from campaigns.models import Battle, Side
from campaigns.nights.queries import NightTable, bye_for
from rosters.models import Crew
from rules.words import ordinal


def cards(viewer: Viewer) -> Iterator[TodayCard]:
    """A table that has begun has its battle's card instead."""
    mine = [
        (night, table, sorted(table.places.values(), key=lambda crew: crew.owner_id != viewer.user.pk))
        for night in viewer.nights
        for table in night.tables
        if not table.battle and any(crew.pk in viewer.runs and crew.is_active for crew in table.places.values())
    ]
    seated = [crew for _, _, crews in mine for crew in crews]
    viewer.loader.add_crews(seated)
    sides = battles.unfinished_sides([crew.pk for crew in seated])
    held = battles.blocking_battles_among(sides, open_steps({side.crew_id for side in sides}))
    for night, table, crews in mine:
        if len(crews) == 1:
            # Pairings can be made days ahead, so a bye is also news until the first table begins.
            if night.is_tonight or not any(each.battle for each in night.tables):
                yield _bye(night, crews[0])
        elif not (obstacle := _obstacle(viewer, crews, sides, held)):
            yield _table(viewer, night, table, *crews)
        elif night.is_tonight or all(crew.is_active for crew in crews):
            card = _table(viewer, night, table, *crews)
            urgency = Urgency.TONIGHTS_NEWS if night.is_tonight else Urgency.WAITS_FOR_OTHERS
            yield replace(card, urgency=urgency, lines=[obstacle], button="See the tables", button_url="", posts=False)
    yield from _byes_to_take_on(viewer)


def _byes_to_take_on(viewer: Viewer) -> Iterator[TodayCard]:
    """For a player who is in none of tonight's pairings."""
    tonight = [night for night in viewer.nights if night.is_tonight and not night.night.number]
    seated = {crew for night in tonight for table in night.tables for crew in table.places.values()}
    for night in tonight:
        league = night.night.campaign
        own = [crew for crew in viewer.own_crews if crew.is_active and policy.campaign_of(crew) == league]
        if viewer.plays_in(league) and seated.isdisjoint(own) and (bye := bye_for(own[0], night.tables)):
            yield TodayCard(
                kind=CardKind.LATECOMER,
                urgency=Urgency.TONIGHTS_NEWS,
                title=f"Coming late? {bye.first.name} has no opponent",
                detail="The tables are set, but you can take on the crew with the bye.",
                about=night.about,
                url=reverse("league-check-in", args=[league.pk]),
                button="I have arrived",
            )


def _bye(night: PairedNight, crew: Crew) -> TodayCard:
    league = night.night.campaign
    return TodayCard(
        kind=CardKind.BYE,
        urgency=Urgency.TONIGHTS_NEWS if night.is_tonight else Urgency.OPTIONAL,
        title=f"A bye for {crew.name}",
        detail=f"It has no opponent this time. That counts as {league.get_bye_counts_as_display().lower()}.",
        clock=night.clock,
        about=night.about,
        url=night.night.get_absolute_url(),
        button="See the tables",
    )


def _table(viewer: Viewer, night: PairedNight, table: NightTable, own: Crew, other: Crew) -> TodayCard:
    if night.night.number:
        return _round_table(night, table, own, other)
    mine, theirs = (viewer.loader.crew_state(crew.pk).reputation for crew in (own, other))
    role = "" if mine == theirs else "Underdog" if mine < theirs else "Overdog"
    lines = [] if night.is_tonight else ["This table has not been played yet."]
    if table.forced:
        lines.append(f"This game is an {night.night.campaign.book.objectives[table.forced].name}.")
    if any(step.crew_id == own.pk and step.kind == "story-action" for step in viewer.open_steps):
        lines.append("Once it starts, the Story Actions that you have left wait for its result.")
    return TodayCard(
        kind=CardKind.TABLE,
        urgency=Urgency.TONIGHT if night.is_tonight else Urgency.OVERDUE,
        title=f"Table {table.number} v {other.name}",
        detail=dotted(
            f"{own.name} against {other.owner or 'a crew with no player'}",
            f"{ordinal(table.meeting)} meeting",
            role and f"You are the {role}",
        ),
        lines=lines,
        about=night.about,
        url=night.night.get_absolute_url(),
        button="Start",
        button_url=reverse("night-start", args=[night.night.pk, table.pairing.pk]),
        posts=True,
    )


def _round_table(night: PairedNight, table: NightTable, own: Crew, other: Crew) -> TodayCard:
    return TodayCard(
        kind=CardKind.TABLE,
        urgency=Urgency.TONIGHT,
        title=f"Table {table.number} v {other.name}",
        detail=dotted(f"{own.name} against {other.owner or 'a crew with no player'}", night.night.plan.objective_name),
        about=night.about,
        clock=night.clock,
        url=night.night.get_absolute_url(),
        button="Start",
        button_url=reverse("night-start", args=[night.night.pk, table.pairing.pk]),
        posts=True,
        aside=("Only report the result", reverse("night-result", args=[night.night.pk, table.pairing.pk])),
    )


def _obstacle(viewer: Viewer, crews: list[Crew], sides: list[Side], held: dict[int, Battle]) -> str:
    """Why Start would be refused. Empty if it would not."""
    for crew in crews:
        if not crew.is_active:
            return f"{crew.name} has left play. An organiser can pair you again."
        if battle := held.get(crew.pk):
            if battle.is_unreported:
                return f"It can start once {crew.name} has finished another battle."
            if battle.is_applied:
                return f"It can start once {crew.name} has made the table rolls of its last battle."
            return f"It can start once the last result of {crew.name} is confirmed."
        if not viewer.loader.crew_state(crew.pk).ready:
            return f"{crew.name} has nobody ready to fight, and can only forfeit."
    between = (side.battle for side in sides if (side.crew_id, side.opponent_id) == (crews[0].pk, crews[1].pk))
    if any(battle.status == Battle.Status.REPORTED for battle in between):
        return "It can start once the disputed result between you is settled."
    return ""
