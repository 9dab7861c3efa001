"""Whether the game at the table is rated, and its result."""

from mcnb.analysis import levels
from mcnb.core.house_rules import written_rules
from mcnb.core.text import Text
from mcnb.course.people import People
from mcnb.course.results import Result, Results, Running
from mcnb.ui.better import say
from mcnb.ui.playback import Playback


class Scorekeeper:
    """For one game at one tab's table. Only one that `is_fresh` can begin to be rated."""

    def __init__(self, playback: Playback, person: str, *, is_fresh: bool) -> None:
        self._playback, self._game = playback, playback.game
        self._running, self.results = Running(person), Results(self._game.tree.engine.name, person)
        self._moves, self._was_over = self._count(), self._is_over
        if is_fresh and not self._unfit():
            self._running.begin(self._game)
        self.read()

    def read(self) -> None:
        """What other tabs and pages have stored."""
        self._entry = self._running.entry(self._game)
        self.problem = self._running.problem or self.results.problem
        played = (each for each in self.results.games if each.seed == self._game.seed and each.rating)
        self._of_this_deal = next(played, None)

    @property
    def counted(self) -> Result | None:
        """The rated result, if the game stands at that end."""
        result = self._of_this_deal
        return result if result and result.is_of(self._game) else None

    def _count(self) -> int:
        tree, humans = self._game.tree, self._playback.humans
        return sum(tree.nodes[number].seat in humans for number in tree.line(self._game.current))

    @property
    def _is_over(self) -> bool:
        return self._game.seat_to_move is None

    @property
    def is_against_bots(self) -> bool:
        return len(self._playback.humans) == 1 and len(self._game.players) > 1

    def _unfit(self) -> str:
        """What keeps a table like this from being rated."""
        game, name = self._game, self._game.tree.engine.name
        if not self.is_against_bots:
            return "seats"
        if written_rules(game.state.rules):
            return "rules"
        is_known = all(levels.rating_of(name, bot) is not None for bot in self._playback.bots if bot)
        return "" if is_known and not game.own_bots else "bots"

    @property
    def is_rated(self) -> bool:
        """Whether this game, or a copy that has got further, will count."""
        return bool(self._entry and not self._entry.spoiler)

    @property
    def has_moves(self) -> bool:
        return bool(self._entry and self._entry.moves)

    def spoil(self, spoiler: str) -> None:
        self._running.spoil(self._game, spoiler)
        self._entry = self._running.entry(self._game)

    def follow(self, autosave: str) -> None:
        """Store what has happened in the game since last time."""
        before, self._moves = self._moves, self._count()
        if self._entry and self.is_rated:
            if self._unfit() or self._entry.bots != list(self._playback.bots):
                self.spoil("seats")
            elif self._moves < before:
                self.spoil("undo")
            elif self._moves > before:
                self._running.move(self._game, before, self._moves)
                self._entry = self._running.entry(self._game)
        if self._is_over and not self._was_over:
            self._end(autosave)
        self._was_over = self._is_over

    def _end(self, autosave: str) -> None:
        self._entry = entry = self._running.entry(self._game)
        is_rated = bool(entry and not entry.spoiler and entry.moves == self._moves)
        if self.is_against_bots:
            self.results.add(self._game, autosave, is_rated=is_rated)
        if is_rated:
            self._running.end(self._game)
        self.read()

    @property
    def status(self) -> Text | None:
        """Whether it counts, and if not, why."""
        entry = self._entry
        if not (entry or self.is_against_bots):
            return None
        if self._of_this_deal:
            return say("counted") if self.counted else say("unrated", why=say("why.again"))
        if not entry:
            return say("unrated", why=say(f"why.{self._unfit() or 'deal'}"))
        if entry.spoiler:
            return say("unrated", why=say(f"why.{entry.spoiler}"))
        if entry.moves != self._moves:
            return say("behind")
        name = People().named(self.results.person)
        return say("rated.for", name=name) if name else say("rated")
