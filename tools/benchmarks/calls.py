"""Every public call and page, by turns with the release. `calls:PATTERN` runs the rows that match."""

import itertools
import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import psutil

from tools.benchmarks import ROOT, engine, workloads
from tools.benchmarks.result import Result
from tools.benchmarks.workloads import ROWS, SIZES

RELEASE = "697f0bd"
TURNS, SECONDS = 3, 2  # a row without a target gets so many turns, or as many as begin in that time
CAREFUL = 3  # times as much for a row with one
GROWTH_TARGET = 12
GROWING = re.compile(r"(simulate|view|save|load) (?!position)")

Timer = Callable[[], float | None]


def installed_release() -> Path:
    folder = ROOT / "build" / RELEASE
    if not folder.exists():
        source = f"git+{ROOT.as_uri()}@{RELEASE}"
        pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--target", folder, source]
        subprocess.run(pip, check=True)
    return folder


class Side:
    """A process that times rows. Each turn of a row has fresh seeds, the same on every side."""

    def __init__(self, process: subprocess.Popen[str]) -> None:
        self.process = process

    def timer(self, name: str) -> Timer:
        seeds = itertools.count(zlib.crc32(name.encode()) % 10**6, 1007)
        return lambda: self._seconds(name, next(seeds))

    def _seconds(self, name: str, seed: int) -> float | None:
        print(json.dumps([name, seed]), file=self.process.stdin, flush=True)
        if not (answer := self.process.stdout.readline()):
            raise RuntimeError(f"The row {name!r} failed.")
        return json.loads(answer)


@contextmanager
def side(package_folder: Path) -> Iterator[Side]:
    with tempfile.TemporaryDirectory() as home:
        settings = {"PYTHONPATH": str(package_folder), "MCNB_HOME": home, "OPENBLAS_NUM_THREADS": "1"}
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        script = [sys.executable, "-P", workloads.__file__]
        with subprocess.Popen(script, cwd=home, env=os.environ | settings, **pipes) as process:
            started = Side(process)
            started.timer(next(iter(ROWS)))()  # it has imported all when it answers
            yield started


def spent() -> float:
    """The processor time of both sides so far."""
    return sum(child.cpu_times().user for child in psutil.Process().children())


def by_turns(first: Timer, second: Timer, care: int) -> list[tuple[float, float | None]]:
    """Pairs of times. The first fills caches, so it counts only if it took all the time."""
    end = spent() + SECONDS * care
    pairs = [(first(), second())]
    while len(pairs) <= TURNS * care and spent() < end:
        pairs.append((first(), second()))
    return pairs[1:] or pairs


def duration(seconds: float) -> str:
    unit, scale = ("s", 1) if seconds >= 1 else ("ms", 1e3) if seconds >= 1e-3 else ("µs", 1e6)
    return f"{seconds * scale:.3g} {unit}"


def median_ratio(ratios: list[float]) -> tuple[float, str]:
    return statistics.median(ratios), f"{len(ratios)} pairs, {min(ratios):.2f} to {max(ratios):.2f}"


def against_release(name: str, ours: Side, released: Side) -> Result:
    row = ROWS[name]
    pairs = by_turns(ours.timer(name), released.timer(name), CAREFUL if row.target else 1)
    now = duration(statistics.median(own for own, _ in pairs))
    if pairs[0][1] is None:
        return Result(name, f"{now} a {row.unit}; {RELEASE} lacks it")
    before = duration(statistics.median(other for _, other in pairs))
    ratio, spread = median_ratio([other / own for own, other in pairs])
    measured = f"{ratio:.2f} times as fast ({spread}; {now} against {before} a {row.unit})"
    return Result(name, measured, f"at least {row.target} times", ratio >= row.target if row.target else None)


def growth(title: str, name: str, ours: Side) -> Result:
    pairs = by_turns(ours.timer(f"{name}, small"), ours.timer(f"{name}, large"), CAREFUL)
    units = 1 if ROWS[f"{name}, large"].unit == "call" else SIZES["large"]
    ratio, spread = median_ratio([units * large / small for small, large in pairs])
    measured = f"{ratio:.1f} times the cost ({spread})"
    return Result(title, measured, f"at most {GROWTH_TARGET} times", ratio <= GROWTH_TARGET)


def run(pattern: str = "") -> Iterator[Result]:
    with side(ROOT) as ours, side(installed_release()) as released:
        measures: dict[str, Callable[[str], Result]] = {}
        for name in ROWS:
            measures[name] = partial(against_release, ours=ours, released=released)
            if name.endswith(", large") and GROWING.search(name):
                work = name.removesuffix(", large")
                measures[f"{work}, tenfold"] = partial(growth, name=work, ours=ours)
        for title in workloads.CHARTS:
            play, seeds = partial(workloads.random_play, title), itertools.count(1)
            measure = partial(engine.speed, play=play, target=engine.PLAY_TARGET, seeds=seeds)
            measures[f"{title} against Catanatron"] = measure
        if not (names := [name for name in measures if re.search(pattern, name)]):
            raise SystemExit(f"No row matches {pattern!r}. The rows are:\n" + "\n".join(measures))
        for name in names:
            yield measures[name](name)
