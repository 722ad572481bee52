"""Refuses a page's write if something happened since the page was drawn that makes it mean something else.

A form can wait for an hour, in an open tab or in the outbox. Most such writes are caught by their service's own checks,
or mean the same at any time. `_overtaking` names the rest. The API has no page, so it is never refused here.
"""

from datetime import datetime

from django.db.models import Q

from campaigns.core.context import WriteContext
from campaigns.models import Battle, EntryKind, Pairing, Record, Tap
from rosters.models import Change
from rules.refusal import Stale

GAMES = (EntryKind.BATTLE, EntryKind.FORFEIT)
RESULTS = (EntryKind.RESULT, EntryKind.ADDITION, EntryKind.AMENDMENT)
# Nobody loses anything when an undo takes one of these with it.
SLIGHT = (EntryKind.MENU, EntryKind.UNDO_REQUEST, EntryKind.CONFIRMATION, EntryKind.DISPUTE)


def require_current(ctx: WriteContext, kind: EntryKind, drawn_at: datetime) -> None:
    """Call it as the write ends, when it is known what the write concerns. The refusal rolls it back."""
    if (overtaking := _overtaking(ctx, kind)) is None:
        return
    entries = ctx.campaign.entries.filter(overtaking, created_at__gt=drawn_at).exclude(pk=ctx.journal.entry.pk)
    news = [entry.summary for entry in entries.distinct().order_by("pk")]
    if kind == EntryKind.UNDO and ctx.battle_id and not news:
        cancelled = Tap.objects.filter(battle=ctx.battle_id, battle__void=True, created_at__gt=drawn_at)
        news = [str(tap) for tap in cancelled.order_by("number")]
    if news:
        raise Stale(news)


def _overtaking(ctx: WriteContext, kind: EntryKind) -> Q | None:
    """The entries that this write's player must have seen."""
    entry, crews = ctx.journal.entry, ctx.journal.crews
    of_battle, stands = Q(record__battle=ctx.battle_id), Q(undone_by=None)
    match kind:
        case EntryKind.BATTLE | EntryKind.FORFEIT:
            return stands & _same_game(ctx)
        case EntryKind.RESULT:
            return of_battle & Q(kind=EntryKind.UNDO)
        case EntryKind.CONFIRMATION | EntryKind.DISPUTE | EntryKind.ADDITION:
            return of_battle & Q(kind__in=RESULTS)
        case EntryKind.STEP:
            return Q(undid__subject=entry.subject) | (of_battle & Q(kind=EntryKind.AMENDMENT))
        case EntryKind.UNDO if entry.kind == EntryKind.UNDO_REQUEST:
            return stands & Q(crews__in=crews) & ~Q(kind__in=(*SLIGHT, *Record.COSMETIC))
        case EntryKind.UNDO:
            return Q(undone_by=entry) & ~Q(kind__in=SLIGHT)
        case EntryKind.FINISHED | EntryKind.RETIRED:
            own = int(entry.subject.partition(":")[2])
            return stands & Q(kind__in=(*GAMES, EntryKind.RESULT), record__battle__sides__crew=own)
        case EntryKind.GOAL:
            return stands & Q(kind=kind, crews__in=crews) & ~Q(actor=entry.actor_id)
        case EntryKind.NIGHT | EntryKind.SEASON | EntryKind.HOUSE_RULE:
            return stands & Q(kind=kind)
    return None


def _same_game(ctx: WriteContext) -> Q:
    """The other player has entered this game already, or the night's table has other crews now."""
    assert ctx.battle_id
    first, second = crews = ctx.crews_in(ctx.battle_id)
    meetings = Battle.objects.filter(sides__crew=first).filter(sides__crew=second)
    tables = Pairing.objects.filter(Q(first__in=crews) | Q(second__in=crews))
    swap = Q(changes__kind=Change.Kind.CHANGED, changes__table="campaigns.pairing", changes__row__in=tables)
    return Q(kind__in=GAMES, record__battle__in=meetings) | (Q(kind=EntryKind.NIGHT) & swap)
