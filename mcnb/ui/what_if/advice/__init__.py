"""The Advice tab, and how advice is drawn wherever it is shown."""
