"""The game as data and pure functions. Only `rules.models`, the stored rulebook, touches Django."""
