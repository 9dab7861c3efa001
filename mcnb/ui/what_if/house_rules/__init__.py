"""The House rules tab: one position under two sets of house rules."""
