"""Speed, memory and bot strength. Run `python -m tools.benchmarks`; docs/benchmarks.md has the methods."""
