"""How far a batch of games has come, shown in a notebook or a terminal."""

import sys
import time
from math import ceil
from typing import Any

from mcnb.analysis.words import say
from mcnb.core.text import Text, joined

_INTERVAL = 0.25  # seconds between two updates
_BAR = 20  # characters


def tell(news: Text, lang: str) -> None:
    """On a line of its own, which in a terminal takes the place of the bar."""
    start = "\r" if sys.stderr and sys.stderr.isatty() else ""
    print(start + news.text(lang), file=sys.stderr, flush=True)


class Meter:
    """This one shows nothing, except that the games were stopped."""

    def __init__(self, games: int, lang: str) -> None:
        self.games, self.lang = games, lang
        self.updated = time.monotonic()
        self.first: tuple[float, float] | None = None  # the time and the share once the workers had started

    def update(self, done: int, share: float) -> None:
        """`done` games are finished, which is `share` of the work."""
        now = time.monotonic()
        if now - self.updated < _INTERVAL:
            return
        self.updated, left = now, None
        if share and not self.first:
            self.first = now, share
        began, head_start = self.first or (now, share)
        if now - began > 1 and share > head_start:
            seconds = (now - began) * (1 - share) / (share - head_start)
            unit, amount = ("seconds", seconds) if seconds < 100 else ("minutes", seconds / 60)
            left = say(f"meter.{unit}", amount=ceil(amount))
        self.show(share, joined(", ", say("meter.games", done=done, games=self.games), left).text(self.lang))

    def show(self, share: float, text: str) -> None:
        pass

    def clear(self) -> None:
        pass

    def report_stop(self, done: int) -> None:
        tell(say("meter.stopped", done=done, games=self.games), self.lang)


class TerminalMeter(Meter):
    width = 0

    def show(self, share: float, text: str) -> None:
        line = f"[{'#' * int(share * _BAR):<{_BAR}}] {text}"
        self.width = max(self.width, len(line))
        print(f"\r{line:<{self.width}}", end="", file=sys.stderr, flush=True)

    def clear(self) -> None:
        if self.width:
            print(f"\r{'':<{self.width + 2}}\r", end="", file=sys.stderr, flush=True)  # and the echoed ^C


class NotebookMeter(Meter):
    """Plain output that is replaced, so that no widget stays behind."""

    output: Any = None

    def show(self, share: float, text: str) -> None:
        self._display({"text/html": f'<progress value="{share:.3f}"></progress> {text}', "text/plain": text})

    def clear(self) -> None:
        if self.output:
            self._display({"text/plain": ""})

    def _display(self, bundle: dict[str, str]) -> None:
        if self.output:
            self.output.update(bundle, raw=True)
        else:
            self.output = sys.modules["IPython"].display.display(bundle, raw=True, display_id=True)


def meter(games: int, lang: str, *, visible: bool) -> Meter:
    """The meter that suits where this runs. Output that goes to a file gets none."""
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    if visible and hasattr(shell, "kernel"):
        return NotebookMeter(games, lang)
    return (TerminalMeter if visible and sys.stderr and sys.stderr.isatty() else Meter)(games, lang)
