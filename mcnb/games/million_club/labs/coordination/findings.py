"""What the two matrices show, in words that follow their payoffs."""

from collections.abc import Iterator

from mcnb.core.text import Text, joined
from mcnb.course.labs.lab import Finding
from mcnb.games.million_club.labs.coordination.lobby import BLUE, YELLOW
from mcnb.games.million_club.labs.coordination.theory import BOTH, TwoByTwo
from mcnb.games.million_club.labs.coordination.words import PLAYERS, outcome, say, strategy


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
