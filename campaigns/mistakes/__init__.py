"""Putting things right: undo, amending an old battle, and the organiser's inbox."""
