"""The question that each kind of decision asks, and the rule that asks it."""

from mcnb.core.frozen import few, shared
from mcnb.core.text import Text
from mcnb.games.heart_of_africa.engine import words
from mcnb.games.heart_of_africa.engine.components import FUNCTIONS, Stone
from mcnb.games.heart_of_africa.engine.rules import auction, sending
from mcnb.games.heart_of_africa.engine.state import State
from mcnb.games.heart_of_africa.engine.words import Names, say

_RULES = {
    **FUNCTIONS,
    "start": "HA-2.5",
    "bid": "HA-4.2",
    "neutral": "HA-5.1",
    "action": "HA-5.8",
    "neutral-to": "HA-6.7",
    "palaver": "HA-7.2",
    "stake-influence": "HA-7.3",
    "stake-marker": "HA-7.3",
    "stake-bonus": "HA-7.3",
    "stake-retreat": "HA-7.3",
    "reputation": "HA-7.10",
    "stone": "HA-8.2",
    "bonus": "HA-9.6",
}


def prompt(state: State, names: Names) -> Text:
    """Everybody can read it, so it names no bonus marker."""
    step = state.agenda[-1]
    match kind := step.kind:  # the most frequent first
        case "action":
            return _about_an_action(state.action_points, state.influence[step.seat])
        case "bid":
            return _about_a_bid(auction.high_bid(state))
        case "palaver" | "stake-retreat" | "neutral":
            return _about(kind)
        case "send":
            traders = words.traders(sending.leaving(state, step.owner), step.owner, names)
            return say("prompt.send", traders=traders)
        case "stake-influence":
            return say("prompt.stake-influence", region=state.region(state.under_way.region).name)
        case "stake-marker":
            return _about_a_marker(state.kept[step.seat][step.place])
        case "stone":
            return _about_a_stone(state.under_way.stones[-1])
        case "reputation":
            return say("prompt.reputation", cost=state.components.costs.raise_reputation)
        case "stake-bonus":
            return say("prompt.stake-bonus", number=step.place + 1, count=len(state.bonuses[step.seat]))
        case "start":
            return say("prompt.start", traders=state.components.start[state.players].traders)
        case "neutral-to":
            return say("prompt.neutral-to", region=state.region(step.region).name)
    return _about(kind)


@few
def _about(kind: str) -> Text:
    return say(f"prompt.{kind}")


@shared
def _about_an_action(points: int, influence: int) -> Text:
    return say("prompt.action", points=points, influence=influence)


@few
def _about_a_bid(high: int) -> Text:
    return say("prompt.bid", high=high) if high else say("prompt.bid.first")


@few
def _about_a_marker(function: str) -> Text:
    return say("prompt.stake-marker", marker=words.word(function))


@few
def _about_a_stone(stone: Stone) -> Text:
    return say("prompt.stone", stone=words.stone(stone))


def title(state: State, names: Names) -> Text:
    """The decision in two or three words."""
    kind = state.agenda[-1].kind
    return words.word(kind) if kind in FUNCTIONS else say(f"title.{kind}")


def rule(state: State) -> str:
    """The id of the rule behind the decision at hand."""
    step = state.agenda[-1]
    return sending.rule(step.seat, step.owner) if step.kind == "send" else _RULES[step.kind]
