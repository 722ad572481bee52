"""One player challenges another, and an accepted challenge is pinned on a league night."""
