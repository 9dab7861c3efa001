"""Heart of Africa: its map, table and charts."""
