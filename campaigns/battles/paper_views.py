"""The pages for games recorded on paper: past games and result slips."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from campaigns.battles.forms import LogForm, PastForm
from campaigns.battles.queries import with_crews
from campaigns.battles.report_form import ReportForm, as_if_logged
from campaigns.battles.services import paper, results
from campaigns.battles.suggested_rewards import suggestions
from campaigns.core import policy
from campaigns.core.history import PAGE_SIZE
from campaigns.core.loader import StateLoader
from campaigns.core.lookups import organised_league
from campaigns.core.writing import require_progression
from rules.report import Report
from rules.state import CrewState
from web.forms import posted, show_form, submit
from web.requests import actor


class SlipForm(ReportForm):
    """The report form, plus who fought and each model's dice."""

    # The crews whose dice this user may enter.
    rolls_for: Collection[int] = ()

    def _fields_of(self, crew: CrewState) -> dict[str, forms.Field]:
        fields = super()._fields_of(crew)
        for member in self.fighters[crew.id] if self.battle.has_progression else ():
            fields[f"fought:{member.id}"] = forms.BooleanField(
                label=member.name, initial=member in crew.ready, required=False
            )
            fields[f"dice:{member.id}"] = forms.RegexField(
                r"^\d{1,2}([ ,]+\d{1,2})*$",
                label=member.name,
                required=False,
                strip=True,
                error_messages={"invalid": "Enter the dice in order, such as 4 2."},
            )
        return fields

    @property
    def extras(self) -> list[tuple[CrewState, list[Any], list[Any]]]:
        crews = self.crews if self.battle.has_progression else []
        return [(crew, self._bound(crew, "fought"), self._bound(crew, "dice")) for crew in crews]

    def lineup(self) -> list[int]:
        return [int(member) for crew in self.crews for member, fought in self._sent(crew, "fought").items() if fought]

    def opponents_dice(self) -> list[str]:
        """The dice on the slip that this user may not enter. They go into the notes instead."""
        return [
            f"{member.name}: {dice}"
            for crew in self.crews
            for member in self.fighters[crew.id]
            if crew.id not in self.rolls_for and (dice := self.cleaned_data.get(f"{crew.id}:dice:{member.id}"))
        ]

    def report(self) -> Report:
        report, dice = super().report(), "; ".join(self.opponents_dice())
        notes = f"{report.notes}\n\nDice on the slip, for their player to enter. {dice}.".strip()
        return report.model_copy(update={"notes": notes}) if dice else report

    def rolls(self) -> dict[int, list[int]]:
        own = (crew for crew in self.crews if crew.id in self.rolls_for)
        typed = ((member, dice) for crew in own for member, dice in self._sent(crew, "dice").items())
        return {int(member): [int(die) for die in dice.replace(",", " ").split()] for member, dice in typed}


def past(request: HttpRequest, pk: int) -> HttpResponse:
    league = organised_league(request, pk, "enter a past game")
    require_progression(league, "past games")
    form = PastForm(posted(request), policy.access_of(request.user, league))
    if submit(form, lambda: paper.record_past_game(actor(request), form.crews, **form.game)):
        messages.success(request, "That game is in. Enter the next, or go back to the league.")
        return redirect(request.path)
    lead = (
        "For a game from before the league moved here. It counts for rival marks and the standings, and pays nothing."
    )
    entered = with_crews(league.battles.filter(past=True, void=False))[:PAGE_SIZE]
    context = {"title": "Enter a past game", "lead": lead, "button": "Enter it", "battles": entered}
    return show_form(request, form, "battles/past.html", parent=league, **context)


def slip(request: HttpRequest, pk: int) -> HttpResponse:
    """The crews, Objective and date come in the query string, from the page that logs a game."""
    league = policy.get_or_404(policy.campaigns(request.user), pk)
    access = policy.access_of(request.user, league)
    head = LogForm(request.GET or None, access)
    if head.is_valid() and head.crews[0] == head.crews[1]:
        head.add_error("opponent", "A crew cannot fight itself.")
    if not head.is_valid():
        return show_form(request, head, "battles/slip_head.html", parent=league)
    crews, played = head.crews, head.played
    loader = StateLoader()
    states, grows = [loader.crew_state(crew.pk) for crew in crews], league.format.has_progression
    state = as_if_logged(states, played.objective, played.attacker, league.book, has_progression=grows)
    form = SlipForm(posted(request), state, league.book, suggestions(league, league.book.objectives[played.objective]))
    if any(map(access.owns, crews)):
        access = replace(access, borrowed=frozenset(crew.pk for crew in crews if crew.enrolment.lends_next))
    form.rolls_for = [crew.pk for crew in crews if access.acts_for(crew)]

    def enter() -> Any:
        return paper.enter_slip(
            actor(request), crews, replace(played, lineup=form.lineup()), form.report(), form.rolls()
        )

    if not form.needs_confirmation(results.consenting(access, crews)) and (battle := submit(form, enter)):
        if form.opponents_dice():
            messages.info(request, "The slip is in. Your opponent's dice are in its notes, for them to enter.")
        return redirect(battle)
    context = {"title": " v ".join(crew.name for crew in crews), "objective": league.book.objectives[played.objective]}
    return show_form(request, form, "battles/slip.html", battle=league, **context)
