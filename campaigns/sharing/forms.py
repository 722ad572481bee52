from typing import Any

from django import forms

from campaigns.sharing import lists, services
from rosters.models import Crew
from rules.terms import NAME_LENGTH
from web.forms import Crispy

VERSIONS = [
    (True, "As it was founded: the list that was registered"),
    (False, "As it is: with its Upgrades and injuries, which may need a waiver to enter a league"),
]


class CopyForm(Crispy, forms.Form):
    name = forms.CharField(label="Name of the copy", max_length=NAME_LENGTH)
    as_founded = forms.BooleanField(label="Copy it", required=False, widget=forms.RadioSelect(choices=VERSIONS))

    def __init__(self, data: Any, crew: Crew) -> None:
        super().__init__(data, initial={"name": services.name_of_copy(crew), "as_founded": True})
        if not lists.has_changed(crew):
            del self.fields["as_founded"]
