"""The economics lab on the Crown."""
