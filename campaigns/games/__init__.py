"""One-off games: any two lists, outside any league."""
