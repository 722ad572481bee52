from typing import Any

from crispy_forms.layout import Div, Layout
from django import forms

from campaigns.models import Night
from campaigns.models.leagues import MOST_MINUTES
from campaigns.nights.clock import ACTIONS
from campaigns.nights.queries import NightTable
from rules.refusal import Refusal
from rules.report import Report
from web.forms import Crispy, PlainErrors

MOST_SCORED, DRAW = 999, "draw"


class ClockForm(PlainErrors, forms.Form):
    action = forms.ChoiceField(choices=[(each, each) for each in ACTIONS])
    minutes = forms.IntegerField(label="Minutes to add", min_value=1, max_value=MOST_MINUTES, initial=5, required=False)

    @property
    def change(self) -> dict[str, Any]:
        return {name: value for name, value in self.cleaned_data.items() if value}


class TableResultForm(Crispy, forms.Form):
    """Its fields are named by crew, so that scores typed before a swap cannot go to another list."""

    def __init__(self, data: Any, night: Night, table: NightTable) -> None:
        super().__init__(data)
        self.crews = list(table.places.values())
        book, named = night.campaign.book, [(crew.pk, crew.name) for crew in self.crews]
        objective = table.battle.objective if table.battle else night.plan.objective
        scenario = book.scenario_of(objective) if objective else None
        for crew in self.crews:
            self.fields[f"score{crew.pk}"] = forms.IntegerField(
                label=f"{crew.name} scored", min_value=0, max_value=MOST_SCORED, required=bool(scenario)
            )
        if not scenario:
            outcomes = [("", "Whoever scored more"), *named, (DRAW, "A draw")]
            self.fields["winner"] = forms.ChoiceField(
                label="Who won?", choices=outcomes, widget=forms.RadioSelect, initial="", required=False
            )
        if not table.battle and not objective:
            offered = [(each.id, each.name) for each in night.campaign.format.objectives(book)]
            self.fields["objective"] = forms.ChoiceField(label="What was played?", choices=[("", "Pick one"), *offered])
        if not table.battle and (not scenario or scenario.tie_goes_to):
            self.fields["attacker"] = forms.TypedChoiceField(
                label="Who attacked?", choices=named, coerce=int, widget=forms.RadioSelect
            )

    def layout(self) -> Layout:
        names = list(self.fields)
        return Layout(Div(*names[:2], css_class="pair"), *names[2:])

    @property
    def report(self) -> Report:
        typed = {crew.pk: self.cleaned_data[f"score{crew.pk}"] for crew in self.crews}
        scores = {crew: score for crew, score in typed.items() if score is not None}
        if winner := self.cleaned_data.get("winner"):
            return Report(scores=scores, winner=None if winner == DRAW else int(winner))
        if not scores:
            raise Refusal("Enter both scores, or say who won.")
        return Report(scores=scores)

    @property
    def setting(self) -> dict[str, Any]:
        return {name: self.cleaned_data.get(name) for name in ("objective", "attacker")}


class NoShowForm(Crispy, forms.Form):
    def __init__(self, data: Any, table: NightTable) -> None:
        super().__init__(data)
        crews = [(crew.pk, f"{crew.name} ({crew.owner or 'no player'})") for crew in table.places.values()]
        self.fields["crew"] = forms.TypedChoiceField(
            label="Who did not come?", choices=crews, coerce=int, widget=forms.RadioSelect
        )
        self.fields["drop"] = forms.BooleanField(label="Leave them out of later rounds", initial=True, required=False)
