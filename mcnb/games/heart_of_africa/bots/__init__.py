"""The bots of Heart of Africa that follow rules of thumb, and what the search knows about the game."""
