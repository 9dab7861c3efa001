"""The habits in the decisions that come up while the discs resolve."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from mcnb.core.frozen import Lookup, few
from mcnb.core.search_model import MoveWeights
from mcnb.games.million_club.bots.holdings import INDEX, Counts, cards_of, clip, holding, region_counts
from mcnb.games.million_club.bots.search_model import glance
from mcnb.games.million_club.bots.search_model.glance import LAST, PURSES, ByType, purse
from mcnb.games.million_club.engine import moves
from mcnb.games.million_club.engine.components import MAX_LEVEL, REGIONS
from mcnb.games.million_club.engine.moves import Develop, Discard, Pass, Withdraw
from mcnb.games.million_club.engine.rules import intrigue
from mcnb.games.million_club.engine.state import State

Rotation = Develop | Withdraw | Pass
Taking = Sequence[moves.Buy | moves.Choose | Discard | Pass]


class Acting:
    def __init__(self, weights: MoveWeights, *, remembers: bool) -> None:
        self.weights = weights
        keep = lru_cache(maxsize=1024) if remembers else lambda method: method
        self._gaining, self._losing = keep(self._gains), keep(self._losses)
        self._no_colony, self._no_industry = weights["no-colony",], weights["no-industry",]

    def rotations(self, state: State, options: Sequence[Rotation]) -> list[float]:
        step, stage, weights = state.agenda[-1], glance.stage(state), self.weights
        seat, left, at_end = step.seat, step.left, state.phase == "round-end"
        if at_end and stage == LAST:
            per_point = state.rules.cash_per_point
            return [*map(_last_rotations(weights, state.cash[seat] % per_point, per_point), options)]
        funds, on_one_card = purse(glance.spare_cash(state, seat)), left if step.kind == "expansion" else 0
        by_move = _rotations(weights, stage, at_end, on_one_card, funds < 1, glance.exposure(state, seat))
        idle = left - glance.room(state.industries[seat], step.sector)
        for_withdrawing, likings = _withdrawing(weights, stage, at_end, left > 1)[idle][funds], []
        for move in options:
            likings.append(by_move[move] + for_withdrawing if type(move) is Withdraw else by_move[move])
        return likings

    def picks(self, state: State, options: Sequence[moves.Pick]) -> list[float]:
        seat, likings = state.agenda[-1].seat, []
        funds, room = purse(glance.spare_cash(state, seat)), holding(state.industries[seat]).all_room
        weights, players, stage = self.weights, len(state.cash), glance.stage(state)
        for move in options:
            fit = room if room < 3 else 3
            if move.intrigue == "colonial-unrest":
                _, fit = glance.empire(state.colonies[seat])
            elif move.intrigue == "colonial-contract":
                fit = purse(state.cash[seat])
            likings.append(_pick(weights, players, stage, funds, move.intrigue, fit))
        return likings

    def boosts(self, state: State, options: Sequence[moves.Boost]) -> list[float]:
        weights, exposure = self.weights, glance.exposure(state, state.agenda[-1].seat)
        return [
            weights["boost", card.level] + weights["boost-pays", exposure[INDEX[card.type]]]
            for card, _ in options
        ]

    def raises(self, state: State, options: Sequence[Develop]) -> list[float]:
        weights, seat = self.weights, state.agenda[-1].seat
        exposure = glance.exposure(state, seat)
        victims = {
            type: len(intrigue.victims(state, seat, type)) for type in {card.type for card, _ in options}
        }
        return [
            weights["raise", card.level]
            + weights["raise-victims", victims[card.type], exposure[INDEX[card.type]]]
            for card, _ in options
        ]

    def lowerings(self, state: State, options: Sequence[moves.Lower]) -> list[float]:
        return [self.weights["lower", card.level, card.increases > 0] for _, card, _ in options]

    def inspections(self, state: State, options: Sequence[moves.Inspect]) -> list[float]:
        return [self.weights["inspect", min(len(state.colonies[rival]), 10)] for rival, _ in options]

    def colony_swaps(self, state: State, options: Sequence[moves.SwapColonies | Pass]) -> list[float]:
        weights, step = self.weights, state.agenda[-1]
        own, rivals = _up_to_three(state.colonies[step.seat]), _up_to_three(state.colonies[step.rival])
        regions = len(set(state.colonies[step.seat]))
        likings = []
        for move in options:
            if type(move) is Pass:
                likings.append(weights["no-swap",])
                continue
            given, gotten, _ = move
            likings.append(
                weights["swap-gives", own[given], rivals[given]]
                + weights["swap-gets", own[gotten], rivals[gotten]]
                + weights["swap-regions", regions, own[given] == 1, own[gotten] == 0]
            )
        return likings

    def colonies(self, state: State, options: Taking) -> list[float]:
        """From the draft, from a rival by contract, or as a role's gift."""
        step, likings, by_region = state.agenda[-1], [], None
        for move in options:
            if type(move) is Discard or type(move) is Pass:
                likings.append(self._no_colony)
                continue
            if by_region is None:
                weights, stage, players = self.weights, glance.stage(state), len(state.cash)
                by_region, is_contract = _by_region(state.colonies[step.seat]), step.kind == "buy-contract"
                cost = state.rules.contract_cost if is_contract else state.rules.colony_cost
                price = self._price("contract" if is_contract else "colony", state, stage, cost)
            mine, lacking = by_region[move.card]
            theirs = state.colonies[step.rival].count(move.card) if is_contract else -1
            likings.append(price + _colony(weights, players, stage, mine, lacking, theirs))
        return likings

    def industries(self, state: State, options: Taking) -> list[float]:
        """From the draft, or as a role's gift."""
        likings, gains = [], None
        for move in options:
            if type(move) is Discard or type(move) is Pass:
                likings.append(self._no_industry)
                continue
            if gains is None:
                seat, stage = state.agenda[-1].seat, glance.stage(state)
                holdings = [*map(holding, state.industries)]
                price = self._price("industry", state, stage, state.rules.industry_cost)
                gains = self._gaining(stage, seat, holdings[seat].can_grow, *map(cards_of, holdings))
            likings.append(price + gains[move.card])
        return likings

    def takeovers(self, state: State, options: Sequence[moves.Takeover | Pass]) -> list[float]:
        weights, seat, stage = self.weights, state.agenda[-1].seat, glance.stage(state)
        holdings, spare = [*map(holding, state.industries)], glance.spare_cash(state, seat)
        cards, players, cost = [*map(cards_of, holdings)], len(holdings), state.rules.takeover_cost
        gains, likings, seller = self._gaining(stage, seat, holdings[seat].can_grow, *cards), [], None
        for move in options:
            if type(move) is Pass:
                likings.append(weights["no-takeover", players])
                continue
            if move.rival != seller:
                seller = move.rival
                losses, has_cash = self._losing("loss", seller, *cards), purse(state.cash[seller]) > 1
            card = move.industry
            for_price = _takeover(weights, players, stage, card.value, purse(spare - cost(card)), has_cash)
            likings.append(for_price + gains[card.type] + losses[card.type])
        return likings

    def dumps(self, state: State, options: Sequence[moves.Dump]) -> list[float]:
        weights, seat, stage = self.weights, state.agenda[-1].seat, glance.stage(state)
        holdings = [*map(holding, state.industries)]
        cards = [*map(cards_of, holdings)]
        gains = self._gaining(stage, seat, holdings[seat].can_grow, *cards)
        own = self._losing("dump-gives", seat, *cards)
        losses = {rival: self._losing("loss", rival, *cards) for rival in state.rivals(seat)}
        likings, same_type = [], weights["dump-same-type",]
        for move in options:
            given, gotten = move.industry, move.target
            liking = weights["dump", gotten.value - given.value, stage == LAST]
            if given.type == gotten.type:
                likings.append(liking + same_type)
            else:
                likings.append(
                    liking + own[given.type] + gains[gotten.type] + losses[move.rival][gotten.type]
                )
        return likings

    def starts(self, state: State, options: Sequence[moves.Start]) -> list[float]:
        seat = state.agenda[-1].seat
        return [self.weights["start", (seat - player) % len(state.cash)] for player, _ in options]

    def _price(self, what: str, state: State, stage: int, cost: int) -> float:
        seat = state.agenda[-1].seat
        if stage == LAST:
            return self.weights["last-price", what, max(glance.wealth_change(state, seat, -cost), -4)]
        return self.weights["price", what, purse(state.cash[seat] - cost), stage]

    def _gains(self, stage: int, seat: int, can_grow: tuple[bool, ...], *cards: Counts) -> dict[str, float]:
        """By type: for what one more industry does to a seat's bonuses."""
        own, markets, gains = cards[seat], glance.markets(*cards), {}
        lacking = glance.lacking(own)
        for type, i in INDEX.items():
            gains[type] = _gain(self.weights, stage, own[i], markets[i].leads[seat], lacking[i], can_grow[i])
        return gains

    def _losses(self, name: str, seat: int, *cards: Counts) -> dict[str, float]:
        """By type: for what one industry less does to them."""
        own, markets, losses = cards[seat], glance.markets(*cards), {}
        lacking, has_rivals = glance.lacking(own), len(cards) > 2
        for type, i in INDEX.items():
            if own[i]:
                losses[type] = _loss(
                    self.weights, name, own[i], markets[i].leads[seat], lacking[i], has_rivals
                )
        return losses


# Weights that go by the same few figures are added up once.


@lru_cache(maxsize=1024)
def _rotations(
    weights: MoveWeights, stage: int, at_end: bool, on_one_card: int, is_poor: bool, exposure: ByType
) -> Lookup[Rotation, float]:
    """So many of the rotations that are left must go `on_one_card`."""

    def liking(move: Rotation) -> float:
        if type(move) is Pass:
            return weights["no-rotation",]
        card, pays = move.industry, exposure[INDEX[move.industry.type]]
        if type(move) is Develop:
            is_stuck = on_one_card > MAX_LEVEL - card.level
            return (
                weights["develop", card.level, card.increases > 0, stage]
                + weights["develop-pays", pays, is_stuck]
            )
        value = min(card.value, 6)
        return weights["withdraw", value, stage, at_end] + weights["withdraw-pays", pays, value, is_poor]

    return Lookup(liking)


@lru_cache(maxsize=64)
def _withdrawing(weights: MoveWeights, stage: int, at_end: bool, has_more: bool) -> Lookup[int, list[float]]:
    """By the rotations that would be idle after all developing, and by funds."""

    def by_funds(idle: int) -> list[float]:
        for_idling = weights["withdraw-idle", clip(idle, -4, 3), has_more, stage == LAST, at_end]
        return [for_idling + weights["withdraw-funds", funds, stage, at_end] for funds in PURSES]

    return Lookup(by_funds)


@lru_cache(maxsize=256)
def _last_rotations(weights: MoveWeights, odd_cash: int, per_point: int) -> Callable[[Rotation], float]:
    """Just before the scoring. `odd_cash` is what doesn't make a point yet."""

    def liking(move: Rotation) -> float:
        if type(move) is Withdraw:
            return weights["last-withdraw", min((odd_cash + move.industry.value) // per_point, 3)]
        return weights["last-rotation", type(move) is Develop]

    return few(liking)


@lru_cache(maxsize=4096)
def _pick(weights: MoveWeights, players: int, stage: int, funds: int, name: str, fit: int) -> float:
    return (
        weights["pick", name, stage, funds]
        + weights["pick-fit", name, fit]
        + weights["pick-players", name, players]
    )


@lru_cache(maxsize=1024)
def _colony(weights: MoveWeights, players: int, stage: int, mine: int, lacking: int, theirs: int) -> float:
    return weights["colony", min(mine, 4), min(theirs, 4), players] + weights["colony-set", lacking, stage]


@lru_cache(maxsize=1024)
def _takeover(
    weights: MoveWeights, players: int, stage: int, value: int, funds: int, has_cash: bool
) -> float:
    """`funds` are what the buyer keeps, and `has_cash` is about the seller."""
    value = clip(value, 0, 5)
    return (
        weights["takeover", value, stage]
        + weights["takeover-funds", funds, stage]
        + weights["takeover-seller", value, min(players, 4), has_cash]
    )


@lru_cache(maxsize=1024)
def _gain(weights: MoveWeights, stage: int, cards: int, lead: int, lacking: int, has_room: bool) -> float:
    stage = min(stage, 3)
    return (
        weights["gain-lead", clip(lead, -3, 2), min(cards, 4), stage]
        + weights["gain-set", lacking, has_room, stage]
    )


@lru_cache(maxsize=1024)
def _loss(weights: MoveWeights, name: str, cards: int, lead: int, lacking: int, has_rivals: bool) -> float:
    breaks_a_set = lacking > 0
    return weights[name, clip(lead, -1, 2), min(cards, 4), breaks_a_set, has_rivals]


@lru_cache(maxsize=4096)
def _by_region(colonies: tuple[str, ...]) -> dict[str, tuple[int, int]]:
    """How many of them lie in it, and its figure of `glance.lacking`."""
    counts = region_counts(colonies)
    return dict(zip(REGIONS, zip(counts, glance.lacking(counts), strict=True), strict=True))


@lru_cache(maxsize=4096)
def _up_to_three(colonies: tuple[str, ...]) -> dict[str, int]:
    return {region: min(colonies.count(region), 3) for region in REGIONS}
