"""A game at a screen: who is a bot, which moment is shown, and whose secrets."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from contextlib import suppress

from mcnb.analysis.bots import bot
from mcnb.analysis.contestants import Contestant
from mcnb.analysis.job import Job
from mcnb.analysis.runaway import Limit
from mcnb.core.bots import Bot, Steps
from mcnb.core.errors import Error
from mcnb.core.events import Event
from mcnb.core.game import Game, View
from mcnb.core.own_rules.hooks import RuleError
from mcnb.core.text import Text
from mcnb.ui import say
from mcnb.ui.autosave import Autosave
from mcnb.ui.follow import say as follow_say
from mcnb.ui.history import EVERYTHING, History, MaskedStep, Viewer

Seat = str | Contestant | None  # a built-in bot's name, a user's own bot, or a human

_UNITS: dict[str, Callable[[Event], Hashable]] = {
    "event": id,
    "phase": lambda event: (event.round, event.phase),
    "round": lambda event: event.round,
}
_QUICK_BOTS = ("standard", "random")  # these can be asked again for a reason that was not remembered


class _Errand(Job):
    """A skip or a long step. How far it has to go is not known."""

    def __init__(self, playback: "Playback", steps: Iterator[None]) -> None:
        self._playback, self._steps, self._is_done = playback, steps, False

    @property
    def progress(self) -> float:
        return float(self._is_done)

    @property
    def slices_per_tick(self) -> float:
        """While a bot thinks there is nothing new to draw, and clicks come first."""
        return 1 if self._playback.is_thinking else 2

    def step(self) -> None:
        for _ in self._steps:
            if self._playback.can_advance:  # otherwise it is about to end, which needs no further tick
                return
        self._is_done = True


class Playback:
    """The game may be ahead of the screen: a move's events are shown one at a time.

    Skipping, and any step for which a bot must think, is a `Job`. `hurry` goes on with it.
    """

    def __init__(self, game: Game, bots: Sequence[Seat]) -> None:
        if game.followed_by is not None:
            raise Error(follow_say("not-playable"))
        self.game = game
        self._errand: Job | None = None  # the rest of a skip or a long step
        self._thought: Iterator[None] | None = None  # the rest of a bot's move
        self._reasons: dict[int, Text | None] = {}  # of the bots, by the node that the move led to
        self.history = History(game)
        self.autoplay = True
        self.fixed_viewer: Viewer = None  # without one, the seats and the curtain decide
        self._held = False  # stepping by hand holds autoplay until the next own move
        self._lifted_by: int | None = None  # who last lifted the curtain
        self.seat_bots(bots)
        self.own_bots: Mapping[int, Contestant] = game.own_bots
        self._catch_up()

    def seat_bots(self, bots: Sequence[Seat]) -> None:
        """The game remembers them. `own_bots` stays, so that one can be seated again."""
        self.seats = tuple(bots)
        self.bots = self.game.bots = tuple(_saved_name(who) for who in bots)
        self.game.own_bots = {seat: who for seat, who in enumerate(bots) if isinstance(who, Contestant)}
        self._start_afresh()
        self.humans = [seat for seat, name in enumerate(bots) if name is None]

    def sync(self) -> None:
        """Follow moves that were made on the game from elsewhere."""
        if self._node != self.game.current:
            self._catch_up()

    def _catch_up(self) -> None:
        self._node, self._errand = self.game.current, None
        self._start_afresh()
        self.cursor = self.furthest = len(self.history.moments) - 1

    @property
    def mark(self) -> Hashable:
        """Changes whenever there is something new to `keep`."""
        return self.game.current, self.bots

    def keep(self, file: Autosave) -> None:
        file.write(self.game.as_save)

    # What is shown

    @property
    def is_now(self) -> bool:
        return self.cursor == len(self.history.moments) - 1

    @property
    def is_over(self) -> bool:
        """Whether the screen has reached the end, even if it is looking back now."""
        return self.game.seat_to_move is None and self.furthest == len(self.history.moments) - 1

    @property
    def hindrance(self) -> Text | None:
        """Why the game can only be looked at."""
        return None

    @property
    def has_help(self) -> bool:
        """Whether hints and What if are offered."""
        return True

    @property
    def awaited(self) -> int | None:
        """The human whose decision is on the screen."""
        seat = self.game.seat_to_move
        is_shown = self.is_now and self.fixed_viewer in (None, EVERYTHING, seat)
        return seat if is_shown and seat in self.humans else None

    @property
    def curtain(self) -> bool:
        is_shared = len(self.humans) > 1 and self.game.tree.engine.has_secrets
        return is_shared and self.fixed_viewer is None and self.awaited not in (None, self._lifted_by)

    @property
    def viewer(self) -> Viewer:
        if self.fixed_viewer is not None:
            return self.fixed_viewer
        if self.is_over or not self.humans:
            return EVERYTHING
        if len(self.humans) == 1:
            return self.humans[0]
        if self.shows_all:
            return EVERYTHING
        return self._lifted_by if self._lifted_by in self.humans and not self.curtain else None

    @property
    def shows_all(self) -> bool:
        if not self.game.tree.engine.has_secrets or self.fixed_viewer == EVERYTHING:
            return True
        return self.fixed_viewer is None and (self.is_over or not self.humans)

    @property
    def shows_all_scores(self) -> bool:
        return self.shows_all or (self.is_over and self.is_now)

    @property
    def can_advance(self) -> bool:
        return not self.is_now or self.game.seat_to_move not in (None, *self.humans)

    @property
    def is_running(self) -> bool:
        return self.is_hurrying or (self.autoplay and not self._held)

    @property
    def is_hurrying(self) -> bool:
        return self._errand is not None

    @property
    def is_thinking(self) -> bool:
        return self._thought is not None

    @property
    def thinker(self) -> int | None:
        """The seat that the screen is waiting for: a bot's, or a human's who is not the fixed viewer."""
        seat = self.game.seat_to_move
        is_elsewhere = self.fixed_viewer is not None and seat in self.humans and self.awaited is None
        return seat if self.is_now and (is_elsewhere or (self._thought and self.is_hurrying)) else None

    def masked_steps(self) -> list[MaskedStep]:
        """Every moment that the screen has reached."""
        return self.history.masked_steps(self.viewer)[: self.furthest + 1]

    def view(self) -> View:
        """The shown moment; it has moves only if the viewer is to choose one."""
        if self.awaited is not None and not self.curtain:
            is_open = self.fixed_viewer == EVERYTHING
            return self.game.open_view(is_to_move=True) if is_open else self.game.seat_view(self.awaited)
        return self.history.masked_steps(self.viewer)[self.cursor].view()

    def view_at(self, index: int) -> View:
        """What the viewer knows at any moment. If a decision follows, it has that too."""
        game, viewer = self._game_before_decision(index), self.viewer
        if not game:
            return self.history.masked_steps(viewer)[index].view()
        return game.open_view(is_to_move=True) if viewer == EVERYTHING else game.seat_view(viewer)

    def decision_view(self) -> View | None:
        """What the seat knows that decides right after the shown moment, if the viewer may know that too."""
        game = self._game_before_decision(self.cursor)
        return game.view() if game and (self.shows_all or game.seat_to_move == self.viewer) else None

    def _game_before_decision(self, index: int) -> Game | None:
        moments = self.history.moments
        game = Game(self.game.tree, moments[index].node)
        ends_move = index == len(moments) - 1 or self.history.begins_move(index + 1)
        return game if ends_move and game.seat_to_move is not None else None

    def since_own_move(self) -> list[Event]:
        return self.history.since_own_move(self.viewer if self.awaited is None else self.awaited, self.cursor)

    @property
    def shows_human_move(self) -> bool:
        seat = self.game.tree.nodes[self.history.moments[self.cursor].node].seat
        return seat in self.humans and self.history.begins_move(self.cursor)

    def bot_move(self, index: int) -> tuple[object, Text] | None:
        """The move and the reason of the bot whose choice led to the moment `index`."""
        number = self.history.moments[index].node
        node = self.game.tree.nodes[number]
        if node.parent is None or node.seat is None or node.gap or not self.history.begins_move(index):
            return None
        if (name := self.seats[node.seat]) is None or not self.game.tree.nodes[node.parent].options:
            return None
        if number not in self._reasons and isinstance(name, str) and name in _QUICK_BOTS:
            view = Game(self.game.tree, node.parent).seat_view(node.seat)
            self._reasons[number] = None
            with suppress(RuleError):  # a bot tries moves out
                move, its_reason = self._bot(name).choose(view)
                self._reasons[number] = its_reason if view.moves[move] == node.move else None
        reason = self._reasons.get(number)
        return (node.move, reason) if reason else None

    def _bot(self, name: str) -> Bot:
        return bot(name, seed=0).for_game(self.game.seed)

    # Moves

    def play(self, move: str) -> None:
        if self.awaited is None or self.curtain:
            raise Error(say("not-your-turn"))
        self._play(move)
        self._held = False
        self.go_to(self.cursor + 1)

    def _play(self, move: str) -> None:
        self.game.play(move)
        self._start_afresh()
        self._node = self.game.current

    def last_human_decision(self) -> int | None:
        nodes = self.game.tree.nodes
        for number in reversed(self.game.tree.line(self.game.current)):
            parent = nodes[number].parent
            if parent is not None and nodes[number].seat in self.humans and not nodes[parent].gap:
                return parent
        return None

    def undo(self) -> None:
        """Take back the last human move, and what the bots did after it."""
        if (number := self.last_human_decision()) is not None:
            self.game.go_to(number)
            self._catch_up()
            self.go_to(self.cursor)

    def lift_curtain(self) -> None:
        if self.awaited is not None:
            self._lifted_by = self.awaited

    # Stepping

    def go_to(self, index: int) -> None:
        self.cursor = max(0, min(index, len(self.history.moments) - 1))
        self.furthest = max(self.furthest, self.cursor)
        if self.curtain:
            self._lifted_by = None

    def look_at(self, index: int) -> None:
        self._held, self._errand = True, None
        self.go_to(min(index, self.furthest))

    def forward(self) -> None:
        """Show the next event, letting a bot move if need be."""
        self._begin(self._forward_while(lambda: False))

    def skip(self) -> None:
        """On to the next human decision, or to the end."""
        self._held = False
        self._begin(self._forward_while(lambda: True))

    def hurry(self) -> None:
        """Go on with a skip, a long step or a bot's thinking for one tick."""
        errand, self._errand = self._errand, None  # one that fails is not tried again
        if errand:
            errand.tick()
            self._errand = None if errand.is_done else errand

    def _begin(self, steps: Iterator[None]) -> None:
        self._errand = _Errand(self, steps)
        self.hurry()

    def _forward_while(self, goes_on: Callable[[], object]) -> Iterator[None]:
        while (yield from self._next_event()):
            self.go_to(self.cursor + 1)
            if not goes_on():
                return
            yield

    def _forward_through(self, group: Callable[[Event], Hashable]) -> Iterator[None]:
        """To the last event of the group that the next one is in."""
        yield from self._forward_while(lambda: False)
        while (event := (yield from self._next_event())) and group(event) == group(self._event(self.cursor)):
            self.go_to(self.cursor + 1)
            yield

    def go_to_round(self, round: int) -> None:
        """To its start; for the round in play, or a later one, to the present."""
        moments = self.history.moments
        is_in_play = self.game.seat_to_move is not None and round >= moments[-1].event.round
        start = next((index for index, each in enumerate(moments) if each.event.round >= round), len(moments))
        self.jump(len(moments) if is_in_play else start)

    def jump(self, index: int) -> None:
        """To any moment that has been played. Autoplay goes on only from the last."""
        self.go_to(index)
        self._held, self._errand = not self.is_now, None

    def resume(self) -> None:
        """Back to the latest moment shown."""
        self._held, self._errand = False, None
        self.go_to(self.furthest)

    def toggle_autoplay(self) -> None:
        self.autoplay, self._held, self._errand = not self.is_running, False, None

    def step(self, unit: str, direction: int) -> None:
        """By "event", to the end of a "phase", or to the start of a "round"."""
        self._held, self._errand = True, None
        group = _UNITS[unit]
        if direction < 0:
            self.go_to(self._previous_stop(unit))
        elif unit == "event":
            self._begin(self._forward_while(lambda: False))
        elif unit == "round":
            this_round = group(self._event(self.cursor))
            self._begin(self._forward_while(lambda: group(self._event(self.cursor)) == this_round))
        else:
            self._begin(self._forward_through(group))

    def _previous_stop(self, unit: str) -> int:
        group, index = _UNITS[unit], max(self.cursor - (unit == "round"), 0)
        while index and group(self._event(index - 1)) == group(self._event(index)):
            index -= 1
        return index if unit == "round" else index - 1

    def _event(self, index: int) -> Event:
        return self.history.moments[index].event

    def _next_event(self) -> Steps[Event | None]:
        while self.is_now and self.can_advance:
            self._let_bot_think()
            if self._thought:
                yield
        return self._event(self.cursor + 1) if self.can_advance else None

    def _let_bot_think(self) -> None:
        """For one step. The thought outlasts a pause and further clicks on a step."""
        thought, self._thought = self._thought or self._bot_moving(), None
        for _ in thought:
            self._thought = thought
            return

    def _bot_moving(self) -> Iterator[None]:
        who = self.seats[self.game.seat_to_move or 0] or "standard"
        player = Contestant(who, self._bot(who)) if isinstance(who, str) else who.seeded(self.game.seed)
        try:
            self._limit.count(self.game.state)
            reason = yield from player.moving_in(self.game)
        except Error:
            self._held = True  # autoplay would only ask it again
            self._start_afresh()
            raise
        self._node = self.game.current
        self._reasons[self._node] = reason

    def _start_afresh(self) -> None:
        """Drop what a bot has thought so far, and count the bots' moves from here."""
        self._thought = None
        self._limit = Limit(self.game.tree.engine)


class Recording(Playback):
    """Of a game that can only be looked at, since the code of an own rule is missing."""

    @property
    def hindrance(self) -> Text:
        return self.game.tree.own_rules.lack.message

    @property
    def awaited(self) -> None:
        return None

    @property
    def thinker(self) -> None:
        return None

    @property
    def can_advance(self) -> bool:
        return not self.is_now

    def decision_view(self) -> None:
        return None

    def last_human_decision(self) -> None:
        return None

    def play(self, move: str) -> None:
        raise self.game.tree.own_rules.lack


def playback_of(game: Game, bots: Sequence[Seat]) -> Playback:
    return (Recording if game.tree.own_rules.missing else Playback)(game, bots)


def usual_seats(game: Game, viewer: int | None = None) -> Sequence[Seat]:
    """As the game was last played. Otherwise all are bots but the viewer, or else the player to move."""
    human = (game.seat_to_move or 0) if viewer is None else viewer
    names = game.bots or [None if seat == human else "standard" for seat in range(len(game.players))]
    return [game.own_bots.get(seat, name) for seat, name in enumerate(names)]


def _saved_name(who: Seat) -> str | None:
    """A save can't hold a function, so "standard" stands in for it."""
    if not isinstance(who, Contestant):
        return who
    return who.function.name if isinstance(who.function, Bot) else "standard"
