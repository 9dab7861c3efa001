"""MC-5: the Intrigue draft and its eight cards."""

from collections.abc import Iterator
from functools import cache, lru_cache

from mcnb.core.frozen import shared
from mcnb.games.million_club.engine import facts
from mcnb.games.million_club.engine.components import INTRIGUES, MIN_LEVEL, Industry
from mcnb.games.million_club.engine.moves import (
    PASS,
    Boost,
    Buy,
    Develop,
    Dump,
    Inspect,
    Lower,
    Move,
    Pass,
    Pick,
    SwapColonies,
)
from mcnb.games.million_club.engine.rules import drafts, rotations
from mcnb.games.million_club.engine.rules.exchange import price_after
from mcnb.games.million_club.engine.state import State, Step, a_step, distinct, valued, without

EXPANSION_ROTATIONS = 2
DUMPING_GAP = 1

_boost, _dump, _inspect = shared(Boost), shared(Dump), shared(Inspect)
_buy, _lower, _swap = shared(Buy), shared(Lower), shared(SwapColonies)


def resolve(state: State, step: Step) -> None:
    drafts.begin_draft(state, "intrigue")


def picks(state: State, step: Step) -> tuple[Move, ...]:
    return _picks_from(state.hand)


@cache
def _picks_from(hand: tuple[str, ...]) -> tuple[Move, ...]:
    return tuple(Pick(intrigue) for intrigue in hand)


def pick(state: State, step: Step, move: Pick) -> None:
    """MC-5.1."""
    hand = state.hand
    state.hand = without(hand, move.intrigue)
    state.aside += (move.intrigue,)
    if state.log:
        took = facts.Took("intrigue", hand, move.intrigue, kept=False, face_up=True)
        state.log.add("MC-5.1", step.seat, took, (step.seat,))
    carry_out(state, step.seat, move.intrigue)


def machiavelli(state: State, step: Step) -> None:
    """MC-5.2. Eight cards are just enough for six pawns and this one (R1)."""
    intrigue, state.deck = state.deck[0], state.deck[1:]
    state.aside += (intrigue,)
    if state.log:
        state.log.add("MC-5.2", step.seat, facts.Machiavelli(intrigue))
    carry_out(state, step.seat, intrigue)


def carry_out(state: State, seat: int, intrigue: str) -> None:
    if intrigue == "capitalisation":
        receive(state, seat, state.rules.capitalisation, "MC-5.9")
    elif intrigue == "racket":
        racket(state, seat)
    elif is_possible(state, seat, intrigue):
        left = EXPANSION_ROTATIONS if intrigue == "expansion" else 0
        state.schedule_one(a_step(intrigue, seat, "", left))
    elif state.log:
        state.log.add(INTRIGUES[intrigue], seat, facts.NoEffect(intrigue))


def is_possible(state: State, seat: int, intrigue: str) -> bool:
    """R4, R5: a card that can't be carried out does nothing."""
    own = state.industries[seat]
    match intrigue:
        case "capital-increase" | "expansion":
            return bool(own)
        case "colonial-unrest" | "colonial-contract":
            return any(map(state.colonies.__getitem__, state.rivals(seat)))
        case "unfair-competition":
            return bool(rotations.developments(own))
        case "dumping":
            return any(_dumps_by(state, seat))
    return True


def boosts(state: State, step: Step) -> tuple[Move, ...]:
    return tuple(map(_boost, distinct(state.industries[step.seat])))


def boost(state: State, step: Step, move: Boost) -> None:
    """MC-5.3 Capital Increase."""
    state.change_industry(step.seat, move.industry, move.industry.increased())
    if state.log:
        state.log.add(
            "MC-5.3", step.seat, facts.Boosted(move.industry, price_after(state, move.industry.type, +1))
        )


def inspections(state: State, step: Step) -> tuple[Move, ...]:
    return tuple(map(_inspect, _rivals_with_colonies(state, step.seat)))


def _rivals_with_colonies(state: State, seat: int) -> list[int]:
    return [rival for rival in state.rivals(seat) if state.colonies[rival]]


def inspect(state: State, step: Step, move: Inspect) -> None:
    """MC-5.4, MC-5.5: the look happens even when no swap or purchase can follow (R4)."""
    deal = "swap-colony" if step.kind == "colonial-unrest" else "buy-contract"
    state.schedule_one(a_step(deal, step.seat, rival=move.rival))
    state.turn_up_colonies(move.rival)
    if deal == "swap-colony":
        state.turn_up_colonies(step.seat)
    if state.log:
        looked = facts.Looked(move.rival, state.colonies[move.rival])
        state.log.add(INTRIGUES[step.kind], step.seat, looked, state.colony_audience(step.seat, move.rival))


def colony_swaps(state: State, step: Step) -> tuple[Move, ...]:
    own, rivals = distinct(state.colonies[step.seat]), distinct(state.colonies[step.rival])
    return (*[_swap(mine, theirs) for mine in own for theirs in rivals if mine != theirs], PASS)


def swap_colonies(state: State, step: Step, move: SwapColonies | Pass) -> None:
    """MC-5.4 Colonial Unrest."""
    seat, rival = step.seat, step.rival
    if isinstance(move, Pass):
        if state.log:
            state.log.add("MC-5.4", seat, facts.Passed(step.kind))
        return
    state.remove_colony(seat, move.mine)
    state.remove_colony(rival, move.theirs)
    state.add_colony(seat, move.theirs)
    state.add_colony(rival, move.mine)
    if state.log:
        counts = len(state.colonies[seat]), len(state.colonies[rival])
        swapped = facts.SwappedColonies(rival, move.mine, move.theirs, *counts)
        state.log.add("MC-5.4", seat, swapped, state.colony_audience(seat, rival))


def contracts(state: State, step: Step) -> tuple[Move, ...]:
    can_pay = state.can_pay(step.seat, state.rules.contract_cost)
    return (*map(_buy, distinct(state.colonies[step.rival])), PASS) if can_pay else (PASS,)


def buy_contract(state: State, step: Step, move: Buy | Pass) -> None:
    """MC-5.5 Colonial Contract."""
    seat, rival, cost = step.seat, step.rival, state.rules.contract_cost
    if isinstance(move, Pass):
        if state.log:
            state.log.add("MC-5.5", seat, facts.Passed(step.kind))
        return
    state.pay(seat, rival, cost)
    state.remove_colony(rival, move.card)
    state.add_colony(seat, move.card)
    if state.log:
        bought = facts.BoughtContract(rival, move.card, cost, len(state.colonies[rival]) + 1)
        state.log.add("MC-5.5", seat, bought, state.colony_audience(seat, rival))


def raises(state: State, step: Step) -> tuple[Move, ...]:
    return rotations.developments(state.industries[step.seat])


def compete_unfairly(state: State, step: Step, move: Develop) -> None:
    """MC-5.6 Unfair Competition."""
    rotations.develop(state, step.seat, move.industry, "MC-5.6")
    seat, type = step.seat, move.industry.type
    state.schedule_all([a_step("lower", seat, type, rival=rival) for rival in victims(state, seat, type)])


def victims(state: State, seat: int, type: str) -> list[int]:
    """The rivals, clockwise, who have an industry of `type` that can be lowered."""
    return [rival for rival in state.rivals(seat) if _lowerable(state.industries[rival], type)]


@lru_cache(maxsize=4096)
def _lowerable(cards: tuple[Industry, ...], type: str) -> tuple[Industry, ...]:
    return tuple([card for card in distinct(cards) if card.type == type and card.level > MIN_LEVEL])


def lowerings(state: State, step: Step) -> tuple[Move, ...]:
    cards = _lowerable(state.industries[step.rival], step.sector)
    return tuple([_lower(step.rival, card) for card in cards])


def lower(state: State, step: Step, move: Lower) -> None:
    """MC-5.6: nobody is paid for the lost level."""
    state.turn_industry(move.rival, move.industry, -1)
    if state.log:
        state.log.add(
            "MC-5.6", step.seat, facts.Lowered(move.rival, move.industry, price_after(state, step.sector, -1))
        )


def dumps(state: State, step: Step) -> tuple[Move, ...]:
    return tuple(_dumps_by(state, step.seat))


def _dumps_by(state: State, seat: int) -> Iterator[Dump]:
    rivals = state.rivals(seat)
    for industry, value in valued(state.industries[seat]):
        for rival in rivals:
            for target, its_value in valued(state.industries[rival]):
                if -DUMPING_GAP <= value - its_value <= DUMPING_GAP:
                    yield _dump(industry, rival, target)


def dump(state: State, step: Step, move: Dump) -> None:
    """MC-5.7 Dumping."""
    state.change_industry(step.seat, move.industry, move.target)
    state.change_industry(move.rival, move.target, move.industry)
    if state.log:
        state.log.add("MC-5.7", step.seat, facts.Dumped(move.rival, move.industry, move.target))


def receive(state: State, seat: int, amount: int, rule: str) -> None:
    state.cash[seat] += amount
    if state.log:
        state.log.add(rule, seat, facts.Received(amount))


def racket(state: State, seat: int) -> None:
    """MC-5.10."""
    amount = state.rules.racket
    receive(state, seat, amount, "MC-5.10")
    for rival in state.rivals(seat):
        paid = state.pay_what_one_can(rival, amount)
        if state.log:
            state.log.add("MC-5.10", rival, facts.Owed(amount) if paid is None else facts.Paid(amount, paid))
