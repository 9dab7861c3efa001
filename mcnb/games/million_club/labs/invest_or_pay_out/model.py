"""What a million is worth in games of bots, and what a rotation brings at the end of the game."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import lru_cache, partial
from statistics import fmean
from typing import NamedTuple

from mcnb.core.chance import Chance
from mcnb.games.million_club.engine.components import MAX_LEVEL, PAWNS, HouseRules, Industry
from mcnb.games.million_club.engine.moves import Develop, Pass, Withdraw
from mcnb.games.million_club.engine.state import State, Step
from mcnb.teach import engine, quick

ENGINE = engine("million-club")
GIFT = 12  # millions; a single one would be lost in the noise
NEVER = 1000  # more cash for a point than anyone gets
VALUES = range(2, 10)  # at level 1 nothing can be withdrawn

Rotation = type[Develop | Withdraw | Pass]

FEWEST = 6  # pairs a round, for a first result

# By round. A late gift has less time to send the game another way, so fewer pairs measure it as well.
_SHARES = {1: 1, 3: 0.3, 5: 0.2, 7: 0.15, 9: 0.1}


class Pair(NamedTuple):
    """One table played to its end twice. By seat: the cash before the gift, and the final points."""

    seed: int
    round: int
    cash: Sequence[int]
    with_gift: Sequence[int]
    without_gift: Sequence[int]

    @property
    def points_per_million(self) -> float:
        return (fmean(self.with_gift) - fmean(self.without_gift)) / GIFT


def try_gift(table: State, half: Collection[int], finish: Callable[[State], State]) -> Pair:
    """First `half` of the players get the gift, then the others.

    Both games have the same money on the table, so what it does to everyone alike cancels out.
    """
    seats = range(table.players)
    points: dict[tuple[int, bool], int] = {}
    for lucky in (set(half), set(seats) - set(half)):
        start = table.copy()
        for seat in lucky:
            start.cash[seat] += GIFT
        for seat, score in enumerate(ENGINE.scores(finish(start))):
            points[seat, seat in lucky] = score.total
    with_gift, without_gift = ([points[seat, is_lucky] for seat in seats] for is_lucky in (True, False))
    return Pair(table.chance.seed, table.round, tuple(table.cash), with_gift, without_gift)


def face_value(rules: HouseRules) -> float:
    """The points for each million that is only kept until the scoring, on average over the `purses`."""
    kept = len(purses(rules))
    poor, rich = (ENGINE.scores(_table(an_industry_worth(2), cash, rules))[0].total for cash in (0, kept))
    return (rich - poor) / kept


def purses(rules: HouseRules) -> range:
    """Each way in which cash can fall short of the next point."""
    return range(1 if rules.cash_per_point == NEVER else rules.cash_per_point)


def enough_cash(rules: HouseRules) -> int:
    """An industry for each pawn."""
    return PAWNS * rules.industry_cost


def share_short(pairs: Sequence[Pair], rules: HouseRules) -> float:
    return fmean(cash < enough_cash(rules) for pair in pairs for cash in pair.cash)


def an_industry_worth(value: int) -> Industry:
    """One that can be turned either way, with capital increases where needed."""
    level = min(value, MAX_LEVEL - 1)
    return Industry("factories", level, value - level)


def last_rotations(card: Industry, cash: int, rules: HouseRules, *rotations: Rotation) -> int:
    """The points that these rotations of `card` add, just before the scoring."""
    table = _table(card, cash, rules)
    before = ENGINE.scores(table)[0].total
    table.schedule(Step("rotation", 0, left=len(rotations)))
    for rotation in rotations:
        ENGINE.play(table, next(move for move in ENGINE.options(table) if isinstance(move, rotation)))
    return ENGINE.scores(table)[0].total - before


def average_gain(rotation: Rotation, value: int, rules: HouseRules) -> float:
    """Wealth is rounded down, so what withdrawing brings depends on the cash in hand."""
    return _average_gains(value, rules)[rotation]


@lru_cache(maxsize=128)  # each result asks again
def _average_gains(value: int, rules: HouseRules) -> dict[Rotation, float]:
    card = an_industry_worth(value)
    return {
        rotation: fmean(last_rotations(card, cash, rules, rotation) for cash in purses(rules))
        for rotation in (Develop, Withdraw, Pass)
    }


def break_even(other: Rotation, rules: HouseRules) -> int | None:
    """The lowest value at which withdrawing is on average as good as `other`."""
    is_as_good = (v for v in VALUES if average_gain(Withdraw, v, rules) >= average_gain(other, v, rules))
    return next(is_as_good, None)


def _table(card: Industry, cash: int, rules: HouseRules) -> State:
    table = State.empty(ENGINE.min_players, rules, Chance(0))
    table.add_industry(0, card)
    table.cash[0] = cash
    return table


def quotas(games: int) -> dict[int, int]:
    """How many pairs each round gets."""
    return {number: max(round(games * share), FEWEST) for number, share in _SHARES.items()}


def round_starts(bot: quick.QuickBot, table: State, last: int) -> Iterator[State]:
    """The table at the start of each round up to `last`."""
    seen = 0
    for moment in bot.moments(ENGINE, table):
        if moment.state.round > seen:
            seen = moment.state.round
            yield moment.state.copy()
        if seen == last:
            return


def pairs(bot: quick.QuickBot, rules: HouseRules, quotas: Mapping[int, int], seed: int) -> Iterator[Pair]:
    for number, game in enumerate(quick.seeds(seed, max(quotas.values()))):
        rounds = [each for each, quota in quotas.items() if number < quota]
        for table in round_starts(bot, quick.deal(ENGINE, game, rules=rules), max(rounds)):
            if table.round in rounds:
                partner = 1 + number % (table.players - 1)
                yield try_gift(table, (0, partner), partial(bot.finish, ENGINE))
