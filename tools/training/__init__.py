"""Fits the weights that the search uses, by self-play. docs/analysis.md has the method."""
