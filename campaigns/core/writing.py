"""The context managers that every service writes in, and the checks that services share."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.dispatch import Signal
from django.utils import timezone

from campaigns.core import policy, stale
from campaigns.core.context import WriteContext
from campaigns.core.steps import queue
from campaigns.models import Campaign, EntryKind, Record
from rosters.journal import Actor, writing
from rosters.models import Crew
from rules.refusal import Refusal
from web import site_settings

# Sent with `campaign` and `entry` as a league's write ends, inside its transaction. Receivers change no game data.
entry_written = Signal()
# What an archived league still takes: people come and go, drafts move on, and what offends can be taken down.
WHILE_ARCHIVED = (
    EntryKind.ARCHIVE,
    EntryKind.PEOPLE,
    EntryKind.DRAFT,
    EntryKind.SHARING,
    EntryKind.IDENTITY,
    EntryKind.BATTLE_REPORT,
    EntryKind.REMOVAL,
    EntryKind.NOTE_REMOVAL,
)
# What a format with fixed lists never takes.
LEAGUES_ONLY = {
    EntryKind.AWARD: "awards",
    EntryKind.CHALLENGE: "challenges",
    EntryKind.EDITION: "a Gazette",
    EntryKind.GOAL: "quest goals",
    EntryKind.HEADLINE: "a Gazette",
}


@contextmanager
def write(
    by: Actor, kind: EntryKind, campaign: Campaign | None, *, crew: Crew | None = None, reason: str = ""
) -> Iterator[WriteContext]:
    """Lock the league, or else the crew. When the block is done, steps that need no player resolve themselves."""
    with transaction.atomic(), timezone.override(campaign.zone if campaign else site_settings.zone()):
        with writing(by, kind, lock=campaign or crew, reason=reason) as journal:
            if campaign and kind not in WHILE_ARCHIVED:
                require_not_archived(campaign)
            if campaign and kind in LEAGUES_ONLY:
                require_progression(campaign, LEAGUES_ONLY[kind])
            ctx = WriteContext(journal, policy.access_of(by.user, campaign))
            yield ctx
            if ctx.access.campaign:
                if by.drawn_at:
                    stale.require_current(ctx, kind, by.drawn_at)
                queue.settle(ctx)
                if journal.entry.kind == EntryKind.MENU and journal.entry.notes:
                    journal.entry.kind = kind
                Record.objects.create(entry=journal.entry, campaign=ctx.campaign, battle_id=ctx.battle_id)
        if ctx.access.campaign:
            entry_written.send(Campaign, campaign=ctx.campaign, entry=journal.entry)


@contextmanager
def write_crew(by: Actor, kind: EntryKind, crew: Crew, *, reason: str = "") -> Iterator[tuple[WriteContext, Crew]]:
    """`write` for a user who acts for a crew. Also yields the crew, reloaded under the lock."""
    campaign = policy.campaign_of(crew)
    with write(by, kind, campaign, crew=crew, reason=reason) as ctx:
        crew = ctx.crew(crew.pk)
        if crew.void or policy.campaign_of(crew) != campaign:
            raise Refusal(f"{crew.name} was moved or discarded a moment ago. Load its page again.")
        ctx.access.require_acts_for(crew)
        yield ctx, crew


def require_reason(reason: str, what: str) -> None:
    if not reason.strip():
        raise Refusal(f"Give a reason for the {what}: the other players will see it.", field="reason")


def require_in_play(crew: Crew) -> None:
    if crew.is_draft:
        raise Refusal(f"{crew.name} is still a draft. Register it for a league first.")
    require_not_ended(crew)


def require_not_ended(crew: Crew) -> None:
    if crew.has_ended:
        raise Refusal(f"{crew.name} has left play ({crew.get_status_display()}). Found a new crew to play on.")


def require_not_archived(campaign: Campaign) -> None:
    if campaign.deleted_at:
        raise Refusal(f"{campaign.name} has been deleted. An organiser can restore it, under Your leagues.")
    if campaign.archived_at:
        raise Refusal(
            f"{campaign.name} is archived, so it cannot change. An organiser can bring it back, under Manage."
        )


def require_progression(campaign: Campaign, what: str) -> None:
    if not campaign.format.has_progression:
        raise Refusal(f"Only a league has {what}, and this is a {campaign.format.name.lower()}.")


def require_open_season(campaign: Campaign) -> None:
    if campaign.ended_at and campaign.format.has_rounds:
        raise Refusal(f"{campaign.name} is over. An organiser can reopen it under Settings.")
    if campaign.ended_at:
        raise Refusal(f"The season of {campaign.name} is over. An organiser can reopen it in the league's settings.")
