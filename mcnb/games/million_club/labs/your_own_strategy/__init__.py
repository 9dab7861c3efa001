"""Write your own strategy: a ten-line bot, a tournament with rotating seats, a confidence interval."""

from mcnb.games.million_club.labs.your_own_strategy import model, report
from mcnb.games.million_club.labs.your_own_strategy.model import PAR, SEATS, games_needed
from mcnb.teach import Control, Exercise, Lab, Prediction, Run, Settings, sharpening, statistics, wording

say = wording(__file__)

_FALSE_ALARM = 0.025  # how often a 95% interval lies wholly above the truth


def run(settings: Settings) -> Run:
    games = settings["games"]
    played = model.play(settings["reserve"], settings["rivals"], games, settings["seed"])
    return sharpening(
        played,
        lambda so_far: report.result([*so_far[-1].rows("players")], settings),
        first=SEATS,
        every=model.stride(games),
        total=games,
    )


def exercises() -> list[Exercise]:
    return [
        say.exercise("few", wins=5, games=9, par=PAR, **statistics.wilson(5, 9)._asdict()),
        say.exercise("many", par=PAR, big=0.5, small=0.4, few=games_needed(0.5), many=games_needed(0.4)),
        say.exercise("lucky", tries=20, alarm=_FALSE_ALARM, chance=1 - (1 - _FALSE_ALARM) ** 20),
        say.exercise("improve"),
    ]


LAB = Lab(
    "your-own-strategy",
    say,
    plan=(6, 7, 7, 12, 7, 6),
    controls=(
        Control("games", 96, (12, 24, 48, 96), limits=(SEATS, 3000)),
        Control("reserve", 0, (0, 1, 4, 8), limits=(0, 100)),
        Control("rivals", "random", ("random", "standard")),
    ),
    prediction=Prediction(("worse", "level", "better"), {"reserve": 4}),
    run=run,
    exercises=exercises,
    needs_code=True,
)
