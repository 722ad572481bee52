from itertools import groupby
from typing import Any, cast

from django import forms
from django.http import QueryDict

from campaigns.models import Award, Campaign
from rosters.models import Member
from rules.terms import NAME_LENGTH
from web.forms import Crispy


class AwardForm(Crispy, forms.Form):
    title = forms.CharField(label="Award", max_length=NAME_LENGTH, help_text="Such as Best Painted, or Best Sport.")
    winner = forms.ChoiceField(help_text="A player, a crew or a model.")
    citation = forms.CharField(label="What it is for", max_length=Award.LONGEST_CITATION, required=False)

    def __init__(self, data: QueryDict | None, campaign: Campaign) -> None:
        super().__init__(data)
        players = campaign.memberships.filter(void=False).select_related("user")
        crews = campaign.crews.order_by("name", "pk")
        members = Member.objects.filter(crew__in=crews, void=False, temporary=False).order_by(
            "crew__name", "crew", "pk"
        )
        by_crew = groupby(members.values_list("crew", "crew__name", "pk", "name"), key=lambda row: row[:2])
        cast(forms.ChoiceField, self.fields["winner"]).choices = [
            ("", "Pick the winner"),
            ("Players", sorted(((f"player:{e.pk}", str(e.user)) for e in players), key=lambda e: e[1].casefold())),
            ("Crews", [(f"crew:{pk}", name) for pk, name in crews.values_list("pk", "name")]),
            *((f"Models of {crew}", [(f"member:{pk}", name) for *_, pk, name in rows]) for (_, crew), rows in by_crew),
        ]

    def award(self) -> dict[str, Any]:
        kind, _, pk = self.cleaned_data["winner"].partition(":")
        return {"title": self.cleaned_data["title"], "citation": self.cleaned_data["citation"], kind: int(pk)}


class NextSeasonForm(Crispy, forms.Form):
    name = forms.CharField(max_length=NAME_LENGTH)
    crews = forms.ChoiceField(
        choices={
            "none": "Everyone builds a new crew",
            "level": "Crews play on, and their Reach starts again",
            "whole": "Crews play on, and keep their Reach",
        },
        initial="none",
        widget=forms.RadioSelect,
        help_text="A crew that plays on keeps its models, injuries, Stash, Quest, Captives and Bounties. "
        "Its games and meetings with rivals are counted from nothing.",
    )
    legacies = forms.BooleanField(
        label="Carry over Legends, legacies and Ascension Abilities", initial=True, required=False
    )

    def season(self) -> dict[str, Any]:
        crews = self.cleaned_data["crews"]
        return self.cleaned_data | {"crews": crews != "none", "reach": crews == "whole"}
