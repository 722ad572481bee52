"""Finds the game's terms where a text names them."""

import re
from collections import defaultdict
from functools import lru_cache

from rules import codex
from rules.rulebook import Rulebook
from rules.rulebook.equipment import Word

# Left out are the kinds that crews and models are named after.
EXPLAINED = (
    *("word", "trait", "critical", "perk", "ploy", "chem", "facility", "hazard"),
    *("weapon", "action", "objective", "extra"),
)


class Finder:
    def __init__(self, book: Rulebook) -> None:
        index = codex.index(book)
        self._named: dict[str, dict[str, codex.Term]] = defaultdict(dict)
        for kind in (*EXPLAINED, "class", "companion", "legend", "faction"):
            for term in index[kind].values():
                for name in (term.name, *(term.entry.forms if isinstance(term.entry, Word) else ())):
                    self._named[name][kind] = term
        # The longest first, so that “Serious Injury” is not taken for an Injury. A bracket may hold its X.
        names = "|".join(map(re.escape, sorted(self._named, key=len, reverse=True)))
        self._pattern = re.compile(rf"(?<![\w-])(?![a-z\s])({names})(?![\w-])(?: \(\+?\d+\))?")
        self.find = lru_cache(maxsize=2048)(self._find)

    def _find(self, text: str, kind: str = "") -> list[tuple[int, int, codex.Term]]:
        """Where each term first stands. A name with two meanings counts only if `kind` says which it has."""
        found: dict[tuple[str, str], tuple[int, int, codex.Term]] = {}
        for match in self._pattern.finditer(text):
            meanings = self._named[match[1]]
            term = meanings.get(kind) or (next(iter(meanings.values())) if len(meanings) == 1 else None)
            if term and term.text and term.kind in EXPLAINED:
                found.setdefault((term.kind, term.id), (*match.span(), term))
        return list(found.values())


finder = lru_cache(maxsize=8)(Finder)
