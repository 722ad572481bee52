"""Applying changed rules to models that were bought before the change."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from itertools import groupby

from django.db import transaction

from campaigns.core.writing import write
from campaigns.models import Battle, Campaign, EntryKind, Side
from rosters.journal import Actor, idempotent
from rosters.models import Member
from rules import model_updates
from rules.profile import Profile
from rules.refusal import Refusal
from rules.rulebook import Rulebook
from rules.words import counted


@dataclass(frozen=True)
class ModelUpdate:
    member: Member
    profile: Profile
    changes: list[str]
    # The crew is in a battle with no result yet, so the model cannot change now.
    in_battle: bool

    def __str__(self) -> str:
        return f"{self.member.name} ({self.member.crew.name}): {'; '.join(self.changes)}."


def in_play(campaign: Campaign) -> list[Member]:
    """Ordered by crew. Drafts and hired Legends are left out."""
    members = Member.objects.filter(crew__in=campaign.active_crews, void=False, temporary=False).select_related("crew")
    return list(members.exclude(status__in=("dead", "gone")).order_by("crew__name", "crew", "pk"))


def planned(
    campaign: Campaign, book: Rulebook, *, since: Rulebook | None = None, among: list[Member] | None = None
) -> list[ModelUpdate]:
    """The models in play that `book` would change. See `model_updates.updated` for `since`."""
    sides = Side.objects.filter(battle__campaign=campaign, battle__status__in=Battle.UNREPORTED, void=False)
    fighting = set(sides.values_list("crew", flat=True))
    updates = []
    for member in in_play(campaign) if among is None else among:
        own, faction = member.profile, None if member.companion_of_id else member.crew.faction
        profile = model_updates.updated(own, faction, book, since=since)
        if changes := model_updates.changes(own, profile, book):
            updates.append(ModelUpdate(member, profile, changes, member.crew_id in fighting))
    return updates


def apply(by: Actor, campaign: Campaign, updates: Iterable[ModelUpdate]) -> None:
    """Call it under the league's lock. Each crew gets its own journal entry, so that it can be undone alone."""
    if campaign.format.has_rounds and campaign.has_started:
        raise Refusal(f"{campaign} has begun, so its lists are frozen, and their models stay as they are.")
    ready = (update for update in updates if not update.in_battle)
    for crew, of_crew in groupby(ready, key=lambda update: update.member.crew):
        with write(by.again(), EntryKind.CORRECTION, campaign, reason="The league's house rules") as ctx:
            for update in of_crew:
                ctx.journal.update(ctx.member(update.member.pk), **Member.columns(update.profile))
                ctx.journal.note(f"{update.member.name}: {'; '.join(update.changes)}.")
            ctx.journal.conclude(crew, f"{crew.name} is brought up to the league's rules")


@idempotent
def update_models(by: Actor, campaign: Campaign, members: Collection[int]) -> Campaign:
    with transaction.atomic():
        with write(by, EntryKind.HOUSE_RULE, campaign) as ctx:
            ctx.access.require_organiser("change other players' models")
            updates = _chosen(planned(campaign, campaign.book), members)
            ctx.journal.note("Each crew's part is in its own history, and can be undone there.")
            ctx.journal.conclude(campaign, f"The league's rules are applied to {counted(len(updates), 'model')}")
        apply(by, campaign, updates)
    return campaign


def _chosen(updates: list[ModelUpdate], members: Collection[int]) -> list[ModelUpdate]:
    if not members:
        raise Refusal("Pick at least one model.", field="members")
    chosen = [update for update in updates if update.member.pk in members]
    if unknown := set(members) - {update.member.pk for update in chosen}:
        raise Refusal(f"Model {min(unknown)} is not one that differs from this league's rules.", field="members")
    if busy := next((update.member for update in chosen if update.in_battle), None):
        raise Refusal(f"{busy.crew.name} is in a battle. Change {busy.name} once it has a result.", field="members")
    return chosen
