"""Run the benchmarks that are named, or all. The exit status is 1 if a target is missed."""

import argparse
import os
import platform
import sys
from importlib import import_module

# Each is a module with a `run`. It is imported only when it is run, since few need the peer to be installed.
BENCHMARKS = (
    "engine",
    "bots",
    "clicks",
    "parts",
    "memory",
    "outputs",
    "simulations",
    "ledger",
    "thinking",
    "classroom",
    "calibration",
    "strength",
    "imperial",
    "heart-of-africa",
    "experts",
)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(BENCHMARKS))
    names = parser.parse_args().names or list(BENCHMARKS)
    if unknown := set(names) - set(BENCHMARKS):
        parser.error(f"no benchmark is called {', '.join(sorted(unknown))}")
    machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
    print(f"Python {platform.python_version()}, {machine}")
    missed = False
    for name in names:
        for result in import_module(f"tools.benchmarks.{name.replace('-', '_')}").run():
            print(result, flush=True)
            missed |= result.met is False
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
