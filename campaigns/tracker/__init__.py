"""The live tracker: stores the moves of `rules.tracker`, and shows the game on both phones."""
