"""The list of weapons: its filters and its orders."""

from collections.abc import Callable
from typing import Any, get_args

from crispy_forms.layout import Div, Layout
from django import forms
from django.http import QueryDict

from rosters.printing.sheet import WeaponLine, weapon_line
from rules import codex
from rules.codex import Term
from rules.profile import CarriedWeapon
from rules.rulebook import Rulebook
from rules.rulebook.equipment import Weapon, WeaponType
from rules.rulebook.factions import Faction
from rules.terms import STAT_NAMES, STATS
from web.forms import Crispy

ORDERS: dict[str, Callable[[Weapon], Any]] = {
    "name": lambda weapon: weapon.name.casefold(),
    "type": lambda weapon: weapon.type,
    "range": lambda weapon: weapon.range or 0,
    "test": lambda weapon: int(weapon.test[:-1]) if weapon.test else 0,
}
# Each column, with the order that a first tap on it gives.
COLUMNS = {"Weapon": "name", "Type": "type", "Range": "-range", "Test": "-test"}


def line_of(weapon: Weapon, book: Rulebook) -> WeaponLine:
    return weapon_line(CarriedWeapon.of(weapon), book)


def weapons_of(faction: Faction, variant: str | None = None) -> set[str]:
    """All that its classes can buy: those of one variant, or of any."""
    classes = faction.classes if variant is None else faction.classes_of(variant)
    return {weapon for each in classes.values() for bought in each.weapon_sets.values() for weapon in bought.weapons}


def _any(label: str, choices: list[Any]) -> forms.ChoiceField:
    return forms.ChoiceField(label=label, choices=[("", "Any"), *choices], required=False)


class WeaponFilter(Crispy, forms.Form):
    sort = forms.ChoiceField(
        choices=[(sign + order, order) for order in ORDERS for sign in ("", "-")],
        required=False,
        widget=forms.HiddenInput,
    )

    def __init__(self, data: QueryDict, book: Rulebook) -> None:
        super().__init__(data)
        self.book, index = book, codex.index(book)
        keywords = [
            (codex.KINDS[kind].many, [(f"{kind}.{each.id}", each.name) for each in index[kind].values()])
            for kind in ("trait", "critical")
        ]
        self.fields |= {
            "type": _any("Type", [(each, each.title()) for each in get_args(WeaponType)]),
            "faction": _any("Faction", [(each.id, each.name) for each in book.factions.values()]),
            "keyword": _any("Trait or Critical", keywords),
            "stat": _any("Tests", [(stat, STAT_NAMES[stat]) for stat in STATS]),
        }

    def layout(self) -> Any:
        return Layout(Div("type", "faction", "keyword", "stat", css_class="pair filters"))

    def chosen(self, name: str) -> str:
        """A filter that is refused narrows nothing."""
        return "" if name in self.errors else str(self.cleaned_data[name])

    @property
    def order(self) -> str:
        return self.chosen("sort") or "name"

    def columns(self) -> list[tuple[str, str, str]]:
        """Each one's heading, the order that a tap gives, and its direction if the list is sorted by it."""
        by, falls = self.order.lstrip("-"), self.order.startswith("-")
        turned, direction = (by, "descending") if falls else (f"-{by}", "ascending")
        return [
            (heading, turned, direction) if first.lstrip("-") == by else (heading, first, "")
            for heading, first in COLUMNS.items()
        ]

    def found(self) -> list[tuple[Term, WeaponLine]]:
        faction = self.book.factions.get(self.chosen("faction"))
        sold = weapons_of(faction) if faction else self.book.weapons
        weapons = sorted(filter(self._passes, (self.book.weapons[each] for each in sold)), key=ORDERS["name"])
        weapons.sort(key=ORDERS[self.order.lstrip("-")], reverse=self.order.startswith("-"))
        terms = codex.index(self.book)["weapon"]
        return [(terms[weapon.id], line_of(weapon, self.book)) for weapon in weapons]

    def _passes(self, weapon: Weapon) -> bool:
        kind, _, keyword = self.chosen("keyword").partition(".")
        return (
            self.chosen("type") in ("", weapon.type)
            and (weapon.test or "").endswith(self.chosen("stat"))
            and (not keyword or keyword in (weapon.traits if kind == "trait" else weapon.criticals))
        )
