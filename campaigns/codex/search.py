"""Finds terms by the words of their names and texts. A word may be unfinished, or misspelt."""

import re
from collections import Counter, defaultdict
from functools import lru_cache
from unicodedata import normalize

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from rules import codex
from rules.codex import Term
from rules.rulebook import Rulebook
from rules.rulebook.factions import Faction

LONGEST_QUERY = 100
MOST_WORDS = 8
MOST_FOUND = 30

# What a word is worth by where it stands in a term, and by how it was matched.
IN_NAME, IN_LABEL, IN_TEXT = 1.0, 0.6, 0.3
WHOLE, BEGUN, MISSPELT = 1.0, 0.8, 0.6
# They say nothing of what is meant, so they count only in a query that has no other word.
SMALL_WORDS = {"a", "an", "and", "the", "of", "is", "do", "doe", "what", "how"}


def search(book: Rulebook, query: str) -> list[Term]:
    """The best match first."""
    return _searcher(book).search(query[:LONGEST_QUERY])[:MOST_FOUND]


def _words(text: str) -> list[str]:
    """Without case, accents, plurals, or the marks inside "V.A.T.S." and "Ghoul's"."""
    plain = re.sub(r"[\u0300-\u036f.'’]", "", normalize("NFKD", text).casefold())
    return [word.removesuffix("s") if len(word) > 3 else word for word in re.findall(r"\w+", plain)]


def _within(slips: int, typed: str, words: list[str]) -> list[tuple[str, float, int]]:
    return process.extract(typed, words, scorer=OSA.distance, score_cutoff=slips, limit=None)  # type: ignore[arg-type]


class Searcher:
    def __init__(self, book: Rulebook) -> None:
        every = (term for terms in codex.index(book).values() for term in terms.values())
        self.terms = [term for term in every if not term.is_copy]
        self.names = ["".join(_words(term.name)) for term in self.terms]
        # For each word, its worth in each term that has it.
        self.worth: defaultdict[str, dict[int, float]] = defaultdict(dict)
        for number, term in enumerate(self.terms):
            alias = term.entry.also_called if isinstance(term.entry, Faction) else ""
            for worth, text in ((IN_TEXT, term.text), (IN_LABEL, term.label), (IN_NAME, f"{term.name} {alias}")):
                for word in _words(text):
                    self.worth[word][number] = worth
            self.worth[self.names[number]][number] = IN_NAME
        self.vocabulary = list(self.worth)

    def search(self, query: str) -> list[Term]:
        typed = _words(query)
        words = ([word for word in typed if word not in SMALL_WORDS] or typed)[:MOST_WORDS]
        matches = [self._matches(word) for word in words]
        hits = Counter(number for each in matches for number in each)
        # If no term has every word, those with the most of them will do.
        needed = max(max(hits.values(), default=0), len(words) / 2)
        scores = {
            number: sum(each.get(number, 0) for each in matches) / len(words)
            for number, count in hits.items()
            if count >= needed
        }
        # A name may be typed with spaces that it does not have, as in "stim pak".
        joined = "".join(typed)
        for number, score in self._matches(joined).items() if len(typed) > 1 else ():
            scores[number] = max(score, scores.get(number, 0))
        for number, score in scores.items():
            scores[number] += self._likeness(joined, number) if score > IN_TEXT else 0
        return [self.terms[number] for number in sorted(scores, key=lambda number: (-scores[number], number))]

    def _likeness(self, typed: str, number: int) -> float:
        """Up to a half, to settle near ties: how like the query a name is, as a whole and at its start."""
        name = self.names[number]
        return (fuzz.ratio(typed, name) + fuzz.ratio(typed, name[: len(typed)])) / 400

    def _matches(self, typed: str) -> dict[int, float]:
        found: dict[int, float] = {}
        for word, closeness in self._meant(typed).items():
            for number, worth in self.worth[word].items():
                found[number] = max(worth * closeness, found.get(number, 0))
        return found

    def _meant(self, typed: str) -> dict[str, float]:
        """The words that begin so. Failing any, those a slip or two away, whole or as far as it is typed."""
        if begun := {word: WHOLE if word == typed else BEGUN for word in self.vocabulary if word.startswith(typed)}:
            return begun
        slips = 0 if len(typed) < 3 else 1 if len(typed) < 6 else 2
        near: dict[str, float] = {}
        for length in (len(typed), len(typed) + 1) if len(typed) > 3 else ():
            beginnings = [word[:length] for word in self.vocabulary]
            near |= {self.vocabulary[place]: MISSPELT * BEGUN for _, _, place in _within(1, typed, beginnings)}
        for word, distance, _ in _within(slips, typed, self.vocabulary):
            near[word] = max(MISSPELT / distance, near.get(word, 0))
        return near


_searcher = lru_cache(maxsize=8)(Searcher)
