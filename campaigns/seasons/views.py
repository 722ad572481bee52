from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from campaigns.core import policy
from campaigns.core.lookups import organised_league
from campaigns.core.writing import require_progression
from campaigns.seasons import queries, services
from campaigns.seasons.forms import AwardForm, NextSeasonForm
from web.forms import posted, show_form, submit
from web.requests import actor


def give_award(request: HttpRequest, pk: int) -> HttpResponse:
    campaign = organised_league(request, pk, "give an award")
    require_progression(campaign, "awards")
    form = AwardForm(posted(request), campaign)
    if submit(form, lambda: services.give_award(actor(request), campaign, **form.award())):
        return redirect("league-fame", pk)
    lead = "It stands in the hall of fame, beside the honours that the results decide."
    return show_form(request, form, title="Give an award", lead=lead, button="Give the award", parent=campaign)


@require_POST
def withdraw_award(request: HttpRequest, pk: int, award_pk: int) -> HttpResponse:
    campaign = organised_league(request, pk, "withdraw an award")
    services.withdraw_award(actor(request), policy.get_or_404(campaign.awards.all(), award_pk))
    return redirect("league-fame", pk)


def next_season(request: HttpRequest, pk: int) -> HttpResponse:
    campaign = organised_league(request, pk, "start its next season")
    require_progression(campaign, "seasons")
    form = NextSeasonForm(posted(request), initial={"name": queries.next_name(campaign.name)})
    if later := submit(form, lambda: services.start_next_season(actor(request), campaign, **form.season())):
        messages.success(request, "The new season is open, and everyone is in it. Set its dates under Manage.")
        return redirect(later)
    context = {"parent": campaign, "unfinished": queries.unfinished_crews(campaign)}
    return show_form(request, form, "seasons/next.html", title="Start the next season", button="Start it", **context)
