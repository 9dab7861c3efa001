"""For any game: search, advice, review and simulations."""
