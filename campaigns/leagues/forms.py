from typing import Any

from crispy_forms.layout import HTML, Div, Fieldset, Layout
from django import forms

from campaigns.dates.forms import TimeZoneField
from campaigns.models import Campaign
from rules.terms import NAME_LENGTH
from web.edit_forms import EditForm
from web.forms import Crispy


class LeagueForm(Crispy, forms.Form):
    name = forms.CharField(label="League name", max_length=NAME_LENGTH)


class OptionsForm(EditForm, forms.ModelForm[Campaign]):
    class Meta:
        model = Campaign
        fields: tuple[str, ...] = Campaign.OPTIONS
        widgets = {"description": forms.Textarea({"rows": 3})}
        help_texts = {
            "description": "It shows on the league's page and on its invitation, as does the venue.",
            "discord_webhook": "The chronicle is posted to it. For a thread, add ?thread_id= and its number.",
        }

    def __init__(self, data: Any, instance: Campaign) -> None:
        super().__init__(data, instance=instance)
        self.fields["time_zone"] = TimeZoneField(instance.time_zone, help_text="Coming dates keep their time of day.")

    def layout(self) -> Layout:
        return Layout(
            *("name", "description", "venue", "time_zone"),
            "public",
            HTML("<h2>Standings</h2>"),
            Div("rank_by", "ascension_bonus", css_class="pair top"),
            Fieldset("Points for a", Div("win_points", "draw_points", "loss_points", css_class="numbers")),
            Div("bye_counts_as", "forfeit_counts_as", css_class="pair"),
            *self.trust_and_discord(),
        )

    def trust_and_discord(self) -> tuple[Any, ...]:
        return (
            HTML("<h2>Trust</h2>"),
            *("server_dice_only", "confirm_every_result", "only_organisers_undo"),
            HTML('<h2>Discord</h2>{% include "leagues/discord_report.html" %}'),
            "discord_webhook",
        )
