"""The Crown of John Company from code: its decisions as functions, and the assistant. See docs/crown.md."""

from collections.abc import Callable
from typing import Any, TypeVar

from mcnb.core.errors import Error, quoted
from mcnb.core.text import language
from mcnb.games.crown.assistant.answer import Answer
from mcnb.games.crown.assistant.decisions.alliances import alliances
from mcnb.games.crown.assistant.decisions.chairman import budget, debt, dividends
from mcnb.games.crown.assistant.decisions.climate import card_climate, climate_shift
from mcnb.games.crown.assistant.decisions.deploys import deploy
from mcnb.games.crown.assistant.decisions.envoys import envoy
from mcnb.games.crown.assistant.decisions.family import family_actions
from mcnb.games.crown.assistant.decisions.firms import investment
from mcnb.games.crown.assistant.decisions.governing import administer, govern
from mcnb.games.crown.assistant.decisions.hiring import election, hire
from mcnb.games.crown.assistant.decisions.military import assign_officers, commanders
from mcnb.games.crown.assistant.decisions.parliament import draw_law, policy, vote
from mcnb.games.crown.assistant.decisions.season import deregulation_vote, prestige_card, retirements
from mcnb.games.crown.assistant.decisions.shipping import shipping
from mcnb.games.crown.assistant.decisions.trade import china_trade, presidency_order, trade
from mcnb.games.crown.assistant.decisions.transfers import army_transfers, transfers
from mcnb.games.crown.assistant.decisions.upkeep import game_end, upkeep
from mcnb.games.crown.assistant.dice import odds
from mcnb.games.crown.assistant.facts import Facts, checked
from mcnb.games.crown.assistant.favours import price
from mcnb.games.crown.assistant.interface import Assistant
from mcnb.games.crown.assistant.terms import CLIMATES
from mcnb.games.crown.assistant.words import say

__all__ = [
    "Answer",
    "Assistant",
    "Facts",
    "administer",
    "alliances",
    "army_transfers",
    "assign_officers",
    "budget",
    "card_climate",
    "china_trade",
    "climate_shift",
    "commanders",
    "debt",
    "deploy",
    "deregulation_vote",
    "dividends",
    "draw_law",
    "election",
    "envoy",
    "family_actions",
    "five_climates",
    "game_end",
    "govern",
    "hire",
    "history_chart",
    "investment",
    "odds",
    "policy",
    "presidency_order",
    "prestige_card",
    "price",
    "retirements",
    "shipping",
    "trade",
    "transfers",
    "upkeep",
    "vote",
]

T = TypeVar("T")


def five_climates(
    decision: Callable[..., Answer[T]], facts: Facts, /, *args: Any, **options: Any
) -> dict[str, Answer[T]]:
    """The same decision on the same facts, by climate."""
    if not callable(decision):
        raise Error(say("error.no-decision", value=quoted(decision)))
    return {climate: decision(checked(facts).but(climate=climate), *args, **options) for climate in CLIMATES}


def history_chart(assistant: Assistant, lang: str = "en") -> Any:
    """The climate and the cubes so far, as a `plotly.graph_objects.Figure`."""
    from mcnb.games.crown.ui import journal
    from mcnb.ui.charts import figure

    if not isinstance(assistant, Assistant):
        raise Error(say("error.no-assistant", value=quoted(assistant)))
    return figure(journal.history_chart(assistant.state, language(lang)))
