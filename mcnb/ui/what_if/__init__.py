"""The What if page: a table on which the user moves for every seat, and a side panel of tabs."""
