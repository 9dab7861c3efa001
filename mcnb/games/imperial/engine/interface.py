"""Imperial 2030 as the core sees it."""

from dataclasses import replace
from functools import cached_property
from types import MappingProxyType
from typing import Any

from mcnb.core.chance import Chance
from mcnb.core.engine import Engine
from mcnb.core.events import Event
from mcnb.core.own_rules.hooks import HOOKS_BUT_PRICE
from mcnb.core.payments import BANK
from mcnb.core.search_model import SearchModel
from mcnb.core.text import Text
from mcnb.games.imperial.bots import standard
from mcnb.games.imperial.engine import (
    facts,
    measures,
    narration,
    notation,
    position_file,
    prompts,
    refusals,
    rules,
    scoring,
    stored,
)
from mcnb.games.imperial.engine.components import MAX_PLAYERS, HouseRules
from mcnb.games.imperial.engine.moves import Move, Produce
from mcnb.games.imperial.engine.rules import money
from mcnb.games.imperial.engine.rules import setup as setting_up
from mcnb.games.imperial.engine.state import State, Step
from mcnb.games.imperial.engine.words import say, word


class Imperial(Engine[State, Move]):
    seat_names = tuple(say(f"seat.{seat}") for seat in range(MAX_PLAYERS))
    printed_rules = HouseRules()
    setup_only_rules = ("draft", "extra_cash")
    price_names = measures.PRICE_NAMES
    setup_rule = "IM-2.1"
    end_rule = "IM-11.1"
    position_keys = position_file.KEYS
    strategies = MappingProxyType({"standard": standard.best_moves})
    choice_names = measures.CHOICE_NAMES
    source_names = MappingProxyType({source: say(f"payment.{source}") for source in facts.REASONS})
    income_sources = ("bond", "interest", "cover", "investor", "bonus", "fee", "gift")
    decisions_a_round = 8
    hooks = HOOKS_BUT_PRICE
    short_game_from = 10  # bonds score nothing until a nation has 5 power

    automatic = rules.AUTOMATIC
    decisions = rules.DECISIONS

    scores = staticmethod(scoring.scores)
    market = staticmethod(measures.market)
    assets = staticmethod(measures.assets)
    accounts = staticmethod(measures.accounts)
    transfer = staticmethod(money.transfer)
    choice = staticmethod(measures.choice)
    write_move = staticmethod(notation.write_move)
    read_move = staticmethod(notation.read_move)
    refusal = staticmethod(refusals.refusal)
    prompt = staticmethod(prompts.prompt)
    tell = staticmethod(narration.tell)
    backstory = staticmethod(setting_up.backstory)
    position = staticmethod(position_file.write)
    dump_state = staticmethod(stored.dump)
    load_state = staticmethod(stored.load)

    @cached_property
    def search_model(self) -> SearchModel:
        from mcnb.games.imperial.bots.search_model import ImperialModel  # NumPy is slow to import

        return ImperialModel()

    def setup(self, players: int, rules: HouseRules, chance: Chance) -> State:
        state = State.empty(players, rules, chance)
        state.schedule(Step("deal"), Step("next-round"))
        return state

    def payments(self, event: Event) -> facts.Payments:
        return facts.payments(event.fact)

    def account_name(self, account: str) -> Text:
        return say("bank") if account == BANK else word(account)

    def rounds(self, rules: HouseRules) -> int | None:
        return rules.round_limit or None

    def shortened(self, rules: HouseRules, rounds: int) -> HouseRules:
        return replace(rules, round_limit=min(rounds, rules.round_limit or rounds))

    def completed(self, state: State, move: Move) -> Move:
        """With one factory left, "produce all" means that one."""
        match state.agenda:
            case [*_, Step(kind="production", regions=[last])] if move == Produce():
                return Produce(last)
        return move

    def at_round_start(self, state: State) -> bool:
        """Between any two nations' turns."""
        return state.phase == "rondel" and state.agenda[-1].kind == "rondel"

    def read_position(
        self, data: dict[str, Any], rules: HouseRules, chance: Chance
    ) -> tuple[tuple[str, ...], State]:
        return position_file.read(data, rules, chance, self)
