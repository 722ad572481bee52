"""A crew from its first draft to its entry into a league."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from django.db import transaction

from campaigns.core import policy
from campaigns.core.context import WriteContext
from campaigns.core.loader import StateLoader
from campaigns.core.writing import require_open_season, require_reason, write, write_crew
from campaigns.crews import queries
from campaigns.crews.legacies import clashes, leader_of
from campaigns.crews.services import handing_in, inheriting
from campaigns.models import Campaign, Enrolment, EntryKind
from rosters import building
from rosters.building import Edits
from rosters.files.crew_file import CrewFile
from rosters.journal import Actor, idempotent
from rosters.models import Crew
from rules import limits
from rules.models import StoredRulebook
from rules.refusal import Refusal
from rules.rulebook import Rulebook, builtin, editing
from rules.terms import CrewStatus, amount


@dataclass(frozen=True, kw_only=True)
class NewCrew:
    name: str
    faction: str
    variant: str = ""
    edits: Edits = field(default_factory=Edits)
    legacies: Sequence[int] = ()


@idempotent
def draft_crew(by: Actor, new: NewCrew, campaign: Campaign | None = None) -> Crew:
    """A draft, built by the rulebook of the league that it is meant for."""
    return _draft(by, new, campaign)


@idempotent
def found_crew(by: Actor, new: NewCrew, campaign: Campaign, waiver: str = "") -> Crew:
    """Draft a crew and enter it; if it is refused, no draft is left."""
    with transaction.atomic():
        return enter_league(by.again(), _draft(by, new, campaign), campaign, waiver)


@idempotent
def import_crew(by: Actor, filed: CrewFile, campaign: Campaign | None = None) -> Crew:
    """A draft with the profiles of a file. One that differs from the rulebook enters a league by a waiver."""
    with write(by, EntryKind.DRAFT, campaign) as ctx:
        book = campaign.book if campaign else builtin()
        crew = filed.checked(book).create(ctx.journal, by.user.pk, StoredRulebook.keep(book).pk)
        if campaign:
            ctx.journal.create(Enrolment(campaign=campaign, crew=crew))
        return ctx.journal.conclude(crew, f"{crew.name} is imported")


@idempotent
def draft_copy(by: Actor, listed: CrewFile, book: Rulebook) -> Crew:
    """A new draft with another crew's list. It is meant for no league yet, so no league hears of it."""
    with write(by, EntryKind.DRAFT, None) as ctx:
        crew = listed.checked(book).create(ctx.journal, by.user.pk, StoredRulebook.keep(book).pk)
        return ctx.journal.conclude(crew, f"{crew.name} is drafted as a copy")


@idempotent
def edit_draft(by: Actor, crew: Crew, edits: Edits, legacies: Sequence[int] | None = None) -> Crew:
    with write_crew(by, EntryKind.DRAFT, crew) as (ctx, crew):
        building.edit(ctx.journal, crew, edits, queries.limit_of(crew))
        if legacies is not None and (
            inheriting.checked_legacies(crew, ctx.access.campaign, legacies) or ctx.access.campaign
        ):
            ctx.journal.update(crew.enrolment, legacies=list(legacies))
        ctx.reset()
        return ctx.journal.conclude(crew, f"{crew.name} is edited")


@idempotent
def discard_draft(by: Actor, crew: Crew) -> Crew:
    with write_crew(by, EntryKind.DRAFT, crew) as (ctx, crew):
        if not crew.is_draft:
            raise Refusal(f"{crew.name} has entered a league, so its history stays. It can retire instead.")
        ctx.journal.update(crew, void=True)
        return ctx.journal.conclude(crew, f"{crew.name} is discarded")


@idempotent
def ask_for_waiver(by: Actor, crew: Crew, campaign: Campaign) -> Crew:
    """Show a draft that breaks a limit to the league's organisers, who can let it in."""
    with write(by, EntryKind.WAIVER_REQUEST, campaign) as ctx:
        crew = _locked_draft(ctx, crew)
        ctx.access.require_acts_for(crew)
        _require_playable(ctx, crew)
        ctx.journal.update(_enrol(ctx, crew), waiver_asked=True)
        return ctx.journal.conclude(crew, f"{crew.name} asks for a waiver")


@idempotent
def enter_league(
    by: Actor,
    crew: Crew,
    campaign: Campaign,
    waiver: str = "",
    legacies: Sequence[int] | None = None,
    fingerprint: str = "",
    keep_draft: bool = False,
) -> Crew:
    """The crew must be legal, or have an organiser's waiver. Rating that was not spent becomes Caps.

    If a `fingerprint` is given, a roster that has changed since then is refused. With `keep_draft`, a copy of
    the list stays among the user's drafts.
    """
    kind = EntryKind.LIST if campaign.format.has_rounds else EntryKind.ENTERED
    with write(by, kind, campaign, reason=waiver) as ctx:
        crew = _locked_draft(ctx, crew)
        require_open_season(campaign)
        asked = campaign.enrolments.filter(crew=crew, waiver_asked=True).exists()
        if not (asked and ctx.access.organiser):
            ctx.access.require_acts_for(crew)
        if fingerprint:
            _require_unchanged(crew.pk, fingerprint)
        if keep_draft:
            draft_copy(by.again(), CrewFile.of(crew), crew.book)
        enrolment = _enrol(ctx, crew)
        if campaign.format.has_rounds:
            return handing_in.admit(ctx, crew, waiver)
        state, values = ctx.crew_state(crew.pk), ctx.book.values
        taken = inheriting.checked_legacies(crew, campaign, enrolment.legacies if legacies is None else legacies)
        if clashing := clashes(crew, taken):
            raise Refusal(" ".join(clashing), field="legacies")
        if faults := limits.founding_faults(state, ctx.book, legacy_leader=leader_of(taken)):
            _waive(ctx, enrolment, faults, waiver)
        # An imported crew that has resources keeps them, and gets no starting Caps or Reach.
        is_new = not any(state.resources.values())
        caps = max(values.starting_rating - limits.spent(state), 0) * is_new
        ctx.journal.rely_on(*ctx.members(crew.pk))
        ctx.journal.update(enrolment, waiver_asked=False)
        ctx.journal.update(
            crew,
            status=CrewStatus.ACTIVE,
            first_quest_line=crew.quest_line,
            caps=crew.caps + caps,
            reach=crew.reach + values.starting_reach * is_new,
        )
        if is_new:
            ctx.journal.note(f"The Rating that it did not spend becomes {amount(caps, 'caps')}.")
        for legacy in taken:
            inheriting.take(ctx, crew, legacy)
        return ctx.journal.conclude(crew, f"{crew.name} enters the league")


def _draft(by: Actor, new: NewCrew, campaign: Campaign | None) -> Crew:
    with write(by, EntryKind.DRAFT, campaign) as ctx:
        book = campaign.book if campaign else builtin()
        faction, variant = building.faction_and_variant(book, new.faction, new.variant, new.edits.hire)
        crew = ctx.journal.create(
            Crew(
                owner_id=by.user.pk, rulebook=StoredRulebook.keep(book), name=new.name, faction=faction, variant=variant
            )
        )
        inheriting.checked_legacies(crew, campaign, new.legacies)
        if campaign:
            ctx.journal.create(Enrolment(campaign=campaign, crew=crew, legacies=list(new.legacies)))
        building.edit(ctx.journal, crew, new.edits, campaign.list_limit if campaign else None)
        return ctx.journal.conclude(crew, f"{crew.name} is drafted")


def _locked_draft(ctx: WriteContext, crew: Crew) -> Crew:
    # A draft's other writes lock the crew or its earlier league, so the crew's row is locked as well.
    Crew.objects.select_for_update().get(pk=crew.pk)
    crew = ctx.crew(crew.pk)
    if not crew.is_draft:
        ctx.access.require_acts_for(crew)
        league = policy.campaign_of(crew)
        raise Refusal(f"{crew.name} has entered {league} already, and a crew plays in one league.", code="already-done")
    return crew


def _require_unchanged(pk: int, fingerprint: str) -> None:
    loader = StateLoader()
    if queries.fingerprint(crew := loader.crew(pk), loader.crew_state(pk)) != fingerprint:
        why = f"{crew.name} has changed since you read its list, so it has not entered. Read the list again."
        raise Refusal(why, field="fingerprint")


def _enrol(ctx: WriteContext, crew: Crew) -> Enrolment:
    if editing.first_missing(ctx.book, crew.book):
        # A league that has not taken the newer built-in rulebook still takes a draft that uses nothing new.
        CrewFile.of(crew).checked(ctx.book)
    if missing := editing.first_missing(editing.extended(ctx.book, builtin()), crew.book):
        raise Refusal(
            f"{crew.name} was drafted by a rulebook with “{missing}”, which this league's lacks. Draft it anew."
        )
    ctx.journal.update(crew, rulebook_id=ctx.campaign.rulebook_id)
    enrolment = Enrolment.objects.filter(crew=crew).first()
    if enrolment is None:
        return ctx.journal.create(Enrolment(campaign=ctx.campaign, crew=crew))
    if enrolment.campaign_id != ctx.campaign.pk or enrolment.void:
        ctx.journal.update(enrolment, campaign_id=ctx.campaign.pk, void=False, legacies=[], waiver_asked=False)
    return enrolment


def _waive(ctx: WriteContext, enrolment: Enrolment, faults: list[str], waiver: str) -> None:
    crew = ctx.crew(enrolment.crew_id)
    if not waiver:
        raise Refusal(f"{crew.name} cannot enter yet. {' '.join(faults)} Mend that, or ask an organiser for a waiver.")
    ctx.access.require_organiser("waive a limit")
    require_reason(waiver, "waiver")
    _require_playable(ctx, crew)
    ctx.journal.update(enrolment, waiver=waiver)
    for fault in faults:
        ctx.journal.note(f"Waived: {fault}")


def _require_playable(ctx: WriteContext, crew: Crew) -> None:
    if ctx.campaign.format.has_rounds:
        handing_in.require_models(ctx, crew)
    elif not crew.quest_line or not ctx.members(crew.pk):
        raise Refusal(f"Even with a waiver, {crew.name} needs a Quest Line and at least one model.")
