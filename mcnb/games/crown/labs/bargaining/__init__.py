"""Bargaining with a rule: what a favour costs, and what one more die is worth."""

from collections.abc import Iterator, Sequence
from typing import Any

from mcnb.course.labs.lab import Control, Exercise, Lab, Prediction, Result, Settings
from mcnb.games.crown.assistant.dice import odds
from mcnb.games.crown.assistant.favours import FAVOURS
from mcnb.games.crown.assistant.terms import CLIMATES
from mcnb.games.crown.labs.bargaining import exercises, exhibits, findings, words
from mcnb.games.crown.labs.bargaining.economics import DIE_COST, SOURCES, Bargain

DEFAULT = Bargain(climate="lion", stake=24, source="cash")

_COLUMNS = ("source", "dice", "success", "failure", "catastrophe", "worth", "favour", "climate", "cubes")


class Bargaining(Lab):
    name = "bargaining"
    say = words.say
    plan = (5, 8, 7, 6, 7, 7)
    controls = (
        Control("stake", DEFAULT.stake, (6, 12, 24, 48)),
        Control("climate", DEFAULT.climate, CLIMATES),
        Control("cubes_for", DEFAULT.source, tuple(SOURCES)),
    )
    prediction = Prediction(("same", "more", "double"), {"stake": 2 * DEFAULT.stake})
    needs_seed = False

    def run(self, settings: Settings) -> Iterator[tuple[float, Result | None]]:
        bargain = Bargain(settings["climate"], settings["stake"], settings["cubes_for"])
        ratio = len(bargain.bought) / len(DEFAULT.bought)
        result = Result(
            exhibits=[
                exhibits.worths(bargain),
                exhibits.chances(bargain),
                exhibits.partners(bargain),
                exhibits.price_list(),
            ],
            findings=[
                findings.returns(bargain),
                findings.purchase(bargain),
                findings.partner(bargain),
                findings.price_list(bargain),
            ],
            rows=[dict.fromkeys(_COLUMNS) | row for row in _rows(bargain)],
            method=self.say("method", cost=DIE_COST),
            answer="double" if ratio >= 2 else "more" if ratio > 1 else "same" if ratio == 1 else None,
        )
        yield 1.0, result

    def exercises(self) -> Sequence[Exercise]:
        return exercises.exercises()


def _rows(bargain: Bargain) -> Iterator[dict[str, Any]]:
    for dice in exhibits.DICE:
        chances = {outcome: float(chance) for outcome, chance in odds(dice)._asdict().items()}
        worth = float(bargain.worth(dice)) if dice > bargain.usual else None
        yield {"source": "dice", "dice": dice, **chances, "worth": worth}
    for favour in FAVOURS.values():
        for climate, cubes in favour.prices.items():
            yield {"source": "favours", "favour": favour.id, "climate": climate, "cubes": cubes}


LAB = Bargaining()
