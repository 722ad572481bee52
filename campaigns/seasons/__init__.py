"""The end of a season: awards, and starting the next one."""
