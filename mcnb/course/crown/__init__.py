"""What the Crown of John Company teaches."""
