"""What the odds and the prices show."""

from mcnb.core.text import joined
from mcnb.course.labs.lab import Finding
from mcnb.games.crown.assistant.dice import odds
from mcnb.games.crown.assistant.favours import FAVOURS
from mcnb.games.crown.labs.bargaining import economics
from mcnb.games.crown.labs.bargaining.economics import DIE_COST, Bargain, added_chance
from mcnb.games.crown.labs.bargaining.words import say


def returns(bargain: Bargain) -> Finding:
    dice, (success, _, catastrophe) = bargain.usual, odds(bargain.usual)
    first, second = (100 * float(added_chance(dice + more)) for more in (1, 2))
    risks = {"risk": float(catastrophe), "less": float(odds(dice + 1).catastrophe)}
    figures = {"dice": dice, "success": float(success), "first": first, "second": second, "cost": DIE_COST}
    return Finding("diminishing-returns", say("finding.returns", **figures, **risks))


def purchase(bargain: Bargain) -> Finding:
    favour, pounds = economics.SOURCES[bargain.source]
    cubes, extra = economics.cubes(favour, bargain.climate), len(bargain.bought)
    rate = say(f"finding.source.{bargain.source}", pounds=pounds, cubes=cubes)
    claim = "buys" if extra else "buys-nothing"
    choice = say(
        f"finding.{claim}",
        price=float(bargain.price),
        extra=extra,
        gain=float(bargain.gain),
        next=float(bargain.worth(bargain.usual + extra + 1)),
    )
    return Finding(claim, joined(" ", rate, choice))


def partner(bargain: Bargain) -> Finding:
    gain, haggled = bargain.gain, bargain.haggled_gain
    claim = "rule-better" if gain > haggled else "haggler-better" if gain < haggled else "no-difference"
    gains = say(f"finding.{claim}", gain=float(gain), haggled=float(haggled))
    missed = len(bargain.haggled) - len(bargain.bought)
    waste = say("finding.missed" if missed > 0 else "finding.wasted", dice=abs(missed), cost=DIE_COST)
    return Finding(claim, joined(" ", gains, waste if missed else None))


def price_list(bargain: Bargain) -> Finding:
    varying = sum(len(set(favour.prices.values())) > 1 for favour in FAVOURS.values())
    spread = min(economics.spreads(bargain.climate))
    return Finding("posted-prices", say("finding.prices", count=len(FAVOURS), varying=varying, spread=spread))
