"""`mcnb collect` on 300 hand-ins, by turns with simulated games of `standard` in the release."""

import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean

from tests.homework.students import assigned, game, handed_in, lesson, practice, prediction, question
from tools.benchmarks.calls import RELEASE, installed_release, side
from tools.benchmarks.result import Result

STUDENTS = 300
TURNS = 3  # of the release's games, before and again after
GAMES = "million-club simulate standard"
TIMED = "import time; from mcnb import cli; cli.main(); print(time.process_time())"


def run() -> Iterator[Result]:
    drills = ["exchange/gain", "exchange/loss", "privilege/majority", "scoring/total", "best-move/takeover"]
    tasks = [lesson("exchange"), *map(practice, drills), question(), prediction("supply-chains")]
    assignment = assigned(*tasks, game(players=4, rounds=None))
    with tempfile.TemporaryDirectory() as scratch, side(installed_release()) as released:
        folder = Path(scratch)
        for number in range(STUDENTS):
            name, content = handed_in(assignment, f"Student {number}", slips=0.3).as_file()
            (folder / name).write_bytes(content)
        timer = released.timer(GAMES)
        timer()  # pays for the imports
        before = [timer() for _ in range(TURNS)]
        seconds = _collect(folder)
        allowed = STUDENTS * fmean([*before, *(timer() for _ in range(TURNS))])
    measured = f"{seconds:.1f} s, against {allowed:.1f} s for {STUDENTS} games at {RELEASE}"
    yield Result(f"{STUDENTS} hand-ins to a workbook", measured, "no longer", seconds <= allowed)
    yield Result("A hand-in's file", f"{len(content)} bytes")


def _collect(folder: Path) -> float:
    """The processor time of the whole command."""
    command = [sys.executable, "-c", TIMED, "collect", folder, "--out", folder / "marks.xlsx"]
    report = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    if f"{STUDENTS} students" not in report or "Remarks" in report:
        raise RuntimeError(f"Not all hand-ins were marked:\n{report}")
    return float(report.split()[-1])
