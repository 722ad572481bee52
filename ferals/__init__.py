"""Ferals, a small survival game on a square grid. It shares no rule with Factions."""
