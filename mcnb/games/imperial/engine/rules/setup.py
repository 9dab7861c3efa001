"""IM-2: starting cash, then nation cards or the draft, then the first governments."""

from collections.abc import Sequence
from random import Random

from mcnb.core.backstory import Backstory
from mcnb.core.events import Event
from mcnb.core.payments import BANK
from mcnb.games.imperial.engine import facts
from mcnb.games.imperial.engine.components import (
    DRAFT_CASH,
    HANDS,
    MAIN_BOND,
    MINOR_BOND,
    MINOR_NATION,
    NATIONS,
    START_CASH,
)
from mcnb.games.imperial.engine.moves import PASS, Buy, Move, Pass
from mcnb.games.imperial.engine.rules import investor
from mcnb.games.imperial.engine.rules.money import pay
from mcnb.games.imperial.engine.state import NOBODY, State, Step

SHUFFLE = "cards"


def shuffled_count(state: State) -> int:
    """How many things the game's only shuffle orders: seats for the draft, or else hands."""
    return state.players if state.rules.draft else len(HANDS[state.players])


def deal(state: State, step: Step) -> None:
    """IM-2.2 to IM-2.4, or the start of IM-2.7."""
    draft, seats = state.rules.draft, range(state.players)
    cash = (DRAFT_CASH if draft else START_CASH)[state.players] + state.rules.extra_cash
    paid = tuple(payment for seat in seats for payment in pay(state, BANK, seat, cash, "start"))
    if state.log:
        state.log.add("IM-2.7" if draft else "IM-2.2", None, facts.Funded(paid))
    order = state.chance.order(SHUFFLE, shuffled_count(state))
    if draft:
        return _schedule_draft(state, order[0])
    for seat in seats:
        for nation in HANDS[state.players][order[seat]]:
            paid = investor.acquire(state, seat, nation, MAIN_BOND)
            paid += investor.acquire(state, seat, MINOR_NATION[nation], MINOR_BOND)
            if state.log:
                state.log.add("IM-2.4", seat, facts.CardDealt(nation, paid))
    return _form_governments(state, "IM-2.5")


def backstory(start: State, events: Sequence[Event], end: State, random: Random) -> Backstory:
    """As much of the shuffle as has shown: each seat's hand, or who begins the draft."""
    if start.rules.draft:
        seats = [each.seat for each in events if each.seat is not None and each.rule == "IM-2.7"]
        return Backstory(start, {SHUFFLE: seats[:1] or [step.seat for step in end.agenda[-1:]]})
    dealt = [each.fact.nation for each in events if isinstance(each.fact, facts.CardDealt)]
    firsts = [hand[0] for hand in HANDS[start.players]]
    return Backstory(start, {SHUFFLE: [firsts.index(nation) for nation in dealt if nation in firsts]})


def _schedule_draft(state: State, first: int) -> None:
    """R2: each nation's round starts one seat further left."""
    picks = [
        Step("draft", seat, nation)
        for index, nation in enumerate(NATIONS)
        for seat in state.clockwise((first + index) % state.players)
    ]
    state.schedule(*picks, Step("end-draft", first))


def draft_options(state: State, step: Step) -> tuple[Move, ...]:
    return (*[move for move in investor.offers(state, step.seat, [step.nation]) if type(move) is Buy], PASS)


def draft(state: State, step: Step, move: Buy | Pass) -> None:
    """IM-2.7."""
    if isinstance(move, Buy):
        investor.buy(state, step.seat, move, "IM-2.7")
    elif state.log:
        had_choice = len(draft_options(state, step)) > 1
        state.log.add("IM-2.7", step.seat, facts.passed("draft", step.nation, had_choice))


def end_draft(state: State, step: Step) -> None:
    if any(state.bonds.values()):
        return _form_governments(state, "IM-2.7")
    if state.log:
        state.log.add("IM-2.7", None, facts.DraftRepeated())
    return _schedule_draft(state, step.seat)


def _form_governments(state: State, rule: str) -> None:
    """IM-2.5, IM-2.6. Nobody has two bonds of a nation yet, so there are no ties."""
    for nation in NATIONS:
        investor.check_government(state, nation, 0, rule)
    first = first_government(state)
    state.investor = state.left_of(first)
    if state.log:
        state.log.add("IM-2.6", state.investor, facts.investor_card_taken(first))
        for seat in state.swiss_banks():
            state.log.add("IM-2.7", seat, facts.SwissBank(True))


def first_government(state: State) -> int:
    return next(seat for seat in state.government.values() if seat != NOBODY)


def take_seats(state: State, step: Step) -> None:
    """The start of a game from a position file."""
    if state.log:
        for seat, cash in enumerate(state.cash):
            bonds = tuple((nation, price) for nation in NATIONS for price in state.held(seat, nation))
            state.log.add("IM-1.6", seat, facts.Seated(cash, bonds, tuple(state.governed_by(seat))))
