"""Inequality, luck and skill: Lorenz curves, an inheritance and seat order, each checked with two bots."""

from itertools import combinations

from mcnb.games.million_club.labs.inequality import in_class, model, report
from mcnb.games.million_club.labs.inequality.model import ENGINE, POWER, games_needed
from mcnb.teach import (
    Control,
    Exercise,
    Lab,
    Prediction,
    Run,
    Settings,
    gini,
    lorenz,
    quick,
    sharpening,
    statistics,
    with_interval,
    wording,
)

say = wording(__file__)


def run(settings: Settings) -> Run:
    deals = model.schedule(settings["heir"], settings["players"], settings["games"], settings["seed"])
    return sharpening(
        (model.play(match) for deal in deals for match in deal),
        lambda outcomes: report.result(outcomes, settings["heir"]),
        first=sum(map(len, deals[: model.FEWEST])),
        total=sum(map(len, deals)),
    )


def exercises() -> list[Exercise]:
    cash = sorted(quick.VETERAN.finish(ENGINE, quick.deal(ENGINE, seed=1)).cash)
    par, grant, tables, wins = 1 / len(cash), 50, 8, 4
    return [
        say.exercise(
            "gini",
            cash=cash,
            total=sum(cash),
            shares=[round(100 * share) for share in lorenz(cash)[1:]],
            gaps=sum(richer - poorer for poorer, richer in combinations(cash, 2)),
            players=len(cash),
            gini=gini(cash),
        ),
        say.exercise(
            "policies",
            grant=grant,
            gini=gini(cash),
            doubled=gini([2 * each for each in cash]),
            granted=gini([each + grant for each in cash]),
            seized=gini([0] * (len(cash) - 1) + [sum(cash)]),
        ),
        say.exercise(
            "class",
            tables=tables,
            wins=wins,
            par=par,
            rate=with_interval(statistics.wilson(wins, tables), ".0%"),
        ),
        say.exercise(
            "halved",
            par=par,
            power=POWER,
            large=par + 0.1,
            small=par + 0.05,
            few=games_needed(par + 0.1, par),
            many=games_needed(par + 0.05, par),
        ),
    ]


LAB = Lab(
    "inequality",
    say,
    plan=(10, 7, 8, 8, 7),
    controls=(
        Control("heir", model.INHERITANCES[0], model.INHERITANCES, limits=(model.EQUAL + 1, 200)),
        Control("players", 4, (3, 4, 5), limits=(ENGINE.min_players, len(ENGINE.seat_names))),
        Control("games", 240, (60, 240, 960), limits=(10, 5000)),
    ),
    prediction=Prediction(tuple(report.ANSWERS), {"heir": model.INHERITANCES[-1]}),
    run=run,
    exercises=exercises,
    from_class=in_class.result,
)
