"""Coordination and entry: the Lobby as two payoff matrices."""

from collections.abc import Iterator
from typing import Any

from mcnb.core.text import Text
from mcnb.course.labs.class_data import ClassData
from mcnb.course.labs.lab import Control, Exercise, Lab, Prediction, Result, Settings, exercise
from mcnb.games.million_club.engine.notation import read_industry
from mcnb.games.million_club.engine.words import industry
from mcnb.games.million_club.labs.coordination import exhibits, in_class, lobby
from mcnb.games.million_club.labs.coordination.findings import findings
from mcnb.games.million_club.labs.coordination.lobby import BLUE, PER_POINT, YELLOW, Setting, gains, payoffs
from mcnb.games.million_club.labs.coordination.theory import BOTH
from mcnb.games.million_club.labs.coordination.words import PLAYERS, STRATEGY_NAMES, say

DEFAULT = Setting(cards="alike", margin=16, privileges=True)

# The answer to "Who enters?", by the equilibria of the entry game.
_WHO_ENTERS = {((0, 0),): "both", ((0, 1), (1, 0)): "one", ((1, 1),): "nobody", ((0, 0), (1, 1)): "together"}


class Coordination(Lab):
    name = "coordination"
    say = say
    plan = (5, 8, 10, 5, 7, 5)
    controls = (
        Control("margin", DEFAULT.margin, (2, 6, 8, 12, 16, 20)),
        Control("privileges", DEFAULT.privileges, (True, False)),
        Control("cards", DEFAULT.cards, tuple(lobby.CARDS)),
    )
    prediction = Prediction(("both", "one", "nobody", "together"), {"privileges": False})
    needs_seed = False
    takes_class_data = True

    def run(self, settings: Settings) -> Iterator[tuple[float, Result | None]]:
        setting = Setting(*(settings[key] for key in Setting._fields))
        games = {"sector": setting._replace(privileges=False), "entry": setting}
        sector = payoffs("sector", games["sector"])
        yield 0.5, None
        entry = payoffs("entry", setting)
        matrices = [exhibits.matrix(name, each) for name, each in games.items()]
        result = Result(
            exhibits=[*matrices, exhibits.replies(entry), exhibits.sources(setting)],
            findings=list(findings(sector, entry, privileges=setting.privileges)),
            rows=[row for name, each in games.items() for row in _rows(name, each)],
            method=_method(setting),
            answer=_WHO_ENTERS.get(tuple(entry.equilibria())),
        )
        yield 1.0, result

    def from_class(self, data: ClassData, settings: Settings) -> Result:
        return in_class.result(data)

    def exercises(self) -> list[Exercise]:
        return [
            _best_reply(),
            _threshold(),
            _entry_exercise("mixing", DEFAULT._replace(margin=20)),
            _entry_exercise("trust", DEFAULT._replace(margin=6, privileges=False)),
        ]


def _rows(name: str, setting: Setting) -> Iterator[dict[str, Any]]:
    game = payoffs(name, setting)
    for cell, pair in gains(name, setting).items():
        for player in BOTH:
            yield {
                "game": name,
                **setting._asdict(),
                "yellow": STRATEGY_NAMES[name][cell[YELLOW]],
                "blue": STRATEGY_NAMES[name][cell[BLUE]],
                "player": str(PLAYERS[player]),
                **pair[player]._asdict(),
                "best_reply": game.is_best_reply(player, cell),
                "equilibrium": cell in game.equilibria(),
            }


def _method(setting: Setting) -> Text:
    yellow, blue = ([industry(read_industry(card)) for card in own] for own in lobby.CARDS[setting.cards])
    return say(
        "method",
        round=lobby.ROUND,
        cash=lobby.CASH,
        yellow=yellow,
        blue=blue,
        margin=setting.margin,
        per_point=PER_POINT,
    )


def _best_reply() -> Exercise:
    game = payoffs("sector", DEFAULT._replace(privileges=False))
    return exercise(say, "reply", alone=game.payoff(YELLOW, 0, 1), together=game.payoff(YELLOW, 1, 1))


def _threshold() -> Exercise:
    together = payoffs("entry", DEFAULT).payoff(YELLOW, 0, 0)
    return exercise(say, "threshold", together=together, margin=together * PER_POINT, per_point=PER_POINT)


def _entry_exercise(name: str, setting: Setting) -> Exercise:
    game = payoffs("entry", setting)
    return exercise(
        say,
        name,
        margin=setting.margin,
        together=game.payoff(YELLOW, 0, 0),
        alone=game.payoff(YELLOW, 0, 1),
        out=game.payoff(YELLOW, 1, 0),
        chance=game.tipping_point(YELLOW),
    )


LAB = Coordination()
