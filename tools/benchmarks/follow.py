"""Following a real game: the taps that it takes, and an entry's time beside a click at the table."""

import statistics
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

import mcnb
from mcnb.core.game_links import position_only
from tests.following.real_table import Witness, played
from tests.harness import launch_chromium, serve
from tests.ui.browsing import click, open_file
from tools.benchmarks.clicks import open_page, timed_click
from tools.benchmarks.result import Result

GAMES = {"million-club": 40, "imperial-2030": 10}
FIRST_SEED, TAPS = 930_000, 1.5
MOVES, REPEATS = 6, 4


def taps(title: str) -> Iterator[Result]:
    """A real decision is one with two or more options. Each entry is one tap, a draw too."""
    decisions, seconds = 0, []
    for seed in range(FIRST_SEED, FIRST_SEED + GAMES[title]):
        real = played(title, seed, bots=("standard", "level-2"))
        witness, game = (
            Witness(real, seed % 4),
            mcnb.new_game(title, real.players, follow=real.players[seed % 4]),
        )
        decisions += len(real.tree.nodes) - 1
        while game.decision:
            entry, start = witness.entry(game), time.process_time()
            game.play(entry)
            seconds.append(time.process_time() - start)
    yield Result(
        f"{title}: taps for each real decision, over {GAMES[title]} games of four",
        f"{len(seconds) / decisions:.2f} ({len(seconds) / GAMES[title]:.0f} taps a game)",
        f"{TAPS} at most",
        len(seconds) <= TAPS * decisions,
    )
    median, worst = (1000 * each for each in (statistics.median(seconds), max(seconds)))
    yield Result(f"{title}: an entry in Python", f"{median:.2f} ms, and {worst:.0f} ms at most")


def saves_in(folder: Path, round: int) -> Iterator[tuple[Path, Path, str]]:
    """Before a round's first placement: the followed game, the same one at the table, and the move."""
    for seed in range(FIRST_SEED, FIRST_SEED + MOVES):
        real = played("million-club", seed)
        witness, game = Witness(real, 0), mcnb.new_game("million-club", real.players, follow=real.players[0])
        while game.state.round < round:
            game.play(witness.entry(game))
        paths = folder / f"followed-{round}-{seed}.json", folder / f"table-{round}-{seed}.json"
        game.save(paths[0])
        position_only(real.at(round=round)).save(paths[1])
        yield *paths, witness.entry(game)


def compare(follow: Page, table: Page, folder: Path, round: int) -> tuple[float, float]:
    times: tuple[list[float], list[float]] = [], []
    for followed, at_the_table, move in saves_in(folder, round):
        open_file(follow, followed)
        open_file(table, at_the_table)
        click(table, ".stepper [data-act=autoplay]")  # no bot moves in between
        for _ in range(REPEATS):
            for page, own in zip((follow, table), times, strict=True):
                own.append(timed_click(page, f"[data-value='{move}']"))
                click(page, "[data-act=undo]")
    return statistics.median(times[0]), statistics.median(times[1])


def run() -> Iterator[Result]:
    for title in GAMES:
        yield from taps(title)
    with (
        tempfile.TemporaryDirectory() as name,
        sync_playwright() as playwright,
        serve(home=Path(name)) as server,
        launch_chromium(playwright) as browser,
    ):
        follow, table = open_page(browser, server.url), open_page(browser, server.url)
        for round in (1, 9):
            ours, theirs = compare(follow, table, Path(name), round)
            measured = f"{ours / theirs:.2f} times a click at the table ({ours:.0f} against {theirs:.0f} ms)"
            yield Result(f"An entry in round {round}", measured, "no slower", ours <= theirs)
