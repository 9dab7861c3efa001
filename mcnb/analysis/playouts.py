"""Playouts: a move, then the policy for everyone up to the game's horizon, then the evaluator's verdict."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from mcnb.analysis import random_play
from mcnb.analysis.evaluator import Evaluator, Outlook
from mcnb.analysis.playout_policy import Noise, PlayoutPolicy, noise, policy_of
from mcnb.core.chance import keyed_number
from mcnb.core.engine import Engine
from mcnb.core.game import View
from mcnb.core.scores import win_shares

POINT = 0.01  # what a unit of lead counts beside the winning chance, where one number must rank moves

Slot = tuple[str, str, int]  # one of the seat's later decisions: its phase, its kind, and the how-manieth
Plan = Mapping[Slot, Any]  # the moves that the seat makes, where they are legal, in place of the policy's
# Chooses from the playout's moves so far, the table and the options. Only the rivals get noise.
Answers = Callable[[Sequence[Any], Any, Sequence[Any], Noise | None], Any]


class Deal(NamedTuple):
    """One guess at all that the seat doesn't know. Every option is tried on the same deals."""

    seed: int  # `view.imagine(seed)` starts at `state`
    state: Any
    noise: Noise
    answers: Answers | None = None  # makes the varied decisions, in place of the policy

    @classmethod
    def imagined(cls, view: View, key: str, answers: Answers | None) -> "Deal":
        state = view.imagined_state(seed := keyed_number(f"deal/{key}"))
        return cls(seed, state, noise(key) if view.engine.search_model.may_vary(state) else (), answers)


def standard_rivals(policy: PlayoutPolicy) -> Answers:
    """`standard` is slow, so its answer to the moves so far is kept for all deals of a search."""
    known: dict[tuple[Any, ...], Any] = {}

    def answer(moves: Sequence[Any], state: Any, options: Sequence[Any], noise: Noise | None) -> Any:
        if noise is None:
            return policy.choose(state, options)
        if (move := known.get(key := (*moves, options))) is None:
            move = known[key] = policy.search_model.standard_move(state, options)
        return move

    return answer


class Choice(NamedTuple):
    """A move of a playout. Only the searching seat's have a `slot`."""

    move: Any
    options: Sequence[Any]
    slot: Slot | None


class Outcome(NamedTuple):
    """What a playout means for the searching seat."""

    win: float
    points: float  # at the end of the game
    lead: float  # over the best rival
    unit: int = 1  # of points

    @property
    def merit(self) -> float:
        return self.win + POINT * self.lead / self.unit


class PlayoutRunner:
    """A game's rules with its fitted playout policy and evaluator."""

    def __init__(self, engine: Engine[Any, Any], policy: PlayoutPolicy, evaluator: Evaluator) -> None:
        self.engine = engine
        self.policy = policy
        self.evaluator = evaluator

    def play_out(self, deal: Deal, move: Any, plan: Plan, record: list[Choice] | None = None) -> Any:
        """The table at the horizon. The rivals have noise; the seat that makes `move` has none."""
        playout = Playout(self, deal, record)
        playout.make(move, waits=bool(plan) or record is not None)
        while playout.options:
            is_planned = plan and plan.get(playout.slot) in playout.options
            move = plan[playout.slot] if is_planned else playout.habit()
            if record is not None:
                record.append(Choice(move, playout.options, playout.slot))
            playout.make(move)
        return playout.state

    def outlooks(self, states: Sequence[Any]) -> list[tuple[list[float], list[float]]]:
        """For tables at a round's start or at the end: each seat's winning chance and final points."""
        going_on = [state for state in states if state.agenda]
        outlook: Outlook | None = self._judge(going_on) if going_on else None
        estimates = zip(outlook.wins.tolist(), outlook.points.tolist(), strict=True) if outlook else iter(())
        return [next(estimates) if state.agenda else self._result(state) for state in states]

    def _judge(self, states: Sequence[Any]) -> Outlook:
        return self.evaluator(states)

    def _result(self, state: Any) -> tuple[list[float], list[float]]:
        scores = self.engine.scores(state)
        return win_shares(scores), [score.total for score in scores]

    def outcomes(self, states: Sequence[Any], seat: int) -> list[Outcome]:
        unit = self.engine.search_model.point_unit
        return [
            Outcome(wins[seat], points[seat], points[seat] - max(points[:seat] + points[seat + 1 :]), unit)
            for wins, points in self.outlooks(states)
        ]


class Playout:
    """One under way. It waits at each decision of the searching seat, and has no `options` at its horizon."""

    def __init__(self, runner: PlayoutRunner, deal: Deal, record: list[Choice] | None = None) -> None:
        """`record` takes the rivals' moves."""
        self.runner, self.deal, self.record = runner, deal, record
        self.state = deal.state.copy()
        self.seat = self.state.agenda[-1].seat
        self.options: Sequence[Any] = ()
        self._moves: list[Any] = []
        self._met: list[tuple[str, str]] = []  # the phase and kind of the seat's decisions since the first

    def copy(self) -> "Playout":
        twin = object.__new__(Playout)
        vars(twin).update(vars(self))
        twin.state, twin._moves, twin._met = self.state.copy(), self._moves.copy(), self._met.copy()
        return twin

    @property
    def slot(self) -> Slot:
        now = self._met[-1]
        return *now, self._met.count(now) - 1

    def habit(self) -> Any:
        """The seat's move where it has no plan."""
        state, answers, runner = self.state, self.deal.answers, self.runner
        if answers is not None and state.agenda[-1].kind in runner.engine.search_model.varied_kinds:
            return answers(self._moves, state, self.options, None)
        return runner.policy.choose(state, self.options)

    def make(self, move: Any, *, waits: bool = True) -> None:
        """The seat's move, and then the rivals'. Unless it `waits`, the seat then goes on by habit."""
        state, moves, (_, start, noise, answers) = self.state, self._moves, self.deal
        engine, choose = self.runner.engine, self.runner.policy.choose
        search_model, self.options = engine.search_model, ()
        horizon, play, record = start.round + search_model.horizon, engine.play, self.record
        varied = search_model.varied_kinds
        routine = search_model.routine_kinds if record is None else ()
        seat, waiting = self.seat, self.seat if waits else None
        while (options := play(state, move)) and state.round < horizon:
            moves.append(move)
            step = state.agenda[-1]
            if step.seat == waiting:
                self.options = options
                self._met.append((state.phase, step.kind))
                return
            if answers is not None and step.kind in varied:
                move = answers(moves, state, options, None if step.seat == seat else noise)
            elif step.kind in routine:
                move = search_model.after_routine(engine, state, options, choose, waiting)
            else:
                move = choose(state, options, None if step.seat == seat else noise)
            if record is not None:
                record.append(Choice(move, options, None))


class RandomPlayoutRunner(PlayoutRunner):
    """For a game without fitted weights. Every option of a deal meets the same lots."""

    def __init__(self, engine: Engine[Any, Any]) -> None:
        self.engine, self.policy = engine, policy_of(engine.search_model)

    def _judge(self, states: Sequence[Any]) -> Outlook:
        return random_play.outlook(self.engine, states)

    def play_out(self, deal: Deal, move: Any, plan: Plan, record: list[Choice] | None = None) -> Any:
        state = deal.state.copy()
        self.engine.play(state, move)
        played = random_play.finish(self.engine, state, deal.seed)
        if record is not None:
            record += [Choice(*each, None) for each in played]
        return state


@cache
def playout_runner(engine: Engine[Any, Any]) -> PlayoutRunner:
    if not engine.search_model.is_fitted:
        return RandomPlayoutRunner(engine)
    return PlayoutRunner(engine, policy_of(engine.search_model), Evaluator.load(engine.search_model))
