from django import forms
from django.conf import settings
from django.http import QueryDict

from campaigns.dates.forms import TimeZoneField
from web.forms import Crispy


class PasswordForm(Crispy, forms.Form):
    password = forms.CharField(
        label="Your password", strip=False, widget=forms.PasswordInput({"autocomplete": "current-password"})
    )


class AdmissionForm(Crispy, forms.Form):
    invitation_only = forms.TypedChoiceField(
        label="Who may sign up",
        choices=[("no", "Anyone who can reach the site"), ("yes", "Only people with an invitation")],
        coerce=lambda choice: choice == "yes",
        widget=forms.RadioSelect,
    )


class TimeZoneForm(Crispy, forms.Form):
    def __init__(self, data: QueryDict | None, current: str) -> None:
        super().__init__(data, initial={"time_zone": current})
        self.fields["time_zone"] = TimeZoneField(
            current, blank=f"As the site was set up ({settings.TIME_ZONE})", widget=forms.Select({"data-own-zone": ""})
        )
