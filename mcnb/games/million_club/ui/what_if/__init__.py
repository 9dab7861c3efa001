"""Million Club's own tabs of the What if page: its position editor and the Exchange sandbox."""
