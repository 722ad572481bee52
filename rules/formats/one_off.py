"""A single game between any two lists."""

from rules.formats.fixed_lists import FixedLists


class OneOff(FixedLists):
    id, name = "one-off", "One-off game"
    is_organised = False
