"""The move features of the decisions that come up while the discs resolve."""

from collections.abc import Sequence

from mcnb.core.search_model import MoveFeature
from mcnb.games.million_club.bots.holdings import clip, holding, region_counts
from mcnb.games.million_club.bots.search_model import glance
from mcnb.games.million_club.bots.search_model.glance import LAST, purse
from mcnb.games.million_club.engine import moves
from mcnb.games.million_club.engine.components import REGIONS
from mcnb.games.million_club.engine.moves import Move
from mcnb.games.million_club.engine.rules import intrigue
from mcnb.games.million_club.engine.state import State, Step

MoveFeatures = tuple[MoveFeature, ...]


def rotations(state: State, step: Step, options: Sequence[Move]) -> list[MoveFeatures]:
    seat, stage, at_end = step.seat, glance.stage(state), state.phase == "round-end"
    if at_end and stage == LAST:
        return [(_last_rotation(state, seat, move),) for move in options]
    own, exposure = holding(state.industries[seat]), glance.exposure(state, seat)
    funds = purse(glance.spare_cash(state, seat))
    move_features: list[MoveFeatures] = []
    for move in options:
        if isinstance(move, moves.Pass):
            move_features.append((("no-rotation",),))
            continue
        assert isinstance(move, moves.Develop | moves.Withdraw)
        type, level, increases = move.industry
        if isinstance(move, moves.Develop):
            is_stuck = step.kind == "expansion" and step.left > 4 - level
            move_features.append(
                (("develop", level, increases > 0, stage), ("develop-pays", exposure[type], is_stuck))
            )
        else:
            value = min(level + increases, 6)
            idle = clip(step.left - (own.room[type] if step.sector else own.all_room), -4, 3)
            move_features.append(
                (
                    ("withdraw", value, stage, at_end),
                    ("withdraw-funds", funds, stage, at_end),
                    ("withdraw-idle", idle, step.left > 1, stage == LAST, at_end),
                    ("withdraw-pays", exposure[type], value, funds < 1),
                )
            )
    return move_features


def _last_rotation(state: State, seat: int, move: Move) -> MoveFeature:
    if isinstance(move, moves.Withdraw):
        return ("last-withdraw", min(glance.wealth_change(state, seat, move.industry.value), 3))
    return ("last-rotation", isinstance(move, moves.Develop))


def picks(state: State, step: Step, options: Sequence[moves.Pick]) -> list[MoveFeatures]:
    seat, stage, players = step.seat, glance.stage(state), len(state.cash)
    funds = purse(glance.spare_cash(state, seat))
    move_features: list[MoveFeatures] = []
    for name, _ in options:
        if name in ("colonial-unrest", "colonial-contract"):
            fit = len(set(state.colonies[seat])) if name == "colonial-unrest" else purse(state.cash[seat])
        else:
            fit = min(holding(state.industries[seat]).all_room, 3)
        move_features.append(
            (("pick", name, stage, funds), ("pick-fit", name, fit), ("pick-players", name, players))
        )
    return move_features


def boosts(state: State, step: Step, options: Sequence[moves.Boost]) -> list[MoveFeatures]:
    exposure = glance.exposure(state, step.seat)
    return [(("boost", card.level), ("boost-pays", exposure[card.type])) for card, _ in options]


def raises(state: State, step: Step, options: Sequence[moves.Develop]) -> list[MoveFeatures]:
    exposure = glance.exposure(state, step.seat)
    victims = {card.type: len(intrigue.victims(state, step.seat, card.type)) for card, _ in options}
    return [
        (("raise", card.level), ("raise-victims", victims[card.type], exposure[card.type]))
        for card, _ in options
    ]


def lowerings(state: State, step: Step, options: Sequence[moves.Lower]) -> list[MoveFeatures]:
    return [(("lower", move.industry.level, move.industry.increases > 0),) for move in options]


def inspections(state: State, step: Step, options: Sequence[moves.Inspect]) -> list[MoveFeatures]:
    return [(("inspect", min(len(state.colonies[move.rival]), 10)),) for move in options]


def colony_swaps(state: State, step: Step, options: Sequence[Move]) -> list[MoveFeatures]:
    own, rivals = state.colonies[step.seat], state.colonies[step.rival]
    regions = len(set(own))
    held = {region: (min(own.count(region), 3), min(rivals.count(region), 3)) for region in REGIONS}
    return [
        (
            ("swap-gives", *held[move.mine]),
            ("swap-gets", *held[move.theirs]),
            ("swap-regions", regions, held[move.mine][0] == 1, held[move.theirs][0] == 0),
        )
        if isinstance(move, moves.SwapColonies)
        else (("no-swap",),)
        for move in options
    ]


def colonies(state: State, step: Step, options: Sequence[Move]) -> list[MoveFeatures]:
    """From the draft, from a rival by contract, or as a role's gift."""
    seat, stage, own = step.seat, glance.stage(state), state.colonies[step.seat]
    rivals = state.colonies[step.rival] if step.kind == "buy-contract" else None
    cost = state.rules.colony_cost if rivals is None else state.rules.contract_cost
    price = _price("colony" if rivals is None else "contract", state, seat, cost)
    fewest = min(counts := region_counts(own))
    move_features: list[MoveFeatures] = []
    for move in options:
        if isinstance(move, moves.Buy | moves.Choose):
            mine = own.count(move.card)
            theirs = -1 if rivals is None else min(rivals.count(move.card), 4)
            missing = counts.count(fewest) if mine == fewest else 0
            region = ("colony", min(mine, 4), theirs, len(state.cash))
            move_features.append((price, region, ("colony-set", missing, stage)))
        else:
            move_features.append((("no-colony",),))
    return move_features


def industries(state: State, step: Step, options: Sequence[Move]) -> list[MoveFeatures]:
    """From the draft, or as a role's gift."""
    price = _price("industry", state, step.seat, state.rules.industry_cost)
    gains = _gains(state, step.seat)
    return [
        (price, *gains[move.card]) if isinstance(move, moves.Buy | moves.Choose) else (("no-industry",),)
        for move in options
    ]


def takeovers(state: State, step: Step, options: Sequence[Move]) -> list[MoveFeatures]:
    seat, stage, gains = step.seat, glance.stage(state), _gains(state, step.seat)
    spare, losses = glance.spare_cash(state, seat), _Losses(state)
    move_features: list[MoveFeatures] = []
    for move in options:
        if isinstance(move, moves.Takeover):
            card, cost = move.industry, state.rules.takeover_cost(move.industry)
            price = ("takeover", min(card.value, 5), stage), ("takeover-funds", purse(spare - cost), stage)
            seller = (
                "takeover-seller",
                min(card.value, 5),
                min(len(state.cash), 4),
                purse(state.cash[move.rival]) > 1,
            )
            move_features.append((*price, seller, *gains[card.type], losses[move.rival, card.type]))
        else:
            move_features.append((("no-takeover", len(state.cash)),))
    return move_features


def dumps(state: State, step: Step, options: Sequence[moves.Dump]) -> list[MoveFeatures]:
    gains, losses, last = _gains(state, step.seat), _Losses(state), glance.stage(state) == LAST
    move_features: list[MoveFeatures] = []
    for card, rival, target, _ in options:
        value = ("dump", target.level + target.increases - card.level - card.increases, last)
        if card.type == target.type:
            move_features.append((value, ("dump-same-type",)))
        else:
            given = ("dump-gives", *losses[step.seat, card.type][1:])
            move_features.append((value, given, *gains[target.type], losses[rival, target.type]))
    return move_features


def starts(state: State, step: Step, options: Sequence[moves.Start]) -> list[MoveFeatures]:
    return [(("start", (step.seat - move.player) % len(state.cash)),) for move in options]


def _price(what: str, state: State, seat: int, cost: int) -> MoveFeature:
    if (stage := glance.stage(state)) == LAST:
        return ("last-price", what, max(glance.wealth_change(state, seat, -cost), -4))
    return ("price", what, purse(state.cash[seat] - cost), stage)


def _gains(state: State, seat: int) -> dict[str, MoveFeatures]:
    """By type: what one more industry does for the seat's bonuses."""
    holdings = [*map(holding, state.industries)]
    own, stage = holdings[seat], min(glance.stage(state), 3)
    missing = list(own.cards.values()).count(own.sets)
    return {
        type: (
            ("gain-lead", lead, min(own.cards[type], 4), stage),
            ("gain-set", missing if own.cards[type] == own.sets else 0, own.room[type] > 0, stage),
        )
        for type, lead in glance.leads(holdings, seat).items()
    }


class _Losses(dict[tuple[int, str], MoveFeature]):
    """By seat and type: what one industry less does to that seat's bonuses."""

    def __init__(self, state: State) -> None:
        self.holdings = [*map(holding, state.industries)]

    def __missing__(self, key: tuple[int, str]) -> MoveFeature:
        seat, type = key
        cards = [each.cards[type] for each in self.holdings]
        own = cards.pop(seat)
        breaks_set = own == self.holdings[seat].sets
        feature = self[key] = ("loss", clip(own - max(cards), -1, 2), min(own, 4), breaks_set, len(cards) > 1)
        return feature
