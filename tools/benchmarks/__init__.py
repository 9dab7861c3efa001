"""Speed, memory and bot strength. Run `python -m tools.benchmarks`; docs/benchmarks.md has the methods."""

from pathlib import Path

ROOT = Path(__file__).parents[2]
