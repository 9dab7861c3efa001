"""From a click to the redrawn table, against a bare Voila page with one button and one chart."""

import os
import socket
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import nbformat
from playwright.sync_api import Browser, Page, sync_playwright

import mcnb
from mcnb.serve.environment import JUPYTER_DATA
from tests.harness import eventually, launch_chromium, serve
from tests.ui.browsing import click, open_file
from tools.benchmarks.result import Result

MOVES = 8
REPEATS = 6
TARGET = 1.2

# The game, the rounds, the move's first word, and what it is.
CLICKS = (
    ("million-club", (1, 9), "place", "placing a pawn"),
    ("million-club", (1, 9), "develop", "a rotation, which redraws both charts"),
    ("imperial-2030", (8,), "rondel", "a move on Imperial's rondel"),
    ("imperial-2030", (8,), "buy", "buying one of Imperial's bonds, which changes three charts"),
    ("imperial-2030", (8,), "move", "moving one of Imperial's units, which changes the map"),
    ("heart-of-africa", (8,), "bid", "a bid in Heart of Africa"),
    ("heart-of-africa", (8,), "play", "playing an action in Heart of Africa"),
)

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

# The time until the frame that shows the last change to the widgets, their charts included, has been painted.
# A ResizeObserver runs just before a frame's paint, and a timeout set there just after it.
TIMED_CLICK = """async (target, key) => {
  const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
  const hosts = [...document.querySelectorAll(".mcnb-host")];
  const before = hosts.map((host) => host.dataset.drawn);
  const probe = document.body.appendChild(document.createElement("div"));
  probe.style = "position: fixed; top: 0; height: 1px; width: 1px";
  let painted, width = 1;
  const frames = new ResizeObserver(() => setTimeout(() => (painted = performance.now())));
  const changes = new MutationObserver(() => (probe.style.width = `${++width}px`));
  frames.observe(probe);
  const anything = { subtree: true, childList: true, attributes: true, characterData: true };
  hosts.forEach((host) => changes.observe(host.firstElementChild, anything));
  await pause(150); // a person's clicks find the kernel idle
  const start = performance.now();
  const click = new MouseEvent("click", { bubbles: true });
  target.dispatchEvent(key ? new KeyboardEvent("keydown", { key }) : click);
  do await pause(200); while (hosts.some((host, index) => host.dataset.drawn === before[index]));
  await pause(50);
  changes.disconnect(), frames.disconnect(), probe.remove();
  return painted - start;
}"""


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


def saves_at(folder: Path, round: int, verb: str, name: str = "million-club") -> dict[Path, str]:
    """Save games of standard bots before the first few such moves in that round. Returns the moves."""
    moves: dict[Path, str] = {}
    for seed in count():
        game, bot = mcnb.new_game(name, 4, seed=seed), mcnb.bot("standard", seed=1)
        while game.decision and game.position()["round"] <= round and len(moves) < MOVES:
            move, before = bot(game.view()), game.copy()
            game.play(move)
            if before.position()["round"] == round and move.startswith(verb):
                path = folder / f"{verb}-{round}-{len(moves)}.json"
                before.save(path)
                moves[path] = move
        if len(moves) == MOVES:
            break
    return moves


def open_page(browser: Browser, url: str) -> Page:
    page = browser.new_page(viewport={"width": 1280, "height": 720})
    page.goto(url)
    page.wait_for_selector("[data-drawn]", timeout=120_000)
    return page


def timed_click(page: Page, selector: str, key: str = "") -> float:
    """Or a press of `key` on it."""
    milliseconds: float = page.locator(selector).first.evaluate(TIMED_CLICK, key)
    return milliseconds


def compare(table: Page, bare: Page, moves: dict[Path, str]) -> tuple[float, float]:
    """The median times of the moves and of the bare page's button, clicked by turns."""
    ours, theirs = [], []
    for save, move in moves.items():
        open_file(table, save)
        click(table, ".stepper [data-act=autoplay]")  # no bot moves in between
        for _ in range(REPEATS):
            ours.append(timed_click(table, f"[data-value='{move}']"))
            click(table, "[data-act=undo]")
            theirs.append(timed_click(bare, "button.jupyter-button"))
    return statistics.median(ours), statistics.median(theirs)


def run() -> Iterator[Result]:
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        folder = Path(name)
        with serve(home=folder) as server, bare_server(folder) as bare_url:
            browser = launch_chromium(playwright)
            table, bare = open_page(browser, server.url), open_page(browser, bare_url)
            for game, rounds, verb, what in CLICKS:
                for round in rounds:
                    ours, theirs = compare(table, bare, saves_at(folder, round, verb, game))
                    yield Result(
                        f"Click in round {round}, {what}",
                        f"{ours / theirs:.2f} times the bare page ({ours:.0f} against {theirs:.0f} ms)",
                        f"at most {TARGET} times",
                        ours <= TARGET * theirs,
                    )
            browser.close()
