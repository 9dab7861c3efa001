"""The coached game, which is played on the ordinary table."""
