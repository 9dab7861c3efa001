"""The bots of Imperial 2030 that follow rules of thumb, and what the search knows about the game."""
