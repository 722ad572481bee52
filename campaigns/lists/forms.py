from typing import Any

from django import forms

from campaigns.core.policy import Access
from campaigns.models import Campaign
from web.forms import PlainErrors


class HandInForm(PlainErrors, forms.Form):
    """The button that is pressed sends a crew's id as `crew`, or as `founded` for the list that it began with."""

    crew = forms.IntegerField(required=False)
    founded = forms.IntegerField(required=False)

    def __init__(self, data: Any, campaign: Campaign, access: Access, player: str) -> None:
        super().__init__(data)
        if access.organiser:
            others = campaign.memberships.filter(void=False).exclude(user=access.user_id).select_related("user")
            choices = [("", "Mine"), *sorted(((each.pk, str(each.user)) for each in others), key=lambda each: each[1])]
            self.fields["player"] = forms.TypedChoiceField(
                label="Whose list is it?", choices=choices, coerce=int, empty_value=None, required=False, initial=player
            )
            self.fields["waiver"] = forms.CharField(
                label="Waiver, if it breaks a limit", max_length=500, required=False
            )

    def clean(self) -> None:
        if not (self.errors or self.cleaned_data["crew"] or self.cleaned_data["founded"]):
            raise forms.ValidationError("Pick a list.")
