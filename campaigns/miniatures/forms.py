from collections.abc import Iterable, Mapping
from typing import Any

from django import forms

from campaigns.miniatures.queries import Sculpt, sculpt_of
from campaigns.models import Miniature
from rosters.models import Crew
from rules.rulebook.factions import Faction, MemberClass
from web.edit_forms import EditForm


class MiniaturesForm(EditForm):
    """A count for each model and Companion that a crew can buy."""

    def __init__(self, data: Any, crew: Crew, owned: Mapping[Sculpt, int]) -> None:
        super().__init__(data)
        self.book, self.owned = crew.book, owned
        self.sculpts: dict[str, Sculpt] = {}
        faction = self.book.factions[crew.faction]
        self._classes = self._add(faction, faction.classes_of(crew.variant).values())
        self._companions = self._add(None, self.book.companions.values())

    def _add(self, faction: Faction | None, classes: Iterable[MemberClass]) -> list[tuple[str, list[str]]]:
        groups = []
        for each in classes:
            names = []
            for arms in each.weapon_sets.values():
                name = f"{'model' if faction else 'companion'}:{each.id}:{arms.id}"
                self.sculpts[name] = sculpt = sculpt_of(faction, each, arms.id)
                self.fields[name] = forms.IntegerField(
                    label=self.book.name_of(arms) or each.name,
                    initial=self.owned.get(sculpt),
                    min_value=0,
                    max_value=Miniature.MOST,
                    required=False,
                    widget=forms.NumberInput({"inputmode": "numeric", "placeholder": "0"}),
                )
                names.append(name)
            groups.append((each.name, names))
        return groups

    def classes(self) -> list[tuple[str, list[forms.BoundField]]]:
        return [(title, [self[name] for name in names]) for title, names in self._classes]

    def companions(self) -> list[tuple[str, list[forms.BoundField]]]:
        return [(title, [self[name] for name in names]) for title, names in self._companions]

    def counts(self) -> dict[Sculpt, int]:
        return {self.sculpts[name]: count or 0 for name, count in self.changes().items()}
