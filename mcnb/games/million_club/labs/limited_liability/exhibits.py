"""The chart of the three sectors, one player's ledger, and the count of ordinary games."""

from collections.abc import Mapping, Sequence

from mcnb.analysis.quick import QuickBot
from mcnb.core.text import Text
from mcnb.course.labs.exhibits import Mark, Plot, Series, Sheet
from mcnb.games.million_club.engine.components import TYPES
from mcnb.games.million_club.engine.words import word
from mcnb.games.million_club.labs.limited_liability.gamble import Gamble
from mcnb.games.million_club.labs.limited_liability.normal_play import Tally, share_with_default, total
from mcnb.games.million_club.labs.limited_liability.words import say
from mcnb.games.million_club.labs.prepared import TONES


def expectations(gamble: Gamble, purses: Sequence[int]) -> Plot:
    lines = [
        Series(word(sector), purses, [gamble.expected(sector, cash) for cash in purses], tone=TONES[sector])
        for sector in TYPES
    ]
    cash = gamble.threshold()
    marks = [Mark("x", cash, say("plot.threshold", cash=cash))] if cash else []
    title = say("plot.collected" if gamble.is_collected else "plot.forgiven")
    return Plot("lines", title, say("plot.x"), say("plot.y"), lines, marks)


def ledger(gamble: Gamble, cash: int) -> Sheet:
    sides = [say("ledger.price", price=price) for price in gamble.prices]
    rows = [
        [
            word(sector),
            *(say("signed", amount=each.amount) for each in gamble.payouts(sector, cash)),
            say("signed", amount=gamble.expected(sector, cash)),
            say("plain", amount=gamble.subsidy(sector, cash)),
        ]
        for sector in TYPES
    ]
    columns = [say("ledger.sector"), *sides, say("ledger.expected"), say("ledger.subsidy")]
    return Sheet(say("ledger", cash=cash), columns, rows)


def normal_play(games: Mapping[QuickBot, Sequence[Tally]]) -> Sheet:
    """A column for each bot."""
    return tallies(say("normal"), say("normal.bot"), [(bot.name, each) for bot, each in games.items()])


def tallies(title: Text, heading: Text, groups: Sequence[tuple[Text, Sequence[Tally]]]) -> Sheet:
    """A column for each named group of games."""
    columns = [_figures(games) for _, games in groups]
    rows = [[say(f"normal.{key}"), *(column[key] for column in columns)] for key in columns[0]]
    return Sheet(title, [heading, *(name for name, _ in groups)], rows)


def _figures(games: Sequence[Tally]) -> dict[str, Text | int]:
    share = share_with_default(games)
    return {
        "games": len(games),
        **total(games)._asdict(),
        "share": say("normal.share.figure", value=share.value),
        "interval": say("normal.interval.figure", low=share.low, high=share.high),
    }
