"""From a click to the redrawn table, against a bare Voila page with one button and one chart."""

import os
import socket
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import nbformat
from playwright.sync_api import Browser, Page, sync_playwright

import mcnb
from benchmarks.result import Result
from mcnb.serve.environment import JUPYTER_DATA
from tests.harness import eventually, launch_chromium, serve

CLICKS = 40
WARM_UP = 5
TARGET = 2

# The chart is shown in the cheapest way that we know, which makes this the hardest baseline.
BARE_PAGE = """
import ipywidgets, plotly.graph_objects as go, mcnb
figure = go.Figure(go.Scatter(y=list(range(20))), {"template": {}})
chart, button = mcnb.Chart(figure), ipywidgets.Button(description="Click")
def turn(_):
    figure.data[0].y = (*figure.data[0].y[1:], figure.data[0].y[0])
    chart.figure = figure
button.on_click(turn)
ipywidgets.VBox([button, chart])
"""

# Ends once the page and all its charts are drawn and the frame that shows them is out.
TIMED_CLICK = """(target) => new Promise((resolve) => {
  const host = document.querySelector(".mcnb-host"), before = host.dataset.drawn;
  const observer = new MutationObserver(() => {
    if (host.dataset.drawn === before) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
  });
  observer.observe(host, { attributeFilter: ["data-drawn"] });
  const start = performance.now();
  target.dispatchEvent(new MouseEvent("click", { bubbles: true }));
})"""


@contextmanager
def bare_server(folder: Path) -> Iterator[str]:
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(BARE_PAGE)])
    notebook.metadata.kernelspec = {"name": "python3", "language": "python", "display_name": "Python 3"}
    nbformat.write(notebook, folder / "bare.ipynb")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    options = ["--no-browser", f"--port={port}", "--Voila.ip=127.0.0.1", "--template=mcnb"]
    command = [sys.executable, "-m", "voila", str(folder / "bare.ipynb"), *options]
    offline = os.environ | {
        "JUPYTER_PATH": str(JUPYTER_DATA)
    }  # our template, which asks for no outside fonts
    with subprocess.Popen(
        command, env=offline, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    ) as process:
        try:
            eventually(lambda: _is_listening(port), "Voila")
            yield f"http://127.0.0.1:{port}/"
        finally:
            process.terminate()


def _is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def save_at(path: Path, round: int, verb: str) -> str:
    """Save a game of standard bots at its last such move in that round, and return the move."""
    game, bot, found = mcnb.new_game("million-club", 4, seed=7), mcnb.bot("standard", seed=1), ""
    while game.decision:
        move = bot(game.view())
        if game.position()["round"] == round and move.startswith(verb):
            after = game.copy()
            after.play(move)
            if after.decision:  # the last move of all opens the score sheet, which is no redraw
                game.save(path)
                found = move
        game.play(move)
    return found


def open_page(browser: Browser, url: str) -> Page:
    page = browser.new_page(viewport={"width": 1280, "height": 720})
    page.goto(url)
    page.wait_for_selector("[data-drawn]", timeout=120_000)
    return page


def timed_click(page: Page, selector: str) -> float:
    page.wait_for_timeout(150)  # a person's clicks find the kernel idle
    milliseconds: float = page.locator(selector).first.evaluate(TIMED_CLICK)
    return milliseconds


def compare(table: Page, bare: Page, save: Path, move: str) -> tuple[float, float]:
    """The median times of the move and of the bare page's button, clicked by turns."""
    table.set_input_files("input[type=file]", save)
    table.wait_for_selector(f"[data-value='{move}']")
    timed_click(table, ".stepper [data-act=autoplay]")  # no bot moves in between
    ours, theirs = [], []
    for _ in range(WARM_UP + CLICKS):
        ours.append(timed_click(table, f"[data-value='{move}']"))
        timed_click(table, "[data-act=undo]")
        theirs.append(timed_click(bare, "button.jupyter-button"))
    return statistics.median(ours[WARM_UP:]), statistics.median(theirs[WARM_UP:])


def run() -> Iterator[Result]:
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        folder = Path(name)
        with serve(home=folder) as server, bare_server(folder) as bare_url:
            browser = launch_chromium(playwright)
            table, bare = open_page(browser, server.url), open_page(browser, bare_url)
            for verb, what in (
                ("place", "placing a pawn"),
                ("develop", "a rotation, which redraws both charts"),
            ):
                for round in (1, 9):
                    save = folder / f"{verb}-{round}.json"
                    ours, theirs = compare(table, bare, save, save_at(save, round, verb))
                    yield Result(
                        f"Click in round {round}, {what}",
                        f"{ours / theirs:.2f} times the bare page ({ours:.0f} against {theirs:.0f} ms)",
                        f"at most {TARGET} times",
                        ours <= TARGET * theirs,
                    )
            browser.close()
