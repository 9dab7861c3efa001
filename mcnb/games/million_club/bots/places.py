"""What a pawn would bring on each place that is open to it, in points."""

from collections.abc import Collection, Sequence
from functools import cache, lru_cache
from itertools import pairwise
from math import comb
from operator import mul

from mcnb.games.million_club.bots.holdings import INDEX
from mcnb.games.million_club.bots.worth import Worth
from mcnb.games.million_club.engine.components import SECTOR_DISCS, TYPES
from mcnb.games.million_club.engine.moves import Place
from mcnb.games.million_club.engine.rules import rounds
from mcnb.games.million_club.engine.state import Pawn

JOINING = 0.2  # the chance that a rival's pawn still to be placed comes to a given disc
# A first pawn in the Lobby is credited with these shares of what a second could add:
FOLLOW_UP = 0.5  # to its rotations, which it would square
BACKUP = 0.7  # to its hold on the Lobbyist

Placement = tuple[float, float]  # what a pawn brings by its action, and by its chance of the privilege


class Places(dict[tuple[str, str], Placement]):
    """By disc and sector, for the player to move. The privileges of the discs `forgotten` count nothing."""

    __slots__ = ("forgotten", "seat", "state", "unplaced", "worth")

    def __init__(self, worth: Worth, forgotten: Collection[str]) -> None:
        self.worth = worth
        self.state = state = worth.state
        self.seat = worth.seat
        self.forgotten = forgotten
        self.unplaced = unplaced = tuple(state.unplaced_pawns()) if state.phase == "placement" else ()
        hand = round((len(unplaced) - unplaced.count(self.seat)) / 4) + 2  # its cards, when the seat gets it
        discs = _discs(rounds.placements(state, state.agenda[-1]))
        if "intrigue" in discs:
            self._intrigue(hand)
        for deck in ("colonies", "industries"):
            if deck in discs:
                self._draft(deck, hand)
        if "exchange" in discs:
            self._exchange()
        if "lobby" in discs and state.phase == "placement":
            self._lobby()

    def _chance(self, disc: str) -> float:
        """What the pawn adds to the chance of the privilege."""
        if disc in self.forgotten or not self.state.rules.has_privilege(disc):
            return 0.0
        return _privilege_gain(disc, self.state.pawns[disc], self.seat, self.worth.rivals + 1, self.unplaced)

    def _intrigue(self, hand: int) -> None:
        points = self.worth.intrigues()
        privilege = self._chance("intrigue") * (sum(points) / len(points))
        self["intrigue", ""] = _best_of(sorted(points), hand), privilege

    def _draft(self, deck: str, hand: int) -> None:
        """The privilege is a second card, without a choice."""
        budget, cost = self.worth.budget(deck), self.state.rules.card_cost(deck)
        action = privilege = 0.0
        if budget >= cost:
            gains = self.worth.purchases(deck)
            action = _best_of(gains, hand, copies=3)
            if budget >= 2 * cost and (chance := self._chance(deck)):
                privilege = chance * _best_of(gains, 1, copies=3)
        self[deck, ""] = action, privilege

    def _exchange(self) -> None:
        state, worth, chance = self.state, self.worth, self._chance("exchange")
        nets = margins = {sector: state.margin(sector) for sector in TYPES}
        in_lobby = [pawn.sector for pawn in state.pawns["lobby"]]
        if in_lobby and not state.is_to_come("lobby"):
            in_lobby = []
        budget, offers = 0, []
        if chance:
            if state.rules.own:
                nets = {sector: state.net_gain(self.seat, margin) for sector, margin in margins.items()}
            budget = worth.budget("industries")
            offers = worth.takeovers(budget + max(nets.values()))
        for sector, margin in margins.items():
            hoped: float = margin
            if in_lobby:  # the rotations still to come may move the margin
                hoped += 0.5 * (
                    in_lobby.count(sector) ** 2 - in_lobby.count(state.rules.supplier(sector)) ** 2
                )
            if state.rules.own:
                hoped = state.net_gain(self.seat, int(hoped)) + hoped - int(hoped)
            takeover = 0.0
            for cost, points in offers:
                if points > takeover and cost <= budget + nets[sector]:
                    takeover = points
            self["exchange", sector] = worth.cash(hoped), chance * takeover

    def _lobby(self) -> None:
        """It comes last, since its privilege is a whole extra action on the best of the other places."""
        chance = self._chance("lobby")
        privilege = chance * max(map(sum, self.values())) if chance and self else 0.0
        worth, has_another = self.worth, self.unplaced.count(self.seat) > 1
        for sector, (own, pawns) in _in_sectors(self.state.pawns["lobby"], self.seat).items():
            points = 0.0
            if worth.holding.cards[INDEX[sector]]:
                after = worth.rotations(sector, (own + 1) * (pawns + 1))
                points = after - worth.rotations(sector, own * pawns) if own else after
                if has_another and (more := worth.rotations(sector, 2 * (pawns + 2)) - after - points) > 0:
                    points += FOLLOW_UP * more
            gift = (pawns - own) / worth.rivals  # each rival's pawn there gains a rotation
            self["lobby", sector] = points - 0.5 * gift, privilege


@cache
def _discs(places: tuple[Place, ...]) -> frozenset[str]:
    return frozenset(place.disc for place in places)


@lru_cache(maxsize=1024)
def _in_sectors(pawns: tuple[Pawn, ...], seat: int) -> dict[str, tuple[int, int]]:
    """By sector: the pawns of `seat`, and all."""
    sectors = [pawn.sector for pawn in pawns]
    return {sector: (pawns.count(Pawn(seat, sector)), sectors.count(sector)) for sector in TYPES}


@lru_cache(maxsize=16384)
def _privilege_gain(
    disc: str, pawns: tuple[Pawn, ...], seat: int, players: int, unplaced: tuple[int, ...]
) -> float:
    """What one more pawn among the `pawns` on a disc adds to the rough chance of holding its privilege."""
    owners, rivals = [pawn.seat for pawn in pawns], [*range(seat + 1, players), *range(seat)]

    def chance_with(added: int) -> float:
        own, chance = owners.count(seat) + added, 1.0
        free_seats = 99 if disc in SECTOR_DISCS else players - len(owners) - added
        for rival in rivals:
            missing, to_come = own - owners.count(rival), unplaced.count(rival)
            if missing <= 0:
                return 0.0
            if missing <= to_come and missing <= free_seats:
                chance *= 1 - comb(to_come, missing) * JOINING**missing
        return chance

    held, gained = chance_with(0), chance_with(1)
    if gained <= held:
        return 0.0
    if disc == "lobby" and unplaced.count(seat) > 1:
        gained += BACKUP * (chance_with(2) - gained)
    return gained - held


def _best_of(ranked: Sequence[float], cards: int, copies: int = 1) -> float:
    """The expected best of a hand of `cards`, drawn from so many `copies` of each of these sorted values."""
    return sum(map(mul, ranked, _chances(len(ranked), cards, copies)), 0.0)


@cache
def _chances(kinds: int, cards: int, copies: int) -> list[float]:
    """That each kind, from the worst, is the best in the hand."""
    size = min(cards, kinds * copies)
    hands = [comb(kind * copies, size) for kind in range(kinds + 1)]  # with only so many of the worst kinds
    return [(more - fewer) / hands[-1] for fewer, more in pairwise(hands)]
