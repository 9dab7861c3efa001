"""What the coach says before a kind of decision that is new. The learner goes on by deciding."""

from mcnb.core.game import View
from mcnb.course.coach import Remark
from mcnb.games.heart_of_africa.coach.words import remark
from mcnb.games.heart_of_africa.engine import facts, scoring
from mcnb.games.heart_of_africa.engine.rules.auction import high_bid
from mcnb.games.heart_of_africa.engine.state import State

# By kind of decision: the rules that its remark states, and the remarks on events that it makes needless.
_TAUGHT = {
    "start": ("HA-2.5", ""),
    "neutral": ("HA-5.1 HA-1.3", "neutral"),
    "action": ("HA-5.3 HA-5.4 HA-5.5 HA-5.8", "walk bought"),
    "palaver": ("HA-7.2 HA-8.1", ""),
    "stake-influence": ("HA-7.3 HA-7.5", "stakes"),
    "stake-marker": ("HA-7.4", ""),
    "stake-bonus": ("HA-7.4", ""),
    "stake-retreat": ("HA-7.8", "retreat"),
    "send": ("HA-7.6 HA-7.7", ""),
    "reputation": ("HA-7.10", "reputation"),
    "stone": ("HA-8.3 HA-8.4", "cleared refused"),
    "bonus": ("HA-9.6", "bonus"),
}
_LONG_WAIT = 2  # rounds without a turn


def on_decision(view: View) -> Remark | None:
    state: State = view.state
    step = state.agenda[-1]
    if step.kind == "bid":
        return _on_bidding(view, step.seat)
    if step.kind not in _TAUGHT:
        return None
    rules, covered = _TAUGHT[step.kind]
    topic = "stake-marker" if step.kind == "stake-bonus" else step.kind
    told = remark(f"ask.{topic}", *rules.split(), influence=state.influence[step.seat])
    return told.covering(*covered.split())


def _on_bidding(view: View, seat: int) -> Remark:
    """A thought for the first auction, the last, a long wait, and the two ends of the bidding order."""
    state: State = view.state
    turns = [
        event.round for event in view.events if isinstance(event.fact, facts.Sold) and event.seat == seat
    ]
    values = {"influence": state.influence[seat], "score": scoring.tally(state, seat).total}
    if state.round == 1:
        return remark("ask.bid", "HA-4.1", "HA-4.2", **values)
    if state.round == state.rules.round_limit:
        return remark("ask.last-round", "HA-4.3", **values)
    if state.round - max(turns, default=0) > _LONG_WAIT:
        return remark("ask.wait", "HA-3.1", **values)
    if seat == state.standings[0]:
        return remark("ask.first", "HA-4.3", "HA-1.4")
    if seat == state.standings[-1] and not high_bid(state):
        return remark("ask.free", "HA-4.5").covering("free")
    return remark("ask.share", "HA-10.1", rivals=state.players - 1)
