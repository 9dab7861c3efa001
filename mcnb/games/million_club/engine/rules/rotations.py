"""MC-2.2: rotations, as the Lobby, Expansion and the round's end grant them."""

from functools import lru_cache

from mcnb.core.frozen import few
from mcnb.games.million_club.engine import facts
from mcnb.games.million_club.engine.components import MAX_LEVEL, MIN_LEVEL, Industry
from mcnb.games.million_club.engine.moves import PASS, Develop, Move, Pass, Withdraw
from mcnb.games.million_club.engine.rules.exchange import price_after
from mcnb.games.million_club.engine.state import State, Step, a_step

_develop, _withdraw = few(Develop), few(Withdraw)


def rotations(state: State, step: Step) -> tuple[Move, ...]:
    """In the Lobby only the sector's type turns; Expansion's second rotation stays with its card."""
    return _rotations_of((step.industry,) if step.industry else state.industries[step.seat], step.sector)


@lru_cache(maxsize=16384)
def _rotations_of(industries: tuple[Industry, ...], sector: str) -> tuple[Move, ...]:
    up, down, last = [], [], None
    for card in industries:  # they are sorted, so equal cards lie side by side
        if (not sector or card.type == sector) and card != last:
            last = card
            if card.level < MAX_LEVEL:
                up.append(_develop(card))
            if card.level > MIN_LEVEL:
                down.append(_withdraw(card))
    return (*up, *down, PASS)


def developments(industries: tuple[Industry, ...]) -> tuple[Develop, ...]:
    return tuple([move for move in _rotations_of(industries, "") if type(move) is Develop])


def rotate(state: State, step: Step, move: Develop | Withdraw | Pass) -> None:
    if type(move) is Pass:  # R2: gives up the rest too
        if state.log:
            state.log.add(granting_rule(step), step.seat, facts.Passed("rotation"))
        return
    if type(move) is Develop:
        turned = develop(state, step.seat, move.industry, "MC-2.2")
    else:
        turned = withdraw(state, step.seat, move.industry)
    if step.left > 1:
        same_card = turned if step.kind == "expansion" else None
        state.schedule_one(a_step(step.kind, step.seat, step.sector, step.left - 1, same_card))


def granting_rule(step: Step) -> str:
    return "MC-5.8" if step.kind == "expansion" else "MC-4.1" if step.sector else "MC-3.7"


def develop(state: State, seat: int, industry: Industry, rule: str) -> Industry:
    developed = state.turn_industry(seat, industry, +1)
    if state.log:
        state.log.add(rule, seat, facts.Developed(industry, price_after(state, industry.type, +1)))
    return developed


def withdraw(state: State, seat: int, industry: Industry) -> Industry:
    state.cash[seat] += industry.value
    lowered = state.turn_industry(seat, industry, -1)
    if state.log:
        state.log.add("MC-2.2", seat, facts.Withdrew(industry, price_after(state, industry.type, -1)))
    return lowered
