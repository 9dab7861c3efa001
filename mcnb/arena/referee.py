"""Plays a tournament's games. A bot that fails loses its move to chance, and the game goes on."""

from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from mcnb import analysis
from mcnb.analysis.contestants import Contestant
from mcnb.analysis.matches import Match, Row
from mcnb.analysis.runaway import Runaway
from mcnb.arena import say
from mcnb.arena.entrants import Code, Entrant
from mcnb.arena.messages import Answer, Seating
from mcnb.arena.processes import BotProcess
from mcnb.core.chance import keyed_number
from mcnb.core.engine import Engine
from mcnb.core.errors import IllegalMove, quoted
from mcnb.core.game import Game
from mcnb.core.scores import win_shares
from mcnb.core.text import Text

# A hang costs the time limit and a new process, so a bot that keeps hanging is asked less and less.
STOPS_IN_A_GAME = 3  # in a row, after which it forfeits the rest of that game
STOPS_IN_ALL = 2 * STOPS_IN_A_GAME  # and the rest of this referee's games

_SPARE_PROCESSES = 8


class Fault(NamedTuple):
    """The first of its `kind` that a bot made in a game."""

    bot: str
    kind: str  # "error", "illegal", "exit", "time" or "loading"
    cause: Text
    seed: int
    player: str
    round: int
    move: int  # how many were played before it


class Record(NamedTuple):
    """Of one game."""

    seats: list[Row]
    faults: list[Fault]
    moves: list[str]  # as far as its last fault
    is_cut_short: bool


class Referee:
    """Keeps the entrants' processes from game to game, until it is closed."""

    def __init__(self, entrants: Mapping[str, Entrant], seconds: float) -> None:
        self.entrants, self.seconds = entrants, seconds
        self.stops = defaultdict[str, list[Answer]](list)  # by entrant, since its last answer
        self._spare: list[tuple[str, BotProcess]] = []

    def play(self, game: Game, names: list[str]) -> Record:
        seated: list[Any] = []
        seats: dict[int, _Seat] = {}
        for seat, name in enumerate(names):
            if isinstance(entrant := self.entrants[name], Code):
                lot = keyed_number(f"{game.seed}/entrant/{seat}/{names}")
                seats[seat] = _Seat(self, name, Seating(entrant, game.tree.engine, lot))
                seated.append(seats[seat])
            else:
                seated.append(Contestant(name, entrant))
        try:
            with suppress(Runaway):
                Match(game, seated)
        finally:
            self._keep([(each.name, each.process) for each in seats.values() if each.process])
        return _record(game, names, seats)

    def process_for(self, name: str) -> BotProcess:
        """One is started only when it is needed, so that it takes no time from a bot that is thinking."""
        own = next((place for place, (owner, _) in enumerate(self._spare) if owner == name), None)
        return BotProcess() if own is None else self._spare.pop(own)[1]

    def _keep(self, processes: list[tuple[str, BotProcess]]) -> None:
        self._spare += [(name, process) for name, process in processes if not process.is_stopped]
        while len(self._spare) > _SPARE_PROCESSES:
            self._spare.pop(0)[1].stop()

    def close(self) -> None:
        while self._spare:
            self._spare.pop()[1].stop()


def loading_fault(code: Code, engine: Engine[Any, Any]) -> Text | None:
    """Why a bot can't be loaded, if it can't."""
    process = BotProcess()
    try:
        answer = process.seat(Seating(code, engine, 0))
    finally:
        process.stop()
    return answer.cause if answer.fault else None


class _Seat:
    """A user's bot in one seat of one game. To a `Match`, it is a contestant that never fails."""

    def __init__(self, referee: Referee, name: str, seating: Seating) -> None:
        self.name, self.forfeits = name, 0
        self.process: BotProcess | None = None
        self.faults: dict[str, Fault] = {}  # by kind
        self._referee, self._seating, self._is_loaded = referee, seating, False
        self._stops: list[Answer] = []  # since its last answer

    def seeded(self, _seed: int) -> "_Seat":
        return self

    def move_in(self, game: Game, *_: object) -> None:
        stops = self._referee.stops[self.name]
        if len(self._stops) >= STOPS_IN_A_GAME or len(stops) >= STOPS_IN_ALL:
            answer = (self._stops or stops)[-1]
        elif not (answer := self._answer(game)).fault:
            try:
                return game.play(answer.move)
            except IllegalMove as error:
                cause = analysis.say("contestant.illegal", move=quoted(answer.move), reason=error.message)
                answer = Answer(fault="illegal", cause=cause)
        self._note(game, answer)
        self.forfeits += 1
        options = list(game.node.options)
        number = keyed_number(f"{game.seed}/forfeit/{game.current}")
        return game.play(options[number % len(options)])

    def _answer(self, game: Game) -> Answer:
        if self.process is None or self.process.is_stopped:
            self.process, self._is_loaded = self._referee.process_for(self.name), False
        if not self._is_loaded and (loading := self.process.seat(self._seating)).fault:
            self.process.stop()
            answer = Answer(fault="loading", cause=say("fault.loading", cause=loading.cause))
        else:
            self._is_loaded, answer = True, self.process.ask(game.view(), self._referee.seconds)
        for stops in (self._stops, self._referee.stops[self.name]):
            stops[:] = [*stops, answer] if self.process.is_stopped else []
        return answer

    def _note(self, game: Game, answer: Answer) -> None:
        if answer.fault not in self.faults:
            player, moves = game.players[game.seat_to_move or 0], len(game.tree.line(game.current)) - 1
            fault = Fault(self.name, answer.fault, answer.cause, game.seed, player, game.state.round, moves)
            self.faults[answer.fault] = fault


def _record(game: Game, names: list[str], seats: Mapping[int, _Seat]) -> Record:
    """A game that was cut short is scored as it stands."""
    scores = list(game.scores().values())
    rows = [
        {
            "seed": game.seed,
            "seats": len(names),
            "seat": seat + 1,
            "bot": name,
            "win": win,
            "rank": score.rank,
            "points": score.total,
            "forfeits": seats[seat].forfeits if seat in seats else 0,
        }
        for seat, (name, score, win) in enumerate(zip(names, scores, win_shares(scores), strict=True))
    ]
    faults = sorted((each for seat in seats.values() for each in seat.faults.values()), key=lambda f: f.move)
    tree, played = game.tree, game.tree.line(game.current)[1 : faults[-1].move + 1] if faults else []
    moves = [tree.engine.write_move(tree.nodes[node].move, tree.names) for node in played]
    return Record(rows, faults, moves, game.seat_to_move is not None)
