from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth import login, logout
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from campaigns.core import policy, watches
from campaigns.core.lookups import organised_league, own_crew
from campaigns.core.writing import require_in_play
from campaigns.models import Campaign, Membership
from campaigns.people import names, services
from rules.words import folded
from web import rate_limits
from web.edit_forms import EditForm
from web.forms import Crispy, posted, show_form, submit
from web.live import live
from web.requests import actor
from web.responses import shareable
from web.visitors import has_account

CHANGES: dict[str, dict[str, Any]] = {
    "promote": {"organiser": True},
    "demote": {"organiser": False},
    "drop": {"dropped_out": True},
    "return": {"dropped_out": False},
}
# What a co-organiser must confirm before doing it to the founder.
ASKED_FIRST = ("remove", "demote")


class GuestForm(Crispy, forms.Form):
    name = forms.CharField(label="Guest's name", max_length=30)


class RenameForm(EditForm):
    display_name = forms.CharField(label="Guest's name", max_length=names.LONGEST)


class HandOverForm(Crispy, forms.Form):
    def __init__(self, data: Any, campaign: Campaign) -> None:
        super().__init__(data)
        choices = [(each.pk, _unambiguous_name(each)) for each in _by_name(campaign)]
        self.fields["player"] = forms.TypedChoiceField(choices=choices, coerce=int)


def _by_name(campaign: Campaign) -> list[Membership]:
    players = campaign.memberships.filter(void=False).select_related("user").order_by("pk")
    return sorted(players, key=lambda each: folded(str(each.user)))


def _unambiguous_name(player: Membership) -> str:
    """The display name with the username, since two people in a league may share a display name."""
    user = player.user
    return f"{user} ({'guest' if player.guest_code else user.username})" if user.display_name else user.username


@live(watches.league)
def people(request: HttpRequest, pk: int) -> HttpResponse:
    campaign = policy.get_or_404(policy.campaigns(request.user), pk)
    access, form = policy.access_of(request.user, campaign), GuestForm(posted(request))
    if request.method == "POST":
        access.require_organiser("add a guest")
    if guest := submit(form, lambda: services.add_guest(actor(request), campaign, form.cleaned_data["name"])):
        return redirect("player", guest.pk)
    players = _by_name(campaign)
    invite = shareable(request, reverse("league-join", args=[campaign.invite_code])) if access.organiser else None
    return show_form(request, form, "people/people.html", league=campaign, access=access, players=players, share=invite)


@require_POST
def renew_invite(request: HttpRequest, pk: int) -> HttpResponse:
    services.renew_invite(actor(request), policy.get_or_404(policy.campaigns(request.user), pk))
    messages.success(request, "The old link and its QR code no longer work.")
    return redirect("league-people", pk)


def player(request: HttpRequest, pk: int) -> HttpResponse:
    membership = policy.get_or_404(policy.players(request.user), pk)
    access = policy.access_of(request.user, membership.campaign)
    if membership.user_id != request.user.pk:
        access.require_organiser("manage another player")
    action = request.POST.get("action", "")
    if request.method == "POST" and action != "rename":
        return _act_on(request, membership, action)
    if request.GET.get("ask") in ASKED_FIRST and _is_another_founder(request, membership):
        return render(request, "people/founder.html", {"player": membership, "action": request.GET["ask"]})
    form = RenameForm(posted(request), initial={"display_name": str(membership.user)})
    if form.is_valid() and not form.has_changed():
        return redirect("player", membership.pk)
    if submit(form, lambda: services.change_member(actor(request), membership, **form.cleaned_data)):
        return redirect("player", membership.pk)
    link = shareable(request, reverse("guest", args=[membership.guest_code])) if membership.guest_code else None
    context = {"player": membership, "share": link, "is_last_organiser": services.is_last_organiser(membership)}
    return show_form(request, form, "people/player.html", access=access, **context)


def _is_another_founder(request: HttpRequest, membership: Membership) -> bool:
    return membership.user_id != request.user.pk and services.is_founder(membership)


def _act_on(request: HttpRequest, membership: Membership, action: str) -> HttpResponse:
    if action in ASKED_FIRST and "sure" not in request.POST and _is_another_founder(request, membership):
        return redirect(reverse("player", args=[membership.pk], query={"ask": action}))
    if action == "remove":
        services.remove_member(actor(request), membership)
        messages.success(request, f"{membership.user} is removed. To keep them out, revoke the invite link too.")
        if membership.user_id == request.user.pk:
            return redirect("home")
        return redirect("league-people", membership.campaign_id)
    if action == "renew":
        services.renew_guest_link(actor(request), membership)
    else:
        services.change_member(actor(request), membership, **CHANGES.get(action, {}))
    return redirect("player", membership.pk)


def leave(request: HttpRequest, pk: int) -> HttpResponse:
    membership = policy.get_or_404(policy.campaigns(request.user), pk).memberships.get(user=request.user.pk)
    league, form = membership.campaign, forms.Form(posted(request))
    if submit(form, lambda: services.leave(actor(request), league)):
        if membership.guest_code:
            logout(request)
        messages.success(request, f"You have left {league}.")
        return redirect("home")
    context = {
        "player": membership,
        "crews": league.active_crews.filter(owner=request.user.pk).order_by("pk"),
        "is_last_organiser": services.is_last_organiser(membership),
    }
    return show_form(request, form, "people/leave.html", league=league, **context)


@login_not_required
def guest(request: HttpRequest, code: str) -> HttpResponse:
    """Opening the link changes nothing, since chat apps open links to preview them."""
    with rate_limits.limit_wrong_codes(request):
        membership = services.guest_with(code)
    if request.method != "POST":
        crews = membership.campaign.crews.filter(owner=membership.user).order_by("pk")
        return render(request, "people/guest.html", {"guest": membership, "crews": crews})
    if "claim" in request.POST and has_account(request.user):
        return redirect(services.claim_guest(actor(request), code))
    login(request, membership.user, backend="django.contrib.auth.backends.ModelBackend")
    return redirect(membership.campaign)


def hand_over(request: HttpRequest, pk: int) -> HttpResponse:
    crew = own_crew(request, pk)
    require_in_play(crew)
    league = organised_league(request, crew.enrolment.campaign_id, "hand a crew to another player")
    form = HandOverForm(posted(request), league)
    if submit(form, lambda: services.hand_over(actor(request), crew, form.cleaned_data["player"])):
        return redirect(crew)
    lead = "Build a crew for a guest, and hand it to them here."
    return show_form(request, form, title=f"Who runs {crew}?", lead=lead, button="Hand it over", parent=crew)


@require_POST
def lend(request: HttpRequest, pk: int) -> HttpResponse:
    allow = "withdraw" not in request.POST
    crew = services.lend(actor(request), own_crew(request, pk), allow)
    messages.success(
        request, "Your opponent can enter one battle for you." if allow else "Only you enter for this crew."
    )
    return redirect(crew)
