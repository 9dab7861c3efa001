"""What teaches Heart of Africa, and what it teaches."""
