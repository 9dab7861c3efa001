"""The library with Colab's versions, installed by the line in docs/platforms.md."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from jupyter_client import KernelManager
from playwright.sync_api import expect

from tests.harness import PATIENCE, eventually, write_notebook
from tests.platforms.tools import ROOT, uv
from tests.ui.browsing import move

[LINE] = re.findall(r"^%pip .*", (ROOT / "docs/platforms.md").read_text(encoding="utf-8"), re.MULTILINE)

START = """
import ipywidgets as ipw
import mcnb
from mcnb import widgets as w

def played(name, rounds):
    game, bot = mcnb.new_game(name, ["Ann", "Ben", "Cleo"], seed=1), mcnb.bot("standard", seed=1)
    while game.view().round <= rounds or game.decision.player != "Ann":
        game.play(bot(game.view()))
    return game

game = played("million-club", 2)
"""
LINKED = """
model = w.Model(game, bots={}, viewer=mcnb.EVERYONE)
slider, moves = ipw.IntSlider(min=1, max=9, value=model.round), ipw.Label()
ipw.link((slider, "value"), (model, "round"))
model.observe(lambda change: setattr(moves, "value", "A move was made"), "moves")
ipw.VBox([slider, moves, ipw.HBox([w.Board(model), w.Log(model)]), w.PriceChart(model),
          w.GameChart(model, "sources")])
"""
HTML, FIGURE = "text/html", "application/vnd.plotly.v1+json"
WIDGET = "application/vnd.jupyter.widget-view+json"
SHOWN = {
    "game": HTML,
    "game.view('Ann')": HTML,
    "imperial = played('imperial-2030', 1); imperial": HTML,
    "africa = played('heart-of-africa', 1); africa": HTML,
    "game.save('game.toml'); game.save('game.json'); mcnb.load('game.toml')": HTML,
    "mcnb.ledger(game)": HTML,
    "mcnb.cycle_chart(game)": FIGURE,
    "mcnb.price_chart(game)": FIGURE,
    "mcnb.imperial_chart(imperial, 'money')": FIGURE,
    "mcnb.africa_chart(africa)": FIGURE,
    "mcnb.advise(game.view(), playouts=50, seed=1)": HTML,
    "short = game.at(round=1); short.play('place colonies'); mcnb.review(short, 'Ann')": HTML,
    "first = lambda view: view.decision.options[0]\n"
    "results = mcnb.simulate('million-club', [first, 'random', 'random'], games=6, jobs=2); results": HTML,
    "mcnb.win_chart(results)": FIGURE,
    "mcnb.compare_rules(game, {}, {'takeover_factor': 6}, games=4, expert_games=1, playouts=1, jobs=1)": HTML,
    "mcnb.experiment('bargaining')": HTML,
    "mcnb.Chart(mcnb.price_chart(game))": WIDGET,
    "mcnb.Table(imperial)": WIDGET,
    "mcnb.WhatIf(game)": WIDGET,
    "mcnb.Lesson('practice')": WIDGET,
    "mcnb.Dashboard()": WIDGET,
    "mcnb.Crown()": WIDGET,
    LINKED: WIDGET,
}


def installed(python):
    return set(uv("pip", "freeze", "--python", python, cwd=ROOT).stdout.splitlines())


def run(kernel, source):
    """The kinds of output that the cell shows. It must neither fail nor warn."""
    messages = []
    reply = kernel.execute_interactive(source, output_hook=messages.append, timeout=5 * PATIENCE)["content"]
    assert reply["status"] == "ok", "\n".join(reply["traceback"])
    contents = [each["content"] for each in messages if not each["msg_type"].startswith("comm")]
    assert not [each["text"] for each in contents if "Warning" in each.get("text", "")]
    return {kind for each in contents for kind in each.get("data", ())}


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    folder = tmp_path_factory.mktemp("colab")
    uv("venv", "--python", sys.executable, "env", cwd=folder).check_returncode()
    python = folder / "env/bin/python"
    pins = Path(__file__).with_name("colab.txt")
    done = uv("pip", "install", "--python", python, "--only-binary=:all:", "--requirements", pins, cwd=folder)
    assert not done.returncode, done.stderr
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("PYTHONPATH", raising=False)
        for name in ("MCNB_HOME", "IPYTHONDIR", "JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR"):
            patch.setenv(name, str(folder))
        yield python


@pytest.fixture(scope="module")
def before(python):
    return installed(python)


@pytest.fixture(scope="module")
def kernel(python, before):
    """The one that ran the line."""
    manager = KernelManager()
    manager.kernel_spec.argv = [str(python), "-m", "ipykernel_launcher", "-f", "{connection_file}"]
    manager.start_kernel(cwd=python.parents[2])
    client = manager.client()
    try:
        client.start_channels()
        client.wait_for_ready(PATIENCE)
        run(client, re.sub(r"git\+\S+", ROOT.as_uri(), LINE))
        run(client, START)
        yield client
    finally:
        client.stop_channels()
        manager.shutdown_kernel()


def test_the_line_adds_three_packages_and_changes_none(python, before, kernel):
    after = installed(python)
    assert "ipykernel==6.17.1" in before and before <= after
    assert {re.split("[ =]", each)[0] for each in after - before} == {"mcnb", "loky", "tomli-w"}


@pytest.mark.parametrize("source", SHOWN)
def test_a_cell_shows_its_result(kernel, source):
    assert SHOWN[source] in run(kernel, source)


def test_widgets_draw_and_follow_each_other_in_the_classic_notebook(python, kernel, tmp_path, browser):
    """Not the `page` fixture, since the classic notebook logs errors of its own."""
    write_notebook(tmp_path / "mine.ipynb", START + LINKED)
    command = [python, "-m", "notebook", "--ip=127.0.0.1", "--no-browser", "--allow-root"]
    server = subprocess.Popen(command, cwd=tmp_path, stdin=subprocess.DEVNULL)
    try:
        record = python.parents[2] / f"runtime/nbserver-{server.pid}.json"
        about = json.loads(eventually(lambda: record.exists() and record.read_text(), "the notebook server"))
        with browser.new_page(viewport={"width": 1280, "height": 1400}) as page:
            page.set_default_timeout(PATIENCE * 1000)
            # Its widget manager first asks the kernel in vain, and then once more; let it have that answer.
            with page.expect_console_message(lambda message: "individual model state" in message.text):
                page.goto(f"{about['url']}notebooks/mine.ipynb?token={about['token']}")
            page.evaluate("new Promise((go) => Jupyter.notebook.kernel.kernel_info(() => go()))")
            page.evaluate("void Jupyter.notebook.execute_all_cells()")
            expect(page.locator(".mcnb .js-plotly-plot")).to_be_visible()
            page.locator(move("place intrigue")).first.click()
            expect(page.locator(".widget-label", has_text="A move was made")).to_be_visible()
            expect(page.locator(".mcnb", has_text="Round 3")).to_be_visible()
            page.locator(".ui-slider-handle").press("Home")
            expect(page.locator(".mcnb", has_text="Round 3")).to_have_count(0)
    finally:
        server.terminate()
        server.wait(PATIENCE)
