"""The policies on offer, the bot that ignores them, and what is measured in a game."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import combinations
from statistics import fmean
from typing import Any, NamedTuple

from mcnb.core.chance import Chance
from mcnb.core.house_rules import read_rules
from mcnb.core.own_rules.facts import RulePayment
from mcnb.core.own_rules.in_play import NO_OWN_RULES
from mcnb.core.payments import BANK
from mcnb.games.million_club.engine import facts
from mcnb.games.million_club.engine.components import DISCS, TYPES, HouseRules
from mcnb.games.million_club.engine.state import State
from mcnb.teach import VETERAN, Estimate, Event, QuickBot, engine, gini, hhi, quick, statistics

ENGINE = engine("million-club")
PLAYERS = 4
FEWEST = 6  # deals, for a first result

STRENGTHS = ("mild", "medium", "strong")
POLICIES: dict[str, Sequence[dict[str, object]]] = {  # by strength, as a file gives them
    "exchange-tax": [{"rule": "exchange_tax", "percent": each} for each in (25, 50, 90)],
    "shared-tax": [{"rule": "exchange_tax", "percent": each, "shared": True} for each in (25, 50, 90)],
    "wealth-tax": [{"rule": "wealth_tax", "percent": each} for each in (20, 50, 90)],
    "basic-income": [{"rule": "basic_income", "amount": each} for each in (1, 2, 5)],
    "price-ceiling": [{"rule": "price_limit", "ceiling": each} for each in (20, 12, 6)],
    "price-floor": [{"rule": "price_limit", "ceiling": 0, "floor": each} for each in (6, 12, 20)],
    "supply-shock": [{"rule": "supply_shock", "change": each} for each in (4, 8, 16)],
    "share-cap": [{"rule": "share_cap", "percent": each} for each in (60, 45, 30)],
}


def rules_of(names: Iterable[str], strength: str) -> HouseRules:
    chosen = {name: POLICIES[name][STRENGTHS.index(strength)] for name in names if name in POLICIES}
    rules: HouseRules = read_rules(ENGINE, chosen)
    return rules


class Figures(NamedTuple):
    """Of one game, for the whole table."""

    output: int  # what has been built: the value of all industries, and 1 for each colony
    inequality: float  # the mean gap between two players' points
    concentration: float  # the HHI of the industries' values, averaged over the types that anyone owns
    points: int
    points_gini: float
    cash_gini: float
    payouts: int  # what the Exchange has paid, less the losses there
    revenue: int  # what own rules have paid to the bank, less what they have paid out of it
    transfers: int  # what they have moved between players
    lobby: float  # from here on, how many of 100 pawns were placed on each disc
    intrigue: float
    colonies: float
    exchange: float
    industries: float


def figures(end: State, events: Sequence[Event]) -> Figures:
    points = [score.total for score in ENGINE.scores(end)]
    markets = [[sum(card.value for card in own if card.type == t) for own in end.industries] for t in TYPES]
    paid = [event.fact.payment for event in events if isinstance(event.fact, RulePayment)]
    pawns = Counter(disc for _, disc in placements(events))
    return Figures(
        output=sum(map(sum, markets)) + sum(map(len, end.colonies)),
        inequality=fmean(abs(one - other) for one, other in combinations(points, 2)),
        concentration=fmean([hhi(sizes) for sizes in markets if any(sizes)] or [0]),
        points=sum(points),
        points_gini=gini(points),
        cash_gini=gini(end.cash),
        payouts=sum(event.fact.amount for event in events if isinstance(event.fact, facts.Payout)),
        revenue=sum(each.amount * ((each.payee == BANK) - (each.payer == BANK)) for each in paid),
        transfers=sum(each.amount for each in paid if BANK not in (each.payer, each.payee)),
        **{disc: 100 * pawns[disc] / max(pawns.total(), 1) for disc in DISCS},
    )


def placements(events: Sequence[Event]) -> list[tuple[int | None, str]]:
    """The seat and the disc of each pawn. A Lobbyist's second go is not counted."""
    return [(e.seat, e.fact.disc) for e in events if isinstance(e.fact, facts.Placed) and not e.fact.origin]


def _as_printed(engine: Any, state: State, options: Sequence[Any]) -> Any:
    """The Veteran's choice at the same table without own rules. It has only the options that they allow."""
    table = state.copy()
    table.rules, table.prices = _without_own(state.rules), dict.fromkeys(TYPES, 0)
    for cards in table.industries:
        for card in cards:
            table.prices[card.type] += card.value
    return VETERAN.choose(engine, table, options)


@lru_cache(maxsize=1)
def _without_own(rules: HouseRules) -> HouseRules:
    return replace(rules, own=NO_OWN_RULES)


IGNORING = QuickBot("ignoring", _as_printed)


class Deal(NamedTuple):
    """Three games on the same cards."""

    seed: int
    without: Figures
    ignoring: Figures
    adapting: Figures


def can_be_seen(rules: HouseRules) -> bool:
    """The Veteran goes by today's prices and by what a payout leaves. It looks at no other hook."""
    return rules.own.has("price") or rules.own.has("after_payout")


def play(seed: int, rules: HouseRules) -> Deal:
    adapting = played(VETERAN, seed, rules)
    ignoring = played(IGNORING, seed, rules) if can_be_seen(rules) else adapting
    return Deal(seed, _without_policy(seed, _without_own(rules)), ignoring, adapting)


@lru_cache(maxsize=4096)  # every policy needs the same ones
def _without_policy(seed: int, rules: HouseRules) -> Figures:
    return played(VETERAN, seed, rules)


def played(bot: QuickBot, seed: int, rules: HouseRules) -> Figures:
    state = ENGINE.setup(PLAYERS, rules, Chance(seed))
    return figures(state, quick.play_out_with_events(ENGINE, state, bot))


def column(deals: Sequence[Deal], game: str, measure: str) -> list[float]:
    return [getattr(getattr(deal, game), measure) for deal in deals]


def change(deals: Sequence[Deal], measure: str, game: str, beside: str = "without") -> Estimate:
    """From one of a deal's games to another."""
    pairs = zip(column(deals, game, measure), column(deals, beside, measure), strict=True)
    return statistics.mean([own - other for own, other in pairs])


def ratio(deals: Sequence[Deal], measure: str, game: str, beside: str = "without") -> Estimate:
    """Of the two games' means, by the delta method. The mean of `beside` must be above 0."""
    these, those = column(deals, game, measure), column(deals, beside, measure)
    value, base = sum(these) / sum(those), fmean(those)
    return statistics.mean(
        [value + (own - value * other) / base for own, other in zip(these, those, strict=True)]
    )
