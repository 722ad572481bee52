"""Writing battle reports and headlines, removing what should not have been written, and sending an edition out."""

from collections.abc import Callable

from campaigns.battles.services.results import load_battle
from campaigns.chronicle import discord
from campaigns.core.context import WriteContext
from campaigns.core.writing import write
from campaigns.gazette.queries import edition
from campaigns.models import Battle, BattleReport, EntryKind, Headline, Night
from campaigns.press import queries
from rosters.journal import Actor, idempotent
from rosters.models import Photo
from rules.refusal import Refusal
from rules.words import one_line

# For each writer and battle.
MOST_REPORTS = 6
EMPTY = "Write a few words, or add a photo."


@idempotent
def add_report(by: Actor, battle: Battle, text: str = "", photo: bytes | None = None) -> BattleReport:
    """`photo` comes from `rosters.photos.scene`, which is too slow to call under the league's lock."""
    with write(by, EntryKind.BATTLE_REPORT, battle.campaign) as ctx:
        battle = load_battle(ctx, battle)
        if not battle.is_applied:
            raise Refusal("This battle's result is not in yet. Tell how it went once it is.")
        if not (text or photo):
            raise Refusal(EMPTY, field="text")
        if BattleReport.standing().filter(battle=battle, user=by.user.pk).count() >= MOST_REPORTS:
            raise Refusal(f"You have {MOST_REPORTS} reports and photos on this battle, which is the most. Edit one.")
        report = BattleReport(campaign=ctx.campaign, battle=battle, user_id=by.user.pk, text=text)
        report.photo = Photo.keep(photo) if photo else None
        _concern_writer(ctx, ctx.journal.create(report))
        return ctx.journal.conclude(report, f"{by.user} reports on {ctx.title(battle.pk)}")


@idempotent
def edit_report(
    by: Actor, report: BattleReport, *, text: str | None = None, photo: bytes | None = None, remove_photo: bool = False
) -> BattleReport:
    with write(by, EntryKind.BATTLE_REPORT, report.campaign) as ctx:
        report = _reloaded(ctx, report)
        require_writer(report, by.user.pk)
        photo_id = Photo.keep(photo).pk if photo else None if remove_photo else report.photo_id
        ctx.journal.update(report, text=report.text if text is None else text, photo_id=photo_id)
        if not (report.text or report.photo_id):
            raise Refusal(f"{EMPTY} Or remove the report.", field="text")
        return ctx.journal.conclude(report, f"{by.user} edits a report on {ctx.title(report.battle_id)}")


def require_writer(report: BattleReport, user: int | None) -> None:
    if report.user_id != user:
        raise Refusal(f"Only {report.user}, who wrote this report, can edit it.", code="forbidden")


@idempotent
def remove_report(by: Actor, report: BattleReport) -> BattleReport:
    is_own = report.user_id == by.user.pk
    with write(by, EntryKind.BATTLE_REPORT if is_own else EntryKind.REMOVAL, report.campaign) as ctx:
        if not is_own:
            ctx.access.require_organiser("remove another player's report")
        report = _reloaded(ctx, report)
        ctx.journal.update(report, void=True)
        return ctx.journal.conclude(report, f"A report by {report.user} on {ctx.title(report.battle_id)} is removed")


def _reloaded(ctx: WriteContext, report: BattleReport) -> BattleReport:
    current = BattleReport.standing().filter(pk=report.pk).first()
    if current is None:
        raise Refusal("That report has been removed.", code="already-done")
    ctx.battle_id = current.battle_id
    _concern_writer(ctx, current)
    return current


def _concern_writer(ctx: WriteContext, report: BattleReport) -> None:
    """File the entry under the writer's crew alone, so that they can undo it without their opponent."""
    ctx.journal.crews.update(crew.pk for crew in ctx.crews_in(report.battle_id) if crew.owner_id == report.user_id)


@idempotent
def remove_note(by: Actor, battle: Battle, entry: int | None = None) -> Battle:
    """Erase the note that an entry added or, with no entry, the one that came with the result."""
    with write(by, EntryKind.NOTE_REMOVAL, battle.campaign) as ctx:
        ctx.access.require_organiser("remove a note")
        ctx.battle_id = battle.pk
        battle = ctx.current_battle
        if entry not in queries.notes(battle):
            raise Refusal("This battle has no such note. It may have been removed already.", field="entry")
        if entry is None:
            ctx.journal.update(battle, report={**(battle.report or {}), "notes": ""})
        else:
            ctx.campaign.entries.filter(pk=entry).update(reason="")
        return ctx.journal.conclude(battle, f"A note on {ctx.title(battle.pk)} is removed")


@idempotent
def set_headline(by: Actor, night: Night, text: str) -> Night:
    """An empty text brings back the Gazette's own."""
    with write(by, EntryKind.HEADLINE, night.campaign) as ctx:
        ctx.access.require_organiser("change the headline")
        text = one_line(text)
        if headline := night.headlines.filter(void=False).first():
            ctx.journal.update(headline, text=text)
        elif text:
            ctx.journal.create(Headline(campaign=ctx.campaign, night=night, text=text))
        return ctx.journal.conclude(night, f"The Gazette gets {'a new headline' if text else 'its own headline back'}")


@idempotent
def post_edition(by: Actor, night: Night, absolute: Callable[[str], str]) -> Night:
    """The entry keeps the words as they are now, and the chronicle's queue sends them."""
    with write(by, EntryKind.EDITION, night.campaign) as ctx:
        ctx.access.require_organiser("post the Gazette to Discord")
        if discord.posting_status(ctx.campaign).state in ("off", "stopped"):
            raise Refusal("This league has no working Discord webhook. Paste one in Settings, or copy the text.")
        printed = edition(night)
        ctx.journal.entry.notes = queries.digest(printed, absolute)
        return ctx.journal.conclude(night, f"No. {printed.number} of the Wasteland Gazette goes out")
