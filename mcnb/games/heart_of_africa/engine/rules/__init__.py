"""The rules, a module for each chapter, and which function does each step of the agenda."""

from collections.abc import Callable
from typing import Any

from mcnb.games.heart_of_africa.engine.moves import Move
from mcnb.games.heart_of_africa.engine.rules import (
    actions,
    auction,
    functions,
    neutrals,
    palavers,
    prices,
    rivals,
    rounds,
    sending,
    setup,
)
from mcnb.games.heart_of_africa.engine.state import State, Step

# Steps that need no choice.
AUTOMATIC: dict[str, Callable[[State, Step], None]] = {
    "deal": setup.deal,
    "take-seats": setup.take_seats,
    "next-round": rounds.next_round,
    "begin-round": rounds.begin_round,
    "sell": auction.sell,
    "begin-turn": actions.begin_turn,
    "begin-actions": actions.begin_actions,
    "reveal": rivals.reveal,
    "expel": sending.expel,
    "reward": rivals.reward,
    "end-palaver": palavers.end_palaver,
    "recall-ending": rounds.recall_ending,
}

# Decisions by their kind: the function that lists the options, and the one that plays one.
DECISIONS: dict[str, tuple[Callable[[State, Step], tuple[Move, ...]], Callable[[State, Step, Any], None]]] = {
    "start": (setup.landings, setup.land),
    "bid": (auction.bids, auction.speak),
    "neutral": (actions.neutral_places, actions.put_neutral),
    "action": (actions.actions, actions.act),
    "build-post": (functions.sites, functions.bring),
    "wholesaler": (functions.sites, functions.bring),
    "lower-reputation": (functions.targets, functions.slander),
    "send-neutrals": (functions.sites, functions.bring),
    "move-neutral": (functions.sites, functions.choose_neutral),
    "neutral-to": (functions.neighbours, functions.move_neutral),
    "recruit": (functions.sites, functions.bring),
    "shift-price": (prices.shifts, prices.shift_by_marker),
    "palaver": (palavers.palavers, palavers.choose),
    "stake-influence": (rivals.stakes, rivals.stake),
    "stake-marker": (rivals.stakes, rivals.stake),
    "stake-bonus": (rivals.stakes, rivals.stake),
    "stake-retreat": (rivals.stakes, rivals.stake),
    "send": (sending.destinations, sending.send),
    "reputation": (rivals.rewards, rivals.buy_reputation),
    "stone": (neutrals.answers, neutrals.answer),
    "bonus": (rounds.bonus_choices, rounds.choose_bonus),
}
