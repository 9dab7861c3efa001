"""Heart of Africa as the core sees it."""

from dataclasses import replace
from functools import cached_property
from types import MappingProxyType
from typing import Any

from mcnb.core.chance import Chance
from mcnb.core.engine import Engine
from mcnb.core.own_rules.hooks import HOOKS_BUT_PRICE
from mcnb.core.search_model import SearchModel
from mcnb.games.heart_of_africa.bots import standard
from mcnb.games.heart_of_africa.engine import (
    backstory,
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
from mcnb.games.heart_of_africa.engine.components import FACE_DOWN, MIN_PLAYERS
from mcnb.games.heart_of_africa.engine.house_rules import HouseRules
from mcnb.games.heart_of_africa.engine.moves import Move, ScoreBonus, StakeBonus
from mcnb.games.heart_of_africa.engine.rules import auction
from mcnb.games.heart_of_africa.engine.state import State, Step
from mcnb.games.heart_of_africa.engine.words import say

COLOURS = ("yellow", "blue", "red", "green", "purple")


class HeartOfAfrica(Engine[State, Move]):
    min_players = MIN_PLAYERS
    seat_names = tuple(say(f"colour.{colour}") for colour in COLOURS)
    printed_rules = HouseRules()
    setup_only_rules = ("fixed_layout",)
    price_names = measures.PRICE_NAMES
    setup_rule = "HA-2.3"
    end_rule = "HA-10.2"
    position_keys = position_file.KEYS
    strategies = MappingProxyType({"standard": standard.best_moves})
    choice_names = measures.CHOICE_NAMES
    decisions_a_round = 5
    hooks = HOOKS_BUT_PRICE

    automatic = rules.AUTOMATIC
    decisions = rules.DECISIONS

    at_round_start = staticmethod(auction.has_just_opened)
    scores = staticmethod(scoring.scores)
    market = staticmethod(measures.market)
    assets = staticmethod(measures.assets)
    accounts = staticmethod(payments.accounts)
    transfer = staticmethod(payments.transfer)
    payments = staticmethod(payments.payments)
    choice = staticmethod(measures.choice)
    write_move = staticmethod(notation.write_move)
    read_move = staticmethod(notation.read_move)
    completed = staticmethod(notation.completed)
    refusal = staticmethod(refusals.refusal)
    prompt = staticmethod(prompts.prompt)
    tell = staticmethod(narration.tell)
    mask = staticmethod(knowledge.mask)
    recall = staticmethod(knowledge.recall)
    dealer = staticmethod(knowledge.dealer)
    backstory = staticmethod(backstory.backstory)
    without_stand_ins = staticmethod(knowledge.without_stand_ins)
    settle = staticmethod(knowledge.settle)
    position = staticmethod(position_file.write)
    decks = staticmethod(position_file.write_decks)
    dump_state = staticmethod(stored.dump)
    load_state = staticmethod(stored.load)

    @cached_property
    def search_model(self) -> SearchModel:
        from mcnb.games.heart_of_africa.bots.search_model import (
            HeartOfAfricaModel,
        )  # NumPy is slow to import

        return HeartOfAfricaModel()

    def setup(self, players: int, rules: HouseRules, chance: Chance) -> State:
        state = State.empty(players, rules, chance)
        state.schedule(Step("deal"), Step("next-round"))
        return state

    def cash(self, state: State) -> list[int]:
        return state.influence

    def write_open_move(self, move: Move, names: tuple[str, ...]) -> str:
        """HA-1.5: a bonus marker in hand lies face down."""
        if isinstance(move, StakeBonus | ScoreBonus):
            move = move._replace(bonus=FACE_DOWN)
        return self.write_move(move, names)

    def rounds(self, rules: HouseRules) -> int | None:
        return rules.round_limit or None

    def shortened(self, rules: HouseRules, rounds: int) -> HouseRules:
        return replace(rules, round_limit=min(rounds, rules.round_limit or rounds))

    def read_position(
        self, data: dict[str, Any], rules: HouseRules, chance: Chance
    ) -> tuple[tuple[str, ...], State]:
        return position_file.read(data, rules, chance, self)
