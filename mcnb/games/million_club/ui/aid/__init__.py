"""The player aid: the rules on one page, to print."""
