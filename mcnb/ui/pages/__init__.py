"""The parts of a page that every game shares, each a pure function to elements."""
