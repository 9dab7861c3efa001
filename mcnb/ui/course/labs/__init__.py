"""The pages of the economics labs: one for the class, and one for the teacher to print."""
