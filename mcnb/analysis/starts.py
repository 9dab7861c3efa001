"""Where the games of a simulation begin: at the set-up, or at a position."""

from pathlib import Path
from typing import Any

from mcnb.analysis import say
from mcnb.core import typed
from mcnb.core.chance import MAX_SEED, Chance
from mcnb.core.engine import Engine
from mcnb.core.errors import Error, at, quoted
from mcnb.core.game import Game, View
from mcnb.core.house_rules import all_rules, file_rules, read_rules
from mcnb.core.own_rules.in_play import own_of
from mcnb.core.registry import ENGINES
from mcnb.core.tree import Tree

# One more than a multiple of every number of players, so that a game's seed also says who sits where.
# And large, so that students who choose the seeds 1, 2 and 3 share no game.
_STRIDE = 1_000_021


def seeds(first: int, count: int) -> range:
    """The seeds of `count` games."""
    stride = _STRIDE if first < MAX_SEED // 2 else -_STRIDE
    return range(first, first + count * stride, stride)


class Start:
    """The set-up of a game that is named. It is small, and travels to the workers."""

    def __init__(self, engine: Engine[Any, Any], names: tuple[str, ...], rules: Any) -> None:
        self.engine, self.names, self.rules = engine, names, rules

    def changed(self, changes: object, folder: Path | None = None, base: Any = None) -> Any:
        """Its house rules, or the `base`, with the `changes` that a user typed.

        Raises `Error` if they can't apply here. They may name a file only if there is a `folder` to look in.
        """
        return read_rules(self.engine, {} if changes is None else changes, folder, base=base or self.rules)

    def deal(self, rules: Any, seed: int) -> Game:
        return Game(Tree(self.engine, self.names, self.engine.setup(len(self.names), rules, Chance(seed))))


class Position(Start):
    """A snapshot of a game or a view. Each seed shuffles anew, and deals all guesses and unseen cards."""

    def __init__(self, source: Game | View) -> None:
        if source.decision is None:
            raise Error(say("start.over"))
        self.view = source if isinstance(source, View) else source.open_view()
        self.view.check_drawn()
        super().__init__(self.view.engine, self.view.names, self.view.state.rules)
        if own_of(self.rules).missing:
            raise own_of(self.rules).lack

    def changed(self, changes: object, folder: Path | None = None, base: Any = None) -> Any:
        rules = super().changed(changes, folder, base)
        with at("rules"):
            for key in (*self.engine.setup_only_rules, *file_rules(rules)):
                if getattr(self.rules, key) != getattr(rules, key):
                    raise Error(say("start.too-late", key=quoted(key)))
            for key, value in all_rules(rules).items():
                if value != all_rules(self.rules)[key]:
                    with at(key):
                        self._check(read_rules(self.engine, {key: value}, base=self.rules))
        return rules

    def _check(self, rules: Any) -> None:
        last, now = self.engine.rounds(rules), self.view.state.round
        if last and last < now:
            raise Error(say("start.ends-earlier", last=last, now=now))
        with at(say("start.misfit")):
            self.deal(rules, 0)

    def deal(self, rules: Any, seed: int) -> Game:
        imagined = self.view.imagined_state(seed)
        state = self.engine.load_state(self.engine.dump_state(imagined), len(self.names), rules, Chance(seed))
        if own_of(self.rules):  # what they have drawn for this round is known
            state.lot = imagined.lot
        return Game(Tree(self.engine, self.names, state, tuple(self.view.events)))


def named_start(game: object, players: object, argument: str = "players") -> Start:
    """For None, with the game's usual number of players. An `Error` in that number names the `argument`."""
    engine = typed.one_of(game, ENGINES)
    with at(argument):
        names = engine.player_names(engine.default_players if players is None else players)
    return Start(engine, names, engine.printed_rules)


def start_of(game: object, players: int) -> Start:
    """The start that a user means by a game's name, a game or a view."""
    if not isinstance(game, Game | View):
        return named_start(game, players, "bots")
    start = Position(game)
    if len(start.names) != players:
        raise Error(say("start.seats", seats=len(start.names), bots=players))
    return start
