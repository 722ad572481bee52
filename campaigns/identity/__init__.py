"""What makes a crew somebody's: its colour, emblem and backstory, and its models' photos and notes."""
