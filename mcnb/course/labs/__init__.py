"""What all economics labs share."""
