"""A decision as a lesson file for the advisor to judge. It holds nothing that the seat to move can't know."""

import json
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import tomli_w

from mcnb.core.errors import Error
from mcnb.core.game import Game, View
from mcnb.core.game_links import position_only
from mcnb.core.text import say as core_say
from mcnb.core.tree import ROOT
from mcnb.core.twins import twin_of
from mcnb.course.lessons.steps import Position, prepare
from mcnb.course.own import lessons
from mcnb.course.own.lesson_steps import ADVISOR

SEED = 1  # not the game's, which would give its cards away


def question_file(game: Game, title: str, text: str, question: str, first_table: Any = None) -> bytes:
    """Raises `Error` if the game is over. `first_table` is for `twin_of`."""
    if game.decision is None:
        raise Error(core_say("game-over"))
    position, face_up = _position(game, first_table)
    step = {
        "text": text,
        "question": question,
        "ask": "move",
        "measure": ADVISOR,
        "seed": SEED,
        "face_up": face_up,
    }
    head = tomli_w.dumps({"format": lessons.FORMAT, "title": title})
    asked = tomli_w.dumps({key: value for key, value in step.items() if value})
    return f"{head}\n[[steps]]\n{asked}\n{tomli_w.dumps({'position': position})}".encode()


def _position(game: Game, first_table: Any) -> tuple[Position, bool]:
    """A position that can be read and edited, if one leads to the very table that the seat sees.

    Face up, it also shows the cards that the seat remembers. After a secret move or a draw, it takes a
    save of the seat's twin instead, as a link does.
    """
    view = game.view()
    with suppress(Error):
        for position in _from_round_start(game):
            twin = prepare(position)
            since = len(twin.events) - len(twin.tree.nodes[ROOT].events)
            for face_up, seen in ((False, twin.view()), (True, twin.open_view(is_to_move=True))):
                if _table(seen, since) == _table(view, since):
                    return position, face_up
    save = json.loads(twin_of(position_only(game), view.seat, first_table).game.as_save())
    return {"save": json.dumps(save, ensure_ascii=False, separators=(",", ":"))}, False


def _from_round_start(game: Game) -> Iterator[Position]:
    """The round's start as the seat knew it, with the moves since. None if the seat hasn't seen them all."""
    tree, seat, engine = game.tree, game.seat_to_move, game.tree.engine
    moves: list[str] = []
    for number in reversed(tree.line(game.current) if engine.has_position_files else []):
        node = tree.nodes[number]
        if node.gap:
            return
        if engine.at_round_start(tree.state_at(number)):
            yield Game(tree, number).seat_view(seat).position() | {"seed": SEED, "moves": moves}
            return
        is_secret = node.seat != seat and any(each.seen_by(seat) is not each for each in node.events)
        if node.parent is None or node.restored or is_secret:
            return
        moves.insert(0, engine.write_move(node.move, tree.names))


def _table(view: View, since: int) -> Any:
    """With the last events, for what lies on the table only during a round."""
    position = view.position()
    position.pop("estimate", None)
    return (
        position,
        view.player,
        view.options,
        [each.fact for each in view.events[len(view.events) - since :]],
    )
