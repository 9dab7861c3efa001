"""A game is one folder and one entry point: without them, the rest works."""

import os
import shutil
import subprocess
import sys
from importlib.metadata import entry_points
from pathlib import Path

import pytest

import mcnb

ROOT = Path(mcnb.__file__).parents[1]
OURS = [each for each in entry_points(group="mcnb.games") if each.value.startswith("mcnb.games.")]

JOURNEY = """
import sys
import mcnb
from mcnb.cli import main
from mcnb.core.registry import ENGINES, GAMES
from tests.classroom.rooms import Never, Site
from tests.ui.desk import Desk

assert mcnb.__file__.startswith(sys.argv[1]) and not GAMES.problems
for name, spec in GAMES.items():
    desk = Desk().act("game", name)
    steps = [("page", "course"), ("course", f"lab/{next(iter(spec.labs))}")]
    if name in ENGINES:
        steps = [("play-now", ""), ("what-if", "position"), ("page", "rules"), *steps, ("course", "lesson")]
    for step in steps:
        assert spec.title in desk.act(*step).page.text and not desk.notice, (name, step, desk.notice)
site = Site()
site.server.background = Never()
site.start("Ann", "Ben", size=2)
assert all(each.page.text for each in [site.teacher, *site.phones.values()])
site.server.close()
print(*GAMES)
main(["--version"])
"""


@pytest.mark.parametrize("gone", OURS, ids=lambda each: each.name)
def test_the_dashboard_the_command_and_a_class_work_without_it(gone, tmp_path):
    folder = gone.module.rpartition(".")[2]
    shutil.copytree(ROOT / "mcnb", tmp_path / "mcnb")
    shutil.rmtree(tmp_path / "mcnb/games" / folder)
    (
        info := tmp_path / "mcnb-0.dist-info"
    ).mkdir()  # it comes first on the path, and so hides the installed one
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: mcnb\nVersion: 0\n")
    left = [each for each in OURS if each is not gone]
    (info / "entry_points.txt").write_text(
        "\n".join(["[mcnb.games]", *(f"{e.name} = {e.value}" for e in left)])
    )
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, (tmp_path, ROOT)))}
    command = [sys.executable, "-P", "-c", JOURNEY, tmp_path]
    run = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert not run.returncode, run.stderr
    assert sorted(run.stdout.splitlines()[0].split()) == sorted(each.name for each in left)
