"""Heart of Africa as the search sees it."""

from collections.abc import Hashable, Sequence
from pathlib import Path
from random import Random
from types import MappingProxyType
from typing import Any

from mcnb.core.chance import Chance
from mcnb.core.engine import Engine
from mcnb.core.house_rules import changed_files
from mcnb.core.search_model import Chooser, LongGameModel
from mcnb.core.text import Catalog, Text
from mcnb.games.heart_of_africa.bots import standard
from mcnb.games.heart_of_africa.bots.search_model import features as numbers
from mcnb.games.heart_of_africa.bots.search_model import notes
from mcnb.games.heart_of_africa.engine import previews, scoring
from mcnb.games.heart_of_africa.engine.house_rules import HouseRules
from mcnb.games.heart_of_africa.engine.moves import DONE, Bid, Move, Walk
from mcnb.games.heart_of_africa.engine.rules import auction
from mcnb.games.heart_of_africa.engine.rules.setup import shuffled
from mcnb.games.heart_of_africa.engine.state import State, without
from mcnb.games.heart_of_africa.engine.words import say

_TARGETS = range(20, 81)  # in self-play
_LONGEST_LIMIT = 14
_PER_INFLUENCE = 1.2  # how much less a bid is liked for each step away from `standard`'s
# The decisions that take `standard` long, and in which it looks at no secret.
_BY_THE_MAP = frozenset(["start", "neutral", "action", "send-neutrals", "move-neutral", "neutral-to", "send"])
_say = Catalog(Path(__file__).with_name("texts.toml"))


class HeartOfAfricaModel(LongGameModel):
    folder = Path(__file__).parent
    varied_kinds = frozenset(["bid"])
    routine_kinds = frozenset(["neutral", "action"])
    luck_kinds = frozenset(["bid", "neutral", "action"])
    efforts = MappingProxyType(
        {
            "start": 0.2,
            "bid": 0.2,
            "action": 0.15,
            "stake-influence": 0.15,
            "stake-retreat": 0.05,
            "bonus": 0.03,
        }
    )
    playout_cost = 3
    point_unit = numbers.POINT_UNIT
    doubt = 0.02

    features = staticmethod(numbers.features)
    move_title = staticmethod(previews.title)

    def favourites(self, state: State, options: Sequence[Move]) -> Sequence[Move]:
        if state.agenda[-1].kind not in _BY_THE_MAP or state.rules.own:
            return standard.favourites(state, options)
        noted = notes.on_turn(state)
        if noted.favourites is None:
            noted.favourites = standard.favourites(state, options)
        return noted.favourites

    def after_routine(
        self,
        engine: Engine[State, Move],
        state: State,
        options: Sequence[Move],
        choose: Chooser,
        waiting: int | None,
    ) -> Move:
        """A turn's actions, up to a tie between favourites or a bonus marker that is drawn.

        They are all one seat's, so the one that is `waiting` has no decision among them.
        """
        if state.rules.own:
            return self.by_lot(state, standard.favourites(state, options))
        noted = notes.on_turn(state)
        if noted.routine is None:
            noted.routine = self._routine(engine, state, options)
        later, favourites = noted.routine
        if later:
            notes.take_over(state, later)
        return self.by_lot(state, favourites)

    def _routine(
        self, engine: Engine[State, Move], state: State, options: Sequence[Move]
    ) -> tuple[State | None, Sequence[Move]]:
        table = state
        while len(favourites := self.favourites(table, options)) == 1 and favourites[0] != DONE:
            options = engine.play(after := table.copy(), favourites[0])
            if (after.round, after.phase, after.bonus_stack) != (state.round, state.phase, state.bonus_stack):
                break
            table = after
        return None if table is state else table, favourites

    def ratings(self, state: State, options: Sequence[Move]) -> list[float]:
        """Of the moves that it doesn't like, walks come last: there are so many."""
        best = standard.favourites(state, options)
        if state.agenda[-1].kind != "bid":
            return [0.0 if move in best else -5.0 if isinstance(move, Walk) else -4.0 for move in options]
        high = auction.high_bid(state)
        aim = best[0].amount if type(best[0]) is Bid else high
        return [-_PER_INFLUENCE * abs((move.amount if type(move) is Bid else high) - aim) for move in options]

    def occasion(self, state: State) -> Hashable:
        """A turn's actions are one, and so are the parts of a stake."""
        return state.round, state.palaver.region if state.palaver else state.agenda[-1].kind

    def moment(self, state: State) -> int:
        return 97 * state.round + 7 * state.agenda[-1].seat + 31 * len(state.listed) + len(state.agenda)

    def training_rules(self, random: Random) -> HouseRules:
        """Mostly the teaching game. A fixed layout is one of the random ones."""
        kind = random.random()
        if kind < 0.65:
            return HouseRules()
        if kind < 0.85:
            return HouseRules(round_limit=random.randint(1, _LONGEST_LIMIT))
        return HouseRules(target_score=random.choice(_TARGETS))

    def unfitted(self, rules: HouseRules) -> list[str]:
        is_odd_target = rules.target_score not in _TARGETS
        return ["target_score"] * is_odd_target + list(changed_files(rules))

    def is_last_round(self, state: State) -> bool:
        return state.round > 0 and numbers.rounds_left(state) == 1

    def with_draws_of(self, deal: State, real: State) -> State:
        twin: State = super().with_draws_of(deal, real)
        twin.stack = _in_order_of(real.stack, deal.stack)
        twin.bonus_stack = _in_order_of(real.bonus_stack, deal.bonus_stack)
        return twin

    def reshuffled(self, state: State, chance: Chance) -> State:
        twin, box = state.copy(), state.components
        twin.chance, twin.next_stones = chance, ()
        twin.stack = shuffled(chance, "markers", box.markers, state.stack)
        twin.bonus_stack = shuffled(chance, "bonuses", box.bonuses, state.bonus_stack)
        return twin

    def holdings(self, state: State, seat: int, start: State) -> dict[str, int]:
        return {
            "influence": state.influence[seat],
            "next-score": scoring.tally(state, seat).total,
            "traders": sum(state.traders[seat].values()),
            "reputation": state.reputation[seat],
            "markers": len(state.kept[seat]) + len(state.bonuses[seat]),
        }

    def holding_change(self, holding: str, amount: float) -> Text:
        return _say(f"{holding}.change", amount=amount)

    def holding_gain(self, holding: str, amount: float) -> Text:
        return _say(f"{holding}.gain", amount=amount)

    def part_name(self, part: str) -> Text:
        return say(f"part.{part}")


def _in_order_of(real: tuple[Any, ...], pieces: tuple[Any, ...]) -> tuple[Any, ...]:
    """Those that `real` lacks come last."""
    return (*without(real, without(real, pieces)), *without(pieces, real))
