from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from campaigns.battles.addition_views import addition
from campaigns.battles.amendments import amendment_summary
from campaigns.battles.briefing import briefing_sides
from campaigns.battles.forms import ForfeitForm, LogForm, StartForm
from campaigns.battles.history import BattleHistory
from campaigns.battles.report_form import ReportForm
from campaigns.battles.services import additions, results, starting
from campaigns.battles.suggested_rewards import suggestions
from campaigns.battles.summary import has_summary, summarise
from campaigns.core import policy, watches
from campaigns.core.answering import roll_until_choice
from campaigns.core.history import battle_log
from campaigns.core.lookups import own_battle, own_crew, visible_battle
from campaigns.core.rivals import meeting_numbers
from campaigns.core.steps.queries import next_steps, open_steps_of_sides
from campaigns.core.writing import require_in_play
from campaigns.house_rules.forms import offered_rewards
from campaigns.models import Battle, EntryKind
from campaigns.tracker.queries import is_live, tracked_game
from rosters.models import Crew, Entry
from rules.preparation import objective_text
from rules.report import Report
from web.forms import ReasonForm, posted, show_form, submit
from web.live import live
from web.requests import actor
from web.responses import public_page

# The kinds of journal entry that can apply a result's effects.
APPLYING = (EntryKind.RESULT, EntryKind.CONFIRMATION, EntryKind.ADDITION)


def start(request: HttpRequest, pk: int) -> HttpResponse:
    league = policy.get_or_404(policy.campaigns(request.user), pk)
    form = StartForm(posted(request), policy.access_of(request.user, league), request.GET.get("crew", ""))
    if battle := submit(form, lambda: starting.start_battle(actor(request), form.crews)):
        return redirect(battle)
    return show_form(request, form, "battles/start.html", parent=league)


def log(request: HttpRequest, pk: int) -> HttpResponse:
    league = policy.get_or_404(policy.campaigns(request.user), pk)
    form = LogForm(posted(request), policy.access_of(request.user, league), request.GET.get("crew", ""))
    if battle := submit(form, lambda: starting.start_battle(actor(request), form.crews, form.played)):
        return redirect("battle-result", battle.pk)
    lead = "For a game that was played without the briefing. The result comes next."
    return show_form(
        request, form, "battles/log.html", title="Log a game", lead=lead, button="On to the result", parent=league
    )


def forfeit(request: HttpRequest, pk: int) -> HttpResponse:
    crew = own_crew(request, pk)
    require_in_play(crew)
    form = ForfeitForm(posted(request), crew.enrolment.campaign, crew)
    if submit(form, lambda: starting.forfeit(actor(request), crew, form.cleaned_data["opponent"])):
        return redirect(crew)
    lead = "A forfeit is a loss in the standings, and marks no rival. If nobody is ready, all Absent models come back."
    return show_form(request, form, title="Forfeit a game", lead=lead, button="Forfeit", danger=True, parent=crew)


@public_page
@live(watches.battle, in_play=True)
def battle(request: HttpRequest, pk: int) -> HttpResponse:
    battle, access, loader = visible_battle(request, pk, public=True)
    crews, book = loader.crews_in(pk), battle.book
    rules, objective = battle.campaign.format, book.objectives.get(battle.objective)
    entries = battle_log(battle)
    amendments = amendment_summary(loader, access, battle, entries)
    are_typical = not amendments or BattleHistory(battle).rewards_fit_result()
    waiting = open_steps_of_sides(loader, pk)
    busy = {step.crew_id for step in waiting if step.battle_id == pk}
    context = {
        "battle": battle,
        "format": rules,
        "title": loader.title(pk),
        "briefing_sides": briefing_sides(loader, battle),
        "objective": objective,
        "objective_text": objective and objective_text(objective, has_progression=rules.has_progression),
        "hazard": book.hazards.get(battle.hazard),
        "home_turf_of": next((crew for crew in crews if crew.pk == battle.home_turf_of_id), None),
        "winner": next((crew for crew in crews if crew.pk == battle.winner_id), None),
        "tokens_to_ascend": book.values.tokens_to_ascend,
        "next_steps": next_steps(loader, access, waiting, pk),
        "has_summary": access.member and has_summary(battle),
        "finished_crews": [crew for crew in crews if access.owns(crew) and crew.pk not in busy],
        "unconfirmed": [loader.crew(side.crew_id) for side in loader.sides(pk) if not side.stance],
        "acts": any(access.acts_for(crew) for crew in crews),
        "is_tracked": (is_tracked := access.member and is_live(battle) and battle.taps.exists()),
        # A one-off game is started at the table, so the tracker comes next.
        "tracks": is_tracked or not battle.campaign.format.is_organised,
        "own_crews": [crew for crew in crews if access.owns(crew)],
        "can_confirm": bool(results.confirmable_sides(loader, access, battle)),
        "endings": results.endings_to_confirm(loader, access, battle),
        "can_add": additions.has_report(battle)
        and any(map(access.owns, crews))
        and not additions.obstacle(loader, access, battle),
        "can_dispute": bool(results.disputable_sides(loader, access, battle)),
        "entries": entries,
        "access": access,
        "can_amend": policy.is_amendable(access, crews, battle),
        "changes": [
            note
            for each in reversed(entries)
            if each.kind in APPLYING and not each.undone_by_id
            for note in each.notes
            if note != results.AWAITS_CONFIRMATION
        ],
        "meeting": meeting_numbers(loader.sides(pk)[:1])[pk],
        "amended": amendments,
        "offered_rewards": offered_rewards(battle) if access.organiser and are_typical else {},
    }
    return render(request, "battles/battle.html", context)


def result(request: HttpRequest, pk: int) -> HttpResponse:
    battle, access, loader = visible_battle(request, pk)
    access.require_acts_for(*loader.crews_in(pk))
    if not is_live(battle):
        return _too_late(request, battle)
    objective, crews = battle.book.objectives[battle.objective], loader.crews_in(pk)
    form = ReportForm(posted(request), loader.state(pk), battle.book, suggestions(battle.campaign, objective))
    own = next(filter(access.owns, crews), None)
    if (table := tracked_game(loader, pk).table).game.round:
        form.start_from(table.report())
    if not form.needs_confirmation(results.consenting(access, crews)):
        if onward := submit(form, lambda: _report(request, battle, form.report(), own)):
            return redirect(onward)
        # The opponent's report may have come in while this one waited for the lock.
        if form.errors and not is_live(latest := Battle.objects.get(pk=pk)):
            return _too_late(request, latest)
    league = battle.campaign
    rolls_follow = league.format.has_progression and not (battle.state.is_final or league.confirm_every_result)
    rolls_for = own if rolls_follow else None
    context = {"battle": battle, "title": loader.title(pk), "objective": objective, "rolls_for": rolls_for}
    return show_form(request, form, "battles/report.html", **context)


def _report(request: HttpRequest, battle: Battle, report: Report, own: Crew | None) -> str:
    """Save the report and, if the player asked, roll their crew's dice. Returns the address to go on to."""
    sent = request.POST
    rolls = "roll_all" in sent or ("sure" in sent and "roll_if_sure" in sent)
    with transaction.atomic():
        results.report_result(actor(request), battle, report)
        if own is None or not rolls:
            return battle.get_absolute_url()
        rolled = roll_until_choice(actor(request), own.pk, battle.pk)
        return f"{(rolled[0] if rolled else battle).get_absolute_url()}?rolling=1"


@live(watches.battle)
def summary(request: HttpRequest, pk: int) -> HttpResponse:
    """A player sees their own crew, and anyone else both."""
    battle, access, loader = visible_battle(request, pk)
    if not has_summary(battle):
        return redirect(battle)
    crews = [crew for crew in loader.crews_in(pk) if access.owns(crew)] or loader.crews_in(pk)
    context = {
        "battle": battle,
        "battle_title": loader.title(pk),
        "summaries": [summarise(battle, crew) for crew in crews],
    }
    return render(request, "battles/summary.html", context)


def _too_late(request: HttpRequest, battle: Battle) -> HttpResponse:
    if request.method != "POST" or Entry.objects.filter(key=actor(request).stored_key).exists():
        return redirect(battle)
    if additions.has_report(battle):
        return addition(request, battle.pk)
    messages.warning(request, "What you entered was not saved: this battle is not waiting for a result.")
    return redirect(battle)


@require_POST
def confirm(request: HttpRequest, pk: int) -> HttpResponse:
    return redirect(results.confirm_result(actor(request), policy.get_or_404(policy.battles(request.user), pk)))


def dispute(request: HttpRequest, pk: int) -> HttpResponse:
    battle, _ = own_battle(request, pk)
    form = ReasonForm(posted(request))
    if submit(form, lambda: results.dispute_result(actor(request), battle, form.cleaned_data["reason"])):
        return redirect(battle)
    who = "Your opponent or an organiser" if battle.campaign.format.is_organised else "Your opponent"
    lead = f"Say what is wrong. {who} can then undo the battle, or you can confirm it after all."
    return show_form(request, form, title="Dispute the result", lead=lead, button="Dispute", parent=battle)
