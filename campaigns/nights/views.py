from collections import Counter
from dataclasses import replace

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from campaigns.battles.forms import active_crews
from campaigns.battles.services.starting import start_battle
from campaigns.challenges.queries import accepted
from campaigns.core import policy, watches
from campaigns.core.lookups import organised_league
from campaigns.dates.queries import tonight
from campaigns.models import Campaign, Night
from campaigns.nights import queries, rounds, services, turnout
from campaigns.nights.forms import NightForm, SwapForm
from web.forms import posted, show_form, submit
from web.live import live
from web.requests import actor


@live(watches.league)
def new(request: HttpRequest, pk: int) -> HttpResponse:
    league = organised_league(request, pk, "pair a night")
    if league.format.has_rounds:
        return _new_round(request, league)
    date, only_checked_in = turnout.date_to_pair(league), request.GET.get("only") == "checked-in"
    candidates = turnout.candidates(league, date)
    if only_checked_in:
        candidates = [replace(each, expected=each.answer == "checked-in") for each in candidates]
    ahead = None if tonight(league) else date
    form = NightForm(posted(request), candidates, list(accepted(league)), ahead)

    def pair() -> Night:
        sent = form.cleaned_data
        return services.pair_night(
            actor(request),
            league,
            sent["crews"],
            form.pinned(),
            sent["rivalry"],
            challenges=form.challenges_to_pin(),
            date=date.pk if date and sent.get("for_date", True) else None,
        )

    if night := submit(form, pair):
        return redirect(night)
    latest, answers = queries.latest(league), Counter({each.crew.owner_id: each.answer for each in candidates}.values())
    context = {
        "league": league,
        "date": date,
        "checked_in": answers["checked-in"],
        "coming": answers["coming"],
        "only_checked_in": only_checked_in,
        "doubled": turnout.doubled([each.crew for each in candidates if each.expected]),
        "under_way": latest if latest and latest.is_under_way else None,
    }
    return show_form(request, form, "nights/new.html", **context)


def _new_round(request: HttpRequest, league: Campaign) -> HttpResponse:
    """After the last round, this page ends the tournament."""
    candidates = turnout.candidates(league, None)
    if "everyone" in request.GET:
        candidates = [replace(each, expected=each.answer != "dropped-out") for each in candidates]
    form = NightForm(posted(request), candidates, [], None)
    if night := submit(form, lambda: services.pair_night(actor(request), league, form.cleaned_data["crews"])):
        return redirect(night)
    last = queries.latest(league)
    plan, is_played = league.round_plan(last.number + 1 if last else 1), last and last.is_last_round
    title = "End the tournament" if is_played else f"Pair round {plan.number} of {league.round_count}"
    context = {
        "league": league,
        "title": "The tournament is over" if league.ended_at else title,
        "plan": plan,
        "absent": sum(not (each.expected or each.answer) for each in candidates),
        "is_played": is_played,
        "unfinished": rounds.first_unfinished(league),
    }
    return show_form(request, form, "nights/new_round.html", **context)


@require_POST
def start(request: HttpRequest, pk: int, pairing_pk: int) -> HttpResponse:
    night = policy.night_or_404(request.user, pk)
    table = queries.table_or_404(night, pairing_pk)
    return redirect(table.battle or start_battle(actor(request), list(table.places.values())))


def swap(request: HttpRequest, pk: int) -> HttpResponse:
    night = policy.night_or_404(request.user, pk)
    organised_league(request, night.campaign_id, "change the pairings")
    free = [crew for table in queries.tables(night) if not table.battle for crew in table.places.values()]
    form = SwapForm(posted(request), free, active_crews(night.campaign))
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
    what = "round" if night.number else "night"
    context = {"title": f"Discard this {what}?", "button": f"Discard the {what}", "tables": queries.tables(night)}
    return show_form(request, form, "nights/discard.html", danger=True, parent=night, **context)
