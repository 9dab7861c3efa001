"""Live widgets and memory over ten whole games at one dashboard."""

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
from playwright.sync_api import Page, sync_playwright

import mcnb
from tests.harness import launch_chromium, serve
from tests.ui.browsing import click, play_to_the_end
from tools.benchmarks.clicks import open_page
from tools.benchmarks.result import Result

GAMES = 10
WARM_UP = 2
NOISE = 0.05  # games differ in length, and bounded caches fill
SEATS = {f"seat-{seat}": "standard" if seat else "human" for seat in range(4)}
CACHE = type(functools.cache(print))


def play_in_process(dashboard: mcnb.Dashboard, seed: int) -> None:
    """A whole game through the widget's own message handler, drawing every event."""
    choose = random.Random(seed)

    def send(act: str, value: str = "", **form: str) -> None:
        dashboard._act({"act": act, "value": value, "turn": dashboard._app.turn, "form": form}, [])

    send("page", "home")
    send("start", players="4", seed=str(seed), **SEATS)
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


def growth(what: str, readings: list[float], unit: str, noise: float = NOISE) -> Result:
    first, last = readings[0], readings[-1]
    target = f"within {noise:.1%}" if noise else "no growth"
    measured = (
        f"{first:,.{1 if unit else 0}f} before, {last:,.{1 if unit else 0}f}{unit} after {GAMES} more games"
    )
    return Result(what, measured, target, last <= first * (1 + noise))


def run() -> Iterator[Result]:
    with tempfile.TemporaryDirectory() as home, mock.patch.dict(os.environ, MCNB_HOME=home):
        dashboard, choose, counts = mcnb.Dashboard(), random.Random(1), []
        for game in range(WARM_UP + GAMES):
            # The two readings that are compared follow the same game.
            play_in_process(dashboard, seed=0 if game in (WARM_UP - 1, WARM_UP + GAMES - 1) else game + 1)
            counts.append(live_objects())
        widgets, objects = (list(column) for column in zip(*counts[WARM_UP - 1 :], strict=True))
        yield growth("Live widgets", widgets, "", noise=0)
        yield growth("Live Python objects", objects, "", noise=0.002)

        with serve(home=Path(home)) as server, sync_playwright() as playwright:
            browser = launch_chromium(playwright)
            page, readings = open_page(browser, server.url), []
            for _ in range(WARM_UP + GAMES):
                click(page, "[data-act=play-now]")
                play_to_the_end(page, choose)
                click(page, "dialog .close")
                click(page, "[data-value=home]")
                readings.append((server.kernels()[0].memory_info().rss / 1e6, *browser_memory(page)))
            browser.close()
        kernel, heap, nodes = (list(column) for column in zip(*readings[WARM_UP - 1 :], strict=True))
        yield growth("Kernel memory", kernel, " MB")
        yield growth("Browser script heap", heap, " MB")
        yield growth("Browser nodes", nodes, "")
