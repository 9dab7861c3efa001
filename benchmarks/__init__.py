"""Speed, memory and bot strength. Run `python -m benchmarks`; docs/benchmarks.md has the methods."""
