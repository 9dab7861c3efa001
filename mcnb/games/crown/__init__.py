"""The Crown of John Company: what the automated family does, and why. It is no engine for the base game."""
