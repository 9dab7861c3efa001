"""The move features of the decisions that come up while the discs resolve.

Frequent ones give a `Situation`, so that their features are made only from what it holds.
"""

from collections.abc import Sequence
from functools import lru_cache

from mcnb.core.search_model import MoveFeature, Situation
from mcnb.games.million_club.bots.holdings import INDEX, cards_by_seat, clip, holding, region_counts
from mcnb.games.million_club.bots.search_model import glance
from mcnb.games.million_club.bots.search_model.glance import LAST, ByType, purse
from mcnb.games.million_club.engine import moves
from mcnb.games.million_club.engine.components import REGIONS
from mcnb.games.million_club.engine.moves import Move
from mcnb.games.million_club.engine.rules import intrigue
from mcnb.games.million_club.engine.state import State, Step

MoveFeatures = tuple[MoveFeature, ...]
Gains = tuple[MoveFeatures, ...]  # by type: what one more industry does for the seat's bonuses

_TAKING, _TURNING = (moves.Buy, moves.Choose), (moves.Develop, moves.Withdraw)


def rotations(state: State, step: Step, options: Sequence[Move]) -> Situation:
    seat, stage, at_end = step.seat, glance.stage(state), state.phase == "round-end"
    if at_end and stage == LAST:
        return _as_given, *[(_last_rotation(state, seat, move),) for move in options]
    own, exposure = holding(state.industries[seat]), glance.exposure(state, seat)
    idle = clip(step.left - (own.room[step.sector] if step.sector else own.all_room), -4, 3)
    funds, is_expansion = purse(glance.spare_cash(state, seat)), step.kind == "expansion"
    return _rotations, options, stage, at_end, is_expansion, step.left, idle, funds, exposure


def _as_given(*move_features: MoveFeatures) -> list[MoveFeatures]:
    return [*move_features]


def _rotations(
    options: Sequence[Move],
    stage: int,
    at_end: bool,
    is_expansion: bool,
    left: int,
    idle: int,
    funds: int,
    exposure: ByType,
) -> list[MoveFeatures]:
    move_features: list[MoveFeatures] = []
    for move in options:
        if isinstance(move, moves.Pass):
            move_features.append((("no-rotation",),))
            continue
        assert isinstance(move, _TURNING)
        type, level, increases = move.industry
        if isinstance(move, moves.Develop):
            is_stuck = is_expansion and left > 4 - level
            move_features.append(
                (("develop", level, increases > 0, stage), ("develop-pays", exposure[INDEX[type]], is_stuck))
            )
        else:
            value = min(level + increases, 6)
            move_features.append(
                (
                    ("withdraw", value, stage, at_end),
                    ("withdraw-funds", funds, stage, at_end),
                    ("withdraw-idle", idle, left > 1, stage == LAST, at_end),
                    ("withdraw-pays", exposure[INDEX[type]], value, funds < 1),
                )
            )
    return move_features


def _last_rotation(state: State, seat: int, move: Move) -> MoveFeature:
    if isinstance(move, moves.Withdraw):
        return ("last-withdraw", min(glance.wealth_change(state, seat, move.industry.value), 3))
    return ("last-rotation", isinstance(move, moves.Develop))


def picks(state: State, step: Step, options: Sequence[moves.Pick]) -> Situation:
    seat, funds = step.seat, purse(glance.spare_cash(state, step.seat))
    fits = (
        len(set(state.colonies[seat])),
        purse(state.cash[seat]),
        min(holding(state.industries[seat]).all_room, 3),
    )
    return _picks, options, glance.stage(state), len(state.cash), funds, *fits


def _picks(
    options: Sequence[moves.Pick], stage: int, players: int, funds: int, regions: int, cash: int, room: int
) -> list[MoveFeatures]:
    move_features: list[MoveFeatures] = []
    for name, _ in options:
        fit = regions if name == "colonial-unrest" else cash if name == "colonial-contract" else room
        move_features.append(
            (("pick", name, stage, funds), ("pick-fit", name, fit), ("pick-players", name, players))
        )
    return move_features


def boosts(state: State, step: Step, options: Sequence[moves.Boost]) -> list[MoveFeatures]:
    exposure = glance.exposure(state, step.seat)
    return [(("boost", card.level), ("boost-pays", exposure[INDEX[card.type]])) for card, _ in options]


def raises(state: State, step: Step, options: Sequence[moves.Develop]) -> list[MoveFeatures]:
    exposure = glance.exposure(state, step.seat)
    victims = {card.type: len(intrigue.victims(state, step.seat, card.type)) for card, _ in options}
    return [
        (("raise", card.level), ("raise-victims", victims[card.type], exposure[INDEX[card.type]]))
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


def colonies(state: State, step: Step, options: Sequence[Move]) -> Situation:
    """From the draft, from a rival by contract, or as a role's gift."""
    rivals = state.colonies[step.rival] if step.kind == "buy-contract" else None
    cost = state.rules.colony_cost if rivals is None else state.rules.contract_cost
    price = _price("colony" if rivals is None else "contract", state, step.seat, cost)
    return _colonies, options, glance.stage(state), len(state.cash), price, state.colonies[step.seat], rivals


def _colonies(
    options: Sequence[Move],
    stage: int,
    players: int,
    price: MoveFeature,
    own: tuple[str, ...],
    rivals: tuple[str, ...] | None,
) -> list[MoveFeatures]:
    fewest = min(counts := region_counts(own))
    move_features: list[MoveFeatures] = []
    for move in options:
        if not isinstance(move, _TAKING):
            move_features.append((("no-colony",),))
            continue
        mine = own.count(move.card)
        theirs = -1 if rivals is None else min(rivals.count(move.card), 4)
        missing = counts.count(fewest) if mine == fewest else 0
        region = ("colony", min(mine, 4), theirs, players)
        move_features.append((price, region, ("colony-set", missing, stage)))
    return move_features


def industries(state: State, step: Step, options: Sequence[Move]) -> Situation:
    """From the draft, or as a role's gift."""
    price = _price("industry", state, step.seat, state.rules.industry_cost)
    return _industries, options, price, _gains(state, step.seat, cards_by_seat(state.industries))


def _industries(options: Sequence[Move], price: MoveFeature, gains: Gains) -> list[MoveFeatures]:
    return [
        (price, *gains[INDEX[move.card]]) if isinstance(move, _TAKING) else (("no-industry",),)
        for move in options
    ]


def takeovers(state: State, step: Step, options: Sequence[Move]) -> list[MoveFeatures]:
    seat, stage, cards = step.seat, glance.stage(state), cards_by_seat(state.industries)
    spare, gains = glance.spare_cash(state, seat), _gains(state, seat, cards)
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
            move_features.append(
                (*price, seller, *gains[INDEX[card.type]], _loss(cards, move.rival, card.type))
            )
        else:
            move_features.append((("no-takeover", len(state.cash)),))
    return move_features


def dumps(state: State, step: Step, options: Sequence[moves.Dump]) -> Situation:
    cards = cards_by_seat(state.industries)
    return _dumps, options, glance.stage(state) == LAST, step.seat, cards, _gains(state, step.seat, cards)


def _dumps(
    options: Sequence[moves.Dump], last: bool, seat: int, cards: tuple[ByType, ...], gains: Gains
) -> list[MoveFeatures]:
    move_features: list[MoveFeatures] = []
    for card, rival, target, _ in options:
        value = ("dump", target.level + target.increases - card.level - card.increases, last)
        if card.type == target.type:
            move_features.append((value, ("dump-same-type",)))
        else:
            given = ("dump-gives", *_loss(cards, seat, card.type)[1:])
            move_features.append((value, given, *gains[INDEX[target.type]], _loss(cards, rival, target.type)))
    return move_features


def starts(state: State, step: Step, options: Sequence[moves.Start]) -> list[MoveFeatures]:
    return [(("start", (step.seat - move.player) % len(state.cash)),) for move in options]


def _price(what: str, state: State, seat: int, cost: int) -> MoveFeature:
    if (stage := glance.stage(state)) == LAST:
        return ("last-price", what, max(glance.wealth_change(state, seat, -cost), -4))
    return ("price", what, purse(state.cash[seat] - cost), stage)


def _gains(state: State, seat: int, cards: tuple[ByType, ...]) -> Gains:
    room = holding(state.industries[seat]).room_by_type
    return _gains_with(cards[seat], glance.leads(cards, seat), room, glance.stage(state))


@lru_cache(maxsize=4096)
def _gains_with(own: ByType, leads: ByType, rooms: ByType, stage: int) -> Gains:
    sets, stage = min(own), min(stage, 3)
    return tuple(
        (
            ("gain-lead", lead, min(cards, 4), stage),
            ("gain-set", own.count(sets) if cards == sets else 0, room > 0, stage),
        )
        for cards, lead, room in zip(own, leads, rooms, strict=True)
    )


@lru_cache(maxsize=4096)
def _loss(cards: tuple[ByType, ...], seat: int, type: str) -> MoveFeature:
    """What one industry less does to a seat's bonuses."""
    others = [each[INDEX[type]] for each in cards]
    own = others.pop(seat)
    return "loss", clip(own - max(others), -1, 2), min(own, 4), own == min(cards[seat]), len(others) > 1
