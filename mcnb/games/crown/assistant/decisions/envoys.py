"""A Crown Director's envoys (JC-7.2)."""

from typing import NamedTuple

from mcnb.games.crown.assistant import dice
from mcnb.games.crown.assistant.answer import Answer, Deals
from mcnb.games.crown.assistant.cards import CARDS
from mcnb.games.crown.assistant.facts import Facts
from mcnb.games.crown.assistant.tables import ENVOY
from mcnb.games.crown.assistant.terms import NONE, REGIONS, VACANT, numbers
from mcnb.games.crown.assistant.work import Work

_MOST_ON_OFFER = 20


class _Aim(NamedTuple):
    target: str
    order: str  # "northernmost", "picked" or "china"


def envoy(
    facts: Facts, *, deals: Deals = (), roll: int | None = None, attempt: int = 0
) -> Answer[str | None]:
    """Where the Crown's next envoy goes: a region, "china", or nowhere."""
    w = Work(facts, "JC-7.2", deals)
    f, is_open = w.facts, roll is None
    cash, goes_on = f.treasury["director"], True
    amount = ENVOY if cash >= ENVOY else 0
    sums = numbers(min(cash, _MOST_ON_OFFER), 0) if cash else ()
    for deal in w.favour("JC-7.2a", limit=1, is_open=is_open, spend=sums, further=("yes", "no")):
        amount, goes_on = int(deal.picks[0]), deal.picks[1] == "yes"
    w.reason("decided" if amount else "skipped", "envoy-cash", cash=cash, amount=amount)
    aim = _aim(w, is_open) if amount else None
    if not aim:
        w.tell("no-envoy")
        return w.answer(None)
    f.treasury.add("director", -amount)
    target = aim.target
    w.tell("envoy", amount=amount, aim=w.say(f"do.aim.{aim.order}", region=target))
    outcome = w.roll(amount, roll, "office.director")
    if outcome == dice.SUCCESS and target == "china":
        w.tell("china-opens")
        open_china(w)
    elif outcome == dice.SUCCESS:
        w.tell("order-opens")
        w.unsettle(f"closed.{target}", "route", "port_open")
    if outcome and goes_on and f.treasury["director"] >= ENVOY:
        w.then("envoy", attempt=attempt + 1)
    return w.answer(target)


def open_china(w: Work) -> None:
    w.facts.china_open, w.facts.office["china"] = True, VACANT
    w.then("hire", "china")


def _aim(w: Work, is_open: bool) -> _Aim | None:
    f = w.facts
    if not f.china_open and w.favour("JC-7.2c", limit=1, is_open=is_open):
        w.reason("decided", "favour", "JC-7.2c")
        return _Aim("china", "china")
    closed = [region for region in REGIONS if f.closed[region]]
    for deal in w.favour("JC-7.2b", limit=1, is_open=is_open, region=closed):
        w.reason("decided", "favour", "JC-7.2b")
        return _Aim(deal.picks[0], "picked")
    w.reason("noted", "strip", "JC-2.5", card=f.card, strip=CARDS[f.card].strip)
    for region in CARDS[f.card].strip:
        if region not in closed:
            w.reason("skipped", "nothing-closed", region=region)
        elif f.control[region] != NONE:
            w.reason("skipped", "company-region", region=region)
        else:
            w.reason("decided", "closed-order", region=region)
            return _Aim(region, "northernmost")
    return None
