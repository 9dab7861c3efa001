"""What students and the teacher see. A table is drawn by the same code as in the dashboard."""
