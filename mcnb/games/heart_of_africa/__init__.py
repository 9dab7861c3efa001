"""Heart of Africa, as a teaching adaptation."""
