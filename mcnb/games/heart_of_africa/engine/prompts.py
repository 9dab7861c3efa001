"""The question that each kind of decision asks, and the rule that asks it."""

from mcnb.core.frozen import shared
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


_say = shared(say)  # for those whose values are numbers


def prompt(state: State, names: Names) -> Text:
    """Everybody can read it, so it names no bonus marker."""
    step = state.agenda[-1]
    key = f"prompt.{step.kind}"
    match step.kind:
        case "action":
            return _say(key, points=state.action_points, influence=state.influence[step.seat])
        case "bid":
            high = auction.high_bid(state)
            return _say(key, high=high) if high else _say("prompt.bid.first")
        case "start":
            return say(key, traders=state.components.start[state.players].traders)
        case "neutral-to":
            return say(key, region=state.region(step.region).name)
        case "stake-influence":
            return say(key, region=state.region(state.under_way.region).name)
        case "stake-marker":
            return say(key, marker=words.word(state.kept[step.seat][step.place]))
        case "stake-bonus":
            return _say(key, number=step.place + 1, count=len(state.bonuses[step.seat]))
        case "send":
            traders = words.traders(sending.leaving(state, step.owner), step.owner, names)
            return say(key, traders=traders)
        case "reputation":
            return _say(key, cost=state.components.costs.raise_reputation)
        case "stone":
            return _about_a_stone(state.under_way.stones[-1])
    return _say(key)


@shared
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
