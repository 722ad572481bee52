"""Forms that each edit one part of a rulebook, and give their edit as a patch."""

from typing import Any

from crispy_forms.layout import Div, Fieldset, Layout
from django import forms

from campaigns.house_rules import services
from campaigns.models import Battle
from rules.refusal import Refusal
from rules.report import result_for
from rules.rulebook import Rulebook, files
from rules.rulebook.base import find
from rules.rulebook.numbers import Values
from rules.rulebook.tables import Rewards
from rules.terms import LARGEST_AMOUNT, NAME_LENGTH, RESOURCES
from web.edit_forms import EditForm
from web.forms import PlainErrors

RESULTS = {"win": "The winner", "draw": "Each crew, in a draw", "loss": "The loser"}


class RuleForm(EditForm):
    title = ""
    lead = ""

    def __init__(self, data: Any, book: Rulebook, key: str, files: Any = None) -> None:
        super().__init__(data, files)
        self.book, self.key = book, key
        self.build()
        # Text set by file or API may exceed its field's limit. If it is left unchanged, it is not validated.
        self._kept_texts = {name: field.initial for name, field in self.fields.items() if self._is_kept_text(name)}
        for name in self._kept_texts:
            self.fields[name].validators = []

    def _is_kept_text(self, name: str) -> bool:
        field = self.fields[name]
        most, stored = getattr(field, "max_length", None), field.initial
        if not (most and isinstance(stored, str) and len(stored) > most):
            return False
        # Browsers change line breaks, and drop them from a field of one line.
        return "".join(stored.split()) == "".join(self.data.get(name, "").split())

    def clean(self) -> None:
        self.cleaned_data |= self._kept_texts

    def build(self) -> None:
        raise NotImplementedError

    def patch(self) -> dict[str, Any]:
        raise NotImplementedError

    def edit(self) -> services.Edit:
        return services.patching(self.patch())


class NumbersForm(RuleForm):
    title = "Numbers and options"
    lead = "Those marked provisional come from the starter set or are our rulings."

    def build(self) -> None:
        for key, number in self.book.numbers.items():
            label = number.name + (" (provisional)" if number.provisional else "")
            if isinstance(number.value, bool):
                self.fields[key] = forms.BooleanField(label=label, initial=number.value, required=False)
            else:
                least = max(getattr(each, "ge", 0) for each in Values.model_fields[key].metadata)
                self.fields[key] = forms.IntegerField(
                    label=label, initial=number.value, min_value=least, max_value=LARGEST_AMOUNT
                )

    def layout(self) -> Layout:
        return Layout(Div(*self.fields, css_class="beside"))

    def patch(self) -> dict[str, Any]:
        return {"numbers": {key: {"value": self.cleaned_data[key], "source": "house"} for key in self.changed_data}}


class ImportForm(RuleForm):
    title = "Import a rulebook"
    lead = "A file that another league has exported. Whatever this league has added is kept."

    def build(self) -> None:
        self.fields["file"] = forms.FileField(label="YAML file", required=False)
        # A browser does not send a file twice, so this field carries it from the preview to the save.
        self.fields["kept"] = forms.CharField(widget=forms.HiddenInput, required=False)

    def edit(self) -> services.Edit:
        if upload := self.cleaned_data["file"]:
            upload.seek(0)
            text = files.dumped(files.loaded(upload.read(files.LARGEST + 1)))
            self.data = self.data.copy()  # type: ignore[attr-defined]
            self.data["kept"] = self.cleaned_data["kept"] = text
        if not self.cleaned_data["kept"]:
            raise Refusal("Pick the file to import.", field="file")
        return services.importing(self.cleaned_data["kept"])


class UpdateForm(RuleForm):
    title = "A newer built-in rulebook"
    lead = "Its corrections and additions are taken, and the league's own edits are kept."

    def build(self) -> None:
        pass

    def edit(self) -> services.Edit:
        return services.updating


class ModelsForm(PlainErrors, forms.Form):
    members = forms.TypedMultipleChoiceField(
        label="",
        coerce=int,
        error_messages={
            "required": "Tick at least one model.",
            "invalid_choice": "One of those has changed, or gone into a battle. Check the list, and send it again.",
        },
    )

    def __init__(self, data: Any, offered: list[int]) -> None:
        super().__init__(data)
        self.fields["members"].choices = [(pk, pk) for pk in offered]  # type: ignore[attr-defined]


def offered_rewards(battle: Battle) -> dict[str, int]:
    """The rewards that were entered for an Objective with no defaults yet, as `RewardsForm` takes them."""
    report, objective = battle.state.report, battle.campaign.book.objectives.get(battle.objective)
    if battle.void or not report or not objective or objective.rewards or objective.kind == "final":
        return {}
    return {
        f"{result_for(crew, battle.winner_id)}:{resource}": count
        for crew, rewards in report.rewards.items()
        for resource, count in rewards.resources.items()
        if count
    }


class RewardsForm(RuleForm):
    lead = "These are paid unless a report gives another number. The XP for playing is added to them."

    def build(self) -> None:
        objective = find(self.book.core_objectives, self.key, "an Objective")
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
