"""A Faction or one of its variants, as its own page and the comparison show it."""

from dataclasses import dataclass
from statistics import fmean
from typing import Any

from crispy_forms.layout import Div, Layout
from django import forms
from django.http import QueryDict

from campaigns.codex import facts
from campaigns.codex.relations import Link, related
from campaigns.codex.weapons import weapons_of
from rosters import flavour
from rules import codex, ploys
from rules.codex import Term
from rules.rulebook import Rulebook
from rules.rulebook.base import PROVISIONAL
from rules.rulebook.factions import Faction, MemberClass
from rules.terms import STAT_NAMES, STATS, TOP_TIER
from rules.words import listed
from web.forms import Crispy

ROLES = ("Leader", "Champion", "Grunt")


@dataclass(frozen=True)
class Cell:
    """Of the comparison: a value, or terms that each have a remark."""

    value: str = ""
    terms: tuple[tuple[Term, str], ...] = ()


@dataclass(frozen=True)
class FactionList:
    faction: Faction
    variant: str
    book: Rulebook

    @classmethod
    def named(cls, term_id: str, book: Rulebook) -> "FactionList":
        faction, _, variant = term_id.partition(".")
        return cls(book.factions[faction], variant, book)

    @property
    def term(self) -> Term:
        index = codex.index(self.book)
        if self.variant:
            return index["variant"][codex.id_within(self.faction, self.variant)]
        return index["faction"][self.faction.id]

    @property
    def blurb(self) -> str:
        return flavour.of_faction(self.faction.id).blurb

    @property
    def variants(self) -> list[Term]:
        """The Faction's standard list comes first."""
        return [FactionList(self.faction, each, self.book).term for each in ("", *self.faction.variants)]

    @property
    def classes(self) -> list[tuple[Term, MemberClass, str]]:
        terms, classes = codex.index(self.book)["class"], self.faction.classes_of(self.variant).values()
        return [(terms[codex.id_within(self.faction, each.id)], each, facts.rating(each)) for each in classes]

    @property
    def by_tier(self) -> dict[str, tuple[int, ...]]:
        limits, tokens = self.faction.limits, self.faction.ploy_tokens
        points = tuple(ploys.resource_points(self.faction.id, tier + 1, self.book) for tier in range(TOP_TIER))
        return {
            "Champions": limits.champions,
            "Upgrades for a model": limits.upgrades,
            "Facilities": limits.facilities,
            **({"Resource Points": points} if any(points) else {}),
            **({"Ploy Tokens at the start": tokens.start} if tokens else {}),
        }

    @property
    def upgrade_ratings(self) -> dict[str, list[int]]:
        return {rank: [of[stat] for stat in STAT_NAMES] for rank, of in self.faction.training.rating.items()}

    @property
    def training_tables(self) -> dict[str, list[tuple[tuple[int, int], str]]]:
        return {
            "Training Table" + f" for a {name}" * (name != "default"): [
                (row.faces, listed((STAT_NAMES[stat] for stat in row.stats), "or")) for row in rows
            ]
            for name, rows in self.faction.training.tables.items()
        }

    @property
    def trains_provisionally(self) -> bool:
        return self.faction.training.source in PROVISIONAL

    def cells(self) -> dict[str, Cell]:
        """Its column of the comparison, by the rows' headings."""
        classes, (onward, _) = self.classes, related(self.term, self.book)
        grunts = [model for _, model, _ in classes if model.rank == "grunt"]
        weapons = [self.book.weapons[each] for each in sorted(weapons_of(self.faction, self.variant))]
        longest = max(weapons, key=lambda weapon: weapon.range or 0, default=None)
        cells = {"In short": Cell(self.blurb)}
        for role in ROLES:
            found = tuple((term, rating) for term, model, rating in classes if codex.role(model) == role)
            cells[f"{role}s, and their Rating"] = Cell(terms=found)
        cells["The average Grunt class"] = Cell(_average(grunts))
        if longest and longest.range:
            reach = codex.index(self.book)["weapon"][longest.id], f'{longest.range}"'
            cells["Longest range"] = Cell(terms=(reach,))
        for heading, limits in self.by_tier.items():
            cells[f"{heading}, by Tier"] = Cell(" / ".join(map(str, limits)))
        return cells | {heading: _cell_of(links) for heading, links in onward.items()}


def _cell_of(links: list[Link]) -> Cell:
    if all(link.term.is_copy for link in links):
        return Cell(f"{len(links)} of other Factions")
    return Cell(terms=tuple((link.term, "") for link in links))


def _average(models: list[MemberClass]) -> str:
    if not models:
        return ""
    values: dict[str, float] = {stat: fmean(each.stats[stat] for each in models) for stat in STATS}
    values["H"] = fmean(each.health for each in models)
    return ", ".join(f"{letter}\xa0{value:.1f}" for letter, value in values.items())


def side_by_side(lists: list[FactionList]) -> dict[str, list[Cell]]:
    """The rows of which any of them has something to say."""
    columns = [each.cells() for each in lists]
    headings = dict.fromkeys(heading for column in columns for heading in column)
    rows = {heading: [column.get(heading, Cell()) for column in columns] for heading in headings}
    return {heading: cells for heading, cells in rows.items() if any(cell != Cell() for cell in cells)}


class ComparisonForm(Crispy, forms.Form):
    def __init__(self, data: QueryDict, book: Rulebook) -> None:
        super().__init__(data)
        self.book = book
        lists = [
            FactionList(faction, each, book) for faction in book.factions.values() for each in ("", *faction.variants)
        ]
        choices = [("", "–"), *((each.term.id, each.faction.name_with(each.variant)) for each in lists)]
        for name, label in (("first", "Compare"), ("second", "with"), ("third", "and")):
            self.fields[name] = forms.ChoiceField(label=label, choices=choices, required=False)

    def layout(self) -> Any:
        return Layout(Div(*self.fields, css_class="numbers"))

    def chosen(self) -> list[FactionList]:
        self.is_valid()
        return [FactionList.named(each, self.book) for each in self.cleaned_data.values() if each]
