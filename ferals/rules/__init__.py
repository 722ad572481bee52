"""The game as pure functions: no ORM, clock or randomness. What was rolled comes in as values."""
