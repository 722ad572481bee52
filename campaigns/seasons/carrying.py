"""Copies crews, Legends and legacies into the next season. The earlier league keeps its own, as they ended."""

from collections.abc import Iterable
from typing import Any, TypeVar

from django.db.models import Q

from campaigns.core.context import WriteContext
from campaigns.crews.legacies import legends, usable_legacies
from campaigns.models import Ability, Campaign, Enrolment, Legacy, Legend
from rosters.models import Crew, Journaled, Member
from rules.terms import CrewStatus, MemberStatus
from rules.words import counted

J = TypeVar("J", bound=Journaled)
ON_ROSTER = (MemberStatus.READY, MemberStatus.ABSENT, MemberStatus.CAPTIVE)


def carry(ctx: WriteContext, earlier: Campaign, *, crews: bool, reach: bool, legacies: bool) -> None:
    """A Legend or legacy names a crew and a model, so those are copied too, as `bygone`."""
    playing = set(earlier.active_crews.values_list("pk", flat=True)) if crews else set()
    for_hire = list(legends(earlier)) if legacies else []
    unused = usable_legacies(earlier) if legacies else []
    abilities = list(earlier.abilities.filter(void=False).order_by("pk")) if legacies else []

    in_play = Q(crew__in=playing) | Q(captor__in=playing)
    named = Q(pk__in=[each.member_id for each in for_hire] + [each.member_id for each in unused])
    members = list(Member.objects.filter(named | in_play & Q(status__in=ON_ROSTER), void=False).order_by("pk"))
    homes = {each.crew_id for rows in (members, unused, abilities) for each in rows}

    copier = Copier(ctx, playing, waiting={each.member_id for each in unused if each.kind == Legacy.Kind.CAPTURED})
    copier.copy_crews(Crew.objects.filter(pk__in=playing | homes).order_by("pk"), reach=reach)
    copier.copy_members(members)
    copier.copy_bequests(for_hire, unused, abilities)

    if playing:
        afresh = "" if reach else ", with Reach as at the start"
        ctx.journal.note(f"Carried over: {counted(len(playing), 'crew')}{afresh}.")
    for legend in for_hire:
        ctx.journal.note(f"{legend} is still a Legend for hire.")
    for legacy in unused:
        ctx.journal.note(f"A legacy of {legacy.crew} is still on offer: {legacy}.")


def _copy(row: J, **changes: Any) -> J:
    values = {each.attname: getattr(row, each.attname) for each in row._meta.concrete_fields if not each.primary_key}
    return type(row)(**values | changes)


class Copier:
    """`playing` are the crews that play on, and `waiting` the Captives that a legacy waits for."""

    def __init__(self, ctx: WriteContext, playing: set[int], waiting: set[int]) -> None:
        self.journal, self.campaign, self.playing, self.waiting = ctx.journal, ctx.campaign, playing, waiting
        # Each earlier row's id, with its copy.
        self.crews: dict[int, Crew] = {}
        self.members: dict[int, Member] = {}

    def copy_crews(self, crews: Iterable[Crew], *, reach: bool) -> None:
        for crew in crews:
            copy = self.crews[crew.pk] = _copy(crew, rulebook_id=self.campaign.rulebook_id)
            if crew.pk not in self.playing:
                copy.status = crew.status if crew.has_ended else CrewStatus.RETIRED
            elif not reach:
                copy.reach = self.campaign.book.values.starting_reach
        self.journal.create_all(Crew, self.crews.values())
        enrolments = (
            Enrolment(campaign=self.campaign, crew=copy, bygone=pk not in self.playing)
            for pk, copy in self.crews.items()
        )
        self.journal.create_all(Enrolment, enrolments)

    def copy_members(self, members: list[Member]) -> None:
        self.members = {member.pk: self._member(member) for member in members}
        self.journal.create_all(Member, self.members.values())
        for member in members:
            if champion := self.members.get(member.companion_of_id or 0):
                self.journal.update(self.members[member.pk], companion_of_id=champion.pk)

    def _member(self, member: Member) -> Member:
        captor, informed = self._in_play(member.captor_id), self._in_play(member.shares_with_id)
        copy = _copy(
            member,
            crew_id=self.crews[member.crew_id].pk,
            captor_id=captor,
            captured_at=member.captured_at if captor else None,
            companion_of_id=None,
            offer=None,
            bounties=[each | {"set_by": by} for each in member.bounties if (by := self._in_play(each["set_by"]))],
            shares_with_id=informed,
            shared_facility=member.shared_facility if informed else "",
        )
        has_place = member.crew_id in self.playing or captor or member.pk in self.waiting
        if member.status in ON_ROSTER and not has_place:
            copy.status, copy.fate = MemberStatus.GONE, "stayed in an earlier season"
        return copy

    def _in_play(self, crew: int | None) -> int | None:
        return self.crews[crew].pk if crew in self.playing else None

    def copy_bequests(self, for_hire: list[Legend], unused: list[Legacy], abilities: list[Ability]) -> None:
        here, crews, members, create = self.campaign.pk, self.crews, self.members, self.journal.create
        for legend in for_hire:
            create(_copy(legend, campaign_id=here, member_id=members[legend.member_id].pk))
        for legacy in unused:
            crew, member = crews[legacy.crew_id], members[legacy.member_id]
            create(_copy(legacy, campaign_id=here, crew_id=crew.pk, member_id=member.pk))
        for ability in abilities:
            create(_copy(ability, campaign_id=here, crew_id=crews[ability.crew_id].pk))
