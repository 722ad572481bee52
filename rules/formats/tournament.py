"""A Swiss tournament."""

from rules.formats.fixed_lists import FixedLists


class Tournament(FixedLists):
    id, name = "tournament", "Tournament"
    has_rounds = True
