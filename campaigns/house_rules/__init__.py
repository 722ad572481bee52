"""A league's own edits to its rulebook."""
