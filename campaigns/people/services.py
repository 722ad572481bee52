"""Organisers, guests, drop-outs, and who runs which crew."""

from django.contrib.auth import get_user_model
from django.contrib.auth.base_user import AbstractBaseUser
from django.db import transaction
from django.http import Http404
from rest_framework.authtoken.models import Token

from campaigns.battles import queries as battles
from campaigns.core.context import WriteContext
from campaigns.core.writing import require_in_play, write, write_crew
from campaigns.miniatures.services import copy_counts
from campaigns.models import CalendarLink, Campaign, CrewLink, EntryKind, Membership, Side
from campaigns.models.leagues import new_invite_code
from campaigns.people import names
from campaigns.people.one_offs import move_games
from rosters.journal import Actor, idempotent
from rosters.models import Crew
from rules.refusal import Refusal
from rules.terms import CrewStatus


@idempotent
def renew_invite(by: Actor, campaign: Campaign) -> Campaign:
    with write(by, EntryKind.PEOPLE, campaign) as ctx:
        ctx.access.require_organiser("revoke the invite link")
        ctx.journal.update(campaign, invite_code=new_invite_code())
        return ctx.journal.conclude(campaign, "The invite link is revoked, and there is a new one")


@idempotent
def add_guest(by: Actor, campaign: Campaign, name: str) -> Membership:
    """A guest is a user with no password, whose link signs them in."""
    with write(by, EntryKind.PEOPLE, campaign) as ctx:
        ctx.access.require_organiser("add a guest")
        (username,) = names.guest_usernames([name])
        shown = names.guest_display_name(name, names.in_use(campaign))
        guest = get_user_model().objects.create_user(username, display_name=shown)
        membership = ctx.journal.create(Membership(campaign=campaign, user_id=guest.pk, guest_code=new_guest_code()))
        return ctx.journal.conclude(membership, f"{guest} joins the {ctx.campaign.format.name.lower()} as a guest")


def new_guest_code() -> str:
    return new_invite_code() + new_invite_code()


def guest_with(code: str) -> Membership:
    guests = Membership.objects.filter(void=False, campaign__void=False).exclude(guest_code="")
    if membership := guests.filter(guest_code=code).select_related("user", "campaign").first():
        return membership
    raise Http404("That guest link has been revoked or claimed. Ask the league's organiser for a new one.")


def _sign_out_everywhere(guest: AbstractBaseUser) -> None:
    # Sessions are tied to the password's hash, and each unusable password is a new one.
    guest.set_unusable_password()
    guest.save(update_fields=["password"])
    Token.objects.filter(user=guest.pk).delete()


@idempotent
def renew_guest_link(by: Actor, membership: Membership) -> Membership:
    with write(by, EntryKind.PEOPLE, membership.campaign) as ctx:
        ctx.access.require_organiser("revoke a guest's link")
        membership.refresh_from_db()
        if not membership.guest_code:
            raise Refusal(f"{membership.user} has an account, and no guest link.")
        ctx.journal.update(membership, guest_code=new_guest_code())
        _sign_out_everywhere(membership.user)
        return ctx.journal.conclude(membership, f"The link of {membership.user} is revoked, and there is a new one")


@idempotent
def claim_guest(by: Actor, code: str) -> Campaign:
    """An account takes over a guest's crews, and is paired again. Legacies follow the crews that left them.

    A guest who has played several seasons has a link to each, and any of them claims them all.
    """
    guest = guest_with(code)
    others = Membership.objects.filter(user=guest.user, void=False).exclude(guest_code__in=("", code))
    with transaction.atomic():
        move_games(guest.user, by.user)
        for other in others.order_by("campaign").values_list("guest_code", flat=True):
            _claim(by.again(), other)
        return _claim(by, code)


def _claim(by: Actor, code: str) -> Campaign:
    campaign = guest_with(code).campaign
    with write(by, EntryKind.PEOPLE, campaign) as ctx:
        guest = guest_with(code)
        require_account(by.user)
        if guest.dropped_out or campaign.memberships.filter(user=by.user.pk, dropped_out=True).exists():
            ctx.journal.note(f"{by.user} is back in the pairings.")
        admit(ctx, by.user)
        behind = campaign.memberships.filter(user=by.user.pk, read_up_to__lt=guest.read_up_to)
        behind.update(read_up_to=guest.read_up_to)
        elsewhere = Membership.objects.filter(user=guest.user, void=False).exclude(pk=guest.pk).values("campaign")
        for crew in Crew.objects.filter(owner=guest.user, void=False).exclude(enrolment__campaign__in=elsewhere):
            ctx.journal.update(crew, owner_id=by.user.pk)
        copy_counts(guest.user, by.user)
        _restore_organiser(ctx, guest, by.user)
        ctx.journal.update(guest, void=True, guest_code="")
        _sign_out_everywhere(guest.user)
        return ctx.journal.conclude(campaign, f"{by.user} claims the crews of the guest {guest.user}")


def end_guest_link(by: Actor) -> None:
    """Revoke the guest link of a guest who has made an account."""
    for membership in Membership.objects.filter(user=by.user.pk).exclude(guest_code=""):
        with write(by.again(), EntryKind.PEOPLE, membership.campaign) as ctx:
            membership.refresh_from_db()
            _restore_organiser(ctx, membership, by.user)
            ctx.journal.update(membership, guest_code="")
            ctx.journal.conclude(membership, f"{by.user} has an account now, and is no longer a guest")


def _restore_organiser(ctx: WriteContext, guest: Membership, account: AbstractBaseUser) -> None:
    if not guest.organiser_on_claim:
        return
    ctx.journal.update(guest, organiser_on_claim=False)
    membership = ctx.campaign.memberships.get(user=account.pk)
    if not membership.organiser:
        ctx.journal.update(membership, organiser=True)
        ctx.journal.note(f"{account} is an organiser again.")


def require_account(user: AbstractBaseUser) -> None:
    if not user.has_usable_password():
        raise Refusal("A guest plays in one league. Make an account first, under Account.", code="forbidden")


def admit(ctx: WriteContext, user: AbstractBaseUser) -> None:
    if earlier := ctx.campaign.memberships.filter(user=user.pk).first():
        ctx.journal.update(earlier, void=False, dropped_out=False)
    else:
        ctx.journal.create(Membership(campaign=ctx.campaign, user_id=user.pk))


@idempotent
def change_member(
    by: Actor,
    membership: Membership,
    *,
    organiser: bool | None = None,
    dropped_out: bool | None = None,
    display_name: str | None = None,
) -> Membership:
    """Players drop out and come back by themselves, and guests rename themselves. The rest takes an organiser."""
    with write(by, EntryKind.PEOPLE, membership.campaign) as ctx:
        membership.refresh_from_db()
        if organiser is not None or membership.user_id != by.user.pk:
            ctx.access.require_organiser("change another player's place in it")
        if organiser is not None and organiser != membership.organiser:
            if membership.guest_code:
                raise Refusal(f"{membership.user} needs an account to be an organiser.")
            _require_another_organiser(membership)
            ctx.journal.update(membership, organiser=organiser)
            ctx.journal.note(f"{membership.user} is {'now' if organiser else 'no longer'} an organiser.")
        if organiser is False and membership.organiser_on_claim:
            ctx.journal.update(membership, organiser_on_claim=False)
            ctx.journal.note(f"{membership.user} will not be an organiser again.")
        if dropped_out is not None and dropped_out != membership.dropped_out:
            ctx.journal.update(membership, dropped_out=dropped_out)
            ctx.journal.note(f"{membership.user} {'drops out, and is not paired' if dropped_out else 'is back'}.")
        if display_name is not None:
            _rename_guest(ctx, membership, names.tidied(display_name))
        if not ctx.journal.entry.notes:
            raise Refusal("Nothing would change.")
        return ctx.journal.conclude(membership, f"A change for {membership.user}")


def _rename_guest(ctx: WriteContext, membership: Membership, name: str) -> None:
    guest = get_user_model().objects.get(pk=membership.user_id)
    if name == str(guest):
        return
    if not membership.guest_code:
        raise Refusal(f"{guest} has an account, and changes that name under Account.", field="display_name")
    if not name:
        raise Refusal("A guest needs a name.", field="display_name")
    names.require_free(guest, name)
    ctx.journal.note(f"{guest} is now called {name}.")
    guest.display_name = name
    guest.save(update_fields=["display_name"])
    membership.user = guest


def is_last_organiser(membership: Membership) -> bool:
    others = membership.campaign.memberships.filter(organiser=True, void=False).exclude(pk=membership.pk)
    return membership.organiser and not others.exists()


def _require_another_organiser(membership: Membership) -> None:
    if is_last_organiser(membership):
        raise Refusal("A league needs an organiser. Make someone else one first.")


@idempotent
def remove_member(by: Actor, membership: Membership) -> Membership:
    """Their crews stay in the league with no player, for an organiser to retire or hand over."""
    with write(by, EntryKind.PEOPLE, membership.campaign) as ctx:
        ctx.access.require_organiser("remove a player")
        membership.refresh_from_db()
        _require_another_organiser(membership)
        end_membership(ctx, membership)
        return ctx.journal.conclude(
            membership, f"{membership.user} is removed from the {ctx.campaign.format.name.lower()}"
        )


@idempotent
def leave(by: Actor, campaign: Campaign) -> Membership:
    with write(by, EntryKind.PEOPLE, campaign) as ctx:
        membership = campaign.memberships.filter(user=by.user.pk, void=False).first()
        if membership is None:
            raise Refusal(f"You have left {campaign} already.", code="already-done")
        _require_another_organiser(membership)
        end_membership(ctx, membership)
        return ctx.journal.conclude(membership, f"{membership.user} leaves the {ctx.campaign.format.name.lower()}")


def end_membership(ctx: WriteContext, membership: Membership) -> None:
    crews = Crew.objects.filter(owner=membership.user, enrolment__campaign=ctx.campaign, void=False)
    # Or the player could go on watching them.
    CrewLink.objects.filter(crew__in=crews.exclude(status=CrewStatus.DRAFT)).delete()
    with ctx.journal.in_bulk():
        for crew in crews.select_related("enrolment"):
            if crew.is_draft:
                ctx.journal.update(crew.enrolment, void=True, waiver_asked=False)
            else:
                ctx.journal.update(crew, owner_id=None)
                ctx.journal.note(f"{crew.name} has no player now.")
    CalendarLink.objects.filter(membership=membership).delete()
    if membership.guest_code:
        _sign_out_everywhere(membership.user)
    ctx.journal.update(membership, void=True, organiser=False, organiser_on_claim=False, guest_code="")


def is_founder(membership: Membership) -> bool:
    """Whether they started the league, or imported it."""
    founding = membership.campaign.entries.filter(subject=f"campaigns.campaign:{membership.campaign_id}")
    return founding.order_by("pk").values_list("actor", flat=True).first() == membership.user_id


@idempotent
def hand_over(by: Actor, crew: Crew, membership_id: int) -> Crew:
    with write_crew(by, EntryKind.PEOPLE, crew) as (ctx, crew):
        require_in_play(crew)
        ctx.access.require_organiser("hand a crew to another player")
        player = ctx.campaign.memberships.filter(pk=membership_id, void=False).first()
        if player is None:
            raise Refusal(f"Player {membership_id} is not in this league.", field="player")
        if (
            crew.owner_id
            and player.user_id == by.user.pk
            and Side.objects.filter(crew=crew, void=False, stance=Side.Stance.DISPUTES).exists()
        ):
            raise Refusal(f"{crew.name} is disputing a result, so you cannot take it over yourself.")
        # This is how the entry reaches the notices of the player who loses the crew.
        ctx.journal.rely_on(*ctx.campaign.memberships.filter(user=crew.owner_id or 0))
        ctx.journal.update(crew, owner_id=player.user_id)
        # Its new player has not agreed to show the list.
        crew.invitations.all().delete()
        return ctx.journal.conclude(crew, f"{crew.name} is now run by {player.user}")


@idempotent
def lend(by: Actor, crew: Crew, allow: bool = True) -> Crew:
    """Let the opponent enter one battle for this crew: the one that it is in, or else its next."""
    with write_crew(by, EntryKind.LENDING, crew) as (ctx, crew):
        require_in_play(crew)
        if not ctx.access.speaks_for(crew):
            raise Refusal(f"Only the player of {crew.name} can let an opponent enter for it.", code="forbidden")
        held = battles.blocking_battles([crew.pk]).get(crew.pk)
        if allow and held:
            ctx.journal.update(ctx.side(held.pk, crew.pk), lent=True)
        else:
            ctx.journal.update(crew.enrolment, lends_next=allow)
        for side in [] if allow else Side.objects.filter(crew=crew, lent=True):
            ctx.journal.update(side, lent=False)
        ctx.journal.crews.add(crew.pk)
        what = f"lets its opponent enter {'this' if held else 'its next'} battle" if allow else "enters its own battles"
        return ctx.journal.conclude(crew, f"{crew.name} {what}")
