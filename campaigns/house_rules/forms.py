"""Forms that each edit one part of a rulebook, and give their edit as a patch."""

from typing import Any

from crispy_forms.layout import Div, Fieldset, Layout
from django import forms

from campaigns.pages import Crispy
from rules.rulebook import Rulebook
from rules.rulebook.base import find
from rules.rulebook.tables import Rewards
from rules.terms import LARGEST_AMOUNT, NAME_LENGTH, RESOURCES

RESULTS = {"win": "The winner", "draw": "Each crew, in a draw", "loss": "The loser"}


class RuleForm(Crispy, forms.Form):
    title = ""
    lead = ""

    def __init__(self, data: Any, book: Rulebook, key: str) -> None:
        super().__init__(data)
        self.book, self.key = book, key
        self.build()

    def build(self) -> None:
        raise NotImplementedError

    def patch(self) -> dict[str, Any]:
        raise NotImplementedError


class RewardsForm(RuleForm):
    lead = "These are paid unless a report gives another number. The XP for playing is added to them."

    def build(self) -> None:
        objective = find(self.book.objectives, self.key, "an Objective")
        self.title = f"Rewards for {objective.name}"
        for result in RESULTS:
            usual = objective.rewards.get(result, Rewards())  # type: ignore[call-overload]
            for resource, label in RESOURCES.items():
                self.fields[f"{result}:{resource}"] = forms.IntegerField(
                    label=label, initial=getattr(usual, resource), min_value=0, max_value=LARGEST_AMOUNT, required=False
                )

    def layout(self) -> Layout:
        return Layout(
            *(
                Fieldset(title, Div(*(f"{result}:{resource}" for resource in RESOURCES), css_class="numbers"))
                for result, title in RESULTS.items()
            )
        )

    def patch(self) -> dict[str, Any]:
        sent = {result: {each: self.cleaned_data[f"{result}:{each}"] for each in RESOURCES} for result in RESULTS}
        rewards = {result: amounts if any(amounts.values()) else None for result, amounts in sent.items()}
        return {"objectives": {self.key: {"rewards": rewards}}}


class AbilitiesForm(RuleForm):
    lead = "Type them in from your book. One that is left empty is named after its Quest Line."

    def build(self) -> None:
        self.faction = find(self.book.factions, self.key, "a Faction")
        self.title = f"Ascension Abilities: {self.faction.name}"
        for line in self.faction.quest_lines.values():
            self.fields[f"{line.id}:ability_name"] = forms.CharField(
                label=f"{line.name}: name", initial=line.ability_name, max_length=NAME_LENGTH, required=False
            )
            self.fields[f"{line.id}:ability_text"] = forms.CharField(
                label="Effect",
                initial=line.ability_text,
                max_length=500,
                required=False,
                widget=forms.Textarea({"rows": 2}),
            )

    def patch(self) -> dict[str, Any]:
        lines = {
            line: {name: self.cleaned_data[f"{line}:{name}"] for name in ("ability_name", "ability_text")}
            for line in self.faction.quest_lines
        }
        return {"factions": {self.key: {"quest_lines": lines}}}


FORMS: dict[str, type[RuleForm]] = {"rewards": RewardsForm, "abilities": AbilitiesForm}
