"""A Crown Manager of Shipping (JC-8.2, JC-8.3)."""

from collections import Counter
from typing import NamedTuple

from mcnb.games.crown.assistant.answer import Answer, Deals
from mcnb.games.crown.assistant.decisions import board
from mcnb.games.crown.assistant.facts import Facts
from mcnb.games.crown.assistant.tables import (
    BUYING,
    FITTING,
    LEASING,
    SHIP_PLACES,
    SHIPS_BOUGHT,
    SHIPS_BOUGHT_INSTEAD,
)
from mcnb.games.crown.assistant.terms import CROWN, PRESIDENCIES, ZONES, numbers
from mcnb.games.crown.assistant.work import Work


class Shipping(NamedTuple):
    fitted: dict[str, int]  # by owner
    bought: int
    leased: int
    placed: dict[str, int]  # by sea zone


def shipping(facts: Facts, *, deals: Deals = ()) -> Answer[Shipping]:
    """The ships that the Crown fits, buys and leases, and where they go."""
    w = Work(facts, "JC-8.2", deals)
    f = w.facts
    fitted, bought = _fit(w), _buy(w)
    cash = f.treasury["shipping"]
    leased = cash // LEASING
    leased -= len(w.favour("JC-8.2b", limit=leased))
    w.reason("decided" if leased else "skipped", "leases", cash=cash, count=leased)
    if leased:
        w.tell("lease", count=leased, cost=leased * LEASING)
        f.treasury.add("shipping", -leased * LEASING)
    placed = _place(w, fitted.total() + bought + leased)
    return w.answer(Shipping(dict(fitted), bought, leased, placed))


def _fit(w: Work) -> Counter[str]:
    f, fitted = w.facts, Counter[str]()

    def owners() -> list[str]:
        can_pay = f.treasury["shipping"] >= FITTING
        return [family for family in f.families if can_pay and f.unfitted[family]]

    def fit(owner: str) -> None:
        fitted[owner] += 1
        f.unfitted.add(owner, -1)
        f.treasury.add("shipping", -FITTING)

    for deal in w.favour("JC-8.2a", owner=sorted(owners(), key=CROWN.__eq__)):
        if deal.picks[0] in owners():
            fit(deal.picks[0])
        else:
            w.void(deal, "not-there" if owners() else "spent")
    while waiting := owners():
        fit(owner := CROWN if CROWN in waiting else w.pick_player(waiting))
        if owner != CROWN:
            w.due("JC-8.2a", owner)
    w.reason("decided" if fitted else "skipped", "fits", count=fitted.total(), left=f.treasury["shipping"])
    for owner, count in fitted.items():
        whose = owner if owner == CROWN or f.players == 1 else "player"
        w.tell(f"fit.{whose}", count=count, name=owner, cost=count * FITTING)
    return fitted


def _buy(w: Work) -> int:
    f = w.facts
    most = f.treasury["shipping"] // BUYING  # with this much left, no ship is unfitted
    usual, instead = SHIPS_BOUGHT[f.climate], SHIPS_BOUGHT_INSTEAD[f.climate]
    count = most if usual is None else min(usual, most)
    wish = w.say("why.all-it-can") if usual is None else usual
    w.reason("decided" if count else "skipped", "buys", climate=f.climate, wish=wish, most=most)
    wishes = numbers(most - 1, 0) if instead is None else (str(instead),)
    for deal in w.favour("JC-8.2c", limit=1, ships=wishes if most else ()):
        count = int(deal.picks[0])
    count += len(w.favour("JC-8.2d", limit=most - count))
    if count:
        w.tell("buy-ships", count=count, cost=count * BUYING)
        f.treasury.add("shipping", -count * BUYING)
    return count


def _place(w: Work, count: int) -> dict[str, int]:
    f = w.facts
    if not count:
        w.tell("no-ships")
        return {}
    zones = ZONES if f.china_open else PRESIDENCIES
    placed = Counter(deal.picks[0] for deal in w.favour("JC-8.3a", limit=count, zone=zones))
    if rest := count - placed.total():
        placed[_favourite_zone(w)] += rest
    for zone, ships in placed.items():
        w.tell("place-ships", count=ships, zone=w.say(f"zone.{zone}"))
        f.ships.add(zone, ships)
        if zone != "china":
            w.unsettle(f"fleet.{zone}")
    return dict(placed)


def _favourite_zone(w: Work) -> str:
    tests = SHIP_PLACES[w.facts.climate]
    if tests[0] == "china":
        w.reason("decided" if w.facts.china_open else "skipped", "china-first", "JC-8.3")
        if w.facts.china_open:
            return "china"
        tests = tests[1:]
    if tests[0] == "crown-presidency" and board.crown_presidencies(w.facts):
        tests = tests[:1]  # the writers count only if the Crown has no Presidency
    return w.narrow(PRESIDENCIES, [(test, board.filtering(w, test, least=0)) for test in tests], "JC-8.3")
