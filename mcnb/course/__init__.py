"""Lessons and economics labs as data and plain logic, for any screen to show."""
