"""The crew builder's pages, from a new draft to its entry into a league."""

from dataclasses import replace

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from campaigns.core import policy
from campaigns.core.loader import StateLoader
from campaigns.core.lookups import requested_league
from campaigns.crews import queries
from campaigns.crews.builder_forms import AdmitForm, BuildForm, NewCrewForm, offers
from campaigns.crews.legacies import available_legacies
from campaigns.crews.services import founding
from rosters.building import Edits
from rosters.models import Crew
from rosters.printing.sheet import sheet_of
from rules import limits
from rules.refusal import Refusal
from rules.rulebook import builtin
from web.forms import posted, show_form, submit
from web.requests import actor


def new(request: HttpRequest) -> HttpResponse:
    league = requested_league(request)
    form = NewCrewForm(posted(request), league.book if league else builtin(), request.GET.get("faction", ""))
    if crew := submit(form, lambda: founding.draft_crew(actor(request), founding.NewCrew(**form.cleaned_data), league)):
        return redirect("crew-build", crew.pk)
    lead = "It starts as a draft that only you can see."
    return show_form(request, form, title="Build a crew", lead=lead, button="Start building", parent=league)


def build(request: HttpRequest, pk: int) -> HttpResponse:
    crew = policy.get_or_404(policy.crews(request.user), pk)
    access = policy.access_of(request.user, policy.campaign_of(crew))
    access.require_acts_for(crew)
    if not crew.is_draft:
        return redirect(crew)
    state = StateLoader().crew_state(crew.pk)
    leagues = sorted(policy.campaigns(request.user).order_by("-pk"), key=lambda league: league != access.campaign)
    # A season that is over takes no crews. If it ended after the form was drawn, the service says so.
    if "league" not in request.POST:
        leagues = [league for league in leagues if not league.ended_at]
    form = BuildForm(
        posted(request), crew, sheet_of(state, crew.book).cards, leagues, available_legacies(crew, access.campaign)
    )
    if edited := submit(form, lambda: _save(request, crew, form)):
        if not edited.is_draft or form.cleaned_data["action"] == "view":
            return redirect(crew)
        return redirect(f"{request.path}?after={form.cleaned_data['action']}")
    # Edits are kept even when entering is refused.
    crew.refresh_from_db()
    state, book = StateLoader().crew_state(crew.pk) if form.is_bound else state, crew.book
    return show_form(
        request,
        form,
        "crews/build.html",
        crew=crew,
        access=access,
        after=request.GET.get("after"),
        leagues=leagues,
        offers=offers(state, book),
        spent=limits.spent(state),
        limit=book.values.starting_rating,
        faults=queries.faults(crew, state),
        cautions=queries.cautions(crew, state),
        goals=queries.progress(crew, state),
        facilities=[book.facilities[each] for each in crew.facilities],
        hazard=book.hazards.get(crew.hazard),
    )


def _save(request: HttpRequest, crew: Crew, form: BuildForm) -> Crew:
    by, sent = actor(request), form.cleaned_data
    goes_on = sent["action"] in ("enter", "ask")
    # The last write gets the form's idempotency key, so that a double click is a repeat only once all is saved.
    edits, legacies = form.edits(), form.legacies_taken()
    if edits != Edits() or legacies is not None:
        crew = founding.edit_draft(replace(by, key=f"{by.key}:edits") if goes_on else by, crew, edits, legacies)
    if not goes_on or not crew.is_draft:
        return crew
    if not sent["league"]:
        raise Refusal("Pick the league that the crew should enter.", field="league")
    league = policy.get_or_404(policy.campaigns(request.user), int(sent["league"]))
    if sent["action"] == "ask":
        return founding.ask_for_waiver(by, crew, league)
    crew = founding.enter_league(by, crew, league, sent["waiver"])
    messages.success(request, f"{crew} has entered {league}.")
    return crew


def admit(request: HttpRequest, pk: int) -> HttpResponse:
    crew = policy.get_or_404(policy.crews(request.user), pk)
    league = policy.campaign_of(crew)
    policy.access_of(request.user, league).require_organiser("waive a limit")
    assert league
    state = StateLoader().crew_state(crew.pk)
    fingerprint = queries.fingerprint(crew, state)
    form = AdmitForm(posted(request), fingerprint)

    def enter() -> Crew:
        return founding.enter_league(actor(request), crew, league, form.cleaned_data["reason"], fingerprint=form.read)

    if submit(form, enter):
        return redirect(crew)
    return show_form(
        request,
        form,
        "crews/admit.html",
        title=f"Let {crew} in",
        button="Waive and admit",
        parent=crew,
        sheet=sheet_of(state, crew.book),
        faults=queries.faults(crew, state),
        has_changed=(form.read or request.GET.get("read", fingerprint)) != fingerprint,
    )


def discard(request: HttpRequest, pk: int) -> HttpResponse:
    crew = policy.get_or_404(policy.crews(request.user), pk)
    policy.access_of(request.user, policy.campaign_of(crew)).require_acts_for(crew)
    form = forms.Form(posted(request))
    if submit(form, lambda: founding.discard_draft(actor(request), crew)):
        return redirect(reverse("home"))
    lead = "The draft and its models will be gone from your lists."
    return show_form(request, form, title=f"Discard {crew}?", lead=lead, button="Discard it", danger=True, parent=crew)
