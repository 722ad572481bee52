"""A Swiss tournament."""

from collections.abc import Sequence

from rules import swiss
from rules.formats.fixed_lists import FixedLists
from rules.pairing import Draw, Entrant
from rules.ranking import Placing, Record


class Tournament(FixedLists):
    id, name = "tournament", "Tournament"
    has_rounds = True
    ranks_by = "points"

    def pair(self, entrants: Sequence[Entrant], *, rivalry: bool = False) -> Draw:
        return swiss.pair(entrants)

    def rank(self, records: Sequence[Record]) -> list[Placing]:
        return swiss.rank(records)
