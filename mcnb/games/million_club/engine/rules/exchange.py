"""MC-7: the Exchange."""

from mcnb.core.frozen import shared
from mcnb.core.own_rules.facts import RulePrice
from mcnb.games.million_club.engine import facts
from mcnb.games.million_club.engine.components import TYPES
from mcnb.games.million_club.engine.moves import PASS, Move, Pass, Takeover
from mcnb.games.million_club.engine.rules.rounds import PRIVILEGE
from mcnb.games.million_club.engine.state import State, Step, distinct
from mcnb.games.million_club.engine.words import word

_takeover = shared(Takeover)


def resolve(state: State, step: Step) -> None:
    if state.pawns["exchange"]:
        state.phase = "exchange"
        state.schedule_one(PRIVILEGE)
        pay_all(state)


def pay_all(state: State) -> None:
    if state.rules.own:
        reprice(state)
    sectors: dict[int, list[str]] = {}
    for pawn in state.pawns["exchange"]:
        sectors.setdefault(pawn.seat, []).append(pawn.sector)
    for seat in state.turn_order():
        if seat in sectors:
            pay_out(state, seat, sectors[seat])


def pay_out(state: State, seat: int, sectors: list[str]) -> None:
    """MC-7.2, MC-7.3: a player's margins are netted (R8), and a debt beyond their cash is forgiven."""
    due = 0
    for sector in sectors:
        due += state.margin(sector)
    if due > 0:
        state.cash[seat] += due
    paid = state.pay_what_one_can(seat, -due) if due < 0 else -due
    if state.log:
        margins = tuple(margin(state, sector, sectors.count(sector)) for sector in TYPES if sector in sectors)
        state.log.add("MC-7.2", seat, facts.Payout(margins, due if paid is None else -paid, paid is not None))
        if paid != -due:
            state.log.add("MC-7.3", seat, facts.Owed(-due) if paid is None else facts.Forgiven(-due, paid))
    if state.rules.own:
        state.rules.own.after_payout(state, seat, due if paid is None else -paid)


def reprice(state: State) -> None:
    """Own rules may make a share price other than the value of its cards (MC-2.3)."""
    own, before = state.rules.own, state.prices
    if not own.has("price"):
        return
    values, counted = _ask_for_prices(state)
    if counted is None:
        return
    for type, value in values.items():
        (price, key), old = counted.get(type, (value, "MC-2.3")), before[type]
        before[type] = price
        if state.log and price != old:
            state.log.add(key, None, RulePrice(word(type), old, price, value, own.titles.get(key)))


def card_values(state: State) -> dict[str, int]:
    """MC-2.3: the share prices, unless own rules set others."""
    values = dict.fromkeys(TYPES, 0)
    for cards in state.industries:
        for card in cards:
            values[card.type] += card.level + card.increases
    return values


def _ask_for_prices(state: State) -> tuple[dict[str, int], dict[str, tuple[int, str]] | None]:
    before = state.prices
    values = state.prices = card_values(state)  # the rules see these while they are asked
    try:
        return values, state.rules.own.prices(state, values)
    finally:
        state.prices = before


def price_after(state: State, type: str, change: int) -> facts.Price:
    """For the event of a card that has just changed its type's value, so that it tells what counts."""
    own, plain = state.rules.own, state.prices[type]
    if not own.has("price"):
        return plain
    values, counted = _ask_for_prices(state)
    if counted is None or (type not in counted and plain == values[type]):
        return plain
    state.prices[type], key = counted.get(type, (values[type], ""))
    return facts.RuledPrice(plain - change, state.prices[type], values[type], own.titles.get(key))


def margin(state: State, sector: str, pawns: int = 1) -> facts.Margin:
    """A sector's margin with the numbers that go into it."""
    supplier = state.rules.supplier(sector)
    return facts.Margin(sector, state.prices[sector], supplier, state.prices[supplier], pawns)


def takeovers(state: State, step: Step) -> tuple[Move, ...]:
    """Any rival's industry that the buyer can pay for (R9)."""
    (_, cash), cost = state.cash_bounds(step.seat), state.rules.takeover_cost  # a guess allows its most
    affordable = [
        _takeover(rival, industry)
        for rival in state.rivals(step.seat)
        for industry in distinct(state.industries[rival])
        if cost(industry) <= cash
    ]
    return (*affordable, PASS)


def take_over(state: State, step: Step, move: Takeover | Pass) -> None:
    """MC-7.4."""
    if isinstance(move, Pass):
        if state.log:
            state.log.add("MC-7.4", step.seat, facts.Passed(step.kind))
        return
    state.pay(step.seat, move.rival, state.rules.takeover_cost(move.industry))
    state.remove_industry(move.rival, move.industry)
    state.add_industry(step.seat, move.industry)
    if state.log:
        state.log.add(
            "MC-7.4", step.seat, facts.TookOver(move.rival, move.industry, state.rules.takeover_factor)
        )
