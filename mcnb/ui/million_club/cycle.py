"""The Exchange cycle: three prices, and on each arrow the margin that it leads to."""

from collections.abc import Sequence

from mcnb.core.text import Text
from mcnb.games.million_club.components import TYPES
from mcnb.games.million_club.narration import margin_sum
from mcnb.games.million_club.rules.exchange import margin
from mcnb.games.million_club.state import State
from mcnb.games.million_club.words import word
from mcnb.ui import plots, theme
from mcnb.ui.million_club.style import COLOURS, SYMBOLS, say

_NODES = {"factories": (0.0, 1.0), "raw-materials": (0.62, 0.0), "transport": (-0.62, 0.0)}


def cycle(state: State, names: Sequence[Text], lang: str) -> plots.Spec:
    highest = max(*state.prices.values(), 1)
    sizes = {type: 50 + 22 * state.prices[type] / highest for type in TYPES}  # pixels across
    nodes = {
        "type": "scatter",
        "mode": "markers+text",
        "x": [_NODES[type][0] for type in TYPES],
        "y": [_NODES[type][1] for type in TYPES],
        "text": [f"<b>{SYMBOLS[type]}{state.prices[type]}</b>" for type in TYPES],
        "textfont": {"color": "white", "size": 16},
        "marker": {"size": list(sizes.values()), "color": [COLOURS[type] for type in TYPES], "opacity": 1},
        "hovertext": [_holders(state, type, names, lang) for type in TYPES],
        "hoverinfo": "text",
        "cliponaxis": False,
    }
    notes = [note for type in TYPES for note in _annotations(state, type, sizes, lang)]
    hidden = {"visible": False, "fixedrange": True}
    return plots.spec(
        [nodes],
        annotations=notes,
        margin={"l": 8, "r": 8, "t": 40, "b": 58},
        xaxis={**hidden, "range": [-1, 1]},
        yaxis={**hidden, "range": [0, 1]},
    )


def _annotations(state: State, type: str, sizes: dict[str, float], lang: str) -> list[plots.Spec]:
    """The type's name, the arrow from its supplier, and its margin beside that arrow."""
    supplier, font = state.rules.supplier(type), {"color": COLOURS[type]}
    (x, y), (from_x, from_y), radius = _NODES[type], _NODES[supplier], sizes[type] / 2
    name = (
        {"xanchor": "left", "xshift": radius + 6, "yshift": 12}
        if y
        else {"yanchor": "top", "yshift": -radius - 2}
    )
    middle = (x + from_x) / 2
    beside = (
        {"xanchor": "left" if middle > 0 else "right", "xshift": 28 * middle, "yshift": 8}
        if middle
        else {"yshift": -16}
    )
    sum = say(
        "cycle.margin", price=state.prices[type], cost=state.prices[supplier], margin=state.margin(type)
    )
    return [
        {"x": x, "y": y, "text": word(type).text(lang), "font": font, "showarrow": False, **name},
        {
            "x": middle,
            "y": (y + from_y) / 2,
            "text": f"<b>{sum.text(lang)}</b>",
            "font": font,
            "showarrow": False,
            **beside,
        },
        {
            "x": x,
            "y": y,
            "ax": from_x,
            "ay": from_y,
            "axref": "x",
            "ayref": "y",
            "text": "",
            "standoff": radius + 6,
            "startstandoff": sizes[supplier] / 2 + 6,
            "arrowhead": 2,
            "arrowwidth": 2,
            "arrowcolor": theme.MUTED,
        },
    ]


def _holders(state: State, type: str, names: Sequence[Text], lang: str) -> str:
    lines = [f"<b>{word(type).text(lang)} {state.prices[type]}</b>"]
    for name, industries in zip(names, state.industries, strict=True):
        if values := [card.value for card in industries if card.type == type]:
            key = "cycle.holds-many" if len(values) > 1 else "cycle.holds"
            lines.append(plots.label(say(key, name=name, values=values, total=sum(values)).text(lang)))
    return "<br>".join([*lines, plots.label(margin_sum(margin(state, type)).text(lang), 34)])
