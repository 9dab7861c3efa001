"""Limited liability: who cannot lose much has a reason to gamble."""

from dataclasses import replace

from mcnb.games.million_club.engine.components import TYPES
from mcnb.games.million_club.labs.limited_liability import in_class, model, report
from mcnb.games.million_club.labs.limited_liability.model import DEFAULT, GAMBLE, SAFE, Gamble
from mcnb.teach import Control, Exercise, Lab, Prediction, Run, Settings, quick, sharpening, wording

say = wording(__file__)

_GAMES_A_RESULT = 10


def run(settings: Settings) -> Run:
    gamble = Gamble(settings["shock"], settings["pawns"], settings["debts"] == "collected")
    for cash in gamble.purses:
        for sector in TYPES:
            gamble.payouts(sector, cash)  # remembered, so that the results below come at once
        yield 0.0, None
    bots, seeds = model.BOTS, quick.seeds(settings["seed"], model.GAMES)
    yield from sharpening(
        ({bot: model.play(bot, seed) for bot in bots} for seed in seeds),
        lambda so_far: report.result(
            gamble, settings["cash"], {bot: [each[bot] for each in so_far] for bot in bots}
        ),
        first=_GAMES_A_RESULT,
        every=_GAMES_A_RESULT,
        total=len(seeds),
    )


def exercises() -> list[Exercise]:
    return [
        _exercise("average", GAMBLE, cash=3),
        _exercise("transport", "transport", cash=0),
        _exercise("requirement", GAMBLE, cash=0),
        _exercise("premium", GAMBLE, cash=1),
    ]


def _exercise(name: str, sector: str, cash: int) -> Exercise:
    """Its texts may use the figures of the default gamble on `sector` with this `cash`."""
    bad, good = sorted(DEFAULT.payouts(sector, cash))
    values = {
        "shock": DEFAULT.shock,
        "cash": cash,
        "gain": good.amount,
        "paid": -bad.amount,
        "forgiven": bad.forgiven,
        "owed": bad.forgiven - bad.amount,
        "expected": DEFAULT.expected(sector, cash),
        "collected": replace(DEFAULT, is_collected=True).expected(sector, cash),
        "safe": DEFAULT.expected(SAFE, cash),
        "threshold": DEFAULT.threshold(sector),
        "cover": DEFAULT.cover(sector),
    }
    return say.exercise(name, **values)


LAB = Lab(
    "limited-liability",
    say,
    plan=(5, 7, 8, 5, 8, 7),
    controls=(
        Control("cash", 2, (0, 2, 4, 7, 12), limits=(0, 100)),
        Control("debts", "forgiven", ("forgiven", "collected")),
        Control("shock", DEFAULT.shock, (2, 4, 6, 8, 10), limits=(1, 10)),
        Control("pawns", DEFAULT.pawns, (1, 2)),
    ),
    prediction=Prediction(("half", "same", "double", "never"), {"pawns": 2}),
    run=run,
    exercises=exercises,
    from_class=in_class.result,
)
