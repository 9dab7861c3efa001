"""Live widgets and memory over 200 whole games at one dashboard, and ten in a browser."""

import functools
import gc
import os
import random
import re
import tempfile
from collections.abc import Iterator
from html import unescape
from pathlib import Path
from unittest import mock

import ipywidgets
import psutil
from playwright.sync_api import Page, sync_playwright

import mcnb
from tests.harness import launch_chromium, serve
from tests.ui.browsing import click, play_to_the_end
from tools.benchmarks.clicks import open_page
from tools.benchmarks.result import Result

GAMES, WARM_UP = 200, 10
GAMES_CLICKED, WARM_UP_CLICKED = 10, 4
NOISE = 0.05  # games differ in length, and bounded caches fill
SEATS = {f"seat-{seat}": "standard" if seat else "human" for seat in range(4)}
CACHE = type(functools.cache(print))


def play_in_process(dashboard: mcnb.Dashboard, seed: int) -> None:
    """A whole game through the widget's own message handler, at the instant pace."""
    choose = random.Random(seed)

    def send(act: str, value: str = "", **form: str) -> None:
        dashboard._act({"act": act, "value": value, "turn": dashboard._app.turn, "form": form}, [])

    send("page", "home")
    send("start", players="4", seed=str(seed), **SEATS)
    send("pace", pace="instant")
    while "<dialog" not in dashboard._html:
        moves = re.findall(r'data-act="move" data-value="([^"]+)"', dashboard._html)
        send(*(("move", unescape(choose.choice(moves))) if moves else ("tick", "")))


def live_objects() -> tuple[float, float]:
    """Widgets, and all objects that the collector tracks, leaving out what bounded caches hold."""
    for each in gc.get_objects():
        if isinstance(each, CACHE) and each.__module__.startswith("mcnb"):
            each.cache_clear()
    gc.collect()
    objects = gc.get_objects()
    return sum(isinstance(each, ipywidgets.Widget) for each in objects), len(objects)


def browser_memory(page: Page) -> tuple[float, float]:
    """The page's script heap in MB, and its number of nodes."""
    tools = page.context.new_cdp_session(page)
    tools.send("HeapProfiler.collectGarbage")
    return tools.send("Runtime.getHeapUsage")["usedSize"] / 1e6, tools.send("Memory.getDOMCounters")["nodes"]


def growth(what: str, first: float, last: float, games: int, unit: str = "", noise: float = NOISE) -> Result:
    digits, target = 1 if unit else 0, f"within {noise:.1%}" if noise else "no growth"
    measured = f"{first:,.{digits}f} before, {last:,.{digits}f}{unit} after {games} more games"
    return Result(what, measured, target, last <= first * (1 + noise))


def in_process() -> Iterator[Result]:
    """The two readings follow the same game."""
    dashboard, readings = mcnb.Dashboard(), []
    for seeds in (range(1, WARM_UP), range(WARM_UP, WARM_UP + GAMES - 1)):
        for seed in (*seeds, 0):
            play_in_process(dashboard, seed)
        counts = live_objects()  # first, since counting takes memory itself
        readings.append((psutil.Process().memory_info().rss / 1e6, *counts))
    resident, widgets, objects = ((first, last) for first, last in zip(*readings, strict=True))
    yield growth("Resident memory", *resident, GAMES, " MB")
    yield growth("Live widgets", *widgets, GAMES, noise=0)
    yield growth("Live Python objects", *objects, GAMES, noise=0.01)


def in_browser(home: Path) -> Iterator[Result]:
    with serve(home=home) as server, sync_playwright() as playwright:
        browser, choose = launch_chromium(playwright), random.Random(1)
        page, readings = open_page(browser, server.url), []
        for games in (WARM_UP_CLICKED, GAMES_CLICKED):
            for _ in range(games):
                click(page, "[data-act=play-now]")
                play_to_the_end(page, choose)
                click(page, "dialog .close")
                click(page, "[data-value=home]")
            readings.append((server.kernels()[0].memory_info().rss / 1e6, *browser_memory(page)))
        browser.close()
    kernel, heap, nodes = ((first, last) for first, last in zip(*readings, strict=True))
    yield growth("Kernel memory", *kernel, GAMES_CLICKED, " MB")
    yield growth("Browser script heap", *heap, GAMES_CLICKED, " MB")
    yield growth("Browser nodes", *nodes, GAMES_CLICKED)


def run() -> Iterator[Result]:
    with tempfile.TemporaryDirectory() as home, mock.patch.dict(os.environ, MCNB_HOME=home):
        yield from in_process()
        yield from in_browser(Path(home))
