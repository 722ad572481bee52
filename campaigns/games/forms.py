from typing import Any

from django import forms
from django.http import QueryDict

from campaigns.games import queries
from campaigns.games.lists import Named, Starter
from campaigns.games.services import DRAWN, Terms
from campaigns.models.leagues import MOST_RATING
from rosters.models import Crew
from rules.rulebook import Rulebook
from rules.terms import NAME_LENGTH, TOP_TIER
from web.forms import PlainErrors


def _starters(book: Rulebook) -> list[tuple[str, str]]:
    return [
        (variant or faction.id, faction.name_with(variant))
        for faction in book.factions.values()
        for variant in ("", *faction.variants)
    ]


class PlayForm(PlainErrors, forms.Form):
    """`against` is the button that was pressed."""

    against = forms.ChoiceField(choices=[(each, each) for each in ("invited", "starter", "name", "own")])
    objective = forms.ChoiceField(label="Objective", required=False, initial=DRAWN)
    rating_limit = forms.IntegerField(label="Rating limit", required=False, min_value=1, max_value=MOST_RATING)
    tier = forms.IntegerField(required=False, min_value=1, max_value=TOP_TIER, initial=1)
    starter = forms.ChoiceField(label="Its Faction", required=False)
    name = forms.CharField(label="Their name", required=False, max_length=NAME_LENGTH)
    reputation = forms.IntegerField(
        label="Their Reputation, if it differs from yours", required=False, min_value=1, max_value=MOST_RATING
    )
    own = forms.ChoiceField(label="The list", required=False)

    def __init__(self, data: QueryDict | None, book: Rulebook, crews: list[Crew]) -> None:
        super().__init__(data)
        self.crews = {str(each.pk): each for each in crews}
        objectives = [(each.id, each.name) for each in queries.objectives(book).values()]
        choices = {
            "objective": [(DRAWN, "Draw one at random"), ("", "Choose at the table"), *objectives],
            "starter": _starters(book),
            "own": [(pk, each.name) for pk, each in self.crews.items()],
        }
        for name, offered in choices.items():
            field = self.fields[name]
            assert isinstance(field, forms.ChoiceField)
            field.choices = offered

    def clean(self) -> dict[str, Any]:
        sent = self.cleaned_data
        missing = {"starter": "Pick a Faction.", "name": "Give your opponent's name.", "own": "Pick a list."}
        if (against := sent.get("against")) in missing and against in sent and not sent[against]:
            self.add_error(against, missing[against])
        return sent

    @property
    def terms(self) -> Terms:
        return Terms(**{name: self.cleaned_data[name] for name in ("objective", "rating_limit", "tier")})

    @property
    def opponent(self) -> Crew | Starter | Named:
        sent = self.cleaned_data
        if sent["against"] == "own":
            return self.crews[sent["own"]]
        return Starter(sent["starter"]) if sent["against"] == "starter" else Named(sent["name"], sent["reputation"])


class AnswerForm(PlainErrors, forms.Form):
    """A list's button sends `crew`. Without it, the starter list is meant."""

    crew = forms.IntegerField(required=False)

    def __init__(self, data: QueryDict | None, book: Rulebook) -> None:
        super().__init__(data)
        self.fields["starter"] = forms.ChoiceField(label="Its Faction", required=False, choices=_starters(book))

    def clean(self) -> dict[str, Any]:
        if not (self.errors or self.cleaned_data["crew"] or self.cleaned_data["starter"]):
            raise forms.ValidationError("Pick one of your lists, or a starter list.")
        return self.cleaned_data
