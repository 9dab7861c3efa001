"""MC-5: the Intrigue draft and its eight cards."""

from functools import cache

from mcnb.games.million_club import facts
from mcnb.games.million_club.components import INTRIGUES, MAX_LEVEL, MIN_LEVEL
from mcnb.games.million_club.moves import (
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
from mcnb.games.million_club.rules import drafts, rotations
from mcnb.games.million_club.state import State, Step, without

EXPANSION_ROTATIONS = 2
DUMPING_GAP = 1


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
        state.schedule(Step(intrigue, seat, left=EXPANSION_ROTATIONS if intrigue == "expansion" else 0))
    elif state.log:
        state.log.add(INTRIGUES[intrigue], seat, facts.NoEffect(intrigue))


def is_possible(state: State, seat: int, intrigue: str) -> bool:
    """R4, R5: a card that can't be carried out does nothing."""
    own = state.industries[seat]
    match intrigue:
        case "capital-increase" | "expansion":
            return bool(own)
        case "colonial-unrest" | "colonial-contract":
            return any(state.colonies[rival] for rival in state.rivals(seat))
        case "unfair-competition":
            return any(industry.level < MAX_LEVEL for industry in own)
        case "dumping":
            values = {industry.value for rival in state.rivals(seat) for industry in state.industries[rival]}
            return any(abs(industry.value - value) <= DUMPING_GAP for industry in own for value in values)
    return True


def boosts(state: State, step: Step) -> tuple[Move, ...]:
    return tuple(Boost(industry) for industry in dict.fromkeys(state.industries[step.seat]))


def boost(state: State, step: Step, move: Boost) -> None:
    """MC-5.3 Capital Increase."""
    state.change_industry(step.seat, move.industry, move.industry.increased())
    if state.log:
        state.log.add("MC-5.3", step.seat, facts.Boosted(move.industry, state.prices[move.industry.type]))


def inspections(state: State, step: Step) -> tuple[Move, ...]:
    return tuple(Inspect(rival) for rival in state.rivals(step.seat) if state.colonies[rival])


def inspect(state: State, step: Step, move: Inspect) -> None:
    """MC-5.4, MC-5.5: the look happens even when no swap or purchase can follow (R4)."""
    deal = "swap-colony" if step.kind == "colonial-unrest" else "buy-contract"
    state.schedule(Step(deal, step.seat, rival=move.rival))
    if state.log:
        looked = facts.Looked(move.rival, state.colonies[move.rival])
        state.log.add(INTRIGUES[step.kind], step.seat, looked, state.colony_audience(step.seat, move.rival))


def colony_swaps(state: State, step: Step) -> tuple[Move, ...]:
    own, rivals = dict.fromkeys(state.colonies[step.seat]), dict.fromkeys(state.colonies[step.rival])
    return (*(SwapColonies(mine, theirs) for mine in own for theirs in rivals if mine != theirs), PASS)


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
    can_pay = state.cash[step.seat] >= state.rules.contract_cost
    return (*(Buy(region) for region in dict.fromkeys(state.colonies[step.rival]) if can_pay), PASS)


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
    return tuple(
        Develop(card) for card in dict.fromkeys(state.industries[step.seat]) if card.level < MAX_LEVEL
    )


def compete_unfairly(state: State, step: Step, move: Develop) -> None:
    """MC-5.6 Unfair Competition."""
    rotations.develop(state, step.seat, move.industry, "MC-5.6")
    state.schedule(
        *(
            Step("lower", step.seat, move.industry.type, rival=rival)
            for rival in victims(state, step.seat, move.industry.type)
        )
    )


def victims(state: State, seat: int, type: str) -> list[int]:
    """The rivals, clockwise, who have an industry of `type` that can be lowered."""
    return [
        rival
        for rival in state.rivals(seat)
        if any(card.type == type and card.level > MIN_LEVEL for card in state.industries[rival])
    ]


def lowerings(state: State, step: Step) -> tuple[Move, ...]:
    cards = dict.fromkeys(state.industries[step.rival])
    return tuple(
        Lower(step.rival, card) for card in cards if card.type == step.sector and card.level > MIN_LEVEL
    )


def lower(state: State, step: Step, move: Lower) -> None:
    """MC-5.6: nobody is paid for the lost level."""
    state.change_industry(move.rival, move.industry, move.industry.turned(-1))
    if state.log:
        state.log.add(
            "MC-5.6", step.seat, facts.Lowered(move.rival, move.industry, state.prices[step.sector])
        )


def dumps(state: State, step: Step) -> tuple[Move, ...]:
    return tuple(
        Dump(industry, rival, target)
        for industry in dict.fromkeys(state.industries[step.seat])
        for rival in state.rivals(step.seat)
        for target in dict.fromkeys(state.industries[rival])
        if abs(industry.value - target.value) <= DUMPING_GAP
    )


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
            state.log.add("MC-5.10", rival, facts.Paid(amount, paid))
