"""Cards for a battle under way, a result that is not agreed, and a request to undo."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from datetime import datetime
from functools import partial

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.urls import reverse
from django.utils import timezone

from campaigns.core import policy
from campaigns.core.steps.queries import answerable_steps
from campaigns.home.cards import CardKind, TodayCard, Urgency, dotted
from campaigns.home.viewer import Viewer
from campaigns.models import Battle, EntryKind, Record, Side, Tap
from rosters.models import Crew
from rules.words import listed
from web.prepared import prepared
from web.requests import AnyUser

PENDING, DISPUTED = Battle.Confirmation.PENDING, Battle.Confirmation.DISPUTED


def cards(viewer: Viewer) -> Iterator[TodayCard]:
    wanted = dict(_battles(viewer.user, viewer.runs, viewer.everywhere, timezone.now() - policy.OPPONENT_WAIT))
    viewer.loader.load(battles=wanted)
    for pk, is_tracked in wanted.items():
        battle = viewer.loader.battle(pk)
        if battle.is_unreported:
            yield _under_way(viewer, battle, is_tracked)
        elif battle.undo_agreed or battle.confirmation == DISPUTED:
            yield _contested(viewer, battle)
        else:
            yield _unconfirmed(viewer, battle)
    yield from _undo_requests(viewer)


@prepared
def _battles(
    user: AnyUser, crews: Collection[int], leagues: Collection[int], lately: datetime
) -> QuerySet[Battle, tuple[int, bool]]:
    """The ids of the battles that need a card, latest first, with whether each is on the tracker."""
    mine = Side.objects.filter(crew__in=crews, void=False)
    # Nothing depends on confirming a result that has applied, so its reporter stops waiting after a while.
    awaited = ~Q(status__in=Battle.APPLIED) | Q(reported_at__gt=lately)
    unsettled = Q(confirmation=PENDING) & (awaited | Q(pk__in=mine.filter(stance="").values("battle")))
    # An undo also needs the players whose later games it would take back.
    asked = Record.objects.filter(
        battle=OuterRef("pk"), entry__kind=EntryKind.UNDO_REQUEST, entry__crews__owner=user.pk
    )
    fought = Q(pk__in=mine.values("battle"))
    found = Battle.objects.filter(
        fought & (unsettled | Q(confirmation=DISPUTED)) | ~Q(undo_agreed={}) & (fought | Exists(asked)),
        campaign__in=leagues,
        void=False,
    ).annotate(is_tracked=Exists(Tap.objects.filter(battle=OuterRef("pk"))))
    return found.order_by("-pk").values_list("pk", "is_tracked")


def _under_way(viewer: Viewer, battle: Battle, is_tracked: bool) -> TodayCard:
    loader = viewer.loader
    seats = ((night, table) for night in viewer.nights for table in night.tables if table.battle == battle)
    table, clock = next(((f"Table {each.number}", night.clock) for night, each in seats), ("", None))
    is_stale = timezone.now() - battle.created_at > policy.OPPONENT_WAIT
    card = TodayCard(
        kind=CardKind.BATTLE,
        urgency=Urgency.BLOCKS_PLAY if is_stale else Urgency.AT_THE_TABLE,
        title=loader.title(battle.pk),
        detail="It has no result yet. Report it, or cancel the battle." if is_stale else "Being played.",
        about=dotted(viewer.about(battle, crews=False), table),
        clock=clock,
        url=battle.get_absolute_url(),
        button="To the briefing",
    )
    steps = answerable_steps(loader, viewer.open_steps, battles=[battle.pk])
    mine = next((each for each in steps if viewer.answers_for(each.step)), None)
    if battle.status == Battle.Status.PREPARING:
        if mine or not steps:
            turn = f" Your turn: {mine.question.title}." if mine else ""
            return replace(card, detail=f"In preparation.{turn}", button="Prepare the battle")
        return replace(card, detail=f"In preparation. Waiting for {steps[0].crew.name}: {steps[0].question.title}.")
    if is_tracked:
        return replace(card, button="Back to the tracker", button_url=reverse("battle-tracker", args=[battle.pk]))
    if mine and not is_stale:
        return replace(card, detail=f"Ready to play. Before the first turn, if you like: {mine.question.title}.")
    return replace(card, button="Report the result", button_url=reverse("battle-result", args=[battle.pk]))


def _unconfirmed(viewer: Viewer, battle: Battle) -> TodayCard:
    loader = viewer.loader
    card = partial(TodayCard, about=viewer.about(battle), url=battle.get_absolute_url(), button="See the result")
    silent = [loader.crew(side.crew_id) for side in loader.sides(battle.pk) if not side.stance]
    names = listed(crew.name for crew in silent)
    outcome = f"{loader.crew(battle.winner_id).name} won." if battle.winner_id else "It was a draw."
    if (report := battle.state.report) and report.scores:
        outcome = f"{outcome[:-1]}, {report.scoreline}."
    is_old = policy.has_waited_enough(battle)
    if any(crew.pk in viewer.runs for crew in silent):
        if battle.is_applied:
            urgency, detail = Urgency.OVERDUE if is_old else Urgency.OTHERS_WAIT, "If that is wrong, dispute it."
        else:
            urgency, detail = Urgency.BLOCKS_PLAY, "Neither crew can play on until you confirm or dispute that."
        detail = f"{outcome} {detail}"
    elif is_old:
        urgency = Urgency.BLOCKS_PLAY
        detail = f"{names} has not answered in {policy.OPPONENT_WAIT_HOURS} hours, so you can confirm it yourself."
    else:
        meanwhile = "You can play on meanwhile." if battle.is_applied else "It applies once they do."
        return card(
            kind=CardKind.WAITING,
            urgency=Urgency.WAITS_FOR_OTHERS,
            title=f"Waiting for {names}",
            detail=f"They have yet to confirm the result. {meanwhile}",
        )
    return card(
        kind=CardKind.CONFIRM, urgency=urgency, title="Confirm the result", detail=detail, button="Check and confirm"
    )


def _contested(viewer: Viewer, battle: Battle) -> TodayCard:
    """A dispute counts as asking for an undo, so the two go together."""
    sides = viewer.loader.sides(battle.pk)
    card = partial(TodayCard, about=viewer.about(battle), url=battle.get_absolute_url())
    is_organised = viewer.league(battle.campaign_id).format.is_organised
    disputing = next((side for side in sides if side.stance == Side.Stance.DISPUTES), None)
    if str(viewer.user.pk) in battle.undo_agreed or (disputing and disputing.crew_id in viewer.runs):
        others = [
            side.crew for side in sides if side.crew.owner_id and str(side.crew.owner_id) not in battle.undo_agreed
        ]
        names = [crew.name for crew in others if crew.pk not in viewer.runs]
        return card(
            kind=CardKind.WAITING,
            urgency=Urgency.WAITS_FOR_OTHERS,
            title=f"Waiting for {listed([*names, 'an organiser'] if is_organised else names, 'or')}",
            detail="The result is disputed." if disputing else "You asked to undo this battle.",
            button="See the battle",
        )
    if disputing and any(side.crew_id in viewer.runs for side in sides):
        otherwise = ", or leave it to an organiser" if is_organised else ""
        return card(
            kind=CardKind.DISPUTE,
            urgency=Urgency.OTHERS_WAIT,
            title=f"{disputing.crew.name} disputes the result",
            detail=f"“{disputing.objection}” Undo the battle if you agree{otherwise}.",
            button="See the battle",
        )
    return card(
        kind=CardKind.UNDO,
        urgency=Urgency.OTHERS_WAIT,
        title="An undo is asked for",
        detail=f"It would change your crew, so it needs you{' or an organiser' if is_organised else ''} to agree.",
        button="See what it takes back",
        button_url=reverse("battle-undo", args=[battle.pk]),
    )


@prepared
def _asked_to_undo(user: AnyUser, leagues: Collection[int]) -> QuerySet[Record]:
    # Avoid joins on the entry here: SQLite would start the query by scanning every entry.
    concerns = Exists(Crew.objects.filter(entries=OuterRef("entry"), owner=user.pk))
    return Record.objects.filter(concerns, campaign__in=leagues).exclude(undo_agreed={}).select_related("entry")


def _undo_requests(viewer: Viewer) -> Iterator[TodayCard]:
    """Requests to undo one entry of the journal."""
    user = viewer.user
    for record in _asked_to_undo(user, viewer.everywhere):
        if not record.entry.undone_by_id:
            has_agreed = str(user.pk) in record.undo_agreed
            yield TodayCard(
                kind=CardKind.WAITING if has_agreed else CardKind.UNDO,
                urgency=Urgency.WAITS_FOR_OTHERS if has_agreed else Urgency.OTHERS_WAIT,
                title="Waiting for the others to agree to your undo" if has_agreed else "An undo is asked for",
                detail=record.entry.summary,
                about=viewer.about_day(record.campaign_id, record.entry.created_at),
                url=reverse("entry-undo", args=[record.pk]),
                button="See what it takes back",
            )
