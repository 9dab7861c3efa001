"""A followed game as an ordinary one, whose hidden cards fit all that was entered, at any time.

Its follower is shown the same in both, so a review of it judges them on what they knew.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from random import Random
from typing import Any, NamedTuple

from mcnb.core.backstory import Backstory
from mcnb.core.chance import Stacked
from mcnb.core.errors import Error
from mcnb.core.events import Event
from mcnb.core.following import say
from mcnb.core.following.engine import Draw, Following
from mcnb.core.game import Game
from mcnb.core.set_right import SetRight
from mcnb.core.tree import Tree

_TRIES = 4


class _Played(NamedTuple):
    """A move. One that was forced on the follower's table may be a choice on a whole one."""

    move: Any
    node: int
    is_made_up: bool = True


class _Misfit(Exception):
    """The cards that were made up don't allow a move that was entered."""


def filled_in(tree: Tree, engine: Following[Any], node: int) -> Game:
    """The same game gives the same cards. Raises `Error` if none fit."""
    if tree.own_rules.missing:
        raise tree.own_rules.lack
    line = tree.line(node)
    events = [event.seen_by(engine.follower) for event in tree.events(node)]
    end = next((number for number in line if not tree.nodes[number].options), node)
    for number in range(_TRIES):
        random = Random(f"{len(events)}/{number}")
        if not (story := engine.story_so_far(events, tree.state_at(end), random)):
            break
        with suppress(_Misfit):
            return _Filling(tree, engine, story, events, node).game
    raise Error(say("no-fit"))


def _moves(tree: Tree, engine: Following[Any], line: Sequence[int]) -> Iterator[_Played]:
    for number in line:
        node = tree.nodes[number]
        if node.parent is not None:
            options = [*tree.nodes[node.parent].options.values()]
            is_choice = node.seat is None or engine.is_choice(tree.state_at(node.parent), options)
            yield _Played(node.move, number, not is_choice)
        yield from (_Played(move, number) for move in node.forced)


class _Filling:
    def __init__(
        self, tree: Tree, engine: Following[Any], story: Backstory, events: Sequence[Event], node: int
    ) -> None:
        self._followed, self._engine, plain, last = tree, engine, engine.plain, tree.state_at(node)
        chance = Stacked(tree.start.chance.seed, story.tops)
        start = plain.load_state(plain.dump_state(story.start), len(tree.names), tree.start.rules, chance)
        engine.mark_estimate(start, not engine.is_fully_known(last))
        bots = tuple(None if seat == engine.follower else "standard" for seat in range(len(tree.names)))
        self.game = Game(Tree(plain, tree.names, start), bots=bots)
        self._places = [n for n, event in enumerate(events) if not isinstance(event.fact, engine.own_facts)]
        self._told = self._forced = 0  # how many events the rules have told, and moves forced, so far
        self._count()
        for played in _moves(tree, engine, tree.line(node)):
            if type(played.move) is SetRight:
                self._set(played.move)
            elif type(played.move) is not Draw:
                self._play(played, story)
        if not last.agenda and engine.is_fully_known(last):
            for move in sorted(self._as_they_stand(last) - self._as_they_stand(self.game.state), key=str):
                self._set(move)

    def _as_they_stand(self, state: Any) -> set[SetRight]:
        figures = self._engine.figures(state, self._followed.narrator.names)
        return {SetRight(each.key, each.value) for each in figures}

    def _play(self, played: _Played, story: Backstory) -> None:
        game = self.game
        if self._forced:
            self._forced -= 1
            return
        options = [*game.node.options.values()]
        move = story.secret_move(game.state, options, self._places[self._told]) or played.move
        if move not in options:
            raise _Misfit
        self._follow(move)
        game.node.is_made_up = played.is_made_up
        if comment := self._followed.comments.get(played.node):
            game.comment = comment

    def _set(self, move: SetRight) -> None:
        game = self.game
        figures = game.tree.engine.figures(game.state, game.tree.narrator.names)
        figure = next((each for each in figures if each.key == move.key), None)
        if figure and figure.low <= move.value <= figure.high:
            self._follow(move)

    def _follow(self, move: Any) -> None:
        self.game.go_to(self.game.tree.follow(self.game.current, move, self.game.state)[0])
        self._count()

    def _count(self) -> None:
        node = self.game.node
        self._told += sum(not isinstance(event.fact, self._engine.own_facts) for event in node.events)
        self._forced += len(node.forced)
