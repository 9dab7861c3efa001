"""A game that is being explored, apart from the game that it was taken from."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from mcnb.core.errors import Error
from mcnb.core.game import Game, View
from mcnb.core.loading import from_bytes
from mcnb.core.tree import ROOT, Node, Tree
from mcnb.core.twins import seed_for
from mcnb.ui.history import EVERYTHING, History, MaskedStep, Viewer
from mcnb.ui.what_if import say

IMAGINED = "what-if"  # what its seed is for


class Owner(NamedTuple):
    """Whose secrets of a running game a study holds: one seat's, or with None everyone's."""

    game: str  # the `key` of its origin
    seat: int | None
    name: str = ""
    is_shared: bool = False  # whether several people play that game at one screen


@dataclass(frozen=True)
class Origin:
    """A moment of a game that was played. `game` is a copy, and stands where the play had got to."""

    game: Game
    node: int
    viewer: Viewer
    key: str = ""  # the same for all moments of one game

    @classmethod
    def of(cls, game: Game) -> Origin:
        """Where `game` stands. It has secrets if it is still being played at a table with a human."""
        humans = [seat for seat, bot in enumerate(game.bots or ()) if bot is None]
        if not (humans and game.tree.engine.has_secrets) or game.seat_to_move is None:
            return cls(game.copy(), game.current, EVERYTHING)
        return cls(game.copy(), game.current, humans[0] if len(humans) == 1 else None)

    def owner(self, *, of_real_cards: bool = False) -> Owner | None:
        """Of what is made from the viewer's view, or from the real cards."""
        if self.viewer == EVERYTHING or (self.viewer is None and not of_real_cards):
            return None
        is_shared = (self.game.bots or ()).count(None) > 1
        if self.viewer is None or of_real_cards:
            return Owner(self.key, None, is_shared=is_shared)
        return Owner(self.key, self.viewer, self.game.players[self.viewer], is_shared)

    def view(self) -> View:
        return Game(self.game.tree, self.node).seat_view(None if self.viewer == EVERYTHING else self.viewer)


class Study:
    """`game` stands at the node on the screen, and `end` is the last node of the line that is followed."""

    def __init__(self, game: Game, origin: Origin | None = None, *, is_imagined: bool = False) -> None:
        self.game = game
        self.origin = origin
        self.is_imagined = is_imagined
        self.viewer = origin.viewer if origin else None  # from whose view its cards are imagined, if they are
        self.owner = origin.owner(of_real_cards=not is_imagined) if origin else None
        self.twin: Study | None = None  # the same moment with the other cards: imagined or real
        self.played: int | None = None  # the last node of the game as it was played, if this tree has it
        self.has_work = bool(game.lines or game.tree.comments)  # whether the user has added anything
        self.end = self.tree.line_end(game.current)
        past: list[MaskedStep] = []
        if origin and is_imagined:
            self.tree.prelude = tuple(origin.view().events)
            past = History(Game(origin.game.tree, origin.node)).masked_steps(origin.viewer)
        self._history = History(Game(self.tree, self.end), past)
        self._past = len(past)

    @classmethod
    def of(cls, origin: Origin) -> Study:
        """With imagined cards if the real ones would spoil the game, and the code of its rules is at hand."""
        is_real = origin.viewer == EVERYTHING or origin.game.tree.own_rules.missing
        return cls.real(origin) if is_real else cls.imagined(origin)

    @classmethod
    def real(cls, origin: Origin) -> Study:
        # A plain copy would share its record of shuffles with the game, and add to it.
        tree = from_bytes(origin.game.as_save(), "game.json", rules=origin.game.tree.own_rules.classes).tree
        tree.prelude = origin.game.tree.prelude
        study = cls(Game(tree), origin)
        study.return_to(origin)
        return study

    @classmethod
    def imagined(cls, origin: Origin) -> Study:
        """Its cards owe nothing to the game's seed, so a link can hold them."""
        view = origin.view()
        return cls(view.imagine(seed_for(view, IMAGINED), keep_guesses=True), origin, is_imagined=True)

    @property
    def tree(self) -> Tree:
        return self.game.tree

    @property
    def node(self) -> int:
        return self.game.current

    @property
    def line(self) -> list[int]:
        """The nodes of the line that is followed, also those after the one on the screen."""
        return self.tree.line(self.end)

    def known(self, node: int) -> View:
        """What is really known at a node: not the guesses, nor what has only been imagined."""
        game = Game(self.tree, node)
        return (
            game.seat_view(self.viewer)
            if self.is_imagined and self.viewer != EVERYTHING
            else game.open_view()
        )

    def masked_steps(self) -> list[MaskedStep]:
        """The moments of the whole line. An imagined game's begin with what its viewer saw before."""
        self._history.game.go_to(self.end)
        return self._history.masked_steps(EVERYTHING)

    def own_steps(self) -> list[MaskedStep]:
        return self.masked_steps()[self._past :]

    @property
    def cursor(self) -> int:
        """The index among `masked_steps` of the table on the screen."""
        return next(each.index for each in reversed(self.masked_steps()) if each.node == self.node)

    def go_to(self, node: int) -> None:
        """Show a node. The line that is followed stays, if it leads through there."""
        if not 0 <= node < len(self.tree.nodes):
            raise Error(say("no-such-move"))
        if node not in self.line:
            self.end = self.tree.line_end(node)
        while self.tree.nodes[node].gap:
            node = self.tree.nodes[node].parent or ROOT
        self.game.go_to(node)

    def return_to(self, origin: Origin) -> None:
        """Show the moment that the study is about, and take over the moves that the game has made since."""
        self.origin = origin
        if self.is_imagined:
            self.go_to(ROOT)
            return
        theirs, own = origin.game.tree, {ROOT: ROOT}
        for number in theirs.line(origin.game.current)[1:]:
            node = theirs.nodes[number]
            own[number] = self._adopt(replace(node, parent=own[node.parent or ROOT]))
        self.played = own[origin.game.current]
        self.end = self.tree.line_end(self.played)
        self.go_to(own[origin.node])

    def _adopt(self, node: Node) -> int:
        tree, parent = self.tree, node.parent or ROOT
        if node.gap or node.restored:
            return tree.child(parent, node.move) or tree.add(node)
        return tree.child(parent, node.move) or tree.follow(parent, node.move, tree.state_at(parent))[0]

    def look_at(self, index: int) -> None:
        """Show the node that one of the `masked_steps` belongs to."""
        if index < self._past:
            raise Error(say.of(self.tree.engine, "before-imagined"))
        self.go_to(self.masked_steps()[index].node)

    def step(self, unit: str, direction: int) -> None:
        """Along the line: by a "move", to a "round"'s start, or to either end of the "line"."""
        nodes = self.tree.nodes
        line = [number for number in self.line if not nodes[number].gap][::direction]
        ahead = line[line.index(self.node) + 1 :]
        stops = {"move": ahead, "round": [each for each in ahead if self.tree.is_key_table(each)], "line": []}
        self.go_to((stops[unit] or line[-1:])[0])

    def without(self, node: int) -> Study:
        """A study without a move and all that follows it, which stands just before that move."""
        tree, numbers = self.tree.without(node)
        study = Study(Game(tree), self.origin, is_imagined=self.is_imagined)
        study.go_to(numbers[self.tree.nodes[node].parent or ROOT])
        study.played = None if self.played is None else numbers.get(self.played)
        study.twin, study.has_work = self.twin, self.has_work
        study.viewer, study.owner = self.viewer, self.owner
        return study

    def play(self, move: str) -> None:
        self.go_to(self.add_line([move])[-1])

    def add_line(self, moves: Iterable[str], start: int | None = None) -> list[int]:
        """Add moves after a node, by default the one on the screen, and return their nodes.

        Raises `IllegalMove` at the first that can't be played; those before it stay.
        """
        walker, nodes = Game(self.tree, self.node if start is None else start), []
        size = len(self.tree.nodes)
        for move in moves:
            walker.play(move)
            nodes.append(walker.current)
            self.has_work |= len(self.tree.nodes) > size
            self.end = self.tree.line_end(self.end)
        return nodes
