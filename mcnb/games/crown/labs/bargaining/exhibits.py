"""The charts of the dice and of the two partners, and a piece of the price list."""

from dataclasses import replace

from mcnb.core.text import Text
from mcnb.course.labs.exhibits import REFERENCE, Mark, Plot, Series, Sheet
from mcnb.games.crown.assistant import favours
from mcnb.games.crown.assistant.dice import OUTCOMES, odds
from mcnb.games.crown.assistant.terms import CLIMATES
from mcnb.games.crown.labs.bargaining.economics import DIE_COST, Bargain
from mcnb.games.crown.labs.bargaining.words import say

DICE = range(1, 11)
STAKES = range(0, 61, 3)
_POUNDS = (0, 5)  # the same for most stakes, so that a change shows in the line and not in the axis
LISTED = ("JC-7.5a", "JC-7.2a", "JC-6.2b", "JC-6.3a", "JC-6.3b", "JC-11.1b", "JC-11.1a")


def worths(bargain: Bargain) -> Plot:
    dice = DICE[bargain.usual :]
    price = float(bargain.price)
    lines = [
        Series(say("worths.worth"), dice, [float(bargain.worth(die)) for die in dice]),
        Series(say("worths.price", price=price), dice, [price] * len(dice)),
        Series(say("worths.cost", cost=DIE_COST), dice, [DIE_COST] * len(dice), tone=REFERENCE),
    ]
    return Plot(
        "lines", say("worths", stake=bargain.stake), say("worths.x"), say("pounds"), lines, y_span=_POUNDS
    )


def chances(bargain: Bargain) -> Plot:
    lines = [
        Series(say(f"chances.{outcome}"), DICE, [float(getattr(odds(dice), outcome)) for dice in DICE])
        for outcome in OUTCOMES
    ]
    usual = Mark("x", bargain.usual, say("chances.usual", dice=bargain.usual))
    return Plot("lines", say("chances"), say("chances.x"), say("chances.y"), lines, [usual], percent=("y",))


def partners(bargain: Bargain) -> Plot:
    cases = [replace(bargain, stake=stake) for stake in STAKES]
    lines = [
        Series(say("partners.rule"), STAKES, [float(each.gain) for each in cases]),
        Series(say("partners.haggler"), STAKES, [float(each.haggled_gain) for each in cases]),
    ]
    own = Mark("x", bargain.stake, say("partners.own"))
    return Plot("lines", say("partners"), say("partners.x"), say("partners.y"), lines, [own])


def price_list() -> Sheet:
    rows = [[say(f"prices.{id}"), *(_price(id, climate) for climate in CLIMATES)] for id in LISTED]
    climates = [say(f"control.climate.{climate}") for climate in CLIMATES]
    return Sheet(say("prices"), [say("prices.favour"), *climates], rows)


def _price(favour: str, climate: str) -> Text | int:
    price = favours.price(favour, climate)
    if price is None:
        return say("prices.none")
    return say("prices.doubtful", cubes=-price) if favours.doubt(favour, climate) else -price
