"""The link to a game: with all its cards, or as one seat knows it."""

from typing import NamedTuple

from mcnb.core import compact, links, typed
from mcnb.core.formats import Data, checking, require
from mcnb.core.game import Game
from mcnb.core.house_rules import Rules

KIND = links.Kind("game")


class Shared(NamedTuple):
    """Unless it has `all_cards`, `game` is a twin for `seat`, who is an onlooker if None.

    `study` has lines that were tried from there on imagined cards.
    """

    game: Game
    seat: int | None = None
    all_cards: bool = False
    study: Game | None = None
    is_studied: bool = False  # it opens in What if, and not at the table


def pack(shared: Shared) -> str:
    data = compact.dump(shared.game)
    if not shared.all_cards:
        data["seat"] = shared.seat
    if shared.is_studied:
        data["study"] = shared.study and compact.dump(shared.study)
    return links.pack(KIND, data)


def read(data: Data, given: Rules | None = None) -> Shared:
    """`given` has the classes of its own rules."""
    game, seat = compact.load(data, given), data.get("seat")
    study = compact.load(data["study"], given) if data.get("study") else None
    with checking(links.DAMAGED):
        seat = seat if seat is None else typed.whole_number(seat, 0, len(game.players) - 1)
        if study:
            require(study.tree.engine is game.tree.engine and study.players == game.players)
            study.tree.prelude = tuple(game.seat_view(seat).events)
    return Shared(game, seat, "seat" not in data, study, "study" in data)


def load(text: str, given: Rules | None = None) -> Game:
    """The game at the place that was on the screen."""
    shared = read(links.unpack(KIND, text), given)
    return shared.study or shared.game


def position_only(game: Game) -> Game:
    """With the moves that led to it, but no other lines, names or comments."""
    tree, numbers = game.tree.only(game.tree.line(game.current))
    tree.line_names, tree.comments = {}, {}
    return Game(tree, numbers[game.current], game.bots)
