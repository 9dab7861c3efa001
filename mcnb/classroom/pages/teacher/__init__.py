"""The teacher's pages and the projector."""
