from datetime import datetime, time
from typing import Any
from zoneinfo import ZoneInfo

from crispy_forms.layout import Div, Layout
from django import forms
from django.utils import timezone

from campaigns.dates.services import MOST_WEEKS
from campaigns.models import Campaign, LeagueDate
from campaigns.models.leagues import VENUE_LENGTH, time_zones
from web import site_settings
from web.edit_forms import EditForm
from web.forms import Crispy


class TimeZoneField(forms.ChoiceField):
    """Offers the zones that are named after a place, and takes any."""

    def __init__(self, current: str = "", blank: str = "", **options: Any) -> None:
        places = {name for name in time_zones() if "/" in name and not name.startswith("Etc/")}
        names = sorted({*places, "UTC", current} - {""})
        blank = blank or f"The site's own ({site_settings.zone()})"
        choices = [("", blank), *((name, name.replace("_", " ")) for name in names)]
        super().__init__(choices=choices, required=False, **options)

    def valid_value(self, value: Any) -> bool:
        return value in time_zones()


class WhenAndWhere(Crispy, forms.Form):
    day = forms.DateField(widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"))
    time = forms.TimeField(widget=forms.TimeInput({"type": "time"}, "%H:%M"))
    venue = forms.CharField(max_length=VENUE_LENGTH, required=False)

    def __init__(self, data: Any, campaign: Campaign, initial: dict[str, Any]) -> None:
        super().__init__(data, initial=initial)
        self.campaign = campaign
        if campaign.venue:
            self.fields["venue"].label = "Venue, if not the usual one"
            self.fields["venue"].widget.attrs["placeholder"] = campaign.venue

    def clean(self) -> None:
        super().clean()
        day = self.cleaned_data.get("day")
        if day and day != self.initial.get("day") and day < timezone.localdate(timezone=self.zone()):
            self.add_error("day", "That day is in the past.")

    def zone(self) -> ZoneInfo:
        """The league's, or the one that comes with its first dates."""
        return Campaign(time_zone=self.campaign.time_zone or self.cleaned_data.get("time_zone", "")).zone

    def starts_at(self) -> datetime:
        return datetime.combine(self.cleaned_data["day"], self.cleaned_data["time"], self.zone())

    def layout(self) -> Layout:
        rest = (name for name in ("weeks", "venue", "time_zone") if name in self.fields)
        return Layout(Div("day", "time", css_class="pair top"), *rest)


class NewDatesForm(WhenAndWhere):
    weeks = forms.IntegerField(
        label="For how many weeks?",
        min_value=1,
        max_value=MOST_WEEKS,
        help_text="One a week, at the same time when the clocks change. Each can be moved later.",
    )

    def __init__(self, data: Any, campaign: Campaign, last: LeagueDate | None) -> None:
        initial: dict[str, Any] = {"time": time(19), "weeks": 6}
        if last:
            initial = {"time": last.local_start.time(), "weeks": 1, "venue": "" if campaign.venue else last.venue}
        super().__init__(data, campaign, initial)
        self.fields["day"].label = "First day"
        if not (campaign.time_zone or last):
            self.fields["time_zone"] = TimeZoneField(widget=forms.Select({"data-own-zone": ""}))


class DateForm(EditForm, WhenAndWhere):
    def __init__(self, data: Any, date: LeagueDate) -> None:
        start = date.local_start
        super().__init__(data, date.campaign, {"day": start.date(), "time": f"{start:%H:%M}", "venue": date.venue})
