"""A step of a round slider with five parts, against a click on the same round in the dashboard."""

import statistics
import tempfile
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import sync_playwright

import mcnb
from tests.harness import launch_chromium, serve, serve_notebook, write_notebook
from tests.ui.browsing import click, open_file
from tools.benchmarks.clicks import open_page, timed_click
from tools.benchmarks.result import Result

REPEATS = 3
TARGET = 1.5

NOTEBOOK = """
import ipywidgets as ipw, mcnb
from mcnb import widgets as w
model = w.Model(mcnb.load("game.json"), viewer=mcnb.EVERYONE)
slider = ipw.IntSlider(min=1, max=9)
ipw.link((slider, "value"), (model, "round"))
below = ipw.HBox([w.CycleChart(model), w.PriceChart(model), w.Log(model)], layout={"height": "300px"})
ipw.VBox([slider, w.Board(model), w.Players(model), below])
"""


def run() -> Iterator[Result]:
    game, bot = mcnb.new_game("million-club", 4, seed=11), mcnb.bot("standard", seed=1)
    while game.decision:
        game.play(bot(game.view()))
    steps = [
        *((each, "ArrowRight") for each in range(2, 10)),
        *((each, "ArrowLeft") for each in range(8, 0, -1)),
    ]
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        folder = Path(name)
        game.save(folder / "game.json")
        notebook = write_notebook(folder / "parts.ipynb", NOTEBOOK)
        with serve(home=folder) as dashboard, serve_notebook(notebook, home=folder) as served:
            browser = launch_chromium(playwright)
            whole, parts = open_page(browser, dashboard.url), open_page(browser, served.url)
            open_file(whole, folder / "game.json")
            click(whole, "dialog .close")
            ours, theirs = [], []
            for round, key in steps * REPEATS:
                ours.append(timed_click(parts, ".noUi-handle", key))
                theirs.append(timed_click(whole, f".rounds [aria-label='Round {round}']"))
            browser.close()
    step, one_click = statistics.median(ours), statistics.median(theirs)
    yield Result(
        "A slider step with five parts",
        f"{step / one_click:.2f} times a click on the dashboard ({step:.0f} against {one_click:.0f} ms)",
        f"at most {TARGET} times",
        step <= TARGET * one_click,
    )
