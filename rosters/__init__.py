"""Crews and their models, the journal, and printing. Nothing here knows of leagues."""
