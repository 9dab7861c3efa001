"""Shared tables for a class: the room and its store, the pages, and the server."""
