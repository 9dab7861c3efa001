"""What the lab shows: its exhibits, findings and rows."""

from collections.abc import Iterator
from math import ceil
from typing import Any

from mcnb.games.crown.assistant import favours
from mcnb.games.crown.assistant.dice import OUTCOMES
from mcnb.games.crown.assistant.favours import FAVOURS
from mcnb.games.crown.assistant.terms import CLIMATES
from mcnb.games.crown.labs.bargaining import model
from mcnb.games.crown.labs.bargaining.model import DEFAULT, DIE_COST, Bargain, added_chance, odds
from mcnb.teach import REFERENCE, Finding, Mark, Plot, Result, Series, Sheet, Text, joined, tidy, wording

say = wording(__file__)

_COLUMNS = ("source", "dice", "success", "failure", "catastrophe", "worth", "favour", "climate", "cubes")

_MOST_DICE, _HIGHEST_STAKE = 10, 60  # in the charts, unless the bargain lies beyond them
_POUNDS = (0, 5)  # the same for most stakes, so that a change shows in the line and not in the axis
LISTED = ("JC-7.5a", "JC-7.2a", "JC-6.2b", "JC-6.3a", "JC-6.3b", "JC-11.1b", "JC-11.1a")


def result(bargain: Bargain) -> Result:
    ratio = len(bargain.bought) / len(DEFAULT.bought)
    return Result(
        exhibits=[
            worths_plot(bargain),
            chances_plot(bargain),
            partners_plot(bargain),
            price_list_sheet(),
        ],
        findings=[
            returns(bargain),
            purchase(bargain),
            partner(bargain),
            price_list(bargain),
        ],
        rows=tidy(_COLUMNS, _rows(bargain)),
        method=say("method", cost=DIE_COST),
        answer="double" if ratio >= 2 else "more" if ratio > 1 else "same" if ratio == 1 else None,
    )


def _dice(bargain: Bargain) -> range:
    """From one to the first that neither partner would sell, at least."""
    most = max([_MOST_DICE, *(die + 1 for die in (*bargain.bought, *bargain.haggled))])
    return range(1, most + 1)


def _rows(bargain: Bargain) -> Iterator[dict[str, Any]]:
    for dice in _dice(bargain):
        chances = {outcome: float(chance) for outcome, chance in odds(dice)._asdict().items()}
        worth = float(bargain.worth(dice)) if dice > bargain.usual else None
        yield {"source": "dice", "dice": dice, **chances, "worth": worth}
    for favour in FAVOURS.values():
        for climate, cubes in favour.prices.items():
            yield {"source": "favours", "favour": favour.id, "climate": climate, "cubes": cubes}


def worths_plot(bargain: Bargain) -> Plot:
    dice = _dice(bargain)[bargain.usual :]
    price = float(bargain.price)
    lines = [
        Series(say("worths.worth"), dice, [float(bargain.worth(die)) for die in dice]),
        Series(say("worths.price", price=price), dice, [price] * len(dice)),
        Series(say("worths.cost", cost=DIE_COST), dice, [DIE_COST] * len(dice), tone=REFERENCE),
    ]
    return Plot(
        "lines", say("worths", stake=bargain.stake), say("worths.x"), say("pounds"), lines, y_span=_POUNDS
    )


def chances_plot(bargain: Bargain) -> Plot:
    counts = _dice(bargain)
    lines = [
        Series(say(f"chances.{outcome}"), counts, [float(getattr(odds(dice), outcome)) for dice in counts])
        for outcome in OUTCOMES
    ]
    usual = Mark("x", bargain.usual, say("chances.usual", dice=bargain.usual))
    return Plot("lines", say("chances"), say("chances.x"), say("chances.y"), lines, [usual], percent=("y",))


def partners_plot(bargain: Bargain) -> Plot:
    times = ceil(bargain.stake / _HIGHEST_STAKE) or 1
    stakes = range(0, times * _HIGHEST_STAKE + 1, times * 3)
    by_rule, haggled = zip(*map(bargain.gains, stakes), strict=True)
    lines = [
        Series(say("partners.rule"), stakes, [*map(float, by_rule)]),
        Series(say("partners.haggler"), stakes, [*map(float, haggled)]),
    ]
    own = Mark("x", bargain.stake, say("partners.own"))
    return Plot("lines", say("partners"), say("partners.x"), say("partners.y"), lines, [own])


def price_list_sheet() -> Sheet:
    rows = [[say(f"prices.{id}"), *(_price(id, climate) for climate in CLIMATES)] for id in LISTED]
    climates = [say(f"control.climate.{climate}") for climate in CLIMATES]
    return Sheet(say("prices"), [say("prices.favour"), *climates], rows)


def _price(favour: str, climate: str) -> Text | int:
    price = FAVOURS[favour].prices[climate]
    if price is None:
        return say("prices.none")
    return say("prices.doubtful", cubes=-price) if favours.doubt(favour, climate) else -price


def returns(bargain: Bargain) -> Finding:
    dice, (success, _, catastrophe) = bargain.usual, odds(bargain.usual)
    first, second = (100 * float(added_chance(dice + more)) for more in (1, 2))
    risks = {"risk": float(catastrophe), "less": float(odds(dice + 1).catastrophe)}
    figures = {"dice": dice, "success": float(success), "first": first, "second": second, "cost": DIE_COST}
    return Finding("diminishing-returns", say("finding.returns", **figures, **risks))


def purchase(bargain: Bargain) -> Finding:
    favour, pounds = model.SOURCES[bargain.source]
    cubes, extra = model.cubes(favour, bargain.climate), len(bargain.bought)
    rate = say(f"finding.source.{bargain.source}", pounds=pounds, cubes=cubes)
    claim = "buys" if extra else "buys-nothing"
    choice = say(
        f"finding.{claim}",
        price=float(bargain.price),
        extra=extra,
        gain=float(bargain.crown.surplus(bargain.stake)),
        next=float(bargain.worth(bargain.usual + extra + 1)),
    )
    return Finding(claim, joined(" ", rate, choice))


def partner(bargain: Bargain) -> Finding:
    gain, haggled = bargain.gains(bargain.stake)
    claim = "rule-better" if gain > haggled else "haggler-better" if gain < haggled else "no-difference"
    gains = say(f"finding.{claim}", gain=float(gain), haggled=float(haggled))
    missed = len(bargain.haggled) - len(bargain.bought)
    waste = say("finding.missed" if missed > 0 else "finding.wasted", dice=abs(missed), cost=DIE_COST)
    return Finding(claim, joined(" ", gains, waste if missed else None))


def price_list(bargain: Bargain) -> Finding:
    varying = sum(len(set(favour.prices.values())) > 1 for favour in FAVOURS.values())
    spread = min(model.spreads(bargain.climate))
    return Finding("posted-prices", say("finding.prices", count=len(FAVOURS), varying=varying, spread=spread))
