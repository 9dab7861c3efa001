"""Letting the engine play a step out."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from mcnb.core.errors import IllegalMove
from mcnb.core.game import Game, View
from mcnb.core.moments import Moment, moments_of
from mcnb.course.lessons.steps import EventFilter, Outcome, Play, Span, Step, prepare

Jump = Literal["later", "earlier", "new"]


@dataclass(frozen=True)
class StepRun:
    """One way that a step can go. `moments` run from the position's start to the last one to be shown."""

    step: Step
    game: Game
    moments: Sequence[Moment]
    asked: int  # how many moments lie before the question
    moves: tuple[str, ...] = ()  # the learner's
    is_open: bool = False  # the learner has yet to move or answer
    unplayed: tuple[str, ...] = ()  # what is left of the step's script

    @property
    def outcome(self) -> Outcome:
        before, after = self.moments[self.asked - 1].state, self.moments[-1].state
        tree, since = self.game.tree, self.moments[self.asked :]
        events, tables = [each.event for each in since], [each.state for each in since]
        return Outcome(
            self.step.seat, tree.narrator.names, before, after, events, tables, tree.engine, self.moves
        )

    def view(self, count: int | None = None) -> View:
        """What the learner sees after so many moments, or after all. It has moves if one is wanted."""
        tree, seat, moments = self.game.tree, self.step.seat, self.moments[:count]
        if self.is_open and isinstance(self.step, Play) and len(moments) == len(self.moments):
            own = self.game.seat_view(seat)
            if not self.step.face_up:
                return own
            table = tree.engine.without_stand_ins(self.game.state)
            return View(tree.engine, tree.names, seat, table, own.events, own.decision, own.moves)
        state, events = moments[-1].state, [moment.event for moment in moments]
        if self.step.face_up:
            state = tree.engine.without_stand_ins(state)
        else:
            state, events = tree.engine.mask(state, seat), [event.seen_by(seat) for event in events]
        return View(tree.engine, tree.names, seat, state, events)


def opening(step: Step) -> StepRun:
    """The table on which the question is asked."""
    game = prepare(step.position)
    moments = _moments(game)
    if not isinstance(step, Play):
        moments = moments[: _find(step.since or step.until, moments)]
    return StepRun(step, game, moments, len(moments), is_open=True)


def played(start: StepRun, moves: Sequence[str] = ()) -> StepRun:
    """The step from its `opening`, with these moves of the learner. Raises `IllegalMove`."""
    step, game = start.step, start.game.copy()
    own, script, round = list(moves), list(step.script), game.state.round
    round = max(round, step.until == "round")  # the set-up counts with the first
    has_more = isinstance(step, Play) and len(moves) < step.moves
    moments, last_own = [*start.moments] if isinstance(step, Play) else _moments(game), start.asked
    while game.decision and _find(step.until, moments[start.asked :]) is None:
        if game.state.round > round and step.until != "move":
            break
        is_learners = game.seat_to_move == step.seat
        if is_learners and own:
            last_own = len(moments)
            game.play(own.pop(0))
        elif is_learners and has_more:
            return StepRun(step, game, moments, start.asked, tuple(moves), is_open=True)
        elif step.until == "move" and not (own or has_more):
            if (move := _next_of(script, game)) is None:
                break
            game.play(move)
        elif step.until:
            has_more &= isinstance(step.until, str)  # rivals may move between the learner's decisions
            game.play(_next_of(script, game) or _idle(game.decision.options))
        else:
            break
        moments += moments_of(game.tree, game.current)
    end = last_own + 1
    if isinstance(step.until, str):
        end = len(moments) - (step.until == "round") * sum(each.event.round > round for each in moments)
    elif step.until and (found := _find(step.until, moments[start.asked :])) is not None:
        end = start.asked + found + step.until.is_shown
    return StepRun(step, game, moments[:end], start.asked, tuple(moves), unplayed=tuple(script))


def endings(start: StepRun, moves: Sequence[str] = ()) -> Iterator[StepRun]:
    """Every way to finish the step that begins with `moves`."""
    step_run = played(start, moves)
    if not step_run.is_open:
        yield step_run
        return
    for move in step_run.game.node.options:
        yield from endings(start, (*moves, move))


def jump(left: StepRun, reached: StepRun) -> Jump | None:
    """How the table that is reached differs from the one just left, if at all."""
    dump = left.game.tree.engine.dump_state
    old, new = ([dump(moment.state) for moment in step_run.moments] for step_run in (left, reached))
    if old[-1] == new[-1]:
        return None
    return "later" if old[-1] in new else "earlier" if new[-1] in old else "new"


def _moments(game: Game) -> list[Moment]:
    return [moment for number in game.tree.line(game.current) for moment in moments_of(game.tree, number)]


def _find(end: EventFilter | Span | None, moments: Sequence[Moment]) -> int | None:
    if not isinstance(end, EventFilter):
        return None
    return next((i for i, each in enumerate(moments) if end.fits(each.event)), None)


def _next_of(script: list[str], game: Game) -> str | None:
    """Takes the first legal move out of `script`."""
    for move in script:
        with suppress(IllegalMove):
            game.tree.legal_move(game.current, move)
            script.remove(move)
            return move
    return None


def _idle(options: Sequence[str]) -> str:
    """Where nobody can pass, the last option is played."""
    return "pass" if "pass" in options else options[-1]
