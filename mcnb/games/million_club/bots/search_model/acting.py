"""The habits in the decisions that come up while the discs resolve."""

from collections.abc import Sequence
from functools import lru_cache

from mcnb.core.search_model import MoveFeature, MoveWeights
from mcnb.games.million_club.bots.holdings import INDEX, Holding, clip, holding, region_counts
from mcnb.games.million_club.bots.search_model import glance
from mcnb.games.million_club.bots.search_model.glance import LAST, ByType, purse
from mcnb.games.million_club.engine import moves
from mcnb.games.million_club.engine.components import MAX_LEVEL, REGIONS
from mcnb.games.million_club.engine.moves import Develop, Discard, Pass, Withdraw
from mcnb.games.million_club.engine.rules import intrigue
from mcnb.games.million_club.engine.state import State

Gains = dict[str, tuple[float, float]]  # by type: for what one more industry does to a lead, and to sets
Rotation = Develop | Withdraw | Pass
Taking = Sequence[moves.Buy | moves.Choose | Discard | Pass]


class Acting:
    def __init__(self, weights: MoveWeights, *, remembers: bool) -> None:
        self.weights = weights
        keep = lru_cache(maxsize=1024) if remembers else lambda method: method
        self._turning, self._gaining = keep(self._turns), keep(self._gains_with)
        self._turning_last, self._losing = keep(self._last_turns), keep(self._losses_with)

    def rotations(self, state: State, options: Sequence[Rotation]) -> Sequence[float]:
        step, stage, at_end = state.agenda[-1], glance.stage(state), state.phase == "round-end"
        seat, left = step.seat, step.left
        if at_end and stage == LAST:
            per_point = state.rules.cash_per_point
            return self._turning_last(tuple(options), state.cash[seat] % per_point, per_point)
        own, exposure = holding(state.industries[seat]), glance.exposure(state, seat)
        idle = clip(left - (own.room[step.sector] if step.sector else own.all_room), -4, 3)
        funds, is_expansion = purse(glance.spare_cash(state, seat)), step.kind == "expansion"
        return self._turning(tuple(options), stage, at_end, is_expansion, left, idle, funds, exposure)

    def _turns(
        self,
        options: Sequence[Rotation],
        stage: int,
        at_end: bool,
        is_expansion: bool,
        left: int,
        idle: int,
        funds: int,
        exposure: ByType,
    ) -> list[float]:
        weights = self.weights
        for_funds = weights["withdraw-funds", funds, stage, at_end]
        for_idling = weights["withdraw-idle", idle, left > 1, stage == LAST, at_end]
        likings = []
        for move in options:
            if type(move) is Pass:
                likings.append(weights["no-rotation",])
                continue
            kind, level, increases = move.industry
            if type(move) is Develop:
                is_stuck = is_expansion and left > MAX_LEVEL - level
                likings.append(
                    weights["develop", level, increases > 0, stage]
                    + weights["develop-pays", exposure[INDEX[kind]], is_stuck]
                )
            else:
                value = level + increases if level + increases < 6 else 6
                likings.append(
                    weights["withdraw", value, stage, at_end]
                    + for_funds
                    + for_idling
                    + weights["withdraw-pays", exposure[INDEX[kind]], value, funds < 1]
                )
        return likings

    def _last_turns(self, options: Sequence[Rotation], odd_cash: int, per_point: int) -> list[float]:
        """Just before the scoring. `odd_cash` is what doesn't make a point yet."""
        likings = []
        for move in options:
            if type(move) is Withdraw:
                points = (odd_cash + move.industry.value) // per_point
                likings.append(self.weights["last-withdraw", points if points < 3 else 3])
            else:
                likings.append(self.weights["last-rotation", type(move) is Develop])
        return likings

    def picks(self, state: State, options: Sequence[moves.Pick]) -> list[float]:
        weights, seat, stage = self.weights, state.agenda[-1].seat, glance.stage(state)
        funds, room = purse(glance.spare_cash(state, seat)), min(holding(state.industries[seat]).all_room, 3)
        likings = []
        for name, _ in options:
            fit = room
            if name == "colonial-unrest":
                fit = len(set(state.colonies[seat]))
            elif name == "colonial-contract":
                fit = purse(state.cash[seat])
            likings.append(
                weights["pick", name, stage, funds]
                + weights["pick-fit", name, fit]
                + weights["pick-players", name, len(state.cash)]
            )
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
        weights, step, stage = self.weights, state.agenda[-1], glance.stage(state)
        own, is_contract = state.colonies[step.seat], step.kind == "buy-contract"
        cost = state.rules.contract_cost if is_contract else state.rules.colony_cost
        price = weights[_price("contract" if is_contract else "colony", state, step.seat, cost)]
        fewest = min(counts := region_counts(own))
        likings = []
        for move in options:
            if type(move) is Discard or type(move) is Pass:
                likings.append(weights["no-colony",])
                continue
            mine = own.count(move.card)
            theirs = min(state.colonies[step.rival].count(move.card), 4) if is_contract else -1
            likings.append(
                price
                + weights["colony", mine if mine < 4 else 4, theirs, len(state.cash)]
                + weights["colony-set", counts.count(fewest) if mine == fewest else 0, stage]
            )
        return likings

    def industries(self, state: State, options: Taking) -> list[float]:
        """From the draft, or as a role's gift."""
        weights, seat = self.weights, state.agenda[-1].seat
        likings, gains = [], None
        for move in options:
            if type(move) is Discard or type(move) is Pass:
                likings.append(weights["no-industry",])
                continue
            if gains is None:
                price = weights[_price("industry", state, seat, state.rules.industry_cost)]
                gains = self._gains([*map(holding, state.industries)], seat, glance.stage(state))
            for_lead, for_sets = gains[move.card]
            likings.append(price + for_lead + for_sets)
        return likings

    def takeovers(self, state: State, options: Sequence[moves.Takeover | Pass]) -> list[float]:
        weights, seat, stage = self.weights, state.agenda[-1].seat, glance.stage(state)
        holdings, spare = [*map(holding, state.industries)], glance.spare_cash(state, seat)
        gains, players = self._gains(holdings, seat, stage), min(len(holdings), 4)
        losses = {rival: self._losses("loss", holdings, rival) for rival in state.rivals(seat)}
        likings = []
        for move in options:
            if type(move) is Pass:
                likings.append(weights["no-takeover", len(holdings)])
                continue
            rival, card, _ = move
            value, (for_lead, for_sets) = clip(card.value, 0, 5), gains[card.type]
            likings.append(
                weights["takeover", value, stage]
                + weights["takeover-funds", purse(spare - state.rules.takeover_cost(card)), stage]
                + weights["takeover-seller", value, players, purse(state.cash[rival]) > 1]
                + for_lead
                + for_sets
                + losses[rival][card.type]
            )
        return likings

    def dumps(self, state: State, options: Sequence[moves.Dump]) -> list[float]:
        weights, seat, stage = self.weights, state.agenda[-1].seat, glance.stage(state)
        holdings = [*map(holding, state.industries)]
        gains, own = self._gains(holdings, seat, stage), self._losses("dump-gives", holdings, seat)
        losses = {rival: self._losses("loss", holdings, rival) for rival in state.rivals(seat)}
        likings = []
        for (given, level, increases), rival, (gotten, its_level, its_increases), _ in options:
            liking = weights["dump", its_level + its_increases - level - increases, stage == LAST]
            if given == gotten:
                likings.append(liking + weights["dump-same-type",])
            else:
                for_lead, for_sets = gains[gotten]
                likings.append(liking + own[given] + for_lead + for_sets + losses[rival][gotten])
        return likings

    def starts(self, state: State, options: Sequence[moves.Start]) -> list[float]:
        seat = state.agenda[-1].seat
        return [self.weights["start", (seat - player) % len(state.cash)] for player, _ in options]

    def _gains(self, holdings: Sequence[Holding], seat: int, stage: int) -> Gains:
        return self._gaining(holdings[seat], glance.leads(holdings, seat), stage)

    def _gains_with(self, own: Holding, leads: ByType, stage: int) -> Gains:
        weights = self.weights
        stage, missing, gains = stage if stage < 3 else 3, own.by_type.count(own.sets), {}
        for type, cards in own.cards.items():
            gains[type] = (
                weights["gain-lead", clip(leads[INDEX[type]], -3, 2), cards if cards < 4 else 4, stage],
                weights["gain-set", missing if cards == own.sets else 0, own.room[type] > 0, stage],
            )
        return gains

    def _losses(self, name: str, holdings: Sequence[Holding], seat: int) -> dict[str, float]:
        """By type: for what one industry less does to a seat's bonuses."""
        return self._losing(name, holdings[seat], glance.leads(holdings, seat), len(holdings) > 2)

    def _losses_with(self, name: str, own: Holding, leads: ByType, has_rivals: bool) -> dict[str, float]:
        losses = {}
        for type, cards in own.cards.items():
            if cards:
                lead, breaks_a_set = clip(leads[INDEX[type]], -1, 2), cards == own.sets
                losses[type] = self.weights[name, lead, cards if cards < 4 else 4, breaks_a_set, has_rivals]
        return losses


@lru_cache(maxsize=4096)
def _up_to_three(colonies: tuple[str, ...]) -> dict[str, int]:
    return {region: min(colonies.count(region), 3) for region in REGIONS}


def _price(what: str, state: State, seat: int, cost: int) -> MoveFeature:
    if (stage := glance.stage(state)) == LAST:
        return ("last-price", what, max(glance.wealth_change(state, seat, -cost), -4))
    return ("price", what, purse(state.cash[seat] - cost), stage)
