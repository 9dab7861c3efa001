"""The rules of Imperial 2030, with its notation, files and explanations. No screen is imported here."""
