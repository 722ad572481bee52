"""Finding a rulebook's entries by the names that people write."""

import re
from collections.abc import Mapping
from functools import cached_property

from rapidfuzz import fuzz, process

from rosters.files.listing import key
from rules.rulebook import Rulebook
from rules.rulebook.base import Entry

# Out of 100. A swapped or missing letter in a word of eight scores above it.
SURE, SUGGESTIONS = 87, 5


class Names:
    def __init__(self, entries: Mapping[str, Entry]) -> None:
        self.entries = entries
        self._ids = {key(entry.id): entry.id for entry in entries.values()}
        self._ids |= {key(entry.name): entry.id for entry in entries.values()}

    def exact(self, text: str) -> str | None:
        """In any case or spacing, in the plural, or with a remark in brackets."""
        forms = (key(text), key(text).removesuffix("s"), key(re.sub(r"\([^()]*\)\s*$", "", text)))
        return next((self._ids[form] for form in forms if form in self._ids), None)

    def misspelt(self, text: str) -> str | None:
        close = process.extract(key(text), list(self._ids), scorer=fuzz.ratio, score_cutoff=SURE, limit=2)
        found = {self._ids[name] for name, _, _ in close}
        return found.pop() if len(found) == 1 else None

    def within(self, text: str) -> str | None:
        """The longest name that is part of the text."""
        return self._ids.get(max((name for name in self._ids if name in key(text)), key=len, default=""))

    def suggestions(self, text: str) -> dict[str, str]:
        names = {entry.id: entry.name for entry in self.entries.values()}
        return {found: name for name, _, found in process.extract(text, names, processor=str.lower, limit=SUGGESTIONS)}


class Vocabulary:
    """What a reader must know of a rulebook to tell a line's parts apart."""

    def __init__(self, book: Rulebook) -> None:
        self.book = book

    @cached_property
    def _classes(self) -> Names:
        lists: list[Mapping[str, Entry]] = [self.book.companions, *(f.classes for f in self.book.factions.values())]
        return Names({each.name: each for classes in lists for each in classes.values()})

    @cached_property
    def factions(self) -> dict[str, str]:
        """Each name of a Faction or variant, with its id."""
        found: dict[str, str] = {}
        for faction in self.book.factions.values():
            found |= {key(name): faction.id for name in (faction.id, faction.name, faction.also_called) if name}
            found |= {key(name): each.id for each in faction.variants.values() for name in (each.id, each.name)}
        return found

    def is_class(self, text: str) -> bool:
        return self._classes.exact(text) is not None

    def faction(self, text: str) -> str | None:
        """A whole name, or a word or two that only one Faction has, such as “Raiders”."""
        wanted = key(text).removeprefix("the")
        if whole := self.factions.get(key(text)) or self.factions.get(wanted) or self.factions.get(f"the{wanted}"):
            return whole
        owners = {each.id for each in self.book.factions.values() if len(wanted) > 5 and wanted in key(each.name)}
        return owners.pop() if len(owners) == 1 else None
