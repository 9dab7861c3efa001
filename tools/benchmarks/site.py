"""The static site: its start against bare Pyodide's, its size, its clicks against Voila's, and its memory."""

import gzip
import os
import statistics
import tempfile
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from subprocess import DEVNULL

import psutil
from playwright.sync_api import Browser, Page, sync_playwright

from mcnb.site import python
from tests.harness import launch_chromium, serve
from tests.site.hosting import WebHost, build, open_site
from tests.ui.browsing import MOVES, click, open_file
from tools.benchmarks.clicks import open_page, saves_at, timed_click
from tools.benchmarks.result import Result

STARTS = 3
START_RATIO, MEGABYTES, MEMORY = 1.4, 9, 300

# Pyodide as its makers ship it, in a worker, until it has run one line.
BARE = {
    "index.html": """<!doctype html><script>
new Worker("worker.js", { type: "module" }).onmessage = () => (window.reached = performance.now());
</script>""",
    "worker.js": """import { loadPyodide } from "./pyodide.mjs";
postMessage((await loadPyodide()).runPython("1"));""",
}
# Clicks "Play now" as soon as it is there, and notes when the first move can be made.
EAGER = """new MutationObserver(() => {
  const button = !window.readable && document.querySelector("[data-act=play-now]");
  if (button) (window.readable = performance.now()), setTimeout(() => button.click());
  if (document.querySelector("main.play")) window.reached ??= performance.now();
}).observe(document, { subtree: true, childList: true });"""
# Plays a game, a move at a time, and waits for the whole of its review.
PLAYER = """const find = (selector) => document.querySelector(selector);
const click = (target) => target.dispatchEvent(new MouseEvent("click", { bubbles: true }));
async function shown(selector) {
  do await new Promise((resolve) => setTimeout(resolve, 300)); while (!find(selector));
  return find(selector);
}
click(await shown("[data-act=play-now]"));
for (let turn = 0; (await shown("[data-act=move], dialog")) && !find("dialog"); turn++) {
  const moves = document.querySelectorAll("[data-act=move]");
  click(moves[(turn * 7) % moves.length]);
}
click(find("dialog [data-value=review]"));
await shown("[data-chart=review-chances]");
await shown(".mcnb:not([data-tick])");
fetch("reviewed");"""


def first_visit(browser: Browser, url: str) -> dict[str, float]:
    """Seconds since the address was opened, with empty caches."""
    with browser.new_context(viewport={"width": 1280, "height": 720}) as context:
        page = context.new_page()
        page.add_init_script(EAGER)
        page.goto(url)
        page.wait_for_function("() => window.reached", timeout=120_000, polling=200)
        times: dict[str, float] = page.evaluate(
            "({ readable: window.readable / 1e3, reached: reached / 1e3 })"
        )
        return times


def starts(browser: Browser, host: WebHost) -> Iterator[Result]:
    pairs = [[first_visit(browser, f"{host.url}{each}/") for each in ("site", "bare")] for _ in range(STARTS)]
    ours, bare = (statistics.median(each["reached"] for each in side) for side in zip(*pairs, strict=True))
    ratio = statistics.median(site["reached"] / other["reached"] for site, other in pairs)
    readable = statistics.median(site["readable"] for site, _ in pairs)
    yield Result("First page readable", f"{readable:.2f} s", "before Python has loaded", readable < bare)
    measured = f"{ratio:.2f} times bare Pyodide ({ours:.2f} against {bare:.2f} s)"
    yield Result("Table after an early click", measured, f"at most {START_RATIO} times", ratio <= START_RATIO)


def size(browser: Browser, host: WebHost) -> Result:
    """Without the service worker, which fetches the rest once the table is there."""
    with browser.new_context(service_workers="block") as context:
        page = context.new_page()
        page.route("**/plotly.js", lambda route: route.abort())
        host.asked.clear()
        open_site(page, f"{host.url}site/").click("[data-act=play-now]")
        page.wait_for_selector(MOVES)
    files = [host.root / path.lstrip("/") for path in set(host.asked)]
    total = sum(_gzipped(file / "index.html" if file.is_dir() else file) for file in files)
    charts = _gzipped(next(host.root.glob("site/files/*/plotly.js")))
    measured = f"{total:.2f} MB gzipped, and then {charts:.2f} MB for the charts"
    return Result("Fetched until the first move", measured, f"at most {MEGABYTES} MB", total <= MEGABYTES)


def _gzipped(file: Path) -> float:
    return len(gzip.compress(file.read_bytes(), 6)) / 1e6


def clicks(site: Page, voila: Page, folder: Path) -> Iterator[Result]:
    site.wait_for_function("() => navigator.serviceWorker.controller")  # nothing is being fetched any more
    for verb, round, what in (("place", 1, "placing a pawn"), ("develop", 9, "a rotation")):
        times: dict[Page, list[float]] = {site: [], voila: []}
        for save, move in [*saves_at(folder, round, verb).items()][:3]:
            for page in times:
                open_file(page, save)
                click(page, ".stepper [data-act=autoplay]")  # no bot moves in between
            for page in [site, voila] * 4:
                times[page].append(timed_click(page, f"[data-value='{move}']"))
                click(page, "[data-act=undo]")
        ours, theirs = map(statistics.median, times.values())
        measured = f"{ours / theirs:.2f} times Voila's ({ours:.0f} against {theirs:.0f} ms)"
        yield Result(f"Click in round {round}, {what}", measured, "no slower", ours <= theirs)


def memory(program: str, host: WebHost) -> Result:
    """Of the tab's process on a first visit, with its worker and its service worker. It needs Linux.

    The page plays by itself, since for Playwright a tab would keep a copy of all that it has fetched.
    """
    site = host.root / "site"
    (site / "player.js").write_text(PLAYER)
    page = (site / "index.html").read_text(encoding="utf-8")
    (site / "player.html").write_text(
        f'{page}<script type="module" src="player.js"></script>', encoding="utf-8"
    )
    readings, deadline = [], time.monotonic() + 600
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        options = ["--headless", "--no-sandbox", "--window-size=1280,720", "--remote-debugging-port=0"]
        address = f"{host.url}site/player.html?pace=instant"
        chromium = psutil.Popen([program, *options, f"--user-data-dir={profile}", address], stderr=DEVNULL)
        try:
            while "/site/reviewed" not in host.asked:
                assert time.monotonic() < deadline, "The review didn't end."
                time.sleep(0.5)
                with suppress(psutil.NoSuchProcess):
                    tabs = [
                        each for each in chromium.children(True) if "=renderer" in " ".join(each.cmdline())
                    ]
                    readings += [each.memory_full_info() for each in tabs]
        finally:
            for each in (*chromium.children(True), chromium):
                with suppress(psutil.NoSuchProcess):
                    each.kill()
            chromium.wait()
    own = max(each.rss - each.shared for each in readings) / 1e6
    with_program = max(each.pss for each in readings) / 1e6
    measured = f"{own:.0f} MB of its own, and {with_program:.0f} MB with its share of Chromium's program"
    return Result("The tab, through a game and its review", measured, f"under {MEMORY} MB", own < MEMORY)


def program_of(browser: Browser) -> str:
    listed = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    return psutil.Process(next(each["id"] for each in listed if each["type"] == "browser")).exe()


def run() -> Iterator[Result]:
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        folder = Path(name)
        build(folder / "site")
        (folder / "bare").mkdir()
        for file, content in (python.pyodide_files(print) | {k: v.encode() for k, v in BARE.items()}).items():
            (folder / "bare" / file).write_bytes(content)
        with WebHost(folder) as host, launch_chromium(playwright) as browser:
            yield from starts(browser, host)
            yield size(browser, host)
            yield memory(program_of(browser), host)
            with serve(home=folder) as server:
                site = open_site(
                    browser.new_page(viewport={"width": 1280, "height": 720}), f"{host.url}site/"
                )
                yield from clicks(site, open_page(browser, server.url), folder)
    yield Result("Load of this machine", f"{psutil.getloadavg()[1]:.1f} on {os.cpu_count()} cores")
