"""What the coach says before a kind of decision that is new. The learner goes on by deciding."""

from functools import partial

from mcnb.core.game import View
from mcnb.course.coach import Remark
from mcnb.games.million_club.coach.words import remark
from mcnb.games.million_club.engine import facts, narration, prompts
from mcnb.games.million_club.engine.components import DISCS, TYPES
from mcnb.games.million_club.engine.rulebook import NUMERALS
from mcnb.games.million_club.engine.rules.exchange import margin
from mcnb.games.million_club.engine.state import State
from mcnb.games.million_club.engine.words import word

# By kind of decision: the remark on an event that it makes needless.
_COVERS = {
    "intrigue": "draft.intrigue",
    "colonies": "draft.colonies",
    "industries": "draft.industries",
    "lobbyist": "privilege.lobby",
    "acquisition": "privilege.colonies",
    "opportunity": "privilege.industries",
    "takeover": "takeover",
    "swap-colony": "intrigue.colonial-unrest",
    "buy-contract": "intrigue.colonial-contract",
    "lower": "intrigue.unfair-competition",
}


def on_decision(view: View) -> Remark | None:
    state: State = view.state
    step, rule = state.agenda[-1], prompts.rule(state)
    if step.kind == "place":
        return _on_placing(view)
    if step.kind == "rotation" and not step.sector:
        return remark(view, "ask.round-end", rule, "MC-2.2", "MC-2.1")
    if step.kind == "rotation":
        owners = state.pawns_in("lobby", step.sector)
        own, pawns = owners.count(step.seat), len(owners)
        values = {"type": word(step.sector), "own": own, "pawns": pawns, "total": own * pawns}
        return remark(view, "ask.lobby", rule, "MC-2.2", **values).covering("lobby")
    values = {"cash": state.cash[step.seat], "count": len(state.hand), "rival": view.spoken_names[step.rival]}
    covered = _COVERS.get(step.kind, f"intrigue.{step.kind}")
    return remark(view, f"ask.{step.kind}", rule, **values).covering(covered)


def _on_placing(view: View) -> Remark | None:
    """Six pawns, and a thought for each."""
    state: State = view.state
    tell = partial(remark, view, closed=word(state.rules.closed_disc(state.round)))
    match state.round, prompts.is_first_pawn(state):
        case 1, True:
            closed = [state.rules.closed_disc(round + 1) for round in range(state.rules.rounds)]
            name, order = view.spoken_names[view.seat or 0], [NUMERALS[DISCS.index(disc)] for disc in closed]
            return tell("ask.welcome", "MC-1.3", "MC-3.2", "MC-3.5", name=name, order=order)
        case 1, False:
            return tell("ask.second-pawn", "MC-3.6", "MC-3.3", "MC-3.4")
        case 2, True:
            return tell("ask.new-round", "MC-3.1", "MC-3.7", name=view.spoken_names[state.start_player])
        case 2, False:
            best = margin(state, max(TYPES, key=state.margin))
            return tell("ask.exchange", "MC-7.2", "MC-7.1", sum=narration.margin_sum(best))
        case 3, True:
            return tell("ask.last-round", "MC-9.7", "MC-1.4", cash=state.cash[view.seat or 0])
    untried = [word(disc) for disc in DISCS if state.is_open(disc) and disc not in _discs_tried(view)]
    return tell("ask.untried", "MC-1.1", discs=untried) if untried else None


def _discs_tried(view: View) -> set[str]:
    own = [event.fact for event in view.events if event.seat == view.seat]
    return {fact.disc for fact in own if isinstance(fact, facts.Placed)}
