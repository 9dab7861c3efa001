"""The economics lab on Heart of Africa."""
