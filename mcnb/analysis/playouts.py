"""Playouts: a move, then everyone's habits up to the game's horizon, then the evaluator's verdict."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from mcnb.analysis import random_play
from mcnb.analysis.evaluator import Evaluator, Outlook
from mcnb.analysis.habits import Habits, Whims, habits_of, whims
from mcnb.core.chance import keyed_numbers
from mcnb.core.engine import Engine
from mcnb.core.game import View
from mcnb.core.scores import win_shares

POINT = 0.01  # what a unit of lead counts beside the winning chance, where one number must rank moves

Slot = tuple[str, str, int]  # one of the seat's later decisions: its phase, its kind, and the how-manieth
Plan = Mapping[Slot, Any]  # the moves that the seat makes, where they are legal, in place of its habits
Answers = dict[tuple[Any, ...], Any]


class Deal(NamedTuple):
    """One guess at all that the seat doesn't know. Every option is tried on the same deals."""

    seed: int  # `view.imagine(seed)` starts at `state`
    state: Any
    whims: Whims
    # If given, rivals make the varied decisions as `standard` would. That is slow, so its answer to the
    # moves so far is kept here, for all such deals of a search.
    answers: Answers | None = None

    @classmethod
    def imagined(cls, view: View, key: str, answers: Answers | None) -> "Deal":
        (seed,) = keyed_numbers(f"deal/{key}", 1)
        return cls(seed, view.imagined_state(seed), whims(key), answers)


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


class Foresight:
    """A game's rules with its fitted habits and evaluator."""

    def __init__(self, engine: Engine[Any, Any], habits: Habits, evaluator: Evaluator) -> None:
        self.engine = engine
        self.habits = habits
        self.evaluator = evaluator

    def play_out(self, deal: Deal, move: Any, plan: Plan, record: list[Choice] | None = None) -> Any:
        """The table at the horizon. The rivals have whims; the seat that makes `move` has none."""
        state, play, choose = deal.state.copy(), self.engine.play, self.habits.choose
        intuition, seat, met = self.engine.intuition, state.agenda[-1].seat, Counter[tuple[str, str]]()
        horizon = state.round + intuition.horizon
        options, moves, answers = play(state, move), [move], deal.answers
        while options and state.round < horizon:
            step, slot = state.agenda[-1], None
            if step.seat != seat and answers is not None and step.kind in intuition.varied_kinds:
                if (key := (*moves, options)) not in answers:
                    answers[key] = intuition.standard_move(state, options)
                move = answers[key]
            elif step.seat != seat:
                move = choose(state, options, deal.whims)
            elif plan or record is not None:
                slot = (state.phase, step.kind, met[state.phase, step.kind])
                met[state.phase, step.kind] += 1
                move = plan[slot] if plan.get(slot) in options else choose(state, options)
            else:
                move = choose(state, options)
            if record is not None:
                record.append(Choice(move, options, slot))
            moves.append(move)
            options = play(state, move)
        return state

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
        unit = self.engine.intuition.point_unit
        return [
            Outcome(wins[seat], points[seat], points[seat] - max(points[:seat] + points[seat + 1 :]), unit)
            for wins, points in self.outlooks(states)
        ]


class RandomForesight(Foresight):
    """For a game without fitted weights. Every option of a deal meets the same lots."""

    def __init__(self, engine: Engine[Any, Any]) -> None:
        self.engine, self.habits = engine, habits_of(engine.intuition)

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
def foresight(engine: Engine[Any, Any]) -> Foresight:
    if not engine.intuition.is_fitted:
        return RandomForesight(engine)
    return Foresight(engine, habits_of(engine.intuition), Evaluator.load(engine.intuition))
