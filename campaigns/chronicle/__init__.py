"""A league's story, told from the journal."""
