"""Concentration, what one takeover does, and bots' games with and without a merger rule.

A market is a type of industry, and shares go by value.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import inf
from typing import Any, NamedTuple

from mcnb.games.million_club.engine.components import TYPES, HouseRules
from mcnb.games.million_club.engine.moves import Pass, Takeover
from mcnb.games.million_club.engine.rules.exchange import reprice, take_over
from mcnb.games.million_club.engine.rules.rounds import next_round
from mcnb.games.million_club.engine.scoring import parts_by_seat
from mcnb.games.million_club.engine.state import State, Step
from mcnb.teach import engine, hhi, quick

ENGINE = engine("million-club")

# By merger rule: the largest rise of the HHI that it allows.
THRESHOLDS = {"none": inf, "lenient": 1000, "strict": 100, "ban": -inf}


def sizes(table: State) -> dict[str, list[int]]:
    """By type and seat."""
    values = {type: [0] * len(table.cash) for type in TYPES}
    for seat, cards in enumerate(table.industries):
        for type, level, increases in cards:
            values[type][seat] += level + increases
    return values


def concentration(table: State) -> float:
    """The mean HHI of the markets in which anyone owns anything."""
    indices = [*map(hhi, filter(any, sizes(table).values()))]
    return sum(indices) / len(indices)


class Market(NamedTuple):
    sizes: Sequence[int]  # by seat
    hhi: int
    price: int
    margin: int

    @classmethod
    def of(cls, table: State, type: str) -> "Market":
        by_seat = sizes(table)[type]
        return cls(by_seat, hhi(by_seat), table.prices[type], table.margin(type))

    def share(self, seat: int) -> float:
        return self.sizes[seat] / sum(self.sizes)


class Case(NamedTuple):
    """One takeover. Points are by seat: what it changes, if the game ended there."""

    round: int
    buyer: int
    seller: int
    type: str
    value: int
    cost: int
    before: Market
    after: Market
    monopoly: Market  # if the buyer owned every card of the type
    points: Sequence[int]
    bonuses: Sequence[int]  # the part of them that is market leader and consortium

    @property
    def rise(self) -> int:
        return self.after.hhi - self.before.hhi

    def is_blocked_by(self, rule: str) -> bool:
        return self.rise > THRESHOLDS[rule]


def review(table: State, move: Takeover) -> Case:
    """What `move` would do, at a table that stands at the decision."""
    return _case(table, table.agenda[-1], move)


def _case(table: State, step: Step, move: Takeover) -> Case:
    table, card = table.copy(), move.industry
    table.colonies = [()] * table.players  # a takeover leaves their points as they are
    after = table.copy()
    take_over(after, step, move)
    changes = [
        {part: new[part] - old[part] for part in new}
        for old, new in zip(parts_by_seat(table), parts_by_seat(after), strict=True)
    ]
    return Case(
        round=table.round,
        buyer=step.seat,
        seller=move.rival,
        type=card.type,
        value=card.value,
        cost=table.cash[step.seat] - after.cash[step.seat],
        before=Market.of(table, card.type),
        after=Market.of(after, card.type),
        monopoly=Market.of(monopolised(table, card.type, step.seat), card.type),
        points=[sum(change.values()) for change in changes],
        bonuses=[change["market_leader"] + change["consortium"] for change in changes],
    )


def monopolised(table: State, type: str, owner: int) -> State:
    monopoly = table.copy()
    for rival in table.rivals(owner):
        for card in table.industries[rival]:
            if card.type == type:
                monopoly.remove_industry(rival, card)
                monopoly.add_industry(owner, card)
    reprice(monopoly)
    return monopoly


class History(NamedTuple):
    """What the lab needs of one game."""

    seed: int
    cases: Sequence[Case]
    concentration: Sequence[float]  # at the end of each round
    industries: int  # how many cards the players own in the end

    @classmethod
    def of(cls, table: State, bot: quick.QuickBot) -> "History":
        """Of the game that `bot` plays from `table`, in every seat."""
        cases: list[Case] = []
        by_round: list[float] = []

        def at_a_takeover(state: State, step: Step, move: Takeover | Pass) -> None:
            if isinstance(move, Takeover):
                cases.append(_case(state, step, move))
            take_over(state, step, move)

        def after_a_round(state: State, step: Step) -> None:
            by_round.append(concentration(state))
            next_round(state, step)

        end, bots = table.copy(), [bot] * table.players
        quick.play_out(ENGINE, end, bots, {"takeover": at_a_takeover, "next-round": after_a_round})
        return cls(table.chance.seed, cases, by_round, sum(map(len, end.industries)))


class Pair(NamedTuple):
    """One deal, played without a merger rule and under one."""

    free: History
    ruled: History


def pair(bot: quick.QuickBot, rule: str, seed: int) -> Pair:
    """A limit that blocks nothing leaves the game as it is. A ban changes the Exchange's privilege itself."""
    free = _history(bot, "none", seed)
    is_touched = rule == "ban" or any(case.is_blocked_by(rule) for case in free.cases)
    return Pair(free, _history(bot, rule, seed) if is_touched else free)


def supervised(bot: quick.QuickBot, rule: str) -> quick.QuickBot:
    """`bot`, which must choose again whenever the rule blocks its takeover."""

    def choose(engine: quick.AnyEngine, table: State, options: Sequence[Any]) -> Any:
        move = bot.choose(engine, table, options)
        if isinstance(move, Takeover) and review(table, move).is_blocked_by(rule):
            return choose(engine, table, [option for option in options if option != move])
        return move

    return quick.QuickBot(bot.key, choose)


@lru_cache(maxsize=2048)  # turning to another case plays no game again
def _history(bot: quick.QuickBot, rule: str, seed: int) -> History:
    table = quick.deal(ENGINE, seed, rules=HouseRules(takeovers=rule != "ban"))
    return History.of(table, bot if rule == "none" else supervised(bot, rule))
