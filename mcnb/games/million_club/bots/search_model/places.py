"""What speaks for or against each place for a pawn. Weights that go by the same figures are added up once.

`funds` is the `purse` of a seat's budget, `cards` how many it can afford, and `room` its `room_to_lobby`.
"""

from functools import lru_cache, partial

from mcnb.core.frozen import Lookup
from mcnb.core.search_model import MoveWeights
from mcnb.games.million_club.bots.holdings import clip
from mcnb.games.million_club.bots.search_model import glance
from mcnb.games.million_club.bots.search_model.glance import CHAINS, LAST, PURSES, ROOMS, purse
from mcnb.games.million_club.bots.search_model.standing import Standing
from mcnb.games.million_club.engine.components import PAWNS

LOBBYIST = -1  # the turn that follows all placements
SMALL_LOSS = -2  # a margin that the privilege may make up for
MOST_CARDS = 3

_LATER = (0, 1, 2, 2, 3, 3, 3, 4, 4, 4, 4, 4)  # by the number of pawns that are placed after this one
_NO_PURSE = -2

ByRoom = list[float]
ByFunds = list[float]


@lru_cache(maxsize=64)
def turns(weights: MoveWeights, players: int, is_reversed: bool, stage: int) -> list["Turn"]:
    """By the number of pawns that are placed already, and then the `LOBBYIST`'s."""
    to_come = reversed(range(PAWNS * players))
    timings = [*((_LATER[pawns], pawns >= players) for pawns in to_come), (LOBBYIST, False)]
    by_timing = {each: Turn(weights, players, is_reversed, stage, *each) for each in set(timings)}
    return [by_timing[each] for each in timings]


class Turn:
    """When a pawn is placed. `again` is whether its seat has another to place."""

    def __init__(
        self, weights: MoveWeights, players: int, is_reversed: bool, stage: int, later: int, again: bool
    ) -> None:
        self.weights, self.players, self.stage, self.later, self.again = weights, players, stage, later, again
        self.suppliers, _ = CHAINS[is_reversed]
        # By the seat's standing on the disc.
        self.lobby, self.exchange = (
            Lookup(partial(self._race, "lobby")),
            Lookup(partial(self._race, "exchange")),
        )
        self.intrigue, self.colonies = Lookup(self._intrigue), Lookup(self._colonies)
        self.industries = Lookup(self._industries)
        # What more counts in a sector of the Lobby, and in one of the Exchange.
        self.company = _company(weights, players, is_reversed, again)
        self.gain, self.loss = _gains(weights, stage, again), Lookup(self._loss)
        self.rises, self.block, self.takeover = (
            Lookup(self._rises),
            Lookup(self._block),
            Lookup(self._takeover),
        )

    def _race(self, disc: str, here: Standing) -> float:
        """For the disc's privilege."""
        return (
            self.weights["race", disc, here.mine, here.most, here.is_open, self.later, self.again]
            + self.weights[
                "race-players", disc, clip(here.mine - here.most, -2, 1), here.is_open, self.players
            ]
        )

    def _intrigue(self, here: Standing) -> ByFunds:
        weights = self.weights
        for_pawns = self._race("intrigue", here) + weights["intrigue-seat", self.players, here.pawns]
        return [for_pawns + weights["intrigue-funds", funds, self.stage, here.is_ahead] for funds in PURSES]

    def _colonies(self, here: Standing) -> list[ByFunds]:
        """By cards. With any, the seat's `empire` counts too."""
        no_cash = self.weights["colonies-no-cash", here.is_ahead, self.again, here.mine]
        return [[no_cash] * len(PURSES), *self._draft("colonies", here)]

    def _industries(self, here: Standing) -> list[ByFunds]:
        """By cards. With any, `one_more_industry` counts too."""
        weights, is_early = self.weights, self.stage > 2
        no_cash = [
            weights["industries-no-cash", here.is_ahead, self.again, funds, is_early] for funds in PURSES
        ]
        return [no_cash, *self._draft("industries", here)]

    def _draft(self, disc: str, here: Standing) -> list[ByFunds]:
        weights, by_cards = self.weights, []
        for_pawns = self._race(disc, here) + weights[f"{disc}-players", self.players, self.stage]
        by_funds = [for_pawns + weights[f"{disc}-funds", funds, self.stage, self.again] for funds in PURSES]
        for cards in range(1, MOST_CARDS + 1):
            for_cards = weights[f"{disc}-cards", cards, here.is_ahead, self.later > 0]
            by_cards.append([for_cards + for_funds for for_funds in by_funds])
        return by_cards

    def _loss(self, paid: int) -> float:
        weights = self.weights
        return (
            weights["exchange-loss", min(paid, 20) // 2, self.again]
            + weights["exchange-loss-when", self.stage]
        )

    def _rises(self, lobby: Standing) -> list[float]:
        """By sector: for what the pawns in the Lobby will do to its margin."""
        pawns = [own + others for own, others in zip(lobby.own, lobby.others, strict=True)]
        rises = [
            clip(pawns[sector] - pawns[supplier], -2, 2) for sector, supplier in enumerate(self.suppliers)
        ]
        return [self.weights["exchange-rise", 0 if self.later == LOBBYIST else r, self.later] for r in rises]

    def _block(self, cash: int | None) -> float:
        """For the cash of a rival whom the pawn would keep from the privilege, if there is one."""
        stopped = _NO_PURSE if cash is None else purse(cash)
        return self.weights["exchange-block", stopped, self.players > 3, self.later > 0]

    def _takeover(self, cash: int | None) -> float:
        """For the seat's own, if the pawn would win the privilege."""
        funds = _NO_PURSE if cash is None else purse(cash)
        return self.weights["exchange-takeover", funds, self.later, self.stage > 2]


@lru_cache(maxsize=32)
def _company(
    weights: MoveWeights, players: int, is_reversed: bool, again: bool
) -> Lookup[tuple[Standing, Standing], list[ByRoom]]:
    """By the standings in the Lobby and at the Exchange, and by sector."""
    _, customers = CHAINS[is_reversed]

    def in_a_sector(pawns: tuple[int, int, int, int]) -> ByRoom:
        mine, others, exposure, rivals_exposure = pawns
        return [
            weights["lobby-room", mine, others, room, again]
            + weights["lobby-company", mine, others, room > 1, players]
            + weights["lobby-price", exposure, mine + others, min(room, 2)]
            + weights["lobby-rivals", rivals_exposure, min(room, 1)]
            for room in ROOMS
        ]

    def by_sector(standings: tuple[Standing, Standing]) -> list[ByRoom]:
        lobby, exchange = standings
        own, others = exchange.own, exchange.others
        return [
            by_pawns[lobby.own[i], lobby.others[i], own[i] - own[customer], others[i] - others[customer]]
            for i, customer in enumerate(customers)
        ]

    by_pawns = Lookup(in_a_sector)
    return Lookup(by_sector)


@lru_cache(maxsize=32)
def means(weights: MoveWeights, stage: int) -> Lookup[int, list[ByRoom]]:
    """By the margin of a sector of the Lobby, and by funds."""

    def by_funds(size: int) -> list[ByRoom]:
        return [
            [
                weights["lobby-funds", min(room, 1), stage, funds]
                + weights["lobby-margin", size, stage == LAST, room > 0]
                for room in ROOMS
            ]
            for funds in PURSES
        ]

    by_size = Lookup(by_funds)
    return Lookup(lambda margin: by_size[clip(margin // 4, -2, 3)])


@lru_cache(maxsize=32)
def _gains(weights: MoveWeights, stage: int, again: bool) -> Lookup[int, ByFunds]:
    """By a margin at the Exchange that is a `SMALL_LOSS` at worst."""

    def by_funds(margin: int) -> ByFunds:
        size, time = min(margin // 4, 2), min(stage, 2)
        for_margin = (
            weights["exchange-margin", min(margin, 24), stage == LAST]
            + weights["exchange-stage", min(margin // 3, 5), stage]
        )
        return [for_margin + weights["exchange-funds", size, funds, time, again] for funds in PURSES]

    return Lookup(by_funds)


@lru_cache(maxsize=4096)
def empire(weights: MoveWeights, colonies: tuple[str, ...]) -> float:
    return weights["colonies-owned", *glance.empire(colonies)]


@lru_cache(maxsize=1024)
def one_more_industry(
    weights: MoveWeights, stage: int, all_room: int, points: int, fills_a_set: bool
) -> float:
    """`points` are the most that it can bring as a market leader."""
    return (
        weights["industries-room", min(all_room // 2, 4), stage]
        + weights["industries-bonus", min(points, 4), fills_a_set, min(stage, 2)]
    )
