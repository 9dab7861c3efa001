"""The bot as an investor: a bond is worth its interest until the end, its points then, and any control."""

from collections.abc import Callable, Sequence
from functools import cache

from mcnb.games.imperial.bots.standard.rating import Rating
from mcnb.games.imperial.engine.components import INTEREST, MAX_POWER, NATIONS, POWER_PER_FACTOR, tax_row
from mcnb.games.imperial.engine.moves import Buy, Move, Stop, Upgrade
from mcnb.games.imperial.engine.rules import investor, taxation
from mcnb.games.imperial.engine.state import NOBODY, State, Step

ROUNDS_A_TAXATION = 4
GROWTH = 2  # the revenue that a nation with units is expected to add
PAYOUTS = 0.5  # how often interest is paid, for each Taxation
CONTROL = 3.0  # the worth of a government, for each Taxation
DRAFT_SHARE = 0.75  # of its cash, the most that it puts into one bond of the draft


def forecast(state: State) -> tuple[dict[str, float], float]:
    """The power factor that each nation is heading for, and about how many Taxations each has left."""
    pace = {}
    for nation in NATIONS:
        revenue = taxation.assess(state, nation).revenue + min(GROWTH, len(state.forces[nation]))
        young = max(0, 12 - state.round) / 12  # so early, revenue says little
        pace[nation] = young * 4 + (1 - young) * max(1, tax_row(revenue).power)
    left = min((state.rules.power_to_end - state.power[nation]) / pace[nation] for nation in NATIONS)
    if limit := state.rules.round_limit:
        left = min(left, (limit - state.round) / ROUNDS_A_TAXATION)
    powers = {nation: min(MAX_POWER, state.power[nation] + pace[nation] * left) for nation in NATIONS}
    factors = {
        nation: max(state.factor(nation), power / POWER_PER_FACTOR - (0.4 if power < MAX_POWER else 0.1))
        for nation, power in powers.items()
    }
    return factors, left


def invest(state: State, step: Step, options: Sequence[Move]) -> list[Rating]:
    (factors, left), seat = forecast(state), step.seat
    credits = {nation: state.credits(nation) for nation in NATIONS}
    taken = _taken(state, seat) if state.rules.own.has("after_payout") else None
    ratings = []
    for move in options:
        if not isinstance(move, Buy | Upgrade):
            ratings.append(Rating(0.0, "keep-cash"))
            continue
        nation, returned = move.nation, investor.returned_by(move)
        cost, interest = move.price - returned, INTEREST[move.price] - INTEREST.get(returned, 0)
        points, reason = interest * (factors[nation] + PAYOUTS * left) - cost, "yield"
        if taken:
            due = state.interest(nation)[seat]
            points -= (taken(due + interest) - taken(due)) * PAYOUTS * left
        own, most, government = credits[nation][seat], max(credits[nation]), state.government[nation]
        if government != seat and own + cost > most:
            points += CONTROL * left * (0.5 if government == NOBODY and cost < 4 else 1)
            reason = "control"
        elif government == seat and sorted(credits[nation])[-2] + 4 > own:
            points, reason = points + CONTROL * left / 3, "defend"
        ratings.append(Rating(points, reason, round(factors[nation])))
    return ratings


def _taken(state: State, seat: int) -> Callable[[int], int]:
    """What own rules take of each amount of interest."""
    return cache(lambda amount: amount and amount - state.rules.own.net(state, seat, amount))


def draft(state: State, step: Step, options: Sequence[Move]) -> list[Rating]:
    """The dearest bond that leaves something for later nations, above all if it tops the others."""
    cash, most = state.cash[step.seat], max(state.bonds[step.nation], default=0)
    budget = cash if step.nation == NATIONS[-1] else min(12, DRAFT_SHARE * cash)
    return [
        Rating(0.0, "keep-cash")
        if not isinstance(move, Buy)
        else Rating(-1.0, "keep-cash")
        if move.price > max(2, budget)
        else Rating(6 + INTEREST[move.price], "control")
        if move.price > most
        else Rating(5 * INTEREST[move.price] / move.price + 0.1 * (move.price == 4), "cheap")
        for move in options
    ]


def forced_stop(state: State, step: Step, options: Sequence[Move]) -> list[Rating]:
    """It stops a nation if it gets its fair share of the interest."""
    due = state.interest(state.nation)
    own = due[step.seat]
    kept = own and state.rules.own.net(state, step.seat, own)
    return [
        Rating(kept * state.players - sum(due) + 0.5, "stop", own)
        if isinstance(move, Stop)
        else Rating(0.0, "let-pass", own)
        for move in options
    ]
