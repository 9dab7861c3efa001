"""The two matrices, the chart of best replies, and where the payoffs come from."""

from mcnb.core.text import Text
from mcnb.course.labs.exhibits import Mark, Matrix, Payoff, Plot, Series, Sheet
from mcnb.games.million_club.labs.coordination.lobby import (
    BLUE,
    PER_POINT,
    YELLOW,
    Gain,
    Setting,
    gains,
    payoffs,
)
from mcnb.games.million_club.labs.coordination.theory import BOTH, Cell, TwoByTwo
from mcnb.games.million_club.labs.coordination.words import PLAYERS, say, strategy


def matrix(name: str, setting: Setting) -> Matrix:
    game = payoffs(name, setting)

    def payoff(cell: Cell) -> Payoff:
        return Payoff(game.payoffs[cell], (game.is_best_reply(YELLOW, cell), game.is_best_reply(BLUE, cell)))

    title = say(f"matrix.{'with' if setting.privileges else 'without'}", game=say(f"game.{name}"))
    strategies = [strategy(name, number) for number in BOTH]
    cells = [[payoff((row, column)) for column in BOTH] for row in BOTH]
    return Matrix(title, PLAYERS, strategies, strategies, cells)


def replies(entry: TwoByTwo) -> Plot:
    """Yellow's best reply is the higher line."""
    chances = [quarter / 4 for quarter in range(5)]
    lines = [
        Series(strategy("entry", own), chances, [entry.expected(YELLOW, own, each) for each in chances])
        for own in BOTH
    ]
    tipping = entry.tipping_point(YELLOW)
    marks = [] if tipping is None else [Mark("x", tipping, say("replies.tipping", chance=tipping))]
    return Plot("lines", say("replies"), say("replies.x"), say("replies.y"), lines, marks, percent=("x",))


def sources(setting: Setting) -> Sheet:
    rows = [
        [*(strategy("entry", number) for number in cell), *map(_source, pair)]
        for cell, pair in gains("entry", setting).items()
    ]
    columns = [*PLAYERS, *(say("sources.gets", player=player) for player in PLAYERS)]
    return Sheet(say("sources", per_point=PER_POINT), columns, rows)


def _source(gain: Gain) -> Text:
    return say("sources.gain", value=gain.value, cash=gain.cash, points=gain.points)
