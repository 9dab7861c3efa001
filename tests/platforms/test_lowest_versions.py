"""The dashboard on the lowest versions that pyproject.toml allows."""

import sys
import tomllib

from packaging.requirements import Requirement
from playwright.sync_api import expect

from tests.harness import serve
from tests.platforms.tools import PINS, ROOT, install, uv
from tests.ui.browsing import MOVES, click, visit

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]


def test_the_dashboard_draws_answers_and_stops(home, tmp_path, page):
    """The libraries' own dependencies stay as pinned."""
    ours = {Requirement(each).name for each in PROJECT["dependencies"]}
    theirs = [pin for pin in PINS.read_text().splitlines() if Requirement(pin).name not in ours]
    (tmp_path / "theirs.txt").write_text("\n".join(theirs))
    uv("venv", "--python", sys.executable, "env", cwd=tmp_path).check_returncode()
    python = tmp_path / "env/bin/python"
    lowest = ("--resolution=lowest-direct", *PROJECT["dependencies"])
    install("--python", python, "--constraints=theirs.txt", *lowest, cwd=tmp_path)

    with serve(home=home, cwd=tmp_path, python=python) as server:
        visit(page, server.url)
        click(page, "text=Play now")
        click(page, "[data-act=tab][data-value=sources]")
        expect(page.locator(".js-plotly-plot").first).to_be_visible()
        click(page, f'{MOVES}[data-value="place colonies"]')
        expect(page.locator(".turn h2")).to_have_text("Your move: second pawn")
        [kernel] = server.kernels()
        assert server.stop() == 0
        assert not kernel.is_running()
    assert len(server.output().splitlines()) == 2, server.output()
