"""Heart of Africa's own tab of the What if page."""
