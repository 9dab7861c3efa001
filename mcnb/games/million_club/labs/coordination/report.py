"""What the lab shows: its exhibits, findings and rows."""

from collections.abc import Iterator
from typing import Any

from mcnb.games.million_club.engine.notation import read_industry
from mcnb.games.million_club.engine.words import industry
from mcnb.games.million_club.labs.coordination import model
from mcnb.games.million_club.labs.coordination.model import (
    BLUE,
    ENGINE,
    PER_POINT,
    YELLOW,
    Gain,
    Setting,
    gains,
    payoffs,
)
from mcnb.games.million_club.labs.coordination.theory import BOTH, Cell, TwoByTwo
from mcnb.teach import Finding, Mark, Matrix, Payoff, Plot, Result, Series, Sheet, Text, joined, wording

say = wording(__file__)

# The answer to "Who enters?", by the equilibria of the entry game.
_WHO_ENTERS = {((0, 0),): "both", ((0, 1), (1, 0)): "one", ((1, 1),): "nobody", ((0, 0), (1, 1)): "together"}

PLAYERS = ENGINE.seat_names[YELLOW], ENGINE.seat_names[BLUE]
STRATEGY_NAMES = {"sector": ("factories", "transport"), "entry": ("enter", "stay-out")}


def result(setting: Setting) -> Result:
    games = {"sector": setting._replace(privileges=False), "entry": setting}
    sector, entry = (payoffs(name, each) for name, each in games.items())
    matrices = [matrix(name, each) for name, each in games.items()]
    return Result(
        exhibits=[*matrices, replies_plot(entry), sources_sheet(setting)],
        findings=list(findings(sector, entry, privileges=setting.privileges)),
        rows=[row for name, each in games.items() for row in _rows(name, each)],
        method=_method(setting),
        answer=_WHO_ENTERS.get(tuple(entry.equilibria())),
    )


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
    yellow, blue = ([industry(read_industry(card)) for card in own] for own in model.CARDS[setting.cards])
    return say(
        "method",
        round=model.ROUND,
        cash=model.CASH,
        yellow=yellow,
        blue=blue,
        margin=setting.margin,
        per_point=PER_POINT,
    )


def matrix(name: str, setting: Setting) -> Matrix:
    game = payoffs(name, setting)

    def payoff(cell: Cell) -> Payoff:
        return Payoff(game.payoffs[cell], (game.is_best_reply(YELLOW, cell), game.is_best_reply(BLUE, cell)))

    title = say(f"matrix.{'with' if setting.privileges else 'without'}", game=say(f"game.{name}"))
    strategies = [strategy(name, number) for number in BOTH]
    cells = [[payoff((row, column)) for column in BOTH] for row in BOTH]
    return Matrix(title, PLAYERS, strategies, strategies, cells)


def replies_plot(entry: TwoByTwo) -> Plot:
    """Yellow's best reply is the higher line."""
    chances = [quarter / 4 for quarter in range(5)]
    lines = [
        Series(strategy("entry", own), chances, [entry.expected(YELLOW, own, each) for each in chances])
        for own in BOTH
    ]
    tipping = entry.tipping_point(YELLOW)
    marks = [] if tipping is None else [Mark("x", tipping, say("replies.tipping", chance=tipping))]
    return Plot("lines", say("replies"), say("replies.x"), say("replies.y"), lines, marks, percent=("x",))


def sources_sheet(setting: Setting) -> Sheet:
    rows = [
        [*(strategy("entry", number) for number in cell), *map(_source, pair)]
        for cell, pair in gains("entry", setting).items()
    ]
    columns = [*PLAYERS, *(say("sources.gets", player=player) for player in PLAYERS)]
    return Sheet(say("sources", per_point=PER_POINT), columns, rows)


def _source(gain: Gain) -> Text:
    return say("sources.gain", value=gain.value, cash=gain.cash, points=gain.points)


def findings(sector: TwoByTwo, entry: TwoByTwo, *, privileges: bool) -> Iterator[Finding]:
    for name, game in (("sector", sector), ("entry", entry)):
        yield _kind(name, game)
        if chances := game.mixed():
            yield _mixed(name, game, chances)
    if not privileges:
        most = max(entry.payoff(player, 0, other) for player in BOTH for other in BOTH)
        yield Finding("no-lobbyist", say("no-lobbyist", most=most, out=entry.payoff(YELLOW, 1, 1)))
    if entry.mixed():
        yield _in_turn(entry)


def _kind(name: str, game: TwoByTwo) -> Finding:
    kind = game.kind()
    is_borderline = kind.endswith("dominant") and len(game.equilibria()) > 1
    headline = say("kind.borderline" if is_borderline else f"kind.{kind}", game=say(f"game.{name}"))
    more = say("partly-mixed") if game.has_partly_mixed() else None
    text = joined(" ", headline, *_dominance(name, game), _equilibria(name, game), more)
    return Finding(f"{name}-{kind}", text)


def _dominance(name: str, game: TwoByTwo) -> Iterator[Text]:
    for player in BOTH:
        if (best := game.dominant(player)) is not None:
            key = "dominates.strictly" if all(game.edges(player)) else "dominates.weakly"
            yield say(key, player=PLAYERS[player], strategy=strategy(name, best))


def _equilibria(name: str, game: TwoByTwo) -> Text | None:
    cells = [
        say("scored", outcome=outcome(name, cell), yellow=game.payoffs[cell][0], blue=game.payoffs[cell][1])
        for cell in game.equilibria()
    ]
    return say("equilibrium" if len(cells) == 1 else "equilibria", cells=cells) if cells else None


def _mixed(name: str, game: TwoByTwo, chances: tuple[float, float]) -> Finding:
    yellow, blue = chances
    expected = [game.expected(player, 0, chances[1 - player]) for player in BOTH]
    text = say(
        "mixed",
        strategy=strategy(name, 0),
        yellow=yellow,
        blue=blue,
        yellow_points=round(expected[YELLOW], 2),
        blue_points=round(expected[BLUE], 2),
    )
    if name == "sector":
        remark = say("mixed.miss", chance=yellow * (1 - blue) + blue * (1 - yellow))
    elif game.kind() == "chicken":
        remark = say("mixed.crowd", chance=yellow * blue)
    else:
        remark = say("mixed.trust")
    return Finding(f"{name}-mixed", joined(" ", text, remark))


def _in_turn(entry: TwoByTwo) -> Finding:
    first, second = entry.in_turn(YELLOW), entry.in_turn(BLUE)
    edge = entry.payoffs[first][YELLOW] - entry.payoffs[second][YELLOW]
    claim = "first-mover-gains" if edge > 0 else "first-mover-gains-nothing"
    return Finding(claim, say(claim, outcome=outcome("entry", first), edge=edge))


def strategy(game: str, number: int) -> Text:
    return say(f"strategy.{STRATEGY_NAMES[game][number]}")


def outcome(game: str, cell: Cell) -> Text:
    """Such as "Yellow enters and Blue stays out"."""
    yellow, blue = (STRATEGY_NAMES[game][number] for number in cell)
    if yellow == blue:
        return say(f"strategy.{yellow}.both")
    return say("outcome", yellow=say(f"strategy.{yellow}.one"), blue=say(f"strategy.{blue}.one"))
