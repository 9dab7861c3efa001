"""Lessons for any game: their steps as data, and the runner that takes a learner through them."""
