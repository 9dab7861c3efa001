"""Writes the course's notebooks, in English and German, from the texts that the dashboard shows."""
