"""The pages of the course: lessons, practice, labs and what there is to print."""
