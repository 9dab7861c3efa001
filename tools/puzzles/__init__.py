"""Mine bots' games for a game's set of puzzles, and check that set with another search."""
