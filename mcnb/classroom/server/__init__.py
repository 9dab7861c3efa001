"""One port for all: the dashboard in Voila and the teacher's pages behind a token, and `/join` for phones."""
