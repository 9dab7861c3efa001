"""A game looked back on: everyone's chances over time, one seat's costly decisions, and the luck."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise
from operator import attrgetter
from statistics import fmean
from typing import TYPE_CHECKING, Any, NamedTuple

from mcnb.analysis import luck, playing_on, say, statistics
from mcnb.analysis.advice import Advice, Option, caution
from mcnb.analysis.advisor import Advisor
from mcnb.analysis.job import Work
from mcnb.analysis.lines import tables_along
from mcnb.analysis.luck import Luck
from mcnb.analysis.playouts import playout_runner
from mcnb.analysis.search import MIN_DEALS, Search
from mcnb.core.chance import checked_seed, keyed_number
from mcnb.core.display import Drawable
from mcnb.core.errors import Error
from mcnb.core.game import Game
from mcnb.core.names import seat_named
from mcnb.core.text import Text, joined
from mcnb.core.tree import ROOT

if TYPE_CHECKING:
    import pandas as pd

GLANCE = 16  # playouts for the first look at each decision
DOUBTS, CLOSER_LOOK = 11, 72  # so many decisions are then searched on, up to so many playouts
SUSPECTS = 5  # how many are searched again
SECOND_DEALS, SECOND_LOOK = 48, 432  # on so many deals, within so many playouts
MAX_MISTAKES = 4
GUESS_DEALS = 200  # over which the chances of a table with guesses are averaged
CLOSE = 0.02  # of winning chance: a move this near the best passes a second try

_GAMES_A_STEP = 8
_ON_STANDINGS = 0.4  # the share of the work under own rules


class Standing(NamedTuple):
    """The winning chances and the final points to expect at a round's start, by seat."""

    round: int  # the end of the game counts as one more
    node: int
    wins: list[float]
    points: list[float]


@dataclass(frozen=True)
class Mistake:
    """A decision that cost winning chance, judged on what the player could know."""

    round: int
    node: int  # where it was to be made
    played: Option
    advice: Advice
    comment: str  # on the move that was played

    def accepts(self, move: str) -> bool:
        """Whether `move` is as good as the best, or close to it and much better than what was played."""
        option = self.advice[move]
        return option.is_best or option.loss.value <= min(CLOSE, self.played.loss.value / 3)


class _Choice(NamedTuple):
    node: int
    move: Any
    seat: int
    kind: str
    round: int
    is_made_up: bool


class _Look:
    """A short search of a move that was played, to choose what is searched again."""

    def __init__(self, node: int, move: Any, search: Search) -> None:
        self.node, self.search = node, search
        self.occasion = search.view.engine.search_model.occasion(search.view.state)
        self.played = next(line for line in search.lines if line.move == move)
        search.extend(search.lines, max(GLANCE // len(search.lines), MIN_DEALS))

    @property
    def loss(self) -> float:
        """Beside the best of the options that have met all its deals."""
        mine = self.played.outcomes
        lasted = [line.outcomes for line in self.search.lines if len(line.outcomes) == len(mine)]
        return max(fmean([a.win - b.win for a, b in zip(other, mine, strict=True)]) for other in lasted)


def _worst(looks: list[_Look], count: int) -> list[_Look]:
    return sorted((look for look in looks if look.loss > 0), key=attrgetter("loss"), reverse=True)[:count]


def _one_an_occasion(looks: list[_Look]) -> list[_Look]:
    worst: dict[Hashable, _Look] = {}
    for look in _worst(looks, len(looks)):
        worst.setdefault(look.occasion, look)
    return list(worst.values())


class Review(Work, Drawable):
    """`standings` are there at once. The luck and then the `mistakes` come with the steps.

    Under own rules the `standings` are provisional, and the first steps replace them.
    """

    drawn_by = "mcnb.ui.what_if.review.snapshot"

    def __init__(self, game: Game, seat: int, seed: int) -> None:
        self.game, self.seat, self.seed = game.copy(), seat, seed
        self.player = game.players[seat]
        self._playout_runner = playout_runner(game.tree.engine)
        self._line = game.tree.line(game.current)
        self.standings = self._standings()
        self._plays_on, self._is_provisional = playing_on.runner_for(game.tree.engine, game.state.rules), True
        self.luck_by_round: dict[int, list[Luck]] = {}  # by seat; round 0 is the set-up
        self.mistakes: list[Mistake] = []  # the costliest first
        search_model = game.tree.engine.search_model
        self.has_luck = bool(search_model.luck_kinds)
        self._choices = list(self._replay())
        own = [each for each in self._choices if each.seat == seat]
        self.decisions = [
            (each.node, each.move) for each in own if search_model.effort(each.kind) and not each.is_made_up
        ]
        self.passed_over = len(own) - len(self.decisions)
        super().__init__(self._playing_on(self._plays_on) if self._plays_on else self._work())

    @property
    def caution(self) -> Text | None:
        return caution(self.game.seat_view(None))

    @property
    def assumes(self) -> Text | None:
        """Under own rules: where the chances come from, and how sure they are."""
        if not self._plays_on:
            return None
        if self._is_provisional:
            return say("review.provisional")
        engine = self.game.tree.engine
        games, reach = playing_on.games_a_standing(engine), playing_on.reach(engine, self.game.state.rules, 0)
        margin = 100 * (statistics.wilson(games / 2, games).high - 0.5)
        chances = say("review.plays-on", games=games, reach=reach, margin=margin)
        return joined(" ", chances, say("review.luck-as-printed") if self.has_luck else None)

    def luck_of(self, seat: int) -> Luck:
        return luck.total([each[seat] for each in self.luck_by_round.values()])

    @property
    def table(self) -> pd.DataFrame:
        """The decisions that cost most."""
        rows = [
            (m.round, m.played.move, m.advice.best, *m.played.loss, str(m.played.why)) for m in self.mistakes
        ]
        return _frame(rows, "round", "played", "best", "loss", "low", "high", "why")

    @property
    def chances(self) -> pd.DataFrame:
        """Each player's winning chance and expected points at each round's start, and at the end."""
        rows = [
            (each.round, *row)
            for each in self.standings
            for row in zip(self.game.players, each.wins, each.points, strict=True)
        ]
        return _frame(rows, "round", "player", "win", "points")

    @property
    def luck(self) -> pd.DataFrame:
        """What each round's luck gave each player, in winning chance and in points."""
        rows = [
            (round, name, each.win.value, each.points.value)
            for round, by_seat in self.luck_by_round.items()
            for name, each in zip(self.game.players, by_seat, strict=True)
        ]
        return _frame(rows, "round", "player", "win", "points")

    def _replay(self) -> Iterator[_Choice]:
        nodes, tables = self.game.tree.nodes, tables_along(self.game.tree, self._line)
        for (before, after), state in zip(pairwise(self._line), tables, strict=False):
            if nodes[after].move in nodes[before].options.values() and not nodes[after].gap:
                step, node = state.agenda[-1], nodes[after]
                yield _Choice(before, node.move, step.seat, step.kind, state.round, node.is_made_up)

    def _standings(self) -> list[Standing]:
        tree = self.game.tree
        kept = {number: tree.nodes[number].checkpoint for number in self._line if not tree.nodes[number].gap}
        starts = [(n, state) for n, state in kept.items() if state and tree.engine.at_round_start(state)]
        states = dict(next(group) for _, group in groupby(starts, lambda each: each[1].round))
        if self.game.decision is None:
            states[self.game.current] = self.game.state
        return [
            Standing(state.round + (not state.agenda), number, *self._outlook(number, state))
            for number, state in states.items()
        ]

    def _outlook(self, node: int, state: Any) -> list[list[float]]:
        return _means(self._playout_runner.outlooks(self._deals(node, state, GUESS_DEALS)))

    def _playing_on(self, runner: playing_on.PlayingOn) -> Iterator[float]:
        """The `standings` anew, and then the usual work. Yields the progress."""
        games = playing_on.games_a_standing(runner.engine)
        for place, (round, node, *_) in enumerate(self.standings):
            if (state := self.game.tree.state_at(node)).agenda:
                tables, outlooks = self._deals(node, state, games), []
                for first in range(0, games, _GAMES_A_STEP):
                    key, count = f"{self._seed('on', node)}/{first}", min(_GAMES_A_STEP, games - first)
                    outlooks += runner.samples(tables[first % len(tables) :], key, count)
                    yield _ON_STANDINGS * (place + first / games) / len(self.standings)
                self.standings[place] = Standing(round, node, *_means(outlooks))
        self._is_provisional = False
        yield from (_ON_STANDINGS + (1 - _ON_STANDINGS) * done for done in self._work())

    def _deals(self, node: int, state: Any, count: int) -> list[Any]:
        """The table at a node or, if it has guesses, `count` tables on which they are drawn afresh."""
        if not self.game.tree.engine.has_guesses(state):
            return [state]
        view, first = Game(self.game.tree, node).open_view(), self._seed("guesses", node)
        return [view.imagined_state(first + deal) for deal in range(count)]

    def _work(self) -> Iterator[float]:
        """Yields the progress."""
        for round, (node, state, move) in self._before_luck().items():
            tables = self._deals(node, state, luck.SHUFFLES)
            self.luck_by_round[round] = luck.of_a_round(
                self._playout_runner, tables, state, move, f"{self.seed}/{round}"
            )
            yield 0.0
        looks = []
        for done, (node, move) in enumerate(self.decisions):
            view = Game(self.game.tree, node).seat_view(self.seat)
            looks.append(_Look(node, move, Search(view, self._seed("glance", node))))
            yield 0.3 * done / len(self.decisions)
        doubts = _worst([look for look in looks if not look.search.is_last_round], DOUBTS)
        doubts += [look for look in looks if look.search.is_last_round]  # only planning shows a missed win
        for done, look in enumerate(doubts):
            for _ in look.search.narrowing(CLOSER_LOOK, keep=look.played):
                yield 0.3 + 0.25 * done / len(doubts)
        suspects = _one_an_occasion(doubts)[:SUSPECTS]
        for done, look in enumerate(suspects):
            node, view = look.node, look.search.view
            playouts = min(SECOND_DEALS * len(view.moves), SECOND_LOOK)
            advisor = Advisor(view, playouts, self._seed("again", node), planning=SECOND_LOOK)
            while not advisor.is_done:
                advisor.step()
                yield 0.55 + 0.44 * (done + advisor.progress) / len(suspects)
            played = advisor.advice[look.played.notation]
            if not played.is_best:
                comment = self.game.tree.comments.get(self._line[self._line.index(node) + 1], "")
                found = [*self.mistakes, Mistake(view.state.round, node, played, advisor.advice, comment)]
                self.mistakes = sorted(found, key=lambda each: -each.played.loss.value)[:MAX_MISTAKES]

    def _before_luck(self) -> dict[int, tuple[int, Any, Any]]:
        """For each round that was played out: its last node, table and move before anything is drawn."""
        tree, found = self.game.tree, dict[int, tuple[int, Any, Any]]()
        if self.has_luck and not tree.start.round:
            found[0] = ROOT, tree.start, None
        last = {
            each.round: each for each in self._choices if each.kind in tree.engine.search_model.luck_kinds
        }
        for round, choice in last.items():
            found[round] = choice.node, tree.state_at(choice.node), choice.move
        if self.game.decision:
            found.pop(self.game.state.round, None)
        return found

    def _seed(self, purpose: str, node: int) -> int:
        return keyed_number(f"review/{self.seed}/{purpose}/{self._line.index(node)}")

    def __repr__(self) -> str:
        costly = [f"round {m.round}: {m.played.move} ({-m.played.loss.value:+.0%})" for m in self.mistakes]
        return f"<Review for {self.player}: {', '.join(costly) or 'no costly decision found'}>"


def review(game: Game, player: str, *, seed: int | None = 0) -> Review:
    """Look back on the line that `game` stands on, for `player`. The same `seed` gives the same review."""
    if not isinstance(game, Game):
        raise Error(say("review.needs-game"))
    seat, game = seat_named(player, game.tree.narrator.names), game.filled_in()
    if game.current == ROOT:
        raise Error(say("review.no-moves"))
    result = Review(game, seat, checked_seed(seed))
    result.run()
    return result


def _means(outlooks: list[tuple[list[float], list[float]]]) -> list[list[float]]:
    return [[*map(fmean, zip(*figures, strict=True))] for figures in zip(*outlooks, strict=True)]


def _frame(rows: list[Any], *columns: str) -> pd.DataFrame:
    import pandas as pd

    return pd.DataFrame(rows, columns=list(columns))
