"""Cancelling a battle that has no result, and undoing a battle or any one entry."""

from dataclasses import dataclass

from django.db.models import QuerySet

from campaigns.battles.services.results import load_battle
from campaigns.core.context import WriteContext
from campaigns.core.history import CANCELLED, TAKEN_BACK, UNDO_ASKED, UNDONE
from campaigns.core.loader import StateLoader
from campaigns.core.policy import Access
from campaigns.core.writing import require_reason, write
from campaigns.models import Battle, EntryKind, Record
from rosters import undo
from rosters.journal import Actor, idempotent
from rosters.models import Change, Crew, Entry
from rules.refusal import Refusal
from rules.terms import CrewStatus
from rules.words import listed


class NeedsPreview(Refusal):
    """An undo in one tap would take later entries with it, or lacks someone's consent."""


@dataclass(frozen=True)
class UndoPlan:
    """What an undo would take back, and whose consent it still lacks. The preview and the undo share it."""

    entries: QuerySet[Entry]
    crews: list[Crew]
    lacking: list[Crew]
    battles: set[int]
    # The league's settings let only organisers undo this.
    reserved: bool

    @property
    def weighty(self) -> QuerySet[Entry]:
        """The entries but for moves through a menu, which changed nothing in the game."""
        return self.entries.exclude(kind=EntryKind.MENU)

    @property
    def only_asks(self) -> bool:
        return self.reserved or bool(self.lacking)

    @property
    def lacking_players(self) -> list[str]:
        """A visitor has no name, and goes by their crew's."""
        names = (f"the player of {c.name}" if c.owner and c.owner.is_visitor else str(c.owner) for c in self.lacking)
        return list(dict.fromkeys(names))


def _plan(
    access: Access,
    own: QuerySet[Entry],
    among: QuerySet[Entry],
    agreed: dict[str, int],
    *,
    free: bool,
    applied: bool = True,
) -> UndoPlan:
    entries = undo.with_dependents(own, among.exclude(kind__in=(*Record.INSTEAD_OF_UNDO, *Record.COSMETIC)))
    fought = Change.objects.filter(entry__in=entries, table="campaigns.battle").exclude(kind=Change.Kind.RELIED_ON)
    crews = list(Crew.objects.filter(entries__in=entries).select_related("owner").distinct().order_by("pk"))
    # A player's consent is void if the undo would take back entries made after it was given.
    latest = entries.exclude(pk__in=own).values_list("pk", flat=True).last() or 0
    willing = (None, access.user_id, *(int(user) for user, entry in agreed.items() if entry > latest))
    lacking = [] if free else [crew for crew in crews if crew.owner_id not in willing]
    reserved = applied and bool(access.campaign and access.campaign.only_organisers_undo) and not access.organiser
    battles = set(fought.values_list("row", flat=True))
    return UndoPlan(entries.select_related("actor", "record"), crews, lacking, battles, reserved)


def plan_undo(loader: StateLoader, access: Access, battle: Battle) -> UndoPlan:
    own = battle.campaign.entries.filter(record__battle=battle)
    # Until a result applies, a battle has changed only amounts, which can be given back whatever happened since.
    among = battle.campaign.entries if battle.is_applied else own
    withdrawing = not battle.is_applied and (battle.is_unreported or battle.reported_by_id == access.user_id)
    free = withdrawing or access.is_neutral(loader.crews_in(battle.pk))
    return _plan(access, own, among, battle.undo_agreed, free=free, applied=battle.is_applied)


def plan_entry_undo(access: Access, record: Record) -> UndoPlan:
    entry, entries = record.entry, record.campaign.entries
    crews = list(entry.crews.all())
    among = entries.none() if entry.kind in Record.COSMETIC else entries
    # A player needs nobody's consent to withdraw or decline a challenge, so none to take back their word on one.
    free = access.is_neutral(crews) or (entry.kind == EntryKind.CHALLENGE and entry.actor_id == access.user_id)
    plan = _plan(access, entries.filter(pk=entry.pk), among, record.undo_agreed, free=free)
    if not (record.undo_agreed and any(map(access.acts_for, plan.crews))):
        _require_may_undo(access, entry, crews)
    if entry.kind in Record.NOT_UNDONE_ALONE:
        raise Refusal(Record.NOT_UNDONE_ALONE[entry.kind])
    if entry.undone_by_id:
        raise Refusal("That has been taken back already.", code="already-done")
    return plan


def _require_may_undo(access: Access, entry: Entry, crews: list[Crew]) -> None:
    if crews and entry.kind not in (EntryKind.NIGHT, EntryKind.REMOVAL):
        access.require_acts_for(*crews)
    else:
        access.require_organiser("undo that")


def may_undo(access: Access, record: Record) -> bool:
    """Whether this user can undo the entry, alone or with the other players' consent."""
    try:
        _require_may_undo(access, record.entry, list(record.entry.crews.all()))
    except Refusal:
        return False
    return access.organiser or not record.campaign.only_organisers_undo


def require_may_ask(loader: StateLoader, access: Access, battle: Battle, plan: UndoPlan) -> None:
    """Once a player of the battle has asked, so may anyone whose later games it would take back."""
    if not (battle.undo_agreed and any(map(access.acts_for, plan.crews))):
        access.require_acts_for(*loader.crews_in(battle.pk))


@idempotent
def cancel_battle(by: Actor, battle: Battle, reason: str = "", *, unseen: bool = False) -> Battle:
    """`unseen` says that the user was shown no preview."""
    with write(by, EntryKind.UNDO, battle.campaign, reason=reason) as ctx:
        battle = load_battle(ctx, battle)
        if not battle.is_unreported:
            raise Refusal("This battle has a result, so it cannot be cancelled. Undo it instead.")
        title, plan = ctx.title(battle.pk), plan_undo(ctx, ctx.access, battle)
        if unseen and (plan.weighty.count() > 1 or battle.taps.exists()):
            raise NeedsPreview("See first what cancelling would take back.")
        _take_back(ctx, plan)
        return ctx.journal.conclude(ctx.current_battle, f"{title}{CANCELLED}")


@idempotent
def undo_battle(by: Actor, battle: Battle, reason: str) -> Battle:
    """Undo the battle, or record this player's consent while another's is lacking."""
    with write(by, EntryKind.UNDO, battle.campaign, reason=reason) as ctx:
        ctx.battle_id = battle.pk
        battle, title = ctx.current_battle, ctx.title(battle.pk)
        plan = plan_undo(ctx, ctx.access, battle)
        require_may_ask(ctx, ctx.access, battle, plan)
        if battle.void:
            raise Refusal("This battle has been cancelled or undone already.", code="already-done")
        require_reason(reason, "undo")
        if plan.only_asks:
            ctx.journal.update(battle, undo_agreed=_record_request(ctx, plan, battle.undo_agreed))
            return ctx.journal.conclude(battle, f"{title}: an undo is asked for")
        _take_back(ctx, plan)
        return ctx.journal.conclude(ctx.current_battle, f"{title}: undone")


@idempotent
def undo_entry(by: Actor, record: Record, reason: str, *, unseen: bool = False) -> Record:
    """As `undo_battle`, for one entry and whatever rests on it. `unseen` says that the user was shown no preview."""
    with write(by, EntryKind.UNDO, record.campaign, reason=reason) as ctx:
        record = Record.objects.select_related("entry", "campaign").get(pk=record.pk)
        plan = plan_entry_undo(ctx.access, record)
        if unseen and (plan.only_asks or plan.weighty.exclude(pk=record.pk).exists()):
            raise NeedsPreview("See first what this undo would take back.")
        require_reason(reason, "undo")
        if plan.only_asks:
            record.undo_agreed = _record_request(ctx, plan, record.undo_agreed)
            record.save(update_fields=["undo_agreed"])
            return ctx.journal.conclude(record, f"{UNDO_ASKED}{record.entry.summary}")
        _take_back(ctx, plan)
        ctx.battle_id = record.battle_id
        record.entry.refresh_from_db()
        return ctx.journal.conclude(record, f"{UNDONE}{record.entry.summary}")


def _record_request(ctx: WriteContext, plan: UndoPlan, agreed: dict[str, int]) -> dict[str, int]:
    ctx.journal.entry.kind = EntryKind.UNDO_REQUEST
    ctx.journal.crews.update(crew.pk for crew in plan.crews)
    players = listed(plan.lacking_players)
    otherwise = ", or an organiser with no crew in it" if ctx.campaign.format.is_organised else ""
    needs = "an organiser" if plan.reserved else f"{players}{otherwise}"
    ctx.journal.note(f"It needs {needs}.")
    return agreed | {str(ctx.access.user_id): ctx.journal.entry.pk}


def _take_back(ctx: WriteContext, plan: UndoPlan) -> None:
    if plan.entries.filter(kind=EntryKind.LIST).exists():
        raise Refusal(f"A list has been handed in since. {Record.NOT_UNDONE_ALONE[EntryKind.LIST]}")
    entering = Change.objects.filter(entry__in=plan.entries, table="rosters.crew", before__status=CrewStatus.DRAFT)
    if orphan := Crew.objects.filter(owner=None, pk__in=entering.values("row")).first():
        raise Refusal(f"{orphan.name} would become a draft with no player. Hand it to a player first, or retire it.")
    for summary in plan.weighty.values_list("summary", flat=True):
        ctx.journal.note(f"{TAKEN_BACK}{summary}.")
    undo.take_back(ctx.journal, plan.entries)
    ctx.journal.crews.update(crew.pk for crew in plan.crews)
    ctx.reset()
