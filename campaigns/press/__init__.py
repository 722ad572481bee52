"""What people add to the Gazette, and its ways out: the printed sheet and the Discord post."""
