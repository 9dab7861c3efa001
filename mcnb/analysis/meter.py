"""How far a batch of games has come, shown in a notebook or a terminal."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from mcnb.core.text import Text

Update = Callable[[int, float], None]  # takes the games that are finished, and their share of the work

INTERVAL = 0.25  # seconds between two updates


def tell(news: Text, lang: str) -> None:
    """On a line of its own, which in a terminal takes the place of the bar."""
    print("\r" * _is_terminal() + news.text(lang), file=sys.stderr, flush=True)


def _is_terminal() -> bool:
    return bool(sys.stderr and sys.stderr.isatty())


@contextmanager
def meter(games: int, lang: str, *, visible: bool) -> Iterator[Update]:
    """The bar that suits where this runs. Output that goes to a file gets none."""
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    is_notebook = hasattr(shell, "kernel")
    if not (visible and (is_notebook or _is_terminal())):
        yield lambda done, share: None
        return
    from mcnb.analysis.bars import Bar, NotebookBar  # tqdm is slow to import

    with (NotebookBar if is_notebook else Bar)(games, lang, INTERVAL) as bar:
        yield bar.reach
