from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from campaigns import policy
from campaigns.house_rules import services
from campaigns.house_rules.forms import FORMS
from campaigns.pages import actor, posted, show_form, submit


@require_safe
def rules(request: HttpRequest, pk: int) -> HttpResponse:
    campaign = policy.one(policy.campaigns(request.user), pk)
    context = {"league": campaign, "book": campaign.book, "seat": policy.seat(request.user, campaign)}
    return render(request, "house_rules/index.html", context)


def edit(request: HttpRequest, pk: int, part: str, key: str) -> HttpResponse:
    """The first sending shows the difference, and the second applies it."""
    campaign = policy.one(policy.campaigns(request.user), pk)
    policy.seat(request.user, campaign).require_organiser("change the rules")
    if part not in FORMS:
        raise Http404("The rulebook has no such part.")
    form = FORMS[part](posted(request), campaign.book, key)
    previewed = submit(form, lambda: services.preview(campaign, services.patching(form.patch())))
    if previewed and request.POST.get("apply") == previewed[0].digest:
        services.change_rulebook(actor(request), campaign, services.patching(form.patch()))
        messages.success(request, "The rulebook is changed. Battles that have begun keep the old one.")
        return redirect("league-rules", pk)
    return show_form(request, form, "house_rules/edit.html", league=campaign, previewed=previewed)
