"""Run the benchmarks that are named, or all. The exit status is 1 if a target is missed."""

import argparse
import os
import platform
import sys

from tools.benchmarks import (
    bots,
    calibration,
    classroom,
    clicks,
    engine,
    experts,
    heart_of_africa,
    imperial,
    ledger,
    memory,
    outputs,
    parts,
    simulations,
    strength,
    thinking,
)

BENCHMARKS = {
    "engine": engine.run,
    "bots": bots.run,
    "clicks": clicks.run,
    "parts": parts.run,
    "memory": memory.run,
    "outputs": outputs.run,
    "simulations": simulations.run,
    "ledger": ledger.run,
    "thinking": thinking.run,
    "classroom": classroom.run,
    "calibration": calibration.run,
    "strength": strength.run,
    "imperial": imperial.run,
    "heart-of-africa": heart_of_africa.run,
    "experts": experts.run,
}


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
        for result in BENCHMARKS[name]():
            print(result, flush=True)
            missed |= result.met is False
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
