"""The forms that correct a crew or a model."""

from collections.abc import Sequence
from typing import Any

from crispy_forms.layout import Div, Fieldset, Layout
from django import forms

from campaigns.crews.builder_forms import choices_of
from rosters.corrections import Correction
from rosters.models import Crew, Member
from rules.quests import Progress
from rules.refusal import parsed
from rules.rulebook.base import MOST_DRAWN
from rules.terms import LARGEST_AMOUNT, NAME_LENGTH, RESOURCES, STAT_NAMES, STATS, TOP_TIER, MemberStatus
from web.edit_forms import EditForm
from web.forms import ReasonForm, folded


def number(label: str, initial: int, *, least: int = 0, most: int = LARGEST_AMOUNT) -> forms.IntegerField:
    return forms.IntegerField(label=label, initial=initial, min_value=least, max_value=most)


def checkboxes(label: str, choices: Sequence[tuple[str, str]], initial: Sequence[str]) -> forms.MultipleChoiceField:
    widget = forms.CheckboxSelectMultiple
    return forms.MultipleChoiceField(label=label, choices=choices, initial=initial, required=False, widget=widget)


class ChangesForm(EditForm, ReasonForm):
    """An edit with a reason. A field named `group:name` is one of a group."""

    numbers_are_counts = True

    def changes(self, prefix: str = "") -> dict[str, Any]:
        names = (name for name in self.changed_data if name != "reason")
        if prefix:
            return {name.removeprefix(prefix): self.cleaned_data[name] for name in names if name.startswith(prefix)}
        return {name: self.cleaned_data[name] for name in names if ":" not in name}

    def named(self, prefix: str) -> list[str]:
        return [name for name in self.fields if name.startswith(prefix)]


class CrewCorrectionForm(ChangesForm):
    def __init__(self, data: Any, crew: Crew, goals: Sequence[Progress]) -> None:
        super().__init__(data)
        book = crew.book
        lines = choices_of(book.factions[crew.faction].quest_lines.values())
        hazards = choices_of(book.hazards.values(), "None yet")
        self.fields |= {
            "name": forms.CharField(max_length=NAME_LENGTH, initial=crew.name),
            **{str(resource): number(label, getattr(crew, resource)) for resource, label in RESOURCES.items()},
            "tier": number("Tier", crew.tier, least=1, most=TOP_TIER),
            "quest_line": forms.ChoiceField(label="Quest Line", choices=lines, initial=crew.quest_line),
            "hazard": forms.ChoiceField(choices=hazards, initial=crew.hazard, required=False),
            "facilities": checkboxes("Facilities", choices_of(book.facilities.values()), crew.facilities),
            "nomadic": forms.BooleanField(initial=crew.nomadic, required=False),
            "underground": forms.BooleanField(initial=crew.underground, required=False),
        }
        for chem in book.chems.values():
            self.fields[f"chem:{chem.id}"] = number(chem.name, crew.chems.get(chem.id, 0), most=book.values.chem_doses)
        for each in goals:
            label = f"Tier {each.goal.tier}: {each.goal.text} (of {each.goal.target})"
            self.fields[f"goal:{each.id}"] = number(label, each.marks, most=each.goal.target)

    def layout(self) -> Layout:
        return Layout(
            "name",
            Div(*RESOURCES, "tier", css_class="numbers"),
            folded("Quest", "quest_line", *self.named("goal:")),
            folded("Home Turf", "nomadic", "underground", "hazard", "facilities"),
            folded("Chems", Div(*self.named("chem:"), css_class="numbers")),
            "reason",
        )

    def correction(self) -> Correction:
        return parsed(Correction, self.changes() | {"chems": self.changes("chem:"), "goals": self.changes("goal:")})


class MemberCorrectionForm(ChangesForm):
    def __init__(self, data: Any, member: Member, rivals: Sequence[Crew], prefix: str | None = None) -> None:
        """With a `prefix` it is one of several on a page, which asks for the reason once."""
        super().__init__(data, prefix=prefix)
        if prefix:
            del self.fields["reason"]
        self.member = member
        book, profile = member.crew.book, member.profile
        carried = [(weapon.id, weapon.name) for weapon in profile.weapons]
        self.fields |= {
            "name": forms.CharField(max_length=NAME_LENGTH, initial=member.name),
            "status": forms.ChoiceField(choices=[(each, each.title()) for each in MemberStatus], initial=member.status),
            "captor": forms.TypedChoiceField(
                label="Captive of",
                choices=[("", "Nobody"), *((rival.pk, rival.name) for rival in rivals)],
                coerce=int,
                empty_value=None,
                initial=member.captor_id,
                required=False,
            ),
            "class_name": forms.CharField(label="Class", max_length=NAME_LENGTH, initial=profile.class_name),
            "rank": forms.ChoiceField(choices=[("champion", "Champion"), ("grunt", "Grunt")], initial=profile.rank),
            "leader": forms.BooleanField(label="Leads the crew", initial=profile.leader, required=False),
            **{f"stat:{stat}": number(STAT_NAMES[stat], value) for stat, value in profile.current.items()},
            "health": number("Health", profile.health, least=1, most=MOST_DRAWN),
            "upgrades": number("Upgrades", profile.upgrades),
            "rating": number("Rating", profile.rating),
            "lowered": checkboxes(
                "Lowered by an injury", [(stat, STAT_NAMES[stat]) for stat in STATS[:6]], profile.lowered
            ),
            "perks": checkboxes("Perks", choices_of(book.perks[perk] for perk in profile.perks), profile.perks),
            "add:perks": _addition("Add a Perk", list(book.perks.values())),
            "weapons": checkboxes("Weapons", carried, [weapon.id for weapon in profile.weapons]),
            "add:weapons": _addition("Add a weapon", list(book.weapons.values())),
        }

    def layout(self) -> Layout:
        return Layout(
            "name",
            Div("status", "captor", css_class="pair"),
            Fieldset(
                "Profile, as it stands now",
                Div(*self.named("stat:"), "health", "upgrades", "rating", css_class="numbers"),
            ),
            folded("Injuries", "lowered"),
            folded("Perks and weapons", "perks", "add:perks", "weapons", "add:weapons"),
            folded("Class and rank", "class_name", "rank", "leader"),
            *self.named("reason"),
        )

    def correction(self) -> Correction:
        added = {name: [*self.cleaned_data[name], extra] for name, extra in self.changes("add:").items()}
        changes = self.changes() | added | {"stats": self.changes("stat:")}
        return parsed(Correction, {"members": {self.member.pk: changes}})


def _addition(label: str, entries: list[Any]) -> forms.ChoiceField:
    choices = choices_of(sorted(entries, key=lambda entry: entry.name), "None")
    return forms.ChoiceField(label=label, choices=choices, required=False)
