"""What a class's bonds brought back, what governing added, and what threatened governments did."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, cast

from mcnb.core.tree import ROOT
from mcnb.games.imperial.engine.components import INVESTOR
from mcnb.games.imperial.engine.moves import Rondel
from mcnb.games.imperial.engine.rules import investor
from mcnb.games.imperial.engine.state import State
from mcnb.games.imperial.labs.ownership_and_control import report
from mcnb.games.imperial.labs.ownership_and_control.ledger import COLUMNS, Ledger, ledger
from mcnb.games.imperial.labs.ownership_and_control.model import Books
from mcnb.teach import (
    ClassData,
    ClassTable,
    Measure,
    Observed,
    Plot,
    Result,
    Row,
    Settings,
    class_result,
    observed,
    series,
    wording,
)

say = wording(__file__)


class Occasion(NamedTuple):
    """A turn in which a student's government could have paid interest."""

    is_threatened: bool
    paid: bool


def result(data: ClassData, settings: Settings) -> Result:
    books = Books({table: _ledger(table) for table in data.tables})
    occasions = observed(data, _occasions)
    safe, threatened = (_paying(occasions, is_threatened) for is_threatened in (False, True))
    names = [say("class.threat.safe"), say("class.threat.threatened")]
    dots = series(say("class.threat.y"), names, [safe, threatened])
    verdict = threatened.less(safe).verdict
    return class_result(
        data,
        say,
        exhibits=[
            *report.plots(books),
            Plot("dots", say("class.threat.title"), None, say("class.threat.y"), [dots], percent=("y",)),
        ],
        findings=[
            *report.findings(books),
            say.judged("threat", verdict, safe=safe.text, threatened=threatened.text),
        ],
        headline=books.premium(),
        columns=(*COLUMNS, "bot", *Occasion._fields),
        rows={table: _rows(table, books.ledgers[table], occasions[table]) for table in data.tables},
    )


def _rows(table: ClassTable, book: Ledger, occasions: Sequence[Occasion]) -> list[Row]:
    booked: list[Row] = [{**row, "bot": row["seat"] in table.bots} for row in book.rows()]
    return [*booked, *({"what": "occasion", "bot": False, **each._asdict()} for each in occasions)]


def is_threatened(state: State) -> bool:
    """Whether a rival has the cash for one investment that would take the nation on turn."""
    nation, credits = state.nation, state.credits(state.nation)
    return any(
        credits[seat] + move.price - investor.returned_by(move) > max(credits)
        for seat in range(state.players)
        if seat != state.government[nation]
        for move in investor.offers(state, seat, [nation])
    )


def _ledger(table: ClassTable) -> Ledger:
    tree = table.game.tree
    later = table.game.events[len(tree.events(ROOT)) :]
    return ledger(cast(State, tree.state_at(ROOT)), later, is_setup=not table.is_prepared)


def _occasions(table: ClassTable) -> Iterator[Occasion]:
    pay = Rondel(INVESTOR)
    for state, options, move in table.moments():
        if pay in options and state.government[state.nation] not in table.bots:
            yield Occasion(is_threatened(state), move == pay)


def _paying(occasions: Observed[Occasion], is_threatened: bool) -> Measure:
    return occasions.where(lambda each: each.is_threatened == is_threatened).share(lambda each: each.paid)
