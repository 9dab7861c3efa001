"""Imperial 2030: its table, its charts and its position editor."""
