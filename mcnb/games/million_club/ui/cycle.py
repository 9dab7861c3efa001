"""The Exchange cycle: three prices, and on each arrow the margin that it leads to."""

from collections.abc import Sequence

from mcnb.core.text import Text
from mcnb.games.million_club.engine.components import TYPES
from mcnb.games.million_club.engine.narration import margin_sum
from mcnb.games.million_club.engine.rules.exchange import margin
from mcnb.games.million_club.engine.state import State
from mcnb.games.million_club.engine.words import word
from mcnb.games.million_club.ui.style import COLOURS, SYMBOLS, say
from mcnb.ui import charts as plots
from mcnb.ui import theme

_NODES = {"factories": (0.0, 1.0), "raw-materials": (0.62, 0.0), "transport": (-0.62, 0.0)}


def cycle(state: State, names: Sequence[Text], lang: str, veils: Sequence[str] = ()) -> plots.Spec:
    """With "margins" among `veils` the arrows bear no sums; with "prices" there are no numbers at all."""
    highest = max(*state.prices.values(), 1)
    sizes = {type: 50 + 22 * state.prices[type] / highest for type in TYPES}  # pixels across
    if "prices" in veils:
        sizes = dict.fromkeys(TYPES, 60)
    nodes = {
        "type": "scatter",
        "mode": "markers+text",
        "x": [_NODES[type][0] for type in TYPES],
        "y": [_NODES[type][1] for type in TYPES],
        "text": [f"{SYMBOLS[type]}{'?' if 'prices' in veils else state.prices[type]}" for type in TYPES],
        "textfont": {"color": "white", "size": 16, "weight": "bold"},
        "marker": {"size": list(sizes.values()), "color": [COLOURS[type] for type in TYPES], "opacity": 1},
        "hovertext": [_holders(state, type, names, lang) for type in TYPES],
        "hoverinfo": "text",
        "cliponaxis": False,
    }
    labels = [_name(type, sizes[type], lang) for type in TYPES]
    if "margins" in veils or "prices" in veils:
        nodes |= {"hovertext": None, "hoverinfo": "skip"}
        labels += [_beside_arrow(state, type, say("cycle.supplies"), lang) for type in TYPES]
    else:
        labels += [_beside_arrow(state, type, _sum(state, type), lang) for type in TYPES]
    hidden = {"visible": False, "fixedrange": True}
    chart = plots.spec(
        [_arrows(state, sizes), nodes, plots.labels(labels)],
        margin={"l": 8, "r": 8, "t": 38, "b": 56},
        xaxis={**hidden, "range": [-1, 1]},
        yaxis={**hidden, "range": [-0.02, 1.02]},
    )
    return chart | {"steady": not veils}


def _arrows(state: State, sizes: dict[str, float]) -> plots.Spec:
    """One line once round the cycle, from each supplier to its customer, with a head short of each node."""
    path = [TYPES[0]]
    for _ in TYPES:
        path.append(state.rules.customer(path[-1]))
    return {
        "type": "scatter",
        "mode": "lines+markers",
        "x": [_NODES[type][0] for type in path],
        "y": [_NODES[type][1] for type in path],
        "line": {"color": theme.MUTED, "width": 2, "backoff": 0},
        "marker": {
            "symbol": "arrow",
            "angleref": "previous",
            "size": [0, *[16] * len(TYPES)],
            "standoff": [sizes[type] / 2 for type in path],
            "color": theme.MUTED,
            "opacity": 1,
            "line": {"width": 0},
        },
        "hoverinfo": "skip",
        "cliponaxis": False,
    }


def _name(type: str, size: float, lang: str) -> plots.Label:
    x, y = _NODES[type]
    return plots.Label(
        word(type).text(lang), x, y, COLOURS[type], "middle right" if y else "bottom center", size * 0.85
    )


def _sum(state: State, type: str) -> Text:
    cost = state.prices[state.rules.supplier(type)]
    return say("cycle.margin", price=state.prices[type], cost=cost, margin=state.margin(type))


def _beside_arrow(state: State, type: str, text: Text, lang: str) -> plots.Label:
    """At the arrow from the type's supplier."""
    supplier = state.rules.supplier(type)
    x, y = ((own + other) / 2 for own, other in zip(_NODES[type], _NODES[supplier], strict=True))
    side = "middle right" if x > 0 else "middle left" if x < 0 else "bottom center"
    return plots.Label(text.text(lang), x, y, COLOURS[type], side, 22)


def _holders(state: State, type: str, names: Sequence[Text], lang: str) -> str:
    lines = [f"<b>{word(type).text(lang)} {state.prices[type]}</b>"]
    for name, industries in zip(names, state.industries, strict=True):
        if values := [card.value for card in industries if card.type == type]:
            key = "cycle.holds-many" if len(values) > 1 else "cycle.holds"
            lines.append(plots.plain(say(key, name=name, values=values, total=sum(values)).text(lang)))
    return "<br>".join([*lines, plots.plain(margin_sum(margin(state, type)).text(lang), 34)])
