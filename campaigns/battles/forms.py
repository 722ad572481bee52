"""The forms that start, log or forfeit a battle."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.utils import timezone

from campaigns.battles.services.starting import PlayedGame
from campaigns.core.policy import Access
from campaigns.models import Campaign
from rosters.models import Crew
from web.forms import Crispy

KINDS = {
    "scenario": "Scenarios",
    "encounter": "In the Wasteland",
    "raid": "Raids",
    "rescue": "Captives",
    "final": "When the rules call for it",
}
PAST_RESULTS = [("crew", "It won"), ("opponent", "Its opponent won"), ("draw", "A draw")]


def objective_choices(campaign: Campaign) -> list[tuple[str, list[tuple[str, str]]]]:
    objectives = campaign.format.objectives(campaign.book)
    groups = ((label, [(o.id, o.name) for o in objectives if o.kind == kind]) for kind, label in KINDS.items())
    return [(label, choices) for label, choices in groups if choices]


class CrewField(forms.TypedChoiceField):
    def __init__(self, label: str, crews: Sequence[Crew], *, initial: Crew | None = None) -> None:
        by_id = {str(crew.pk): crew for crew in crews}
        choices = [(pk, f"{crew.name} ({crew.owner or 'no player'})") for pk, crew in by_id.items()]
        super().__init__(
            label=label,
            choices=[("", "Pick a crew"), *choices],
            coerce=by_id.__getitem__,
            initial=initial and initial.pk,
            error_messages={"invalid_choice": "That crew is not in play in this league. Pick one from the list."},
        )


def active_crews(campaign: Campaign) -> list[Crew]:
    return list(campaign.active_crews.select_related("owner").order_by("name"))


class StartForm(Crispy, forms.Form):
    def __init__(self, data: Any, access: Access, preferred: str = "") -> None:
        super().__init__(data)
        assert access.campaign
        self.campaign = access.campaign
        crews = active_crews(access.campaign)
        own = [crew for crew in crews if access.acts_for(crew)]
        first = min(own, key=lambda crew: (str(crew.pk) != preferred, not access.owns(crew), crew.pk), default=None)
        others = [crew for crew in crews if crew != first]
        self.fields["crew"] = CrewField("Your crew", own, initial=first)
        self.fields["opponent"] = CrewField("Opponent", crews, initial=others[0] if len(others) == 1 else None)

    @property
    def crews(self) -> list[Crew]:
        return [self.cleaned_data["crew"], self.cleaned_data["opponent"]]


class LogForm(StartForm):
    def __init__(self, data: Any, access: Access, preferred: str = "") -> None:
        super().__init__(data, access, preferred)
        self.fields |= {
            "objective": forms.ChoiceField(choices=[("", "Pick the Objective"), *objective_choices(self.campaign)]),
            "attacker": forms.ChoiceField(
                label="Who attacked?",
                choices=[("crew", "Your crew"), ("opponent", "The opponent")],
                widget=forms.RadioSelect,
            ),
            "underdog": forms.ChoiceField(
                label="Who was the Underdog?",
                choices=[("", "As Reputations stand now"), ("crew", "Your crew"), ("opponent", "The opponent")],
                required=False,
            ),
            "played_on": forms.DateField(
                initial=timezone.localdate, widget=forms.DateInput({"type": "date"}, "%Y-%m-%d")
            ),
        }

    @property
    def played(self) -> PlayedGame:
        sent = self.cleaned_data
        underdog = sent[sent["underdog"]].pk if sent["underdog"] else None
        return PlayedGame(
            objective=sent["objective"],
            underdog=underdog,
            attacker=sent[sent["attacker"]].pk,
            played_on=sent["played_on"],
        )


class PastForm(LogForm):
    def __init__(self, data: Any, access: Access) -> None:
        super().__init__(data, access)
        del self.fields["attacker"], self.fields["underdog"]
        self.fields["crew"].label, self.fields["opponent"].label = "Crew", "Its opponent"
        self.fields["winner"] = forms.ChoiceField(label="Result", choices=PAST_RESULTS, widget=forms.RadioSelect)

    @property
    def game(self) -> dict[str, Any]:
        sent = self.cleaned_data
        winner = None if sent["winner"] == "draw" else sent[sent["winner"]].pk
        return {"objective": sent["objective"], "winner": winner, "played_on": sent["played_on"]}


class ForfeitForm(Crispy, forms.Form):
    def __init__(self, data: Any, campaign: Campaign, crew: Crew) -> None:
        super().__init__(data)
        self.fields["opponent"] = CrewField("Forfeit to", [each for each in active_crews(campaign) if each != crew])
