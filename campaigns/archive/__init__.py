"""Putting a league away: archiving it, deleting it, and erasing it when its time is up."""
