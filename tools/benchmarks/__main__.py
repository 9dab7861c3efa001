"""Run the benchmarks that are named, or all. The exit status is 1 if a target is missed.

`calls:PATTERN` runs only the rows of `calls` that a regular expression matches.
"""

import argparse
import os
import platform
import sys
from importlib import import_module

# Each is a module with a `run`. It is imported only when it is run, since few need the peer to be installed.
BENCHMARKS = (
    "calls",
    "engine",
    "bots",
    "clicks",
    "follow",
    "parts",
    "memory",
    "outputs",
    "simulations",
    "ledger",
    "environments",
    "own-rules",
    "thinking",
    "class-moves",
    "friends",
    "classroom",
    "site",
    "homework",
    "calibration",
    "strength",
    "imperial",
    "heart-of-africa",
    "experts",
    "rivals",
    "levels",
)
EXTRAS = ("calibration:policies",)  # run only when they are named


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(BENCHMARKS + EXTRAS))
    names = parser.parse_args().names or list(BENCHMARKS)
    if unknown := {name for name in names if not name.startswith("calls:")} - {*BENCHMARKS, *EXTRAS}:
        parser.error(f"no benchmark is called {', '.join(sorted(unknown))}")
    machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
    print(f"Python {platform.python_version()}, {machine}")
    missed = False
    for name, *pattern in (each.split(":", 1) for each in names):
        for result in import_module(f"tools.benchmarks.{name.replace('-', '_')}").run(*pattern):
            print(result, flush=True)
            missed |= result.met is False
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
