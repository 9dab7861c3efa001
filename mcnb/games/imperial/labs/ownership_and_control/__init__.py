"""Ownership and control: what bonds yield, what governing adds, and a government that is about to go."""

from collections.abc import Iterator, Sequence

from mcnb.analysis import quick
from mcnb.course.labs.class_data import ClassData
from mcnb.course.labs.estimates import band, sharpening
from mcnb.course.labs.lab import Control, Exercise, Lab, Prediction, Result, Settings
from mcnb.games.imperial.labs.ownership_and_control import (
    accounts,
    drain,
    exercises,
    games,
    handover,
    in_class,
    ledger,
    words,
)
from mcnb.games.imperial.labs.ownership_and_control.drain import Drain
from mcnb.games.imperial.labs.ownership_and_control.economics import Books
from mcnb.games.imperial.labs.ownership_and_control.ledger import Ledger

_FEWEST = 3  # games, for a first result
_SAME = 2  # percentage points: a smaller premium of either sign counts as none
_COLUMNS = ("game", *ledger.COLUMNS, *drain.COLUMNS)


class OwnershipAndControl(Lab):
    name = "ownership-and-control"
    say = words.say
    plan = (8, 10, 7, 12, 8)
    controls = (
        Control("bonus", True, (True, False)),
        Control("players", 4, (2, 4, 6)),
        Control("goal", "lead", handover.GOALS),
        Control("games", 24, (12, 24, 96)),
    )
    prediction = Prediction(("more", "same", "less"), {"bonus": False})
    takes_class_data = True

    def run(self, settings: Settings) -> Iterator[tuple[float, Result | None]]:
        cases = []
        for case in handover.cases(settings["goal"], settings["bonus"]):
            cases.append(case)
            yield 0.0, None
        seeds = quick.seeds(settings["seed"], settings["games"])
        yield from sharpening(
            (games.played(seed, settings["players"], settings["bonus"]) for seed in seeds),
            lambda so_far: _result(so_far, settings["players"], Drain(cases)),
            first=_FEWEST,
            total=len(seeds),
        )

    def from_class(self, data: ClassData, settings: Settings) -> Result:
        return in_class.result(data)

    def exercises(self) -> Sequence[Exercise]:
        return exercises.exercises()


def _result(ledgers: Sequence[Ledger], players: int, takeover: Drain) -> Result:
    books = Books(dict(enumerate(ledgers, start=1)))
    played = [{"game": game, **row} for game, each in books.ledgers.items() for row in each.rows()]
    return Result(
        exhibits=[*accounts.plots(books), *takeover.plots()],
        findings=[*accounts.findings(books), takeover.finding()],
        rows=[dict.fromkeys(_COLUMNS) | row for row in (*played, *takeover.rows())],
        method=words.say("method", games=len(ledgers), players=players, cases=len(takeover.cases)),
        answer=_answer(books),
    )


def _answer(books: Books) -> str | None:
    premium = books.premium()
    if not premium.has_interval:
        return None
    by_sign = premium.verdict if premium.verdict in ("more", "less") else None
    return band(premium.estimate, {"same": (-_SAME, _SAME)}) or by_sign


LAB = OwnershipAndControl()
