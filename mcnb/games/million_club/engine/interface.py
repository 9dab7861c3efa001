"""Million Club as the core sees it."""

from dataclasses import replace
from functools import cached_property
from types import MappingProxyType
from typing import Any

from mcnb.core.chance import Chance
from mcnb.core.engine import Engine
from mcnb.core.own_rules.hooks import HOOKS
from mcnb.core.search_model import SearchModel
from mcnb.games.million_club.bots import standard, styles
from mcnb.games.million_club.engine import (
    ahead,
    backstory,
    deals,
    knowledge,
    measures,
    narration,
    notation,
    payments,
    position_file,
    prompts,
    refusals,
    rules,
    scoring,
    stored,
)
from mcnb.games.million_club.engine.components import HouseRules
from mcnb.games.million_club.engine.moves import Move
from mcnb.games.million_club.engine.state import State, Step


class MillionClub(Engine[State, Move]):
    printed_rules = HouseRules()
    setup_only_rules = ("start_cash", "roles")
    price_names = measures.PRICE_NAMES
    setup_rule = "MC-1.3"
    end_rule = "MC-9.8"
    position_keys = position_file.KEYS
    strategies = MappingProxyType({"standard": standard.best_moves, **styles.STYLES})
    choice_names = measures.CHOICE_NAMES
    always_ends = True
    decisions_a_round = 6
    hooks = HOOKS

    automatic = rules.AUTOMATIC
    decisions = rules.DECISIONS

    scores = staticmethod(scoring.scores)
    market = staticmethod(measures.market)
    assets = staticmethod(measures.assets)
    transfer = staticmethod(payments.transfer)
    accounts = staticmethod(payments.accounts)
    payments = staticmethod(payments.payments)
    reprice = staticmethod(rules.exchange.reprice)
    sure_points = staticmethod(scoring.sure_points)
    choice = staticmethod(measures.choice)
    steps_ahead = staticmethod(ahead.rotations_ahead)
    write_move = staticmethod(notation.write_move)
    read_move = staticmethod(notation.read_move)
    refusal = staticmethod(refusals.refusal)
    prompt = staticmethod(prompts.prompt)
    tell = staticmethod(narration.tell)
    mask = staticmethod(knowledge.mask)
    blank_memory = knowledge.Memory()
    recall = staticmethod(knowledge.recall)
    dealer = staticmethod(deals.dealer)
    backstory = staticmethod(backstory.backstory)
    without_stand_ins = staticmethod(knowledge.without_stand_ins)
    settle = staticmethod(knowledge.settle)
    position = staticmethod(position_file.write)
    decks = staticmethod(position_file.write_decks)
    dump_state = staticmethod(stored.dump)
    load_state = staticmethod(stored.load)

    @cached_property
    def search_model(self) -> SearchModel:
        from mcnb.games.million_club.bots.search_model import MillionClubModel  # NumPy is slow to import

        return MillionClubModel()

    def setup(self, players: int, rules: HouseRules, chance: Chance) -> State:
        state = State.empty(players, rules, chance)
        state.schedule(Step("deal"), Step("next-round"))
        return state

    def cash(self, state: State) -> list[int]:
        return state.known_cash()

    def shortened(self, rules: HouseRules, rounds: int) -> HouseRules:
        return replace(rules, closed_discs=rules.closed_discs[:rounds])

    def at_round_start(self, state: State) -> bool:
        return state.phase == "placement" and not any(state.pawns.values())

    def read_position(
        self, data: dict[str, Any], rules: HouseRules, chance: Chance
    ) -> tuple[tuple[str, ...], State]:
        return position_file.read(data, rules, chance, self)
