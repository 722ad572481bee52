from typing import Any

from django import forms

from campaigns.battles.forms import CrewField
from rosters.models import Crew
from web.forms import Crispy


class ChallengeForm(Crispy, forms.Form):
    def __init__(self, data: Any, own: list[Crew], rivals: list[Crew], against: str) -> None:
        """`against` is the id of the crew whose page the player came from."""
        super().__init__(data)
        chosen = next((crew for crew in rivals if str(crew.pk) == against), None)
        self.fields["challenger"] = CrewField("Your crew", own, initial=next(iter(own), None))
        self.fields["challenged"] = CrewField("Challenges", rivals, initial=chosen)
        if len(own) == 1:
            self.fields["challenger"].widget = forms.HiddenInput()
            self.fields["challenged"].label = f"{own[0].name} challenges"
