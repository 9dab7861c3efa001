"""The rules of thumb by which `standard` rates its options, in points."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import pairwise
from math import comb
from operator import mul
from typing import Any

from mcnb.games.million_club.bots.worth import Worth
from mcnb.games.million_club.engine import moves
from mcnb.games.million_club.engine.components import SECTOR_DISCS, TYPES
from mcnb.games.million_club.engine.rules import rounds
from mcnb.games.million_club.engine.state import Pawn, State

JOINING = 0.2  # the chance that a rival's pawn still to be placed comes to a given disc
# A first pawn in the Lobby is credited with these shares of what a second could add:
FOLLOW_UP = 0.5  # to its rotations, which it would square
BACKUP = 0.7  # to its hold on the Lobbyist

Placement = tuple[float, float]  # what a pawn brings by its action, and by its chance of the privilege


class Rater:
    """Rates the options of the player to move."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.step = state.agenda[-1]
        self.seat = self.step.seat
        self.worth = Worth(state, self.seat)
        self.unplaced = tuple(state.unplaced_pawns()) if state.phase == "placement" else ()
        self._placements: dict[str, dict[str, Placement]] = {}  # by disc and sector
        self._card_gains: dict[str, list[float]] = {}  # by deck, sorted

    def rate(self, move: Any) -> float:
        worth, state = self.worth, self.state
        match type(move):  # far quicker than patterns of classes
            case moves.Place | moves.Relocate:
                action, privilege = self.placement(move.disc, move.sector)
                return action + privilege
            case moves.Develop if self.step.kind == "unfair-competition":
                return worth.unfair_competition(move.industry.type)
            case moves.Develop | moves.Boost:
                return worth.develop(move.industry)
            case moves.Withdraw:
                return worth.withdraw(move.industry, self.step.left)
            case moves.Pass:
                return 0.0
            case moves.Buy:
                return worth.new_card(move.card) - worth.spending(self.price)
            case moves.Discard:
                return 0.001 * state.hand.count(move.card) - 0.01
            case moves.Pick:
                return worth.intrigue(move.intrigue)
            case moves.Dump:
                return worth.dump(move.industry, move.rival, move.target)
            case moves.Takeover:
                return worth.takeover(move.rival, move.industry)
            case moves.Inspect:
                colonies: tuple[str, ...] = state.colonies[move.rival]
                return len(set(colonies)) / 10 + len(colonies)
            case moves.SwapColonies:
                return worth.new_colonies(move.mine)[move.theirs]
            case moves.Lower:
                return float(move.industry.value)
            case moves.Choose:
                return worth.new_card(move.card)
        return float(move.player == self.seat)

    @property
    def price(self) -> int:
        """Of the cards on offer."""
        rules = self.state.rules
        return rules.contract_cost if self.step.kind == "buy-contract" else rules.card_cost(self.state.phase)

    # Placing a pawn

    def placement(self, disc: str, sector: str) -> Placement:
        if disc not in self._placements:
            self._placements[disc] = self._on_disc(disc)
        return self._placements[disc][sector]

    def _on_disc(self, disc: str) -> dict[str, Placement]:
        state, worth, chance = self.state, self.worth, 0.0
        if state.rules.has_privilege(disc):
            chance = _privilege_gain(disc, state.pawns[disc], self.seat, worth.rivals, self.unplaced)
        if disc == "lobby":
            return self._lobby(chance)
        if disc == "exchange":
            return self._exchange(chance)
        cards = round((len(self.unplaced) - self.unplaced.count(self.seat)) / 4) + 2  # when it gets the hand
        if disc == "intrigue":
            intrigues = worth.intrigues()
            return {"": (_best_of(sorted(intrigues), cards), chance * (sum(intrigues) / len(intrigues)))}
        return {"": (self.purchase(disc, cards, 1), chance and chance * self.purchase(disc, 1, 2))}

    def _lobby(self, chance: float) -> dict[str, Placement]:
        privilege = 0.0
        if chance:  # a whole extra action, chosen after everyone has placed
            ratings = []
            for disc, sector, _ in rounds.placements(self.state, self.step):
                if disc != "lobby":
                    action, its_privilege = self.placement(disc, sector)
                    ratings.append(action + its_privilege)
            privilege = chance * max(ratings) if ratings else 0.0
        return {sector: (self._rotations(sector), privilege) for sector in TYPES}

    def _rotations(self, sector: str) -> float:
        worth, owners, points = self.worth, self.state.pawns_in("lobby", sector), 0.0
        own, pawns = owners.count(self.seat), len(owners)
        if worth.holding.cards[sector]:
            after = worth.rotations(sector, (own + 1) * (pawns + 1))
            points = after - worth.rotations(sector, own * pawns) if own else after
            if self.unplaced.count(self.seat) > 1:
                pair = worth.rotations(sector, 2 * (pawns + 2)) - after
                points += FOLLOW_UP * max(pair - points, 0.0)
        gift = (pawns - own) / len(worth.rivals)  # each rival's pawn there gains a rotation
        return points - 0.5 * gift

    def _exchange(self, chance: float) -> dict[str, Placement]:
        state, worth = self.state, self.worth
        margins = {sector: state.margin(sector) for sector in TYPES}
        in_lobby = [pawn.sector for pawn in state.pawns["lobby"]] if state.is_to_come("lobby") else []
        budget = self.budget("industries")
        nets = margins
        if chance and state.rules.own:
            nets = {sector: state.net_gain(self.seat, margin) for sector, margin in margins.items()}
        offers = worth.takeovers(budget + max(nets.values())) if chance else []
        placements = {}
        for sector, margin in margins.items():
            # How the rotations still to come may move the margin.
            shift = 0.5 * (in_lobby.count(sector) ** 2 - in_lobby.count(state.rules.supplier(sector)) ** 2)
            takeover = 0.0
            for cost, points in offers:
                if points > takeover and cost <= budget + nets[sector]:
                    takeover = points
            hoped = margin + shift
            if state.rules.own:
                hoped = state.net_gain(self.seat, int(hoped)) + hoped - int(hoped)
            placements[sector] = worth.cash(hoped), chance * takeover
        return placements

    def purchase(self, deck: str, cards: int, count: int) -> float:
        """The `count`-th more card from `deck`, as the best of a hand of `cards`."""
        worth, cost = self.worth, self.state.rules.card_cost(deck)
        if self.budget(deck) < count * cost:
            return 0.0
        if deck not in self._card_gains:
            spent, left = worth.spending(cost), self.state.unowned(deck)
            new = worth.new_colonies() if deck == "colonies" else worth.new_industries()
            gains = [points - spent if points > spent else 0.0 for card, points in new.items() if left[card]]
            self._card_gains[deck] = sorted(gains)
        return _best_of(self._card_gains[deck], cards, copies=3)

    def budget(self, deck: str) -> int:
        """The cash that will be free when `deck` is drafted."""
        state, worth, payout = self.state, self.worth, 0
        if deck == "industries" and worth.exchange_sectors:
            payout = state.net(self.seat, sum(map(state.margin, worth.exchange_sectors)))
        return worth.money + payout - worth.committed


@lru_cache(maxsize=16384)
def _privilege_gain(
    disc: str, pawns: tuple[Pawn, ...], seat: int, rivals: tuple[int, ...], unplaced: tuple[int, ...]
) -> float:
    """What one more pawn among the `pawns` on a disc adds to the rough chance of holding its privilege."""
    owners = [pawn.seat for pawn in pawns]

    def chance_with(added: int) -> float:
        own, chance = owners.count(seat) + added, 1.0
        free_seats = 99 if disc in SECTOR_DISCS else len(rivals) + 1 - len(owners) - added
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
