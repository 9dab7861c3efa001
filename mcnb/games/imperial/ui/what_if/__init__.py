"""Imperial 2030's own tab of the What if page."""
