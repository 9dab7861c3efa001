"""One table of a class: its game, who sits there, and each move on its way to the disk."""

import json
from collections.abc import Sequence
from typing import Any, Literal

from mcnb.analysis.bots import bot
from mcnb.analysis.indicators import Readings, readings_of
from mcnb.classroom import ahead, copies
from mcnb.classroom.roster import Roster, Student, bot_name
from mcnb.classroom.settings import last_round
from mcnb.classroom.store import Store
from mcnb.core.game import Game
from mcnb.core.text import Text
from mcnb.core.tree import ROOT
from mcnb.ui.history import History

# The student in turn or ahead of it; or a bot: in its own seat, when time ran out, at the teacher's word,
# or as a simulated student.
MadeBy = Literal["student", "ahead", "bot", "timeout", "teacher", "simulated"]
OWN = ("student", "ahead")

# In place of who made a move that is no longer part of the game: a rule forbids it, or it was taken back.
_VOID, _UNDONE = _GONE = "void", "undone"


class Table:
    """The stored save is renewed at each round's start. The moves since are played again when it opens."""

    def __init__(self, store: Store, roster: Roster, number: int) -> None:
        self._store, self.number = store, number
        (row,), seats = store.rows("tables", number=number), store.rows("seats", table_number=number)
        self.treatment: int = row["treatment"]
        self.seats = [roster.get(seat["student"]) for seat in seats]
        self.left_by = [roster.get(seat["left_by"]) for seat in seats]  # of a bot's seat, who had it last
        self.plans: list[dict[str, str]] = [json.loads(seat["plan"]) for seat in seats]
        self.began: float | None = None  # when the clock started on the decision at hand
        self.overruled: dict[int, str] = {}  # by seat: why its last move was not the one that it wanted
        self.failure: Text | None = None  # of an own rule; the table stands still until the teacher's word
        self._take(copies.opened(row["save"], self.names))
        self._replay(row["saved_moves"])
        self._count_moves()

    @staticmethod
    def create(
        store: Store, number: int, treatment: int, game: Game, seats: Sequence[Student | None]
    ) -> None:
        store.add("tables", number=number, treatment=treatment, save=copies.nameless_save(game))
        for seat, student in enumerate(seats):
            store.add("seats", table_number=number, seat=seat, student=student and student.id)

    def _take(self, game: Game) -> None:
        self.game, self.history = game, History(game)
        self._readings: tuple[object, Readings] = None, {}

    def _replay(self, saved: int) -> None:
        """The table goes on from before a move that a corrected rule forbids."""
        rows = self._store.rows("moves", table_number=self.number)
        self.moves = len(rows)  # ever made, void ones included
        for row in rows[saved:]:
            options = {self._numbered(move): notation for notation, move in self.game.node.options.items()}
            if row["move"] not in options or row["seat"] != self.game.seat_to_move:
                break
            self.game.play(options[row["move"]])
        if lost := self._not_in_the_game():
            with self._store.together():
                self._strike(lost, _VOID)
                self._keep()

    def _strike(self, numbers: Sequence[int], why: str) -> None:
        for number in numbers:
            self._store.change("moves", {"table_number": self.number, "number": number}, made_by=why)

    def _not_in_the_game(self) -> list[int]:
        """The numbers of the moves that are on record as standing, though the game doesn't have them."""
        tree, rows, lost = self.game.tree, self.standing_moves(), list[int]()
        line = [tree.nodes[number] for number in tree.line(self.game.current)[1:]]
        for index, row in enumerate(rows):
            if len(rows) - len(lost) <= len(line):
                break
            due = line[index - len(lost) :][:1]
            if [(each.seat, self._numbered(each.move)) for each in due] != [(row["seat"], row["move"])]:
                lost.append(row["number"])
        return lost

    def _count_moves(self) -> None:
        """A seat is told of void moves until it has moved again, and of a take-back until anyone has."""
        self.own_moves = self.void_moves = self._undone_moves = 0
        for row in self._store.rows("moves", table_number=self.number):
            self.own_moves += row["made_by"] in OWN
            self._note_a_move(row["seat"])
            self.void_moves += row["made_by"] == _VOID
            self._undone_moves += row["made_by"] == _UNDONE
            if row["made_by"] in _GONE:
                self.overruled = dict.fromkeys(range(len(self.seats)), row["made_by"])

    def _note_a_move(self, seat: int) -> None:
        self.overruled = {
            each: why for each, why in self.overruled.items() if each != seat and why != _UNDONE
        }

    def standing_moves(self) -> list[Any]:
        """The stored rows of the game's moves, in their order."""
        rows = self._store.rows("moves", table_number=self.number)
        return [row for row in rows if row["made_by"] not in _GONE]

    def stored_save(self) -> str:
        """Of a game that is over, it is the whole."""
        return str(self._store.rows("tables", number=self.number)[0]["save"])

    def _numbered(self, move: Any) -> str:
        """As in a save, with "#0" for the first seat's name."""
        return self.game.tree.engine.write_move(move, tuple(f"#{seat}" for seat in range(len(self.seats))))

    def _keep(self, game: Game | None = None) -> None:
        save = copies.nameless_save(game or self.game)
        self._store.change("tables", {"number": self.number}, save=save, saved_moves=self.moves)

    @property
    def names(self) -> list[str]:
        return [student.name if student else bot_name(seat) for seat, student in enumerate(self.seats)]

    @property
    def round(self) -> int:
        return max(self.game.state.round, 1)

    @property
    def rounds(self) -> int:
        return last_round(self.game.tree.engine, self.game.state.rules)

    @property
    def is_over(self) -> bool:
        return self.game.seat_to_move is None

    @property
    def awaited(self) -> Student | None:
        seat = self.game.seat_to_move
        return None if seat is None else self.seats[seat]

    @property
    def turn(self) -> str:
        """Names the decision at hand."""
        return f"{self.number}/{self.moves + self._undone_moves}"

    @property
    def round_in_play(self) -> int:
        """A round in which nobody has moved yet doesn't count, unless it is the first."""
        is_fresh = self.game.tree.engine.at_round_start(self.game.state) and self.game.current != ROOT
        return max(self.round - is_fresh, self.game.tree.start.round, 1)

    @property
    def readings(self) -> Readings:
        if self._readings[0] != (self.round, self.is_over):
            self._readings = (self.round, self.is_over), readings_of(self.game)
        return self._readings[1]

    def play(self, move: str, made_by: MadeBy, now: float) -> None:
        """Raises `Error`, and changes nothing, for an illegal move, or if an own rule or the disk fails."""
        game, student, seat = self.game, self.awaited, self.game.seat_to_move or 0
        legal, round = game.tree.legal_move(game.current, move), game.state.round
        if game.tree.own_rules:  # a move that fails must not reach the disk
            game.tree.run(game.current, legal, game.state.copy())
        took = None if made_by != "student" or self.began is None else int(10 * (now - self.began)) / 10
        self._store.add(
            "moves",
            table_number=self.number,
            number=self.moves + 1,
            round=round,
            seat=seat,
            kind=game.state.agenda[-1].kind,
            move=self._numbered(legal),
            student=student and student.id,
            made_by=made_by,
            seconds=took,
        )
        game.play(move)
        self.moves, self.began = self.moves + 1, now
        self.own_moves += made_by in OWN
        self._note_a_move(seat)
        if made_by in ("timeout", "teacher"):
            self.overruled[seat] = made_by
        if game.state.round != round or self.is_over:
            self._keep()

    def take_back(self, count: int) -> None:
        """The last moves, which stay on record, and all that is chosen ahead."""
        node = self.game.tree.line(self.game.current)[-count - 1]
        with self._store.together():
            self._strike([row["number"] for row in self.standing_moves()[-count:]], _UNDONE)
            self._store.change("seats", {"table_number": self.number}, plan="{}")
            self._keep(Game(self.game.tree, node))
        self.game.go_to(node)
        self.plans, self.began, self.failure = [{} for _ in self.seats], None, None
        self._count_moves()

    def bots_move(self, name: str = "standard") -> str:
        return bot(name, seed=0).for_game(self.game.seed)(self.game.view())

    def planned_move(self) -> str | None:
        """What the seat to move has settled for this decision. A plan that no longer fits is dropped."""
        seat = self.game.seat_to_move
        if seat is None or not self.plans[seat]:
            return None
        move = self.plans[seat].get(ahead.slot(self.game.state))
        if move is None or move in self.game.node.options:
            return move
        self.settle(seat, {})
        self.overruled[seat] = "plan"
        return None

    def plan_status(self, seat: int) -> ahead.PlanStatus:
        return ahead.plan_status(self.game.seat_view(seat), self.plans[seat])

    def settle(self, seat: int, plan: ahead.Plan) -> None:
        self._store.change("seats", {"table_number": self.number, "seat": seat}, plan=json.dumps(plan))
        self.plans[seat] = dict(plan)

    def hand_over(self, seat: int, student: Student | None) -> None:
        where = {"table_number": self.number, "seat": seat}
        left_by = None if student else self.seats[seat]
        self._store.change(
            "seats", where, student=student and student.id, left_by=left_by and left_by.id, plan="{}"
        )
        self.seats[seat], self.left_by[seat], self.plans[seat] = student, left_by, {}
        self.overruled.pop(seat, None)
        if seat == self.game.seat_to_move:
            self.began = None
        self.follow_names()

    def follow_names(self) -> None:
        self._take(copies.opened(copies.nameless_save(self.game), self.names))

    def end_after(self, round: int) -> None:
        game = copies.under(self.game, self.game.tree.engine.shortened(self.game.state.rules, round))
        self._keep(game)
        self._take(game)
