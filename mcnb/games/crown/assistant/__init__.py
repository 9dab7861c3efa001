"""The Crown's decisions, and the assistant that goes through them. No screen is imported here."""
