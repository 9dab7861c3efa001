"""The processor time of a whole game of three friends and a bot, without sockets."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from statistics import median
from unittest import mock

from mcnb.classroom import reviews
from mcnb.classroom.friends.secrecy import may_have_shown
from mcnb.core.registry import ENGINES
from mcnb.ui.actions import Action
from tests.classroom.evenings import Night
from tools.benchmarks.class_moves import milliseconds
from tools.benchmarks.result import Result

EVERY = 5  # of the moves, one in so many is timed


def measured(night: Night, game: str) -> Iterator[Result]:
    table = night.start("Ann", "Ben", "Cem", game=game, size=4)
    apps = [each.app for each in (*night.phones.values(), night.computer)]
    seats = [seat for seat, each in enumerate(table.seats) if each]

    def draw() -> None:
        for app in apps:
            app.draw()

    def tap(move: str) -> None:
        night.due.app.act(Action("move", move, night.evening.turn_of(table)))
        draw()

    taps, checks = [], []
    while not table.is_over:
        if not table.awaited or table.moves % EVERY:
            night.evening.let_bot_play(table, "student" if table.awaited else "bot")
            continue
        draw()
        taps.append(milliseconds(partial(tap, table.bots_move())))
        checks.append(milliseconds(partial(may_have_shown, table.game, 1, seats)))
    for what, times in (("a tap with its four pages", taps), ("the check of a take-back", checks)):
        yield Result(f"{game}, {what}", f"{median(times):.0f} ms, at most {max(times):.0f}")
    order = night.server.reviews.ask(table, night.evening.players[0])
    yield Result(f"{game}, one review", f"{milliseconds(partial(reviews.review, order)) / 1000:.1f} s")


def run() -> Iterator[Result]:
    for game in ENGINES:
        with tempfile.TemporaryDirectory() as home, mock.patch.dict(os.environ, MCNB_HOME=home):
            night = Night()
            with closing(night.server):
                yield from measured(night, game)
