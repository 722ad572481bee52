"""Bounds on what can be entered. They are the tool's, and none is a rule of the game."""

# As much as a card has room for.
LONGEST_TEXT = 40
LARGEST_PARTY = 24
# For attributes, squares, symbols and losses.
HIGHEST_NUMBER = 99
LAST_TURN = 9999
