"""League nights and their pairings."""
