"""The Review tab, and how a review is drawn."""
