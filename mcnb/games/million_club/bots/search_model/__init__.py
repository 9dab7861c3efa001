"""Million Club as the search sees it."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from random import Random
from types import MappingProxyType
from typing import Any

from mcnb.core.chance import Chance
from mcnb.core.house_rules import changed_rules
from mcnb.core.search_model import Habit, MoveWeights, SearchModel
from mcnb.core.text import Catalog, Text
from mcnb.games.million_club.bots.rater import Rater
from mcnb.games.million_club.bots.search_model import beginner_policy, routine
from mcnb.games.million_club.bots.search_model import features as numbers
from mcnb.games.million_club.bots.search_model.acting import Acting
from mcnb.games.million_club.bots.search_model.placing import Placing
from mcnb.games.million_club.engine import knowledge, previews
from mcnb.games.million_club.engine.components import DISCS, HouseRules
from mcnb.games.million_club.engine.state import State
from mcnb.games.million_club.engine.words import say

_MAX_START_CASH = 30
_say = Catalog(Path(__file__).with_name("texts.toml"))


class MillionClubModel(SearchModel):
    folder = Path(__file__).parent
    scored_as = MappingProxyType({"cash": "wealth"})
    expert_playouts = 960
    further = numbers.MAX_ROUNDS
    varied_kinds = luck_kinds = frozenset(["place"])
    routine_kinds = frozenset(["rotation"])

    beginner_move = staticmethod(beginner_policy.choose)
    after_routine = staticmethod(routine.after_rotations)
    features = staticmethod(numbers.features)

    def may_vary(self, state: State) -> bool:
        return state.phase == "placement"

    def habits(self, weights: MoveWeights, *, remembers: bool = False) -> Mapping[str, Habit]:
        placing, acting = Placing(weights, remembers=remembers), Acting(weights, remembers=remembers)
        return {
            "place": placing.placements,
            "lobbyist": placing.relocations,
            "intrigue": acting.picks,
            "dumping": acting.dumps,
            "start-player": acting.starts,
            "capital-increase": acting.boosts,
            "swap-colony": acting.colony_swaps,
            "unfair-competition": acting.raises,
            "lower": acting.lowerings,
            "takeover": acting.takeovers,
            **dict.fromkeys(("rotation", "expansion"), acting.rotations),
            **dict.fromkeys(("colonial-unrest", "colonial-contract"), acting.inspections),
            **dict.fromkeys(("colonies", "acquisition", "buy-contract", "choose-colony"), acting.colonies),
            **dict.fromkeys(("industries", "opportunity", "choose-industry"), acting.industries),
        }

    def standard_move(self, state: State, options: Sequence[Any]) -> Any:
        return max(options, key=Rater(knowledge.mask(state, state.agenda[-1].seat)).rate)

    def training_rules(self, random: Random) -> HouseRules:
        """Mostly the printed game. `open_colonies` makes no difference to a playout."""
        if random.random() < 0.75:
            return HouseRules()
        return HouseRules(
            start_cash=random.randint(0, _MAX_START_CASH),
            closed_discs=tuple(
                random.randint(1, len(DISCS)) for _ in range(random.randint(1, numbers.MAX_ROUNDS))
            ),
            reverse_cycle=random.random() < 0.5,
            roles=random.random() < 0.5,
        )

    def unfitted(self, rules: HouseRules) -> list[str]:
        fitted = {
            "start_cash": rules.start_cash <= _MAX_START_CASH,
            "closed_discs": rules.rounds <= numbers.MAX_ROUNDS,
            **dict.fromkeys(("reverse_cycle", "roles", "open_colonies"), True),
        }
        return [key for key in changed_rules(rules) if not fitted.get(key)]

    def is_last_round(self, state: State) -> bool:
        return state.round == state.rules.rounds

    def reshuffled(self, state: State, chance: Chance) -> State:
        twin = state.copy()
        twin.chance, twin.stacked = chance, {}
        return twin

    def holdings(self, state: State, seat: int, start: State) -> dict[str, int]:
        return {"cash": state.cash[seat]}

    def holding_change(self, holding: str, amount: float) -> Text:
        return say("cash-change", amount=amount)

    def holding_gain(self, holding: str, amount: float) -> Text:
        return _say("cash-gain", amount=amount)

    def part_name(self, part: str) -> Text:
        return say(f"part.{part}")

    def move_title(self, state: State, move: Any, names: Sequence[Text]) -> Text:
        return previews.title(move, names)
