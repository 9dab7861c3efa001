"""What the cards on the table mean for one seat, money aside.

They stay as they are while pawns are placed, so what its first pawn has needed is kept for its second.
"""

from functools import lru_cache

from mcnb.games.million_club.bots import bonuses
from mcnb.games.million_club.bots.holdings import INDEX, cards_of, clip, highest, holding
from mcnb.games.million_club.engine.components import MAX_LEVEL, MIN_LEVEL, TYPES, Industry

_LEVELS = MAX_LEVEL - MIN_LEVEL  # that a new card can rise
_NO_CARDS = bytes(len(TYPES))


class Cards:
    """It is shared. `colonies` are given only so that the `purchases` kept here fit them."""

    def __init__(
        self,
        industries: tuple[tuple[Industry, ...], ...],
        colonies: bonuses.Colonies,
        seat: int,
        rounds_left: int,
        future: float,
    ) -> None:
        self._industries, self._seat, self._future = industries, seat, future
        self._rivals = [*map(holding, industries)]
        self._counts = counts = [*map(cards_of, self._rivals)]  # by seat, but for its own
        self._own = own = self._rivals.pop(seat)
        counts[seat] = _NO_CARDS
        self._most = highest(counts)
        self._gains = bonuses.industry_gains(own.cards, self._most, len(self._rivals), future)
        # By type: a level-1 card, whose three free levels give spare rotations something to do.
        spare = 0.35 * clip(2 * rounds_left + 1 - own.all_room, 0, _LEVELS)
        self.new_industries = {type: 1 + gain + spare for type, gain in self._gains.items()}
        self.purchases: dict[tuple[str, float], list[float]] = {}  # by deck and the points that a card costs
        self._trades: dict[tuple[str, int, str | None], float] = {}  # each `gain` that took some work
        self._prizes: dict[int, tuple[float, Industry]] = {}

    def gain(self, gained: str, rival: int, given: str | None = None) -> float:
        """For the bonuses, if the `rival` loses an industry of that type to it, perhaps for one `given`."""
        counts, own, most = self._counts, self._own.cards, self._most
        if not given and counts[rival][INDEX[gained]] < most[INDEX[gained]]:
            return self._gains[gained]
        if (known := self._trades.get((gained, rival, given))) is not None:
            return known
        counts = counts.copy()
        counts[rival] = bonuses.traded(counts[rival], given, gained)
        later = bonuses.traded(own, gained, given)
        change = bonuses.change(own, most, later, highest(counts), len(self._rivals), self._future)
        self._trades[gained, rival, given] = change
        return change

    def victims(self, type: str) -> int:
        """The rivals with an industry of that type that can be lowered."""
        count, index = 0, INDEX[type]
        for theirs in self._rivals:
            count += theirs.room[index] < theirs.cards[index] * _LEVELS
        return count

    def can_dump_upwards(self) -> bool:
        one_more = {card.value + 1 for card in self._industries[self._seat]}
        for owner, industries in enumerate(self._industries):
            for card in industries if owner != self._seat else ():
                if card.value in one_more:
                    return True
        return False

    def prizes(self) -> dict[int, tuple[float, Industry]]:
        """By value: the most that a rival's industry would do for the bonuses, and that card."""
        if not self._prizes:
            self._prizes = self._best_by_value()
        return self._prizes

    def _best_by_value(self) -> dict[int, tuple[float, Industry]]:
        best: dict[int, tuple[float, Industry]] = {}
        for owner, industries in enumerate(self._industries):
            type, gain = "", 0.0
            for card in industries if owner != self._seat else ():
                if card.type != type:  # they are sorted by type
                    type, gain = card.type, self.gain(card.type, owner)
                if (value := card.value) not in best or gain > best[value][0]:
                    best[value] = gain, card
        return best


cards = lru_cache(maxsize=32)(Cards)
