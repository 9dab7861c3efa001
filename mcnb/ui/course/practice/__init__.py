"""The page of endless practice."""
