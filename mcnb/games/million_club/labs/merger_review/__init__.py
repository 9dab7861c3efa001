"""Merger review: what single takeovers do to concentration and to both sides, and what a rule does."""

from collections.abc import Iterator, Sequence

from mcnb.analysis import quick
from mcnb.course.labs.class_data import ClassData
from mcnb.course.labs.estimates import sharpening
from mcnb.course.labs.lab import Control, Exercise, Lab, Prediction, Result, Settings
from mcnb.games.million_club.labs.merger_review import docket, exercises, games, in_class, words
from mcnb.games.million_club.labs.merger_review.economics import THRESHOLDS
from mcnb.games.million_club.labs.merger_review.report import ANSWERS, Report


class MergerReview(Lab):
    name = "merger-review"
    say = words.say
    plan = (8, 12, 7, 6, 7)
    controls = (
        Control("case", 1, range(1, docket.SIZE + 1)),
        Control("rule", "none", tuple(THRESHOLDS)),
        Control("bot", "veteran", ("veteran", "beginner")),
        Control("games", 300, (60, 300, 1000)),
    )
    prediction = Prediction(tuple(ANSWERS), {"rule": "ban"})
    takes_class_data = True

    def run(self, settings: Settings) -> Iterator[tuple[float, Result | None]]:
        bot, rule = quick.BOTS[settings["bot"]], settings["rule"]
        return sharpening(
            (games.pair(bot, rule, seed) for seed in quick.seeds(settings["seed"], settings["games"])),
            lambda pairs: Report(pairs, rule, settings["case"], bot).result(),
            first=docket.GAMES,
            total=settings["games"],
        )

    def from_class(self, data: ClassData, settings: Settings) -> Result:
        return in_class.result(data, settings["case"], settings["rule"])

    def class_controls(self, data: ClassData) -> Sequence[Control]:
        case, rule, *_ = self.controls
        count = len(in_class.desk(in_class.takeovers(data)))
        return (case._replace(options=range(1, count + 1)), rule) if count else ()

    def exercises(self) -> Sequence[Exercise]:
        return exercises.exercises()


LAB = MergerReview()
