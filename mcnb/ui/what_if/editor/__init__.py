"""What the position editors of all games share."""
