"""A followed game: its entries, their correction, and what its follower knows."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple, cast

from mcnb.core import positions, set_right, typed
from mcnb.core.attributes import Choice
from mcnb.core.engine import Engine
from mcnb.core.errors import Error, IllegalMove, at
from mcnb.core.following import corrections, filling_in, say
from mcnb.core.following.engine import DRAW, Following, following
from mcnb.core.game import Game, View
from mcnb.core.names import seat_named, spoken_names
from mcnb.core.own_rules.in_play import own_of
from mcnb.core.set_right import Figure
from mcnb.core.text import Text, joined
from mcnb.core.tree import ROOT, Jump, Tree

_JUMPS = 20  # the latest ones can be taken back


class Entry(NamedTuple):
    """They are numbered from 1. A figure that was set right has no `player`."""

    number: int
    round: int
    player: str | None
    move: str
    text: Text


class Contradiction(IllegalMove):
    """An entry that an `earlier` one rules out."""

    def __init__(self, refusal: IllegalMove, earlier: Entry) -> None:
        blame = say("contradicts", number=earlier.number, round=earlier.round, text=earlier.text)
        super().__init__(joined(" ", refusal.reason, blame), refusal.rule)
        self.args, self.earlier = (refusal, earlier), earlier


class FollowedGame(Game):
    """It holds only what one player has seen of a real table. Its moves are entered, and can be corrected."""

    dropped: Sequence[Entry] = ()  # the later entries that the last one has made illegal

    @property
    def engine(self) -> Following[Any]:
        return cast(Following[Any], self.tree.engine)

    @property
    def entries(self) -> list[Entry]:
        return self._entries(self.tree.line(self.current)[1:], 1)

    @property
    def entry_count(self) -> int:
        return len(self.tree.line(self.current)) - 1

    def entry(self, number: int) -> Entry:
        """One of the `entries`. -1 is the last."""
        place = self.place_of(number)
        return self._entry_at(self.tree.line(self.current)[place], place)

    @property
    def waiting(self) -> list[Entry]:
        """The entries after a correction that come once the `decision` at hand has been answered."""
        return self._entries(self.tree.waiting, self.entry_count + 2)

    def _entries(self, numbers: Sequence[int], first: int) -> list[Entry]:
        return [self._entry_at(number, place) for place, number in enumerate(numbers, start=first)]

    def _entry_at(self, node: int, number: int) -> Entry:
        entered = self.tree.nodes[node]
        seat, event = entered.seat, entered.events[0]
        text = event.seen_by(self.engine.follower).story.headline
        player = None if seat is None else self.players[seat]
        return Entry(number, max(event.round, 1), player, self.tree.written(entered.move), text)

    def figures_to_set(self) -> Sequence[Figure]:
        """Those that "set" can change now: none while a card is asked for."""
        is_asking = self.state.agenda and self.state.agenda[-1].kind == DRAW
        return () if is_asking else self.engine.figures(self.state, self.tree.narrator.names)

    def play(self, move: str | Choice) -> None:
        """Enter a move, a "draw", or "set FIGURE NUMBER". Raises `IllegalMove`, and changes nothing."""
        self._go_on(
            self.tree.follow(self.current, self._meant(move), self.state.copy())[0], self.tree.waiting
        )

    def correct(self, number: int, move: str | Choice | None) -> None:
        """Put `move` in the place of an entry, or with None take that out. -1 is the last entry.

        The later ones stay where they are still legal. Raises `Error`, and changes nothing.
        """
        line = self.tree.line(self.current)
        place = self.place_of(number)
        then, later = self.before(place), [*line[place + 1 :], *self.tree.waiting]
        if move is not None:
            then.current = self.tree.follow(then.current, then._meant(move), then.state)[0]
        self._go_on(then.current, later)

    def undo(self) -> None:
        """Take the last entry back, or the whole of a correction that has led here."""
        tree = self.tree
        if tree.jumps and tree.jumps[-1].end == self.current:
            *tree.jumps, (_, start, tree.waiting) = tree.jumps
            self.go_to(start)
        else:
            super().undo()
        self.dropped = ()

    def place_of(self, number: object) -> int:
        """The number from 1 of the entry that a user means."""
        count = self.entry_count
        with at("number"):
            if not count:
                raise Error(say("no-entries"))
            place = typed.whole_number(number, -count, count)
            return place + count + 1 if place < 0 else typed.whole_number(place, 1, count)

    def before(self, place: int) -> FollowedGame:
        """The same game as it stood before an entry. It shares the tree."""
        return FollowedGame(self.tree, self.tree.line(self.current)[place - 1])

    def _go_on(self, node: int, later: Sequence[int]) -> None:
        tree = self.tree
        end, waiting, dropped = corrections.replayed(tree, self.engine, node, later)
        if later or tree.nodes[end].parent != self.current:
            tree.jumps = [*tree.jumps[1 - _JUMPS :], Jump(end, self.current, tree.waiting)]
        tree.waiting, self.dropped = waiting, [self._entry_at(n, len(tree.line(n)) - 1) for n in dropped]
        self.go_to(end)

    def _meant(self, text: object) -> Any:
        if set_right.is_meant(text):
            return set_right.read(str(text), self.figures_to_set(), self.players)
        try:
            return self.tree.legal_move(self.current, text)
        except IllegalMove as refusal:
            raise self._blamed(refusal, str(text)) from None

    def _blamed(self, refusal: IllegalMove, text: str) -> IllegalMove:
        tree, engine, line = self.tree, self.engine, self.tree.line(self.current)
        if not self.state.agenda:
            return refusal
        try:
            move = engine.completed(self.state, engine.read_move(text, tree.narrator.names))
        except Error:
            return refusal
        if move in engine.printed_options(self.state):  # an own rule has taken it away
            return refusal
        place = engine.ruled_out_at([tree.nodes[number].checkpoint for number in line], move)
        return Contradiction(refusal, self._entry_at(line[place], place)) if place else refusal

    # What is known

    def view(self, player: str | None = None) -> View:
        """What the follower knows. For another `player`: as much of their view as the follower has."""
        return super().view(self.followed_by if player is None else player)

    def seat_view(self, seat: int | None) -> View:
        """It has options only where they are the player's real ones, and so can be advised on."""
        view, engine = super().seat_view(seat), self.engine
        if view.decision and view.moves and not engine.is_choice(self.state, [*view.moves.values()]):
            view.decision, view.moves = view.decision._replace(options=()), {}
        view.engine = engine.plain
        return view

    def open_view(self, *, is_to_move: bool = False) -> View:
        return self.seat_view(self.engine.follower)

    def filled_in(self) -> Game:
        """An ordinary game with the same moves, whose hidden cards fit all that has been entered."""
        return filling_in.filled_in(self.tree, self.engine, self.current)

    def position(self) -> dict[str, Any]:
        return self.view().position()

    def as_position(self) -> bytes:
        if (position := self.position()).get("partial"):
            raise Error(say("mid-round"))
        return positions.write(position, self.engine.plain, self.tree.own_rules.classes)

    def __repr__(self) -> str:
        return f"{super().__repr__()[:-1]}, followed by {self.followed_by}>"


def game_at(tree: Tree, current: int = ROOT, bots: tuple[str | None, ...] | None = None) -> Game:
    """Of the class that the tree needs."""
    return Game(tree, current, bots) if tree.engine.follower is None else FollowedGame(tree, current)


def followed(
    engine: Engine[Any, Any], names: tuple[str, ...], first_table: Any, player: object
) -> FollowedGame:
    with at("follow"):
        own = following(engine, seat_named(player, spoken_names(names, engine.seat_names)), first_table)
    return FollowedGame(Tree(own, names, own.begin()))


def followed_from(known: View, player: object) -> FollowedGame:
    """From all that is `known` of a table at a round's start."""
    position, engine = known.position(), known.engine
    if position.get("partial"):
        raise Error(say("start-mid-round"))
    tree = positions.read(position, {engine.name: engine}, None, own_of(known.rules).classes)[0]
    return followed(engine, tree.names, tree.start, player)


def follow_on(game: Game, player: object) -> Game:
    """From where a game that was opened stands. One that is followed already stays as it is."""
    if game.followed_by is None:
        return followed_from(game.open_view(), player)
    with at("follow"):
        if seat_named(player, game.tree.narrator.names) != game.tree.engine.follower:
            raise Error(say("other-follower", name=game.followed_by))
    return game
