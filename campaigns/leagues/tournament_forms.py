"""Starting a tournament, and its settings."""

from typing import Any

from crispy_forms.layout import HTML, Div, Fieldset, Layout
from django import forms

from campaigns.leagues.forms import OptionsForm
from campaigns.leagues.round_options import objectives
from campaigns.models import Campaign
from campaigns.models.leagues import MOST_MINUTES
from web.forms import Crispy

NUMBERS = ("rounds", "round_minutes", "rating_limit", "tier")
OF_A_LEAGUE = ("rank_by", "ascension_bonus", "forfeit_counts_as")
LABELS = {"round_minutes": "Minutes each", "public": "Anyone with the address can read the tournament"}
HELP = {"rounds": "Leave it empty for as many as the players need.", "description": "It shows on the invitation."}
# Until the lists are in, the number of rounds may be open. This many can be planned anyway.
PLANNED_AHEAD = 5


def _numbers() -> Layout:
    return Layout(Div(*NUMBERS[:2], css_class="pair top"), Div(*NUMBERS[2:], css_class="pair top"))


class NewTournamentForm(Crispy, forms.ModelForm[Campaign]):
    class Meta:
        model = Campaign
        fields = ("name", *NUMBERS)
        labels = LABELS | {"name": "Tournament name"}
        help_texts = HELP

    def layout(self) -> Layout:
        return Layout("name", _numbers())


class TournamentOptionsForm(OptionsForm):
    class Meta(OptionsForm.Meta):
        fields = (*(name for name in Campaign.OPTIONS if name not in OF_A_LEAGUE), *NUMBERS)
        labels = LABELS
        help_texts = OptionsForm.Meta.help_texts | HELP

    def __init__(self, data: Any, instance: Campaign) -> None:
        super().__init__(data, instance)
        self.numbers = range(1, (instance.rounds or max(instance.round_count, PLANNED_AHEAD)) + 1)
        choices = [("", "Players' choice"), *objectives(instance).items()]
        for number in self.numbers:
            planned = instance.schedule[number - 1] if number <= len(instance.schedule) else {}
            self.fields[f"objective_{number}"] = forms.ChoiceField(
                label=f"Round {number}", choices=choices, required=False, initial=planned.get("objective")
            )
            self.fields[f"minutes_{number}"] = forms.IntegerField(
                label="Minutes",
                min_value=1,
                max_value=MOST_MINUTES,
                required=False,
                initial=planned.get("minutes"),
                widget=forms.NumberInput(
                    {"placeholder": instance.round_minutes, "aria-label": f"Minutes in round {number}"}
                ),
            )

    def changes(self) -> dict[str, Any]:
        changed = super().changes()
        options = {name: value for name, value in changed.items() if name in self.Meta.fields}
        if options == changed:
            return options
        sent = self.cleaned_data
        shown = [{name: sent[f"{name}_{number}"] for name in ("objective", "minutes")} for number in self.numbers]
        return options | {"schedule": shown + self.instance.schedule[len(shown) :]}

    def layout(self) -> Layout:
        return Layout(
            "name",
            _numbers(),
            HTML('<h2 id="schedule">Each round</h2>'),
            *(Div(f"objective_{number}", f"minutes_{number}", css_class="pair top") for number in self.numbers),
            HTML("<h2>About it</h2>"),
            *("description", "venue", "time_zone", "public"),
            HTML("<h2>Standings</h2>"),
            Fieldset("Points for a", Div("win_points", "draw_points", "loss_points", css_class="numbers")),
            "bye_counts_as",
            *self.trust_and_discord(),
        )
