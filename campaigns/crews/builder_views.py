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
from campaigns.crews.builder_forms import AdmitForm, BuildForm, NewCrewForm, companion_choices
from campaigns.crews.builder_offers import ListCard, faction_cards, offers
from campaigns.crews.legacies import available_legacies, leader_of, taken_by
from campaigns.crews.services import founding
from campaigns.miniatures import services as miniatures
from campaigns.miniatures.queries import collection
from rosters.building import Edits
from rosters.models import Crew
from rosters.printing.sheet import in_order, sheet_of
from rules import limits, removal
from rules.refusal import Refusal
from rules.rulebook import builtin
from web.forms import posted, show_form, submit
from web.requests import actor


def new(request: HttpRequest) -> HttpResponse:
    league = requested_league(request)
    book = league.book if league else builtin()
    form = NewCrewForm(posted(request), book)

    def draft() -> Crew:
        taken = [each.name for each in queries.crews_of(request.user)]
        return founding.draft_crew(actor(request), form.new_crew(taken), league)

    if crew := submit(form, draft):
        return redirect(
            reverse("crew-build", args=[crew.pk], fragment="roster" if form.cleaned_data["starter"] else None)
        )
    cards = faction_cards(book, league.rating_limit if league else None)
    suggested = (each for card in cards for each in (card, *card.variants) if each.id == request.GET.get("faction"))
    return show_form(
        request, form, "crews/new.html", league=league, book=book, cards=cards, suggested=next(suggested, None)
    )


def build(request: HttpRequest, pk: int) -> HttpResponse:
    crew = policy.find_or_404(policy.crews, request.user, pk)
    access = policy.access_of(request.user, policy.campaign_of(crew))
    access.require_acts_for(crew)
    if not crew.is_draft:
        return redirect(crew)
    loader = StateLoader()
    loader.add_crews([crew])
    state = loader.crew_state(crew.pk)
    leagues = sorted(policy.campaigns(request.user).order_by("-pk"), key=lambda league: league != access.campaign)
    # A list that is built to a tournament's limit would not do for a league.
    if queries.limit_of(crew):
        leagues = [league for league in leagues if league == access.campaign]
    # A season that is over takes no crews. If it ended after the form was drawn, the service says so.
    if "league" not in request.POST:
        leagues = [league for league in leagues if not league.ended_at]
    form = BuildForm(posted(request), crew, in_order(state.roster), leagues, available_legacies(crew, access.campaign))
    if edited := submit(form, lambda: _save(request, crew, form)):
        if not edited.is_draft or form.cleaned_data["action"] == "view":
            return redirect(crew)
        if form.cleaned_data["action"] in ("print", "play"):
            return redirect(f"crew-{form.cleaned_data['action']}", pk)
        return redirect(f"{request.path}?after={form.cleaned_data['action']}")
    # Edits are kept even when entering is refused.
    if form.is_bound:
        crew.refresh_from_db()
        state = StateLoader().crew_state(crew.pk)
    book, faults = crew.book, queries.faults(crew, state)
    faction, legacy_leader = book.factions[crew.faction], leader_of(taken_by(crew, access.campaign))
    owned = collection(request, faction, crew.variant)
    list_limit = queries.limit_of(crew)
    limit = limits.most_rating(book, list_limit)
    is_empty = not (state.roster or legacy_leader)
    return show_form(
        request,
        form,
        "crews/build.html",
        crew=crew,
        access=access,
        after=request.GET.get("after"),
        leagues=leagues,
        book=book,
        league=access.campaign,
        offers=offers(state, crew.rulebook_id, owned, legacy_leader, list_limit),
        owned=owned,
        companions=lambda: companion_choices(book, owned.companions if owned.is_filtering else None),
        targets=lambda: removal.typical_targets(book),
        is_empty=is_empty,
        standard=ListCard(book, faction, faction.variants.get(crew.variant), limit),
        spent=limits.spent(state),
        limit=limit,
        list_limit=list_limit,
        faults=faults,
        is_broken=not is_empty and faults != ([] if list_limit else limits.open_choices(state)),
        cautions=queries.cautions(crew, state),
        goals=queries.progress(crew, state),
        facilities=[book.facilities[each] for each in crew.facilities],
        hazard=book.hazards.get(crew.hazard),
    )


def _save(request: HttpRequest, crew: Crew, form: BuildForm) -> Crew:
    by, sent = actor(request), form.cleaned_data
    goes_on = sent["action"] in ("enter", "enter-and-keep", "ask")
    # The last write gets the form's idempotency key, so that a double click is a repeat only once all is saved.
    edits, legacies = form.edits(), form.legacies_taken()
    if sent["action"] in ("show-owned", "show-all"):
        miniatures.set_filter(request, only_owned=sent["action"] == "show-owned")
    if edits != Edits() or legacies is not None:
        edits = replace(edits, fitting_names=True)
        crew = founding.edit_draft(replace(by, key=f"{by.key}:edits") if goes_on else by, crew, edits, legacies)
    if not goes_on or not crew.is_draft:
        return crew
    if not sent["league"]:
        raise Refusal("Pick the league that the crew should enter.", field="league")
    league = policy.get_or_404(policy.campaigns(request.user), int(sent["league"]))
    if sent["action"] == "ask":
        return founding.ask_for_waiver(by, crew, league)
    # A tournament takes only the models, so the rest of the draft would be lost.
    keep_draft = sent["action"] == "enter-and-keep" or bool(league.list_limit and crew.quest_line)
    crew = founding.enter_league(by, crew, league, sent["waiver"], keep_draft=keep_draft)
    kept = " A copy stays among your drafts." if keep_draft else ""
    messages.success(request, f"{crew} {'is handed in for' if league.list_limit else 'has entered'} {league}.{kept}")
    return crew


def admit(request: HttpRequest, pk: int) -> HttpResponse:
    crew = policy.find_or_404(policy.crews, request.user, pk)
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
    crew = policy.find_or_404(policy.crews, request.user, pk)
    policy.access_of(request.user, policy.campaign_of(crew)).require_acts_for(crew)
    form = forms.Form(posted(request))
    if submit(form, lambda: founding.discard_draft(actor(request), crew)):
        return redirect(reverse("home"))
    lead = "The draft and its models will be gone from your lists."
    return show_form(request, form, title=f"Discard {crew}?", lead=lead, button="Discard it", danger=True, parent=crew)
