"""The owner's pages."""

import functools
from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from campaigns.models import Membership
from wasteland.backups import daily
from wasteland.owner import checking, choices, downloads, resets, status
from wasteland.owner.access import require_owner
from wasteland.owner.addresses import is_private
from wasteland.owner.forms import AdmissionForm, PasswordForm, TimeZoneForm
from wasteland.owner.models import Site
from web import site_settings
from web.forms import posted, show_form, submit
from web.live import Watched, live
from web.outbox import is_first_sending
from web.responses import phone_origins, shareable

ACCOUNTS_SHOWN = 50


def for_owner(view: Callable[..., Any]) -> Callable[..., Any]:
    @functools.wraps(view)
    def guarded(request: HttpRequest, **route: int) -> Any:
        require_owner(request.user)
        return view(request, **route)

    return never_cache(guarded)


def _checks(user: int) -> Watched:
    return [Site.objects.values("verified_at"), checking.under_way().values("status")]


@for_owner
@require_safe
@live(_checks)
def overview(request: HttpRequest) -> HttpResponse:
    now = status.current()
    context = {
        "status": now,
        "findings": status.findings(now),
        "share": shareable(request, reverse("home")),
        "other_addresses": phone_origins(request)[1:],
        "needs_zone": not now.site.time_zone and settings.TIME_ZONE == "UTC",
        "needs_league": not Membership.objects.filter(user=request.user.pk).exists(),
        "zone": site_settings.zone().key.replace("_", " "),
    }
    return render(request, "owner/overview.html", context)


@for_owner
@require_POST
@transaction.atomic
def verify(request: HttpRequest) -> HttpResponse:
    if is_first_sending(request):
        checking.start()
    return redirect("owner")


@for_owner
def backups(request: HttpRequest) -> Any:
    may_download = is_private(request)
    form = PasswordForm(posted(request))
    if file := submit(form, lambda: downloads.backup(request, request.user.get_username(), form.data["password"])):
        return file
    context = {"kept": daily.kept(), "folder": daily.folder(), "days": daily.DAYS, "weeks": daily.WEEKS}
    return show_form(request, form, "owner/backups.html", why_not=not may_download and downloads.NOT_PRIVATE, **context)


@for_owner
@require_safe
def accounts(request: HttpRequest) -> HttpResponse:
    words = request.GET.get("q", "")[:150]
    found = list(resets.others(request.user.pk, words)[: ACCOUNTS_SHOWN + 1])
    context = {"words": words, "accounts": found[:ACCOUNTS_SHOWN], "has_more": len(found) > ACCOUNTS_SHOWN}
    return render(request, "owner/accounts.html", context)


@for_owner
@require_safe
def reset_link(request: HttpRequest, pk: int) -> HttpResponse:
    """The link is worked out and not stored, so showing it changes nothing."""
    account = resets.account_or_404(request.user.pk, pk)
    share, days = shareable(request, resets.path_for(account)), settings.PASSWORD_RESET_TIMEOUT // (24 * 3600)
    return render(request, "owner/reset_link.html", {"account": account, "share": share, "days": days})


@for_owner
def admission(request: HttpRequest) -> HttpResponse:
    site = Site.load()
    form = AdmissionForm(posted(request), initial={"invitation_only": "yes" if site.invitation_only else "no"})
    if saved := submit(form, lambda: choices.change(**form.cleaned_data)):
        messages.success(request, "Signing up takes an invitation." if saved.invitation_only else "Anyone can sign up.")
        return redirect("owner-admission")
    share = site.invitation_path and shareable(request, site.invitation_path)
    return show_form(request, form, "owner/admission.html", title="Signing up", button="Save", share=share)


@for_owner
@require_POST
@transaction.atomic
def replace_invitation(request: HttpRequest) -> HttpResponse:
    if is_first_sending(request):
        choices.replace_invitation()
        messages.success(request, "The old link has stopped working.")
    return redirect("owner-admission")


@for_owner
def time_zone(request: HttpRequest) -> HttpResponse:
    form = TimeZoneForm(posted(request), Site.load().time_zone)
    if submit(form, lambda: choices.change(**form.cleaned_data)):
        messages.success(request, "The time zone is saved.")
        return redirect("owner")
    context = {"shifting": choices.leagues_that_would_shift(), "zone": site_settings.zone().key.replace("_", " ")}
    return show_form(request, form, "owner/time_zone.html", title="Time zone", button="Save", **context)
