"""A class's finished games, as the classroom hands them to the labs. They hold no names.

The file is made anew from the class whenever the teacher opens a lab, and is deleted with the class.
"""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from mcnb.analysis.quick import Moment
from mcnb.core import files, saves, storage
from mcnb.core.errors import Error, at
from mcnb.core.game import Game
from mcnb.core.registry import ENGINES
from mcnb.core.text import Text
from mcnb.course.labs.words import say

TREATMENTS = ("A", "B")

_LIMIT = 64 * files.MEGABYTE


class ClassTable(NamedTuple):
    number: int
    treatment: str  # "A" or "B"
    game: Game  # at its end; `game.bots` has None for each seat that students played

    @property
    def bots(self) -> set[int]:
        """The seats in which bots made most moves."""
        return {seat for seat, bot in enumerate(self.game.bots or ()) if bot}

    @property
    def end(self) -> Any:
        return self.game.state

    @property
    def rounds(self) -> range:
        """Those that were played, if only in part."""
        return range(max(self.game.tree.start.round, 1), self.game.state.round + 1)

    @property
    def is_prepared(self) -> bool:
        """Whether it began from a position, not with the set-up."""
        return self.game.tree.start.round > 0

    def moments(self) -> Iterator[Moment]:
        """Each decision again, as `quick.moments` gives those of bots."""
        tree = self.game.tree
        state = tree.start.copy()
        options = tree.engine.advance(state)
        for number in tree.line(self.game.current)[1:]:
            move = tree.nodes[number].move
            yield Moment(state, options, move)
            options = tree.engine.play(state, move)

    def round_ends(self) -> dict[int, Any]:
        """The holdings after each round."""
        ends = {self.rounds[-1]: self.end}
        for state, _, _ in self.moments():
            if state.round - 1 in self.rounds and state.round - 1 not in ends:
                ends[state.round - 1] = state.copy()
        return ends


class ClassData(NamedTuple):
    id: str
    title: str
    is_rehearsal: bool  # its students were simulated
    tables: Sequence[ClassTable]

    @property
    def treatments(self) -> list[str]:
        return sorted({table.treatment for table in self.tables})

    def under(self, treatment: str) -> "ClassData":
        return self._replace(tables=[table for table in self.tables if table.treatment == treatment])

    def groups(self) -> list[tuple[Text, Sequence[ClassTable]]]:
        """The tables of each treatment, with a name for them."""
        if len(self.treatments) == 1:
            return [(say("class.all"), self.tables)]
        return [(say("class.treatment", treatment=each), self.under(each).tables) for each in self.treatments]


def _name(id: str) -> str:
    return f"classes/{id}/games.json"


def write(data: ClassData) -> None:
    tables = [[each.number, each.treatment, each.game.as_save().decode()] for each in data.tables]
    kept, name = storage.current(), _name(data.id)
    with at(kept.place(name)), files.reporting("file.write"):
        kept.write(name, json.dumps([data.title, data.is_rehearsal, tables]).encode())


def read(id: str) -> ClassData:
    """Raises `Error` if there is no such class, or its file is damaged."""
    kept, name = storage.current(), _name(id)
    if not (re.fullmatch(r"[\w-]{1,40}", id) and kept.exists(name)):
        raise Error(say("class.missing"))
    with at(kept.place(name)):
        try:
            title, is_rehearsal, tables = json.loads(kept.read(name, _LIMIT) or b"")
            opened = [
                ClassTable(number, treatment, Game(*saves.parse(save, ENGINES)))
                for number, treatment, save in tables
            ]
        except (Error, AttributeError, OSError, RecursionError, TypeError, ValueError) as error:
            raise Error(say("class.damaged")) from error
        is_typed = isinstance(title, str) and isinstance(is_rehearsal, bool)
        if not (is_typed and opened and all(map(_is_whole, opened))):
            raise Error(say("class.damaged"))
    return ClassData(id, title, is_rehearsal, opened)


def _is_whole(table: ClassTable) -> bool:
    """Whether its game is over, and can be played again move by move."""
    game = table.game
    is_replayable = not any(node.gap or node.restored for node in game.tree.nodes)
    is_named = type(table.number) is int and table.treatment in TREATMENTS
    return is_named and is_replayable and game.seat_to_move is None
