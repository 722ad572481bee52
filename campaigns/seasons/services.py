"""Giving and withdrawing awards, and starting the next season."""

from django.db import transaction

from campaigns.core import policy
from campaigns.core.context import WriteContext
from campaigns.core.writing import require_progression, write
from campaigns.models import Award, Campaign, EntryKind, Membership, SeasonLink
from campaigns.people.services import new_guest_code
from campaigns.seasons import carrying, queries
from rosters.journal import Actor, idempotent
from rosters.models import Member
from rules.refusal import Refusal
from rules.words import listed

CARRIED = (*Campaign.OPTIONS, "description", "venue", "time_zone", "rulebook_id", "based_on_id", "aftermath_checked")


@idempotent
def give_award(
    by: Actor,
    campaign: Campaign,
    title: str,
    *,
    citation: str = "",
    player: int | None = None,
    crew: int | None = None,
    member: int | None = None,
) -> Award:
    """The winner is one of `player` (a membership's id), `crew` and `member`."""
    with write(by, EntryKind.AWARD, campaign, reason=citation) as ctx:
        ctx.access.require_organiser("give an award")
        award = Award(campaign=campaign, title=title, citation=citation)
        _set_winner(award, player, crew, member)
        same = campaign.awards.filter(player=award.player, crew=award.crew, member=award.member, void=False)
        if same.filter(title__iexact=title).exists():
            raise Refusal(f"{award.winner} has that award already.", field="title", code="already-done")
        ctx.journal.create(award)
        return ctx.journal.conclude(award, f"The award “{title}” goes to {award.winner}")


def _set_winner(award: Award, player: int | None, crew: int | None, member: int | None) -> None:
    campaign = award.campaign
    if [player, crew, member].count(None) != 2:
        raise Refusal("An award goes to one player, one crew or one model. Name exactly one of them.")
    if player is not None:
        award.player = campaign.memberships.filter(pk=player, void=False).first()
    elif crew is not None:
        award.crew = campaign.crews.filter(pk=crew).first()
    elif found := Member.objects.filter(pk=member or 0, crew__in=campaign.crews, void=False).first():
        award.member, award.crew = found, found.crew
    if not (award.player or award.crew):
        field, what = ("player", "Player") if player else ("crew", "Crew") if crew else ("member", "Model")
        raise Refusal(f"{what} {player or crew or member} is not in this league.", field=field)


@idempotent
def withdraw_award(by: Actor, award: Award) -> Award:
    with write(by, EntryKind.AWARD, award.campaign) as ctx:
        ctx.access.require_organiser("withdraw an award")
        award.refresh_from_db()
        if award.void:
            raise Refusal("That award has been withdrawn already.", code="already-done")
        ctx.journal.update(award, void=True)
        return ctx.journal.conclude(award, f"The award “{award}” is withdrawn from {award.winner}")


@idempotent
@transaction.atomic
def start_next_season(
    by: Actor, earlier: Campaign, name: str = "", *, crews: bool = False, reach: bool = True, legacies: bool = False
) -> Campaign:
    """A new league with the same people, settings and house rules. `legacies` includes Legends and Abilities."""
    earlier = Campaign.objects.select_for_update().get(pk=earlier.pk)
    with write(by, EntryKind.LEAGUE, None) as ctx:
        policy.access_of(by.user, earlier).require_organiser("start its next season")
        _require_over(by, earlier, carries=crews or legacies)
        settings = {each: getattr(earlier, each) for each in CARRIED}
        campaign = ctx.journal.create(Campaign(**settings | {"name": name or queries.next_name(earlier.name)}))
        SeasonLink.objects.create(earlier=earlier, later=campaign)
        _carry_people(ctx, earlier, campaign)
        ctx.access = policy.access_of(by.user, campaign)
        carrying.carry(ctx, earlier, crews=crews, reach=reach, legacies=legacies)
        return ctx.journal.conclude(campaign, f"{campaign} begins, as the season after {earlier}")


def _require_over(by: Actor, earlier: Campaign, *, carries: bool) -> None:
    require_progression(earlier, "seasons")
    if not earlier.ended_at:
        raise Refusal(f"The season of {earlier} is not over. End it first, under Settings.")
    if later := queries.next_season(by.user, earlier):
        raise Refusal(f"The next season has been started already: it is {later}.", code="already-done")
    if carries and (unfinished := list(queries.unfinished_crews(earlier))):
        names = listed(crew.name for crew in unfinished)
        raise Refusal(f"A battle, roll or choice is still open for {names}. Finish those first, so that none is lost.")


def _carry_people(ctx: WriteContext, earlier: Campaign, campaign: Campaign) -> None:
    """Whoever starts the season founds it, and so comes first. A guest gets a link to each season."""
    people = earlier.memberships.filter(void=False).order_by("pk")
    memberships = (
        Membership(
            campaign=campaign,
            user_id=each.user_id,
            organiser=each.organiser,
            organiser_on_claim=each.organiser_on_claim,
            dropped_out=each.dropped_out,
            guest_code=each.guest_code and new_guest_code(),
        )
        for each in sorted(people, key=lambda each: each.user_id != ctx.access.user_id)
    )
    ctx.journal.create_all(Membership, memberships)
