"""What a page can share."""

from collections.abc import Sequence
from typing import NamedTuple

from mcnb.core.game import Game
from mcnb.core.text import Text
from mcnb.ui.history import EVERYTHING, Viewer


class Link(NamedTuple):
    """`word` is from `links.pack`, and the `notes` say what it holds."""

    word: str
    notes: Sequence[Text] = ()


class Table(NamedTuple):
    """`game` stands at the moment on the screen, or at the one from which `viewer` has `imagined` a study."""

    game: Game
    viewer: Viewer
    is_studied: bool = False
    imagined: Game | None = None
    counts_cash: bool = False
    latest: int | None = None  # the node that play has got to, where the screen can look back

    @property
    def usual_viewer(self) -> Viewer:
        """Never all cards: the seat on the screen, else the only person at the table, else who is to move."""
        if self.viewer != EVERYTHING:
            return self.viewer
        humans = [seat for seat, bot in enumerate(self.game.bots or ()) if bot is None]
        return humans[0] if len(humans) == 1 else self.game.seat_to_move
