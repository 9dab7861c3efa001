"""What the games share: the tree of lines, events, views, chance, files, errors and languages."""
