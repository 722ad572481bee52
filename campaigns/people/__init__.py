"""The people of a league: organisers, players and guests."""
