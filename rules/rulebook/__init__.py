"""The rulebook: every name, number and table of the game, validated and immutable."""

from rules.rulebook.book import Rulebook
from rules.rulebook.builtin import builtin

__all__ = ["Rulebook", "builtin"]
