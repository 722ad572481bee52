from collections.abc import Sequence
from copy import copy
from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.views import redirect_to_login
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from campaigns.battles.queries import with_crews
from campaigns.chronicle import discord
from campaigns.core import policy, watches
from campaigns.core.history import PAGE_SIZE, shown_entries
from campaigns.core.lookups import organised_league, visible_league
from campaigns.core.policy import Access
from campaigns.crews.legacies import abilities, legends, usable_legacies
from campaigns.dates import queries as dates
from campaigns.leagues import queries, services
from campaigns.leagues.demo import start_demo
from campaigns.leagues.forms import LeagueForm, OptionsForm
from campaigns.leagues.sample import sample_league
from campaigns.leagues.tournament_forms import NewTournamentForm, TournamentOptionsForm
from campaigns.mistakes.queries import inbox
from campaigns.models import Campaign
from campaigns.nights import queries as nights
from campaigns.standings import queries as standings
from rosters.models import Crew
from rosters.printing.sheet import profile_card
from rules.formats.tournament import Tournament
from rules.rulebook import builtin
from web import last_opened, rate_limits
from web.forms import posted, show_form, submit
from web.live import live
from web.prepared import prepared
from web.requests import actor
from web.responses import public_page, shareable
from web.visitors import has_account, open_to_visitors

# How much of the standings and the games the Overview shows.
TOP_ROWS, LATEST_GAMES = 5, 4


@require_safe
def mine(request: HttpRequest) -> HttpResponse:
    leagues = queries.leagues_of(request.user)
    context = {
        "leagues": [each for each in leagues if not each.archived_at],
        "archived": [each for each in leagues if each.archived_at],
        "deleted": policy.deleted_campaigns(request.user),
    }
    return render(request, "leagues/leagues.html", context)


@open_to_visitors
@require_safe
def last(request: HttpRequest) -> HttpResponse:
    if not has_account(request.user):
        return redirect("league-sample")
    return redirect(last_opened.among(request, queries.leagues_of(request.user)) or "leagues")


def new(request: HttpRequest) -> HttpResponse:
    form = LeagueForm(posted(request))
    if campaign := submit(form, lambda: services.start_league(actor(request), form.cleaned_data["name"])):
        return redirect(campaign)
    lead = "You will be its organiser, and get a link that invites the players."
    return show_form(request, form, title="Start a league", lead=lead, button="Start the league")


def new_tournament(request: HttpRequest) -> HttpResponse:
    form = NewTournamentForm(posted(request), initial={"rating_limit": builtin().values.starting_rating})
    if campaign := submit(
        form, lambda: services.start_league(actor(request), format_id=Tournament.id, **form.cleaned_data)
    ):
        return redirect(campaign)
    lead = "Swiss rounds with fixed lists. You will be its organiser, and can choose each round's scenario next."
    return show_form(request, form, title="Start a tournament", lead=lead, button="Start the tournament")


@require_POST
def demo(request: HttpRequest) -> HttpResponse:
    campaign = start_demo(actor(request))
    messages.info(
        request,
        "You run every crew here. Demo Crew v Rust Dogs will be an Annihilation, and Steel Vigil's next game "
        "an Ascension.",
    )
    return redirect(campaign)


@login_not_required
@require_safe
def sample(request: HttpRequest) -> HttpResponse:
    campaign = sample_league()
    messages.info(request, "This league is a sample, and nobody can change it. Open its crews, games and Gazette.")
    return redirect(campaign)


@login_not_required
def join(request: HttpRequest, code: str) -> HttpResponse:
    with rate_limits.limit_wrong_codes(request):
        campaign = services.invited_to(code)
    if request.method == "POST":
        if not has_account(request.user):
            return redirect_to_login(request.path)
        return redirect(services.join_league(actor(request), code))
    if policy.access_of(request.user, campaign).member:
        return redirect(campaign)
    ahead = list(dates.upcoming(campaign).filter(called_off=False))
    context = {"league": campaign, "summary": queries.invitation(campaign), "dates": ahead}
    return render(request, "leagues/join.html", context)


@public_page
@live(watches.league)
def league(request: HttpRequest, pk: int) -> HttpResponse:
    campaign, access = visible_league(request, pk, public=True)
    overview = _tournament if campaign.format.has_rounds else _league
    response = overview(request, campaign, access)
    return last_opened.remember(response, campaign) if access.member else response


def _tournament(request: HttpRequest, campaign: Campaign, access: Access) -> HttpResponse:
    paired = {night.number: night for night in campaign.nights.filter(void=False).order_by("pk")}
    entrants = queries.entrants(campaign)
    crews = [crew for each in entrants for crew in each.crews]
    plans = queries.schedule(campaign) if paired else queries.planned(campaign)
    rows = standings.of_crews(campaign) if paired else []
    context = {
        "league": campaign,
        "access": access,
        "night": paired[max(paired)] if paired else None,
        "rounds": [(plan, paired.get(plan.number)) for plan in plans],
        "entrants": entrants,
        "crew_count": len(crews),
        "own": next((each.crews for each in entrants if each.player and each.player.user_id == access.user_id), []),
        "drafts": queries.drafts(request.user, campaign.pk),
        "standings": [row for row in rows if row.position <= TOP_ROWS or access.owns(row.crew)][:PAGE_SIZE],
        "next_dates": dates.with_answers(dates.next_dates([campaign]), request.user.pk),
    }
    if access.organiser:
        context |= _for_organiser(request, campaign, with_invite=not paired)
        context["readable"] = set(
            policy.crews(request.user).filter(enrolment__campaign=campaign).values_list("pk", flat=True)
        )
    return render(request, "leagues/tournament.html", context)


def _league(request: HttpRequest, campaign: Campaign, access: Access) -> HttpResponse:
    rows = standings.of_crews(campaign)
    active = [row.crew for row in rows if row.crew.is_active]
    shown = [row for row in rows if row.position <= TOP_ROWS or (row.crew.is_active and access.owns(row.crew))]
    context = {
        "league": campaign,
        "access": access,
        "standings": standings.with_reputations(shown[:PAGE_SIZE]),
        "crew_count": len(rows),
        "drafts": queries.drafts(request.user, campaign.pk),
        "loose_drafts": lambda: queries.loose_drafts(request.user),
        "has_crew": any(access.owns(crew) for crew in active),
        "can_fight": _can_fight(access, active),
        "next_dates": dates.with_answers(dates.next_dates([campaign]), request.user.pk),
        "night": nights.latest(campaign),
        "battles": with_crews(campaign.battles.filter(void=False))[:LATEST_GAMES],
        "legends": [(each, profile_card(each.profile, campaign.book)) for each in prepared(legends)(campaign.pk)],
        "captives": queries.captives(campaign),
        "legacies": usable_legacies(campaign),
        "abilities": abilities(campaign),
    }
    if access.organiser:
        context |= _for_organiser(request, campaign, with_invite=len(active) < 2)
    return render(request, "leagues/league.html", context)


def _can_fight(access: Access, active: Sequence[Crew]) -> bool:
    return len(active) > 1 and any(access.acts_for(crew) for crew in active)


def _for_organiser(request: HttpRequest, campaign: Campaign, *, with_invite: bool) -> dict[str, Any]:
    return {
        "discord": discord.posting_status(campaign),
        "inbox_size": len(inbox(campaign)),
        "share": with_invite and shareable(request, reverse("league-join", args=[campaign.invite_code])),
    }


@require_safe
@live(watches.league)
def manage(request: HttpRequest, pk: int) -> HttpResponse:
    campaign, access = visible_league(request, pk)
    access.require_organiser("manage it")
    can_pair = not campaign.ended_at and campaign.active_crews.count() > 1
    context = {"league": campaign, "access": access, "can_pair": can_pair}
    return render(request, "leagues/manage.html", context | _for_organiser(request, campaign, with_invite=True))


def options(request: HttpRequest, pk: int) -> HttpResponse:
    campaign = organised_league(request, pk, "change its settings")
    # The form writes to the instance that it is given, so it gets a copy.
    form_class = TournamentOptionsForm if campaign.format.has_rounds else OptionsForm
    form = form_class(posted(request), instance=copy(campaign))
    if submit(form, lambda: services.set_options(actor(request), campaign, **form.changes())):
        messages.success(request, "The settings are saved.")
        return redirect(campaign)
    context = {"title": "Settings", "button": "Save", "parent": campaign, "discord": discord.posting_status(campaign)}
    return show_form(request, form, "leagues/options.html", **context)


@require_POST
def season(request: HttpRequest, pk: int) -> HttpResponse:
    campaign = policy.get_or_404(policy.campaigns(request.user), pk)
    campaign = services.set_season(actor(request), campaign, over="reopen" not in request.POST)
    return redirect("league-fame", pk) if campaign.ended_at and campaign.format.has_progression else redirect(campaign)


@public_page
@live(watches.league)
def battles(request: HttpRequest, pk: int) -> HttpResponse:
    campaign, access = visible_league(request, pk, public=True)
    page = Paginator(with_crews(campaign.battles.all()), PAGE_SIZE).get_page(request.GET.get("page"))
    can_fight = not (campaign.ended_at or campaign.format.has_rounds) and _can_fight(
        access, list(campaign.active_crews)
    )
    context = {"league": campaign, "access": access, "page": page, "can_fight": can_fight}
    return render(request, "leagues/battles.html", context)


@require_safe
@live(watches.league)
def history(request: HttpRequest, pk: int) -> HttpResponse:
    campaign, access = visible_league(request, pk)
    page = Paginator(shown_entries(policy.entries(access)), PAGE_SIZE).get_page(request.GET.get("page"))
    return render(request, "leagues/history.html", {"league": campaign, "page": page, "may_undo": True})
