"""What the lab shows: its exhibits, findings and rows."""

from collections.abc import Sequence

from mcnb.games.imperial.engine.components import MAX_POWER, power_factor
from mcnb.games.imperial.labs.ownership_and_control import drain, ledger
from mcnb.games.imperial.labs.ownership_and_control.drain import Drain
from mcnb.games.imperial.labs.ownership_and_control.ledger import Ledger
from mcnb.games.imperial.labs.ownership_and_control.model import STAGES, Books
from mcnb.teach import Finding, Mark, Measure, Plot, Result, band, series, tidy, wording

say = wording(__file__)

_SAME = 2  # percentage points: a smaller premium of either sign counts as none
_COLUMNS = ("game", *ledger.COLUMNS, *drain.COLUMNS)

_FACTORS = range(power_factor(MAX_POWER) + 1)


def result(ledgers: Sequence[Ledger], players: int, takeover: Drain) -> Result:
    books = Books(dict(enumerate(ledgers, start=1)))
    played = [{"game": game, **row} for game, each in books.ledgers.items() for row in each.rows()]
    return Result(
        exhibits=[*plots(books), *takeover.plots()],
        findings=[*findings(books), takeover.finding()],
        rows=tidy(_COLUMNS, (*played, *takeover.rows())),
        method=say("method", games=len(ledgers), players=players, cases=len(takeover.cases)),
        answer=_answer(books),
    )


def _answer(books: Books) -> str | None:
    premium = books.premium()
    if not premium.has_interval:
        return None
    by_sign = premium.verdict if premium.verdict in ("more", "less") else None
    return band(premium.estimate, {"same": (-_SAME, _SAME)}) or by_sign


def plots(books: Books) -> list[Plot]:
    return [_control_plot(books), _yield_plot(books)]


def findings(books: Books) -> list[Finding]:
    return [_control(books), _size(books), _source(books)]


def _control_plot(books: Books) -> Plot:
    names = [say(f"shares.{stage}") for stage in STAGES]
    gaps = series(say("shares.y"), names, [books.premium(stage) for stage in STAGES])
    return Plot("bars", say("shares"), None, say("shares.y"), [gaps], y_span=(-5, 9))


def _yield_plot(books: Books) -> Plot:
    sizes = {"small": True, "large": False}
    returns = {
        key: [books.returns(is_small=is_small, factor=factor) for factor in _FACTORS]
        for key, is_small in sizes.items()
    }
    lines = [series(say(f"yield.{key}"), _FACTORS, _without_rare(each)) for key, each in returns.items()]
    marks = [Mark("y", 1, say("yield.par"))]
    return Plot("lines", say("yield"), say("yield.x"), say("yield.y"), lines, marks, y_span=(0, 3))


def _without_rare(measures: list[Measure]) -> list[Measure]:
    """What too few games had for an interval is dropped, unless that is all there is."""
    if not any(each.has_interval for each in measures):
        return measures
    return [each if each.has_interval else Measure({}) for each in measures]


def _control(books: Books) -> Finding:
    premium = books.premium()
    figures = {"debt": books.debt_share().figure, "net": books.payout_share().figure, "premium": premium.text}
    return say.judged("control", premium.verdict, minority=books.minority_rule.figure, **figures)


def _size(books: Books) -> Finding:
    small, large = books.returns(is_small=True), books.returns(is_small=False)
    return say.judged("size", small.less(large).verdict, small=small.text, large=large.text)


def _source(books: Books) -> Finding:
    interest, score = books.returns("interest"), books.returns("score")
    figures = {"interest": interest.figure, "score": score.figure, "losses": books.losses.figure}
    return say.judged("source", score.less(interest).verdict, **figures)
