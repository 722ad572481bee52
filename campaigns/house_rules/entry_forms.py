"""The forms that add or change a Perk, Objective, class or Quest Line. The key `new` adds one."""

import re
from collections.abc import Mapping
from typing import Any

from crispy_forms.layout import Div, Layout
from django import forms
from django.utils.text import slugify

from campaigns.house_rules.forms import RuleForm
from rules.refusal import Refusal
from rules.rulebook.base import MOST_DRAWN, Entry, find
from rules.rulebook.sizes import LONGEST_TEXT
from rules.terms import NAME_LENGTH, STAT_NAMES, STATS, TOP_TIER
from web.numbers import whole_number


def text_field(label: str, initial: Any = "", help_text: str = "", *, rows: int = 0) -> forms.CharField:
    widget = forms.Textarea({"rows": rows}) if rows else forms.TextInput()
    if rows:
        help_text = f"{help_text} Up to {LONGEST_TEXT:,} characters.".strip()
    return forms.CharField(
        label=label, initial=initial, help_text=help_text, max_length=LONGEST_TEXT, required=False, widget=widget
    )


def number_field(
    label: str, initial: int | None, least: int = 0, most: int = 99, *, required: bool = True
) -> forms.IntegerField:
    return forms.IntegerField(label=label, initial=initial, min_value=least, max_value=most, required=required)


def choice_field(label: str, options: Any, initial: str | None) -> forms.ChoiceField:
    return forms.ChoiceField(label=label, choices=[(each, each.capitalize()) for each in options], initial=initial)


def id_named(name: str, known: Mapping[str, Entry], what: str, field: str) -> str:
    wanted = name.strip().casefold()
    if found := next((each.id for each in known.values() if wanted in (each.id, each.name.casefold())), None):
        return found
    raise Refusal(f"The rulebook has no {what} called “{name.strip()}”.", field=field)


class EntryForm(RuleForm):
    what = ""

    def entries(self) -> Mapping[str, Any]:
        raise NotImplementedError

    def more_fields(self, entry: Any) -> dict[str, forms.Field]:
        raise NotImplementedError

    def values(self) -> dict[str, Any]:
        raise NotImplementedError

    def as_patch(self, entry: dict[str, Any]) -> dict[str, Any]:
        raise NotImplementedError

    def build(self) -> None:
        entries, self.id = self.entries(), self.key.rpartition("__")[2]
        self.entry = entry = None if self.id == "new" else find(entries, self.id, f"a {self.what}")
        self.title = entry.name if entry else f"A new {self.what}"
        self.lead = "You will see the difference before it applies, with any existing models that it could change."
        self.fields["name"] = forms.CharField(initial=entry and entry.name, max_length=NAME_LENGTH)
        self.fields |= self.more_fields(entry)

    def patch(self) -> dict[str, Any]:
        name = self.cleaned_data["name"]
        key = self.id if self.entry else slugify(name).replace("_", "-")
        if not self.entry and (key in ("", "new") or key in self.entries()):
            raise Refusal(
                f"Give the {self.what} a name of its own, with a Latin letter or a digit in it.", field="name"
            )
        values = {"name": name, "source": "house", **self.values()}
        old = self.entry.model_dump(mode="json", exclude_defaults=True) if self.entry else {}
        for part, new in values.items():
            if isinstance(new, dict):
                values[part] = dict.fromkeys(old.get(part, ())) | new
        return self.as_patch({key: values})


class PerkForm(EntryForm):
    what = "Perk"

    def entries(self) -> Mapping[str, Any]:
        return self.book.perks

    def more_fields(self, entry: Any) -> dict[str, forms.Field]:
        hint = "Such as S4. With one, the Perk can be learned by training."
        return {
            "text": text_field("Reminder", entry and entry.text, rows=3),
            "requires": forms.RegexField(
                r"^[SPECIAL]\d$", label="Requisite", initial=entry and entry.requires, required=False, help_text=hint
            ),
            "page": text_field("Page reference", entry and entry.page),
        }

    def values(self) -> dict[str, Any]:
        sent, was = self.cleaned_data, self.entry.kind if self.entry else "learned"
        kind = "learned" if sent["requires"] else "innate" if was == "learned" else was
        return {"text": sent["text"], "page": sent["page"], "requires": sent["requires"] or None, "kind": kind}

    def as_patch(self, entry: dict[str, Any]) -> dict[str, Any]:
        return {"perks": entry}


class ObjectiveForm(EntryForm):
    what = "Objective"

    def entries(self) -> Mapping[str, Any]:
        return self.book.core_objectives

    def more_fields(self, entry: Any) -> dict[str, forms.Field]:
        kinds = ("encounter", "raid") if entry is None or entry.kind in ("encounter", "raid") else (entry.kind,)
        return {
            "kind": choice_field("Kind", kinds, entry and entry.kind),
            "text": text_field("Briefing", entry and entry.text, rows=3),
        }

    def values(self) -> dict[str, Any]:
        return {name: self.cleaned_data[name] for name in ("kind", "text")}

    def as_patch(self, entry: dict[str, Any]) -> dict[str, Any]:
        return {"objectives": entry}


class FactionEntryForm(EntryForm):
    """Its key is `<faction>__<id>`."""

    section = ""

    def entries(self) -> Mapping[str, Any]:
        self.faction = find(self.book.factions, self.key.partition("__")[0], "a Faction")
        entries: Mapping[str, Any] = getattr(self.faction, self.section)
        return entries

    def as_patch(self, entry: dict[str, Any]) -> dict[str, Any]:
        return {"factions": {self.faction.id: {self.section: entry}}}


class ClassForm(FactionEntryForm):
    what, section = "class", "classes"
    CAPS = {"max_in_crew": "Most in a crew", "max_same_weapon_set": "Most with one set"}

    def more_fields(self, entry: Any) -> dict[str, forms.Field]:
        sets = (
            "\n".join(f"{self.book.name_of(each)} = {each.rating}" for each in entry.weapon_sets.values())
            if entry
            else ""
        )
        return {
            "rank": choice_field("Rank", ("grunt", "champion"), entry and entry.rank),
            "leader": forms.BooleanField(label="It is a Leader", initial=entry and entry.leader, required=False),
            **{str(s): number_field(STAT_NAMES[s], entry and entry.stats[s], 0, self.book.maximum(s)) for s in STATS},
            "health": number_field("Health", entry and entry.health, 1, MOST_DRAWN),
            **{
                name: number_field(label, entry and getattr(entry, name), required=False)
                for name, label in self.CAPS.items()
            },
            "perks": text_field("Perks", entry and ", ".join(self.book.perks[perk].name for perk in entry.perks)),
            "sets": text_field("Weapon sets", sets, "One a line, such as: Pipe Revolver + Machete = 21.", rows=5),
        }

    def layout(self) -> Layout:
        numbers = Div(*STATS, "health", css_class="numbers")
        return Layout("name", "rank", "leader", numbers, Div(*self.CAPS, css_class="pair"), "perks", "sets")

    def _sets(self) -> dict[str, Any]:
        book = self.book
        sets: dict[str, Any] = {}
        known = {book.name_of(each): each for each in self.entry.weapon_sets.values()} if self.entry else {}
        for line in filter(str.strip, self.cleaned_data["sets"].splitlines()):
            names, _, typed = (part.strip() for part in line.rpartition("="))
            rating = whole_number(typed, max_digits=4)
            if not names or rating is None:
                raise Refusal(f"“{line.strip()}” needs weapons, an equals sign and a Rating.", field="sets")
            if names in known:
                sets[known[names].id] = {"rating": rating}
            else:
                weapons = [id_named(name, book.weapons, "weapon", "sets") for name in names.split("+")]
                sets["-and-".join(weapons)] = {"weapons": weapons, "rating": rating}
        if not sets:
            raise Refusal("A class needs at least one weapon set.", field="sets")
        return sets

    def values(self) -> dict[str, Any]:
        sent = self.cleaned_data
        perks = [
            id_named(name, self.book.perks, "Perk", "perks") for name in filter(str.strip, sent["perks"].split(","))
        ]
        plain = {name: sent[name] for name in ("rank", "leader", "health", *self.CAPS)}
        return plain | {"stats": {stat: sent[stat] for stat in STATS}, "perks": perks, "weapon_sets": self._sets()}


class QuestLineForm(FactionEntryForm):
    what, section = "Quest Line", "quest_lines"

    def more_fields(self, entry: Any) -> dict[str, forms.Field]:
        hint = "One goal a line, such as: 3 x Win a game. A goal with new wording is ticked by the players."
        return {
            f"tier{tier}": text_field(
                f"Tier {tier}",
                entry and "\n".join(f"{goal.target} x {goal.text}" for goal in entry.of_tier(tier).values()),
                hint,
                rows=5,
            )
            for tier in range(1, TOP_TIER + 1)
        }

    def values(self) -> dict[str, Any]:
        lines = (
            line for faction in (*self.book.factions.values(), self.faction) for line in faction.quest_lines.values()
        )
        known = {goal.text: goal.model_dump(exclude_defaults=True) for line in lines for goal in line.goals}
        goals = []
        for tier in range(1, TOP_TIER + 1):
            typed = [each.strip() for each in self.cleaned_data[f"tier{tier}"].splitlines() if each.strip()]
            for line in typed or [""]:
                match = re.fullmatch(r"([1-9]\d?)\s*[x×]\s+(.+)", line)
                if match is None:
                    raise Refusal(f"“{line}” is not a goal. Write how often, an x, and what.", field=f"tier{tier}")
                goals.append(
                    known.get(match[2], {"event": "table_event"})
                    | {"tier": tier, "target": int(match[1]), "text": match[2]}
                )
        return {"goals": goals}
