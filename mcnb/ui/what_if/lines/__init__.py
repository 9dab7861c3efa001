"""The Lines tab: the drawn tree, names and comments, and two lines side by side."""
