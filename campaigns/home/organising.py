"""An organiser's cards: the Inbox, the night's tables, players with no crew, Discord and imports."""

from collections import defaultdict
from collections.abc import Iterator

from django.db.models import Exists, OuterRef, QuerySet
from django.urls import reverse

from campaigns.chronicle import discord
from campaigns.home.cards import CardKind, TodayCard, Urgency, first_few
from campaigns.home.viewer import Viewer
from campaigns.mistakes.queries import Inbox, inboxes
from campaigns.models import Battle, Campaign, Membership, Side, Step, Transfer
from campaigns.nights.queries import NightTable
from rosters.models import Crew
from rules.steps import Phase
from rules.terms import CrewStatus
from rules.words import counted, listed
from web.prepared import prepared
from web.requests import AnyUser


def cards(viewer: Viewer) -> Iterator[TodayCard]:
    if viewer.organised:
        yield from (_inbox(viewer.league(pk), inbox) for pk, inbox in inboxes(viewer.organised).items() if inbox)
        yield from _tables(viewer)
        yield from _next_night(viewer)
        yield from _players(viewer)
        yield from _discord(viewer)
    yield from _imports(viewer)


def _inbox(league: Campaign, inbox: Inbox) -> TodayCard:
    lines = [
        *(f"{' v '.join(side.crew.name for side in battle.sides.all())}. {why}" for battle, why in inbox.battles),
        *(f"An undo is asked for: {record.entry.summary}" for record in inbox.undo_requests),
        *(f"{crew.name} asks for a waiver" for crew in inbox.waivers),
        *(f"{crew.name} has left {counted(count, 'step')} unanswered" for crew, count in inbox.stalled),
        *(what for _, what in inbox.forfeits),
    ]
    # Players put Story Actions off for days, and a forfeit counts already, so neither holds anybody up.
    can_wait = len(inbox) == len(inbox.stalled) + len(inbox.forfeits)
    return TodayCard(
        kind=CardKind.INBOX,
        urgency=Urgency.OVERDUE if can_wait else Urgency.OTHERS_WAIT,
        title=f"{counted(len(inbox), 'thing')} in the Inbox",
        lines=first_few(lines),
        about=league.name,
        url=reverse("league-inbox", args=[league.pk]),
        button="Open the Inbox",
    )


def _tables(viewer: Viewer) -> Iterator[TodayCard]:
    nights = [each for each in viewer.nights if each.night.campaign in viewer.organised]
    begun = [table.battle for night in nights for table in night.tables if table.battle]
    rolls = Step.objects.open().filter(battle__in=begun, phase__lte=Phase.WOUNDED)
    rolling = set(rolls.values_list("battle", "crew"))
    silent = set(Side.objects.filter(battle__in=begun, stance="").values_list("battle", "crew"))
    for night in nights:
        # The organiser's own table has a card of its own.
        others = [each for each in night.tables if viewer.runs.isdisjoint(crew.pk for crew in each.places.values())]
        debts = ((table, _owed(table, rolling, silent)) for table in others if table.pairing.second)
        if lines := [f"Table {table.number}, {table.pairing}: {owed}" for table, owed in debts if owed]:
            yield TodayCard(
                kind=CardKind.TABLES,
                urgency=Urgency.TONIGHTS_NEWS if night.is_tonight else Urgency.WAITS_FOR_OTHERS,
                title=f"{counted(len(lines), 'table')} still to finish",
                lines=first_few(lines),
                about=night.about,
                clock=night.clock,
                url=night.night.get_absolute_url(),
                button="See the tables",
            )


def _owed(table: NightTable, rolling: set[tuple[int, int]], silent: set[tuple[int, int]]) -> str:
    """`rolling` and `silent` hold a battle's id with that of a crew that has rolls to make, or has not confirmed."""
    battle, crews = table.battle, table.places.values()
    if battle is None:
        return "not started" if all(crew.is_active for crew in crews) else ""
    if battle.is_unreported:
        return "in preparation" if battle.status == Battle.Status.PREPARING else "no result yet"
    if battle.confirmation == Battle.Confirmation.DISPUTED:
        return "disputed"
    owed = []
    if names := [crew.name for crew in crews if (battle.pk, crew.pk) in rolling]:
        owed.append(f"{listed(names)} to roll")
    if battle.confirmation == Battle.Confirmation.PENDING:
        owed.append(f"{listed((crew.name for crew in crews if (battle.pk, crew.pk) in silent), 'or')} to confirm")
    return ", ".join(owed)


def _next_night(viewer: Viewer) -> Iterator[TodayCard]:
    """For an organiser who does not play, unless a table of tonight has yet to report."""
    busy = {
        night.night.campaign
        for night in viewer.nights
        for table in night.tables
        if night.is_tonight and table.pairing.second and (table.battle is None or table.battle.is_unreported)
    }
    for league in viewer.organised:
        is_idle = viewer.has_games(league) and not viewer.plays_in(league) and league not in busy
        if is_idle and not league.format.has_rounds:
            yield TodayCard(
                kind=CardKind.PAIR,
                urgency=Urgency.NEXT_NIGHT,
                title=f"{counted(viewer.crews_in_play[league.pk], 'crew')} in play",
                detail="Tick who has come, and each player is told their table.",
                about=league.name,
                url=reverse("night-new", args=[league.pk]),
                button="Pair a night",
            )


def _players(viewer: Viewer) -> Iterator[TodayCard]:
    leagues = [league for league in viewer.organised if not league.ended_at]
    active = Crew.objects.filter(
        owner=OuterRef("user"), enrolment__campaign=OuterRef("campaign"), status=CrewStatus.ACTIVE, void=False
    )
    players = Membership.objects.filter(campaign__in=leagues, void=False, dropped_out=False)
    crewless = players.filter(~Exists(active)).exclude(user=viewer.user.pk).select_related("user").order_by("pk")
    names = defaultdict(list)
    for player in crewless:
        names[player.campaign_id].append(str(player.user))
    for league in leagues:
        if without := names[league.pk]:
            yield TodayCard(
                kind=CardKind.NO_CREW,
                urgency=Urgency.WAITS_FOR_OTHERS,
                title=f"{counted(len(without), 'player')} with no {'list' if league.format.has_rounds else 'crew'}",
                lines=first_few(without),
                about=league.name,
                url=reverse("league" if league.format.has_rounds else "league-people", args=[league.pk]),
                button="See the players",
            )
        elif viewer.crews_in_play[league.pk] < 2:
            yield TodayCard(
                kind=CardKind.INVITE,
                urgency=Urgency.OWN_TIME,
                title="Invite the players",
                detail=f"A battle takes two crews. Send the {league.format.name.lower()}'s link, or show its QR code.",
                about=league.name,
                url=reverse("league-manage", args=[league.pk]),
                button="Get the link",
            )


def _discord(viewer: Viewer) -> Iterator[TodayCard]:
    stopped = discord.failed().filter(campaign__in=viewer.organised, status=discord.Status.STOPPED)
    for league in sorted(set(stopped.values_list("campaign", flat=True))):
        yield TodayCard(
            kind=CardKind.DISCORD,
            urgency=Urgency.OVERDUE,
            title="Replace the Discord webhook",
            detail=f"{viewer.league(league)} has stopped posting.",
            url=reverse("league-options", args=[league]),
            button="To the settings",
        )


@prepared
def _latest_import(user: AnyUser) -> QuerySet[Transfer]:
    return Transfer.objects.filter(user=user.pk, kind=Transfer.Kind.IMPORT).order_by("-pk")[:1]


def _imports(viewer: Viewer) -> Iterator[TodayCard]:
    """The user's latest import, if it is running or has failed."""
    latest = next(iter(_latest_import(viewer.user)), None)
    if latest and latest.status != Transfer.Status.DONE:
        yield TodayCard(
            kind=CardKind.IMPORT,
            urgency=Urgency.WAITS_FOR_OTHERS,
            title="A league is being imported" if latest.is_under_way else "A league was not imported",
            detail=latest.error or f"{latest.percent}% done",
            url=latest.get_absolute_url(),
            button="See the import",
        )
