"""The rulebook to browse and search: the built-in one, or a league's for its members."""
