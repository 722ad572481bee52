"""The ways in which the game is played. Other code asks a format what to do, and never which one it is."""

from rules.formats.base import Format
from rules.formats.one_off import OneOff
from rules.formats.reach import Reach
from rules.formats.tournament import Tournament

__all__ = ["FORMATS", "Format", "OneOff"]

FORMATS: dict[str, Format] = {each.id: each for each in (Reach(), OneOff(), Tournament())}
