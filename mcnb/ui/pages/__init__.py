"""The dashboard's own pages. Those of the course and of What if have a package each."""
