"""Coordination and entry: the Lobby as two payoff matrices."""

from mcnb.games.million_club.labs.coordination import in_class, model, report
from mcnb.games.million_club.labs.coordination.model import PER_POINT, YELLOW, Setting, gains, payoffs
from mcnb.teach import Control, Exercise, Lab, Prediction, Run, Settings, wording

say = wording(__file__)

DEFAULT = Setting(cards="alike", margin=16, privileges=True)


def run(settings: Settings) -> Run:
    setting = Setting(*(settings[key] for key in Setting._fields))
    gains("sector", setting._replace(privileges=False))  # remembered, so that the result takes half as long
    yield 0.5, None
    yield 1.0, report.result(setting)


def exercises() -> list[Exercise]:
    return [
        _best_reply(),
        _threshold(),
        _entry_exercise("mixing", DEFAULT._replace(margin=20)),
        _entry_exercise("trust", DEFAULT._replace(margin=6, privileges=False)),
    ]


def _best_reply() -> Exercise:
    game = payoffs("sector", DEFAULT._replace(privileges=False))
    return say.exercise("reply", alone=game.payoff(YELLOW, 0, 1), together=game.payoff(YELLOW, 1, 1))


def _threshold() -> Exercise:
    together = payoffs("entry", DEFAULT).payoff(YELLOW, 0, 0)
    return say.exercise("threshold", together=together, margin=together * PER_POINT, per_point=PER_POINT)


def _entry_exercise(name: str, setting: Setting) -> Exercise:
    game = payoffs("entry", setting)
    return say.exercise(
        name,
        margin=setting.margin,
        together=game.payoff(YELLOW, 0, 0),
        alone=game.payoff(YELLOW, 0, 1),
        out=game.payoff(YELLOW, 1, 0),
        chance=game.tipping_point(YELLOW),
    )


LAB = Lab(
    "coordination",
    say,
    plan=(5, 8, 10, 5, 7, 5),
    controls=(
        Control("margin", DEFAULT.margin, (2, 6, 8, 12, 16, 20), limits=(0, 30)),
        Control("privileges", DEFAULT.privileges, (True, False)),
        Control("cards", DEFAULT.cards, tuple(model.CARDS)),
    ),
    prediction=Prediction(("both", "one", "nobody", "together"), {"privileges": False}),
    run=run,
    exercises=exercises,
    from_class=in_class.result,
    needs_seed=False,
)
