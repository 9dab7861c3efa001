"""tqdm's progress bar, in our words."""

import sys
import threading
from typing import Any

from tqdm import tqdm

from mcnb.analysis import say


class Bar(tqdm):  # type: ignore[misc]
    """It measures the share of the work, since some games take much longer than others."""

    layout = "[{bar:20}] {desc}"
    monitor_interval = 0  # no thread of its own

    def __init__(self, games: int, lang: str, interval: float) -> None:
        self.games, self.done, self.lang = games, 0, lang
        super().__init__(total=1, leave=False, ascii=" #", delay=interval, mininterval=interval, miniters=0)

    def reach(self, done: int, share: float) -> None:
        self.done = done
        self.update(share - self.n)

    def display(self, msg: str | None = None, pos: int | None = None) -> Any:
        """Closing the bar sends an empty `msg`. That also wipes the ^C that a terminal echoes."""
        return super().display(" " * (len(str(self)) + 2) if msg == "" else msg, pos)

    @property
    def format_dict(self) -> dict[str, Any]:
        games = say("meter.games", done=self.done, games=self.games).text(self.lang)
        left = say("meter.left", time="{remaining}").text(self.lang)
        return {
            **super().format_dict,
            "prefix": games,
            "bar_format": self.layout + f", {left}" * (self.n > 0),
        }


Bar.set_lock(threading.RLock())  # tqdm's own lock would fix the user's start method for `multiprocessing`


class NotebookBar(Bar):
    """Plain output that is replaced, since tqdm's widget would leave an error in the saved notebook."""

    layout = "{desc}"
    output: Any = None

    def display(self, msg: str | None = None, pos: int | None = None) -> None:
        text = str(self) if msg is None else msg
        bundle = {"text/plain": text}
        if text:
            bundle["text/html"] = f'<progress value="{self.n:.3f}"></progress> {text}'
        if self.output:
            self.output.update(bundle, raw=True)
        elif text:
            self.output = sys.modules["IPython"].display.display(bundle, raw=True, display_id=True)
