from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from campaigns.core import policy
from campaigns.core.lookups import visible_league
from campaigns.crews.services import handing_in
from campaigns.lists import queries, services
from campaigns.lists.forms import HandInForm
from rosters.models import Crew
from web.forms import posted, show_form, submit
from web.requests import actor


def hand_in(request: HttpRequest, pk: int) -> HttpResponse:
    campaign, access = visible_league(request, pk)
    services.require_takes_lists(campaign)
    form = HandInForm(posted(request), campaign, access, request.GET.get("player", ""))

    def copy() -> Crew:
        sent = form.cleaned_data
        crew = policy.get_or_404(policy.crews(request.user), sent["founded"] or sent["crew"])
        more = {name: sent[name] for name in ("player", "waiver") if name in sent}
        return services.hand_in(actor(request), campaign, crew, as_founded=bool(sent["founded"]), **more)

    if crew := submit(form, copy):
        messages.success(request, f"{crew} is handed in.")
        return redirect(campaign)
    context = {"league": campaign, "access": access, "candidates": queries.candidates(request.user, campaign)}
    return show_form(request, form, "lists/hand_in.html", **context)


@require_POST
def take_back(request: HttpRequest, pk: int) -> HttpResponse:
    crew = policy.get_or_404(policy.crews(request.user), pk)
    campaign, crew = policy.campaign_of(crew), handing_in.take_back(actor(request), crew)
    messages.success(request, f"{crew} is a draft again, and will not play until it is handed in.")
    return redirect("crew-build", pk) if crew.owner_id == request.user.pk else redirect(campaign or "home")
