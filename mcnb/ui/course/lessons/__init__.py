"""The page of a lesson, and the drawing that it shares with practice."""
