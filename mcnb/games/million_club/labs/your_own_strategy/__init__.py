"""Write your own strategy: a ten-line bot, a tournament with rotating seats, a confidence interval."""

from collections.abc import Iterator, Sequence

from mcnb.analysis.matches import Row
from mcnb.analysis.statistics import wilson
from mcnb.course.labs.lab import Control, Exercise, Lab, Prediction, Result, Settings, exercise
from mcnb.games.million_club.labs.your_own_strategy import exhibits, findings, tournament
from mcnb.games.million_club.labs.your_own_strategy.tournament import PAR, SEATS, games_needed
from mcnb.games.million_club.labs.your_own_strategy.words import say

_FALSE_ALARM = 0.025  # how often a 95% interval lies wholly above the truth


class YourOwnStrategy(Lab):
    name = "your-own-strategy"
    say = say
    plan = (6, 7, 7, 12, 7, 6)
    controls = (
        Control("games", 96, (12, 24, 48, 96)),
        Control("reserve", 0, (0, 1, 4, 8)),
        Control("rivals", "random", ("random", "standard")),
    )
    prediction = Prediction(("worse", "level", "better"), {"reserve": 4})
    needs_code = True

    def run(self, settings: Settings) -> Iterator[tuple[float, Result | None]]:
        games = settings["games"]
        played = tournament.play(settings["reserve"], settings["rivals"], games, settings["seed"])
        for number, rows in enumerate(played, start=1):
            yield number / games, None if number % SEATS else _result(rows, settings)

    def exercises(self) -> list[Exercise]:
        return [
            exercise(say, "few", wins=5, games=9, par=PAR, **wilson(5, 9)._asdict()),
            exercise(say, "many", par=PAR, big=0.5, small=0.4, few=games_needed(0.5), many=games_needed(0.4)),
            exercise(say, "lucky", tries=20, alarm=_FALSE_ALARM, chance=1 - (1 - _FALSE_ALARM) ** 20),
            exercise(say, "improve"),
        ]


def _result(rows: Sequence[Row], settings: Settings) -> Result:
    won, rivals = tournament.wins(rows), say(f"control.rivals.{settings['rivals']}")
    return Result(
        exhibits=[exhibits.running_rate(won), exhibits.intervals(won), exhibits.averages(rows, rivals)],
        findings=[*findings.findings(won), findings.purchases(rows, settings["reserve"])],
        rows=rows,
        method=say("method", games=len(won), rivals=rivals),
        answer=tournament.standing(tournament.chance(won)),
    )


LAB = YourOwnStrategy()
