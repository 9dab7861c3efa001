"""Inequality, luck and skill: Lorenz curves, an inheritance and seat order, each checked with two bots."""

from collections.abc import Iterator, Sequence

from mcnb.course.labs.class_data import ClassData
from mcnb.course.labs.estimates import sharpening
from mcnb.course.labs.lab import Control, Exercise, Lab, Prediction, Result, Settings
from mcnb.games.million_club.labs.inequality import exercises, games, in_class, words
from mcnb.games.million_club.labs.inequality.report import ANSWERS, Report


class Inequality(Lab):
    name = "inequality"
    say = words.say
    plan = (10, 7, 8, 8, 7)
    controls = (
        Control("heir", games.INHERITANCES[0], games.INHERITANCES),
        Control("players", 4, (3, 4, 5)),
        Control("games", 240, (60, 240, 960)),
    )
    prediction = Prediction(tuple(ANSWERS), {"heir": games.INHERITANCES[-1]})
    takes_class_data = True

    def run(self, settings: Settings) -> Iterator[tuple[float, Result | None]]:
        deals = games.schedule(settings["heir"], settings["players"], settings["games"], settings["seed"])
        return sharpening(
            (games.play(match) for deal in deals for match in deal),
            lambda outcomes: Report(outcomes, settings["heir"]).result(),
            first=sum(map(len, deals[: games.FEWEST])),
            total=sum(map(len, deals)),
        )

    def from_class(self, data: ClassData, settings: Settings) -> Result:
        return in_class.result(data)

    def exercises(self) -> Sequence[Exercise]:
        return exercises.exercises()


LAB = Inequality()
