"""Moves that a student settles while waiting."""

from collections.abc import Callable, Mapping
from functools import partial
from hashlib import sha256
from typing import Any, NamedTuple

from mcnb.core.game import Decision, View
from mcnb.core.own_rules.hooks import RuleError
from mcnb.core.text import as_text

Plan = Mapping[str, str]  # a move's notation, by the `slot` of the decision that it is meant for


class PlanStatus(NamedTuple):
    """What a seat has settled, each with the view in which it was chosen, and what it can settle next.

    That view is made only on demand, since a waiting page just asks whether there is one.
    """

    settled: list[tuple[View, str]]
    make_next: Callable[[], View] | None

    @property
    def next(self) -> View | None:
        try:
            return self.make_next() if self.make_next else None
        except RuleError:  # as in `plan_status`
            return None


def slot(state: Any) -> str:
    """Names the decision at hand, whenever in its round it comes."""
    return f"{state.round}-{sha256(repr(state.agenda[-1]).encode()).hexdigest()[:12]}"


def plan_status(view: View, plan: Plan) -> PlanStatus:
    """Worked out from the seat's own view, so it holds no secret."""
    try:
        return _plan_status(view, plan)
    except RuleError:  # it is reported if the decision comes
        return PlanStatus([], None)


def _plan_status(view: View, plan: Plan) -> PlanStatus:
    engine, seat, settled = view.engine, view.seat or 0, list[tuple[View, str]]()
    state = view.state.copy()
    for step in engine.steps_ahead(state, seat):
        depth = len(state.agenda)
        state.agenda.append(step)
        while len(state.agenda) > depth:
            options = engine.options(state)
            move = options[0]
            if len(options) > 1:
                if not (notation := plan.get(slot(state)) if plan else None):
                    return PlanStatus(settled, partial(_supposed, view, state))
                supposed = _supposed(view, state)
                if notation not in supposed.moves:
                    return PlanStatus(settled, partial(_supposed, view, state))
                settled.append((supposed, notation))
                move = supposed.moves[notation]
            step = state.agenda.pop()
            engine.decisions[step.kind][1](state, step, move)
    return PlanStatus(settled, None)


def _supposed(view: View, state: Any) -> View:
    moves = {view.engine.write_move(move, view.names): move for move in view.engine.options(state)}
    prompt = as_text(view.engine.prompt(state, view.spoken_names))
    decision = Decision(view.player or "", state.agenda[-1].kind, tuple(moves), prompt)
    return View(view.engine, view.names, view.seat, state.copy(), view.events, decision, moves)
