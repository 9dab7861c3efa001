"""The rules of Million Club, with its notation, files and explanations. No screen is imported here."""
