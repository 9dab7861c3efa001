"""The page of the Crown assistant, for a tablet or a phone beside the game."""
