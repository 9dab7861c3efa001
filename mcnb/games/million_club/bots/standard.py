"""The bot `standard`: it rates each option by rules of thumb, and says what spoke for the best."""

from functools import cached_property
from math import comb

from mcnb.core.game import View
from mcnb.core.text import Text
from mcnb.games.million_club.bots.worth import Worth
from mcnb.games.million_club.engine import words
from mcnb.games.million_club.engine.components import DECKS, SECTOR_DISCS
from mcnb.games.million_club.engine.moves import (
    Boost,
    Buy,
    Choose,
    Develop,
    Discard,
    Dump,
    Inspect,
    Lower,
    Move,
    Pick,
    Place,
    Relocate,
    Start,
    SwapColonies,
    Takeover,
    Withdraw,
)
from mcnb.games.million_club.engine.rules import rounds
from mcnb.games.million_club.engine.state import State
from mcnb.games.million_club.engine.words import Names, say, word

Rating = tuple[float, Text]

JOINING = 0.2  # the chance that a rival's pawn still to be placed comes to a given disc
# A first pawn in the Lobby is credited with these shares of what a second could add:
FOLLOW_UP = 0.5  # to its rotations, which it would square
BACKUP = 0.7  # to its hold on the Lobbyist


def best_moves(view: View) -> dict[str, Text]:
    rater = Rater(view.state, view.spoken_names)
    ratings = {text: rater.rate(move) for text, move in view.moves.items()}
    best = max(points for points, _ in ratings.values())
    return {text: reason for text, (points, reason) in ratings.items() if points > best - 1e-9}


class Rater:
    """Rates the options of the player to move. A reason never names the player's cash."""

    def __init__(self, state: State, names: Names) -> None:
        self.state, self.names = state, names
        self.step = state.agenda[-1]
        self.seat = self.step.seat
        self.worth = Worth(state, self.seat)
        self.unplaced = state.unplaced_pawns()

    def rate(self, move: Move) -> Rating:
        worth, state = self.worth, self.state
        match move:
            case Place(disc, sector) | Relocate(_, disc, sector):
                return self.placement(disc, sector)
            case Develop(card) if self.step.kind == "unfair-competition":
                return worth.unfair_competition(card), say("reason.unfair", type=word(card.type))
            case Develop(card):
                helps = worth.price_effect(card.type, +1) > 0
                return worth.develop(card), say(
                    "reason.develop-margin" if helps else "reason.develop", type=word(card.type)
                )
            case Withdraw(card):
                return worth.withdraw(card, self.step.left), say("reason.withdraw", amount=card.value)
            case Pick(name):
                points = worth.intrigue(name)
                return points, say("reason.pick", card=word(name), points=round(float(points), 1))
            case Boost(card):
                return worth.develop(card), say("reason.boost", card=words.industry(card))
            case Inspect(rival):
                choice = len(set(state.colonies[rival])) / 10 + len(state.colonies[rival])
                return choice, say("reason.inspect", rival=self.names[rival])
            case SwapColonies(mine, theirs):
                return worth.new_colony(theirs, mine), say(
                    "reason.swap", mine=word(mine), theirs=word(theirs)
                )
            case Lower(rival, card):
                return card.value, say("reason.lower", rival=self.names[rival])
            case Dump(card, rival, target):
                key = "reason.dump-value" if target.value > card.value else "reason.dump-sets"
                return worth.dump(card, rival, target), say(key, card=words.industry(target))
            case Takeover(rival, card):
                cost = state.rules.takeover_cost(card)
                return worth.takeover(rival, card), say(
                    "reason.takeover", card=words.industry(card), cost=cost
                )
            case Buy(name):
                is_contract = self.step.kind == "buy-contract"
                cost = state.rules.contract_cost if is_contract else state.rules.card_cost(state.phase)
                points = worth.new_card(name)
                return points - worth.spending(cost), say(
                    "reason.buy", card=word(name), points=round(points, 1), cost=cost
                )
            case Discard(name):
                return 0.001 * state.hand.count(name) - 0.01, say("reason.discard")
            case Choose(name):
                return worth.new_card(name), say("reason.choose", card=word(name))
            case Start(player):
                return float(player == self.seat), say("reason.start")
        return 0.0, say("reason.pass")

    def placement(self, disc: str, sector: str) -> Rating:
        action, reason = self.action(disc, sector)
        held, gained = self.privilege_chance(disc, 0), self.privilege_chance(disc, 1)
        if gained <= held:
            return action, reason
        if disc == "lobby" and self.unplaced.count(self.seat) > 1:
            gained += BACKUP * (self.privilege_chance(disc, 2) - gained)
        privilege = (gained - held) * self.privilege(disc, sector)
        if privilege > max(action, 0.0):
            reason = say(f"reason.privilege.{disc}")
        return action + privilege, reason

    def action(self, disc: str, sector: str) -> Rating:
        """What the pawn itself would bring."""
        state, worth = self.state, self.worth
        if disc == "lobby":
            owners = state.pawns_in(disc, sector)
            own = owners.count(self.seat)
            before, after = own * len(owners), (own + 1) * (len(owners) + 1)
            points = worth.rotations(sector, after) - worth.rotations(sector, before)
            if self.unplaced.count(self.seat) > 1:
                pair = worth.rotations(sector, 2 * (len(owners) + 2)) - worth.rotations(sector, after)
                points += FOLLOW_UP * max(pair - points, 0.0)
            gift = (len(owners) - own) / len(worth.rivals)  # each rival's pawn there gains a rotation
            return points - 0.5 * gift, say("reason.lobby", count=after - before, type=word(sector))
        if disc == "exchange":
            margin = state.margin(sector) + self.lobby_shift(sector)
            return worth.cash(margin), say("reason.exchange", type=word(sector), margin=state.margin(sector))
        # In the hand when it reaches this seat.
        cards = round(sum(seat != self.seat for seat in self.unplaced) / 4) + 2
        if disc == "intrigue":
            return _best_of(worth.intrigues, cards), say("reason.intrigue", seat=len(state.pawns[disc]) + 1)
        return self.purchase(disc, cards, 1), say(f"reason.{disc}", cost=state.rules.card_cost(disc))

    def purchase(self, deck: str, cards: int, count: int) -> float:
        """The `count`-th more card from `deck`, as the best of a hand of `cards`."""
        cost, left = self.state.rules.card_cost(deck), self.state.unowned(deck)
        if self.budget(deck) < count * cost or not any(left.values()):
            return 0.0
        gains = [
            max(self.worth.new_card(card) - self.worth.spending(cost), 0.0)
            for card in DECKS[deck].cards
            if left[card]
        ]
        return _best_of(gains * 3, cards)

    def budget(self, deck: str) -> int:
        """The cash that will be free when `deck` is drafted."""
        worth = self.worth
        payout = sum(map(self.state.margin, worth.exchange_sectors)) if deck == "industries" else 0
        return worth.money + payout - worth.committed

    def lobby_shift(self, sector: str) -> float:
        """How the rotations still to come may move a margin."""
        if not self.state.is_to_come("lobby"):
            return 0.0
        supplier = self.state.rules.supplier(sector)
        rises = [len(self.state.pawns_in("lobby", type)) ** 2 for type in (sector, supplier)]
        return 0.5 * (rises[0] - rises[1])

    def privilege_chance(self, disc: str, added: int) -> float:
        """A rough chance of holding the privilege with `added` more pawns on the disc."""
        counts = self.state.pawn_counts(disc)
        own = counts[self.seat] + added
        if not self.state.rules.has_privilege(disc) or not own:
            return 0.0
        free_seats = 99 if disc in SECTOR_DISCS else self.state.players - sum(counts) - added
        chance = 1.0
        for rival in self.worth.rivals:
            missing = own - counts[rival]
            pawns = self.unplaced.count(rival)
            if missing <= 0:
                return 0.0
            if missing <= min(pawns, free_seats):
                chance *= 1 - comb(pawns, missing) * JOINING**missing
        return chance

    def privilege(self, disc: str, sector: str) -> float:
        worth = self.worth
        if disc == "lobby":  # a whole extra action, chosen after everyone has placed
            places = [place for place in rounds.placements(self.state, self.step) if place.disc != "lobby"]
            return max((self.placement(place.disc, place.sector)[0] for place in places), default=0.0)
        if disc == "intrigue":
            return sum(worth.intrigues) / len(worth.intrigues)
        if disc == "exchange":
            cash = self.budget("industries") + self.state.margin(sector)
            offers = self.takeover_offers
            return max((points for cost, points in offers if cost <= cash), default=0.0)
        return self.purchase(disc, 1, 2)

    @cached_property
    def takeover_offers(self) -> list[tuple[int, float]]:
        state = self.state
        return [
            (state.rules.takeover_cost(card), max(self.worth.takeover(rival, card), 0.0))
            for rival in self.worth.rivals
            for card in dict.fromkeys(state.industries[rival])
        ]


def _best_of(values: list[float], cards: int) -> float:
    """The expected best of a hand of `cards` drawn from `values`."""
    size = min(cards, len(values))
    ranked = sorted(values)
    return sum(value * comb(below, size - 1) for below, value in enumerate(ranked)) / comb(len(values), size)
