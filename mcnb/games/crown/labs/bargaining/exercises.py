"""The exercises, with the figures of their answers."""

from fractions import Fraction

from mcnb.course.labs.lab import Exercise, exercise
from mcnb.games.crown.assistant import tables
from mcnb.games.crown.assistant.dice import odds
from mcnb.games.crown.labs.bargaining.economics import DIE_COST, Bargain, added_chance
from mcnb.games.crown.labs.bargaining.words import say

_ROUTE = 18  # pounds
_OFFICE = 12


def exercises() -> list[Exercise]:
    return [_odds(), _threshold(), _trade(), _sabotage()]


def _odds() -> Exercise:
    two, three = odds(2), odds(3)
    chances = {"two": two.success, "three": three.success, "added": added_chance(3)}
    return exercise(say, "odds", **chances, risk=two.catastrophe, less=three.catastrophe)


def _threshold() -> Exercise:
    bear, bull = (Bargain(climate, 0, "cash") for climate in ("bear", "bull"))
    figures = {"price": float(bear.price), "few": bear.usual, "many": bull.usual}
    stakes = {"low": float(_least_stake(bear)), "high": float(_least_stake(bull))}
    return exercise(say, "threshold", **figures, **stakes, added=added_chance(bear.usual + 1))


def _least_stake(bargain: Bargain) -> Fraction:
    return bargain.price / added_chance(bargain.usual + 1)


def _trade() -> Exercise:
    def profit(dice: int) -> float:
        return float(_ROUTE * odds(dice).success - DIE_COST * dice)

    best, rolled = max(range(1, _ROUTE), key=profit), tables.TRADE_MINIMUM["peacock"] + tables.SPARE_DICE
    dice = {"best": best, "rolled": rolled, "most": profit(best), "made": profit(rolled)}
    worths = {"last": float(_ROUTE * added_chance(best)), "next": float(_ROUTE * added_chance(best + 1))}
    return exercise(say, "trade", route=_ROUTE, cost=DIE_COST, **dice, **worths)


def _sabotage() -> Exercise:
    bargain = Bargain("lion", 0, "cash")
    dice, price = bargain.usual, float(bargain.price)
    added = [odds(left).catastrophe - odds(left + 1).catastrophe for left in (dice - 1, dice - 2)]
    first, second = (float(_OFFICE * each) for each in added)
    worths = {"first": first, "second": second, "both": first + second, "total": 2 * price}
    return exercise(say, "sabotage", office=_OFFICE, dice=dice, price=price, **worths)
