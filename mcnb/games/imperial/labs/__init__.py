"""The labs of Imperial 2030."""
