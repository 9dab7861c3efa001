"""Quick looks at a table, in coarse steps, from which move features are made."""

from functools import lru_cache

from mcnb.core.frozen import few
from mcnb.games.million_club.bots.holdings import INDEX, MOST_ROOM, Counts
from mcnb.games.million_club.engine.components import MAX_LEVEL, TYPES, HouseRules, Industry
from mcnb.games.million_club.engine.state import PAWN, Pawn, State

ByType = tuple[int, ...]

LAST = 0
# In this order, so that each is its own index in a list.
PURSES, ROOMS = (*range(7), -1), (*range(MOST_ROOM + 1), -1)
_STAGES = (LAST, 1, 2, 3, 3, 4, 4)  # by the number of rounds after this one
_PURSES = (0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5)  # by cash
_PLENTY = len(_PURSES)

# By whether the cycle is reversed: each type's supplier, and each one's customer, as indices.
CHAINS = {
    rules.reverse_cycle: [
        [INDEX[other(type)] for type in TYPES] for other in (rules.supplier, rules.customer)
    ]
    for rules in (HouseRules(), HouseRules(reverse_cycle=True))
}


def room(industries: tuple[Industry, ...], sector: str) -> int:
    """The levels that are left to develop in a sector, or in all. It is quicker than a new `Holding`."""
    levels = 0
    for card in industries:
        if not sector or card.type == sector:
            levels += MAX_LEVEL - card.level
    return levels


def stage(state: State) -> int:
    """From `LAST` in the last round up to 5 in the first ones."""
    left = len(state.rules.closed_discs) - state.round
    return _STAGES[left] if left < len(_STAGES) else 5


@few
def purse(cash: int) -> int:
    """One of `PURSES`: from -1 for a debt up to 6 for plenty."""
    return 6 if cash >= _PLENTY else _PURSES[cash] if cash >= 0 else -1


def wealth_change(state: State, seat: int, amount: int) -> int:
    """The points that `amount` would make if the game ended now."""
    cash, per_point = state.cash[seat], state.rules.cash_per_point
    return (cash + amount) // per_point - cash // per_point


@lru_cache(maxsize=512)
def markets(*cards: Counts) -> list["Market"]:
    """By type, for each seat's cards."""
    return [*map(_market, *cards)]


class Market:
    """The industries of one type, by seat."""

    def __init__(self, *cards: int) -> None:
        second, first = sorted(cards)[-2:]
        self.leads = [own - (second if own == first else first) for own in cards]  # over the best rival
        # What one more would bring as the market leader.
        self.points = [
            0 if lead < 0 else 1 if lead else own + 1 for own, lead in zip(cards, self.leads, strict=True)
        ]


_market = lru_cache(maxsize=4096)(Market)


@lru_cache(maxsize=1024)
def lacking(counts: Counts | tuple[int, ...]) -> tuple[int, ...]:
    """By kind of card: how many kinds the next full set lacks, if this is one of them, and else 0."""
    fewest = min(counts)
    return tuple([counts.count(fewest) if count == fewest else 0 for count in counts])


@lru_cache(maxsize=4096)
def empire(colonies: tuple[str, ...]) -> tuple[int, int]:
    """The number of colonies, up to ten, and of their regions."""
    return min(len(colonies), 10), len(set(colonies))


def exposure(state: State, seat: int) -> ByType:
    """What the seat's pawns on the Exchange gain if a price rises by 1."""
    if state.phase not in ("lobby", "intrigue", "placement"):
        return 0, 0, 0
    return _exposure(state.pawns["exchange"], seat, state.rules.reverse_cycle)


@lru_cache(maxsize=4096)
def _exposure(pawns: tuple[Pawn, ...], seat: int, is_reversed: bool) -> ByType:
    gains, (suppliers, _) = [0, 0, 0], CHAINS[is_reversed]
    for owner, sector in pawns:
        if owner == seat:
            gains[INDEX[sector]] += 1
            gains[suppliers[INDEX[sector]]] -= 1
    return tuple(gains)


def spare_cash(state: State, seat: int) -> int:
    """The cash that is left once the seat's pawns have bought their cards, before the Exchange pays."""
    cash, phase = state.cash[seat], state.phase
    if phase == "round-end" or phase == "industries":
        return cash
    pawns, pawn = state.pawns, PAWN[seat][""]
    if phase in ("placement", "lobby", "intrigue"):
        cash -= state.rules.colony_cost * pawns["colonies"].count(pawn)
    return cash - state.rules.industry_cost * pawns["industries"].count(pawn)
