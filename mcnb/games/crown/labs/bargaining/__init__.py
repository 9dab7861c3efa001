"""Bargaining with a rule: what a favour costs, and what one more die is worth."""

from fractions import Fraction

from mcnb.games.crown.assistant import tables
from mcnb.games.crown.assistant.dice import odds
from mcnb.games.crown.assistant.terms import CLIMATES
from mcnb.games.crown.labs.bargaining import report
from mcnb.games.crown.labs.bargaining.model import DEFAULT, DIE_COST, SOURCES, Bargain, added_chance
from mcnb.teach import Control, Exercise, Lab, Prediction, Run, Settings, wording

say = wording(__file__)

_ROUTE = 18  # pounds
_OFFICE = 12


def run(settings: Settings) -> Run:
    bargain = Bargain(settings["climate"], settings["stake"], settings["cubes_for"])
    yield 1.0, report.result(bargain)


def exercises() -> list[Exercise]:
    return [_odds(), _threshold(), _trade(), _sabotage()]


def _odds() -> Exercise:
    two, three = odds(2), odds(3)
    chances = {"two": two.success, "three": three.success, "added": added_chance(3)}
    return say.exercise("odds", **chances, risk=two.catastrophe, less=three.catastrophe)


def _threshold() -> Exercise:
    bear, bull = (Bargain(climate, 0, "cash") for climate in ("bear", "bull"))
    figures = {"price": float(bear.price), "few": bear.usual, "many": bull.usual}
    stakes = {"low": float(_least_stake(bear)), "high": float(_least_stake(bull))}
    return say.exercise("threshold", **figures, **stakes, added=added_chance(bear.usual + 1))


def _least_stake(bargain: Bargain) -> Fraction:
    return bargain.price / added_chance(bargain.usual + 1)


def _trade() -> Exercise:
    def profit(dice: int) -> float:
        return float(_ROUTE * odds(dice).success - DIE_COST * dice)

    best, rolled = max(range(1, _ROUTE), key=profit), tables.TRADE_MINIMUM["peacock"] + tables.SPARE_DICE
    dice = {"best": best, "rolled": rolled, "most": profit(best), "made": profit(rolled)}
    worths = {"last": float(_ROUTE * added_chance(best)), "next": float(_ROUTE * added_chance(best + 1))}
    return say.exercise("trade", route=_ROUTE, cost=DIE_COST, **dice, **worths)


def _sabotage() -> Exercise:
    bargain = Bargain("lion", 0, "cash")
    dice, price = bargain.usual, float(bargain.price)
    added = [odds(left).catastrophe - odds(left + 1).catastrophe for left in (dice - 1, dice - 2)]
    first, second = (float(_OFFICE * each) for each in added)
    worths = {"first": first, "second": second, "both": first + second, "total": 2 * price}
    return say.exercise("sabotage", office=_OFFICE, dice=dice, price=price, **worths)


LAB = Lab(
    "bargaining",
    say,
    plan=(5, 8, 7, 6, 7, 7),
    controls=(
        Control("stake", DEFAULT.stake, (6, 12, 24, 48), limits=(1, 200)),
        Control("climate", DEFAULT.climate, CLIMATES),
        Control("cubes_for", DEFAULT.source, tuple(SOURCES)),
    ),
    prediction=Prediction(("same", "more", "double"), {"stake": 2 * DEFAULT.stake}),
    run=run,
    exercises=exercises,
    needs_seed=False,
)
