"""What organisers tell the whole league."""
