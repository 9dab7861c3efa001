"""The bots of Million Club that follow rules of thumb, and what the search knows about the game."""
