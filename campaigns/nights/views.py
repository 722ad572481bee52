from typing import Any

from crispy_forms.layout import Div, Layout
from django import forms
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from campaigns.battles.forms import CrewField, active_crews
from campaigns.battles.services.starting import start_battle
from campaigns.core import policy
from campaigns.core.lookups import organised_league
from campaigns.models import Campaign, Night
from campaigns.nights import queries, services
from rosters.models import Crew
from rules.refusal import Refusal
from web.forms import Crispy, folded, posted, show_form, submit
from web.requests import actor

CHALLENGES = range(1, 4)


class NightForm(Crispy, forms.Form):
    def __init__(self, data: Any, campaign: Campaign) -> None:
        super().__init__(data)
        crews = active_crews(campaign)
        self.fields["crews"] = forms.TypedMultipleChoiceField(
            label="Who is here?",
            choices=[(crew.pk, f"{crew.name} ({crew.owner or 'no player'})") for crew in crews],
            coerce=int,
            initial=list(queries.expected_crews(campaign).values_list("pk", flat=True)),
            widget=forms.CheckboxSelectMultiple,
        )
        self.fields["rivalry"] = forms.BooleanField(
            label="Rivalry mode: favour rematches, so that fifth meetings come", required=False
        )
        for number in CHALLENGES:
            for name, label in ((f"challenger{number}", "Challenger"), (f"challenged{number}", "Against")):
                self.fields[name] = CrewField(label, crews)
                self.fields[name].required = False

    def layout(self) -> Any:
        pairs = (Div(f"challenger{number}", f"challenged{number}", css_class="pair") for number in CHALLENGES)
        return Layout("crews", "rivalry", folded("Pin a challenge", *pairs))

    def pinned(self) -> list[list[int]]:
        rows = ([self.cleaned_data[f"{who}{number}"] for who in ("challenger", "challenged")] for number in CHALLENGES)
        chosen = [row for row in rows if any(row)]
        if not all(map(all, chosen)):
            raise Refusal("A challenge takes two crews.")
        return [[crew.pk for crew in row] for row in chosen]


class SwapForm(Crispy, forms.Form):
    def __init__(self, data: Any, crews: list[Crew]) -> None:
        super().__init__(data)
        self.fields |= {"one": CrewField("This crew", crews), "other": CrewField("Changes places with", crews)}


def new(request: HttpRequest, pk: int) -> HttpResponse:
    campaign = organised_league(request, pk, "pair a night")
    form = NightForm(posted(request), campaign)

    def pair() -> Night:
        sent = form.cleaned_data
        return services.pair_night(actor(request), campaign, sent["crews"], form.pinned(), sent["rivalry"])

    if night := submit(form, pair):
        return redirect(night)
    lead = "Pairs have the fewest repeats, and then the closest Reputations. A bye goes to whoever has had fewest."
    return show_form(request, form, title="Pair a league night", lead=lead, button="Make the pairings", parent=campaign)


@require_POST
def start(request: HttpRequest, pk: int, pairing_pk: int) -> HttpResponse:
    night = policy.night_or_404(request.user, pk)
    table = next((each for each in queries.tables(night) if each.pairing.pk == pairing_pk), None)
    if table is None or table.pairing.second is None:
        raise Http404("This night has no such table.")
    return redirect(table.battle or start_battle(actor(request), list(table.places.values())))


def swap(request: HttpRequest, pk: int) -> HttpResponse:
    night = policy.night_or_404(request.user, pk)
    organised_league(request, night.campaign_id, "change the pairings")
    # A table that has begun is not offered. If it began after the form was drawn, the service says so.
    tables = [table for table in queries.tables(night) if request.method == "POST" or not table.battle]
    form = SwapForm(posted(request), [crew for table in tables for crew in table.places.values()])
    if submit(
        form, lambda: services.swap(actor(request), night, form.cleaned_data["one"].pk, form.cleaned_data["other"].pk)
    ):
        return redirect(night)
    return show_form(request, form, title="Swap two crews", button="Swap them", parent=night)


def discard(request: HttpRequest, pk: int) -> HttpResponse:
    night = policy.night_or_404(request.user, pk)
    organised_league(request, night.campaign_id, "discard the pairings")
    form = forms.Form(posted(request))
    if submit(form, lambda: services.discard_night(actor(request), night)):
        return redirect("night-new", night.campaign_id)
    context = {"title": "Discard this night?", "button": "Discard the night", "tables": queries.tables(night)}
    return show_form(request, form, "nights/discard.html", danger=True, parent=night, **context)
