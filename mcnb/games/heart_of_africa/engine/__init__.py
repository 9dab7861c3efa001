"""The rules of Heart of Africa, with its notation, files and explanations. No screen is imported here."""
