"""The public chart of two lines."""

from typing import Any

from mcnb.analysis.lines import compare
from mcnb.core import typed
from mcnb.core.errors import Error, quoted
from mcnb.core.game import Game, View
from mcnb.core.names import seat_named
from mcnb.core.text import language
from mcnb.core.text import say as core_say
from mcnb.ui.boards import board_of
from mcnb.ui.charts import figure, plain
from mcnb.ui.what_if.lines.overlay import measures, overlay, series_of
from mcnb.ui.what_if.lines.words import say


def lines_chart(
    game: Game, first: str, second: str, show: str = "prices", *, player: str | None = None, lang: str = "en"
) -> Any:
    """Two named lines of a game overlaid, as a Plotly figure: their "prices", "cash" or "points".

    Cash and points are those of `player`, or of everyone. Raises `Error` for an unknown name.
    """
    if isinstance(game, View):
        raise Error(core_say("view.one-line"))
    if not isinstance(game, Game):
        raise Error(say("needs-game", value=quoted(game)))
    tree, lang = game.tree, language(lang)
    comparison = compare(tree, game.end_of(first), game.end_of(second))
    seats = range(len(tree.names)) if player is None else [seat_named(player, tree.narrator.names)]
    board = board_of(tree.engine.name)
    series = series_of(typed.one_of(show, measures(board, tree)), board, tree, seats)
    title = plain(say("chart.key", first=first, second=second).text(lang))
    drawn = figure(overlay(tree, comparison, series, [first, second], lang))
    return drawn.update_layout(title={"text": title, "font": {"size": 13}}, margin={"t": 36})
