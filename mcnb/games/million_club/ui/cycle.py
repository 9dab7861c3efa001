"""The Exchange cycle: three prices, and on each arrow the margin that it leads to."""

from collections.abc import Sequence

from mcnb.core.text import Text
from mcnb.games.million_club.engine.components import TYPES
from mcnb.games.million_club.engine.narration import margin_sum
from mcnb.games.million_club.engine.rules.exchange import card_values, margin
from mcnb.games.million_club.engine.state import State
from mcnb.games.million_club.engine.words import word
from mcnb.games.million_club.ui.style import COLOURS, SYMBOLS, say
from mcnb.ui import theme
from mcnb.ui.charts import (
    Label,
    Margin,
    Markup,
    Spec,
    axis,
    chart,
    labels,
    marker,
    plain,
    points,
    stroke,
    texts,
    titled,
)

_NODES = {"factories": (0.0, 1.0), "raw-materials": (0.62, 0.0), "transport": (-0.62, 0.0)}


def cycle(state: State, names: Sequence[Text], lang: str, hidden_parts: Sequence[str] = ()) -> Spec:
    """With "margins" hidden the arrows bear no sums; with "prices" there are no numbers at all."""
    highest = max(*state.prices.values(), 1)
    sizes = {type: 50 + 22 * state.prices[type] / highest for type in TYPES}  # pixels across
    if "prices" in hidden_parts:
        sizes = dict.fromkeys(TYPES, 60)
    values = card_values(state)
    shown = {type: f"{price}{'*' * (price != values[type])}" for type, price in state.prices.items()}
    prices = [f"{SYMBOLS[type]}{'?' if 'prices' in hidden_parts else shown[type]}" for type in TYPES]
    has_sums = "margins" not in hidden_parts and "prices" not in hidden_parts
    nodes = points(
        [_NODES[type][0] for type in TYPES],
        [_NODES[type][1] for type in TYPES],
        marker=marker([COLOURS[type] for type in TYPES], list(sizes.values())),
        texts=texts(prices, "white", size=16),
        hovers=[_holders(state, type, names, lang) for type in TYPES] if has_sums else None,
        is_clipped=False,
    )
    captions = [_name(type, sizes[type], lang) for type in TYPES]
    for type in TYPES:
        captions.append(
            _beside_arrow(state, type, _sum(state, type) if has_sums else say("cycle.supplies"), lang)
        )
    drawn = chart(
        [_arrows(state, sizes), nodes, labels(captions)],
        x=axis([-1, 1], visible=False),
        y=axis([-0.02, 1.02], visible=False),
        margin=Margin(8, 8, 38, 56),
    )
    return drawn | {"elastic": True}


def is_ruled(state: State, hidden_parts: Sequence[str]) -> bool:
    """Whether it shows a price that an own rule has set."""
    return "prices" not in hidden_parts and state.prices != card_values(state)


def _arrows(state: State, sizes: dict[str, float]) -> Spec:
    """One line once round the cycle, from each supplier to its customer, with a head short of each node."""
    path = [TYPES[0]]
    for _ in TYPES:
        path.append(state.rules.customer(path[-1]))
    heads = marker(theme.MUTED, [0, *[16] * len(TYPES)], "arrow")
    heads |= {"angleref": "previous", "standoff": [sizes[type] / 2 for type in path], "line": {"width": 0}}
    return points(
        [_NODES[type][0] for type in path],
        [_NODES[type][1] for type in path],
        line=stroke(theme.MUTED) | {"backoff": 0},
        marker=heads,
        is_clipped=False,
    )


def _name(type: str, size: float, lang: str) -> Label:
    x, y = _NODES[type]
    return Label(
        word(type).text(lang), x, y, COLOURS[type], "middle right" if y else "bottom center", size * 0.85
    )


def _sum(state: State, type: str) -> Text:
    cost = state.prices[state.rules.supplier(type)]
    return say("cycle.margin", price=state.prices[type], cost=cost, margin=state.margin(type))


def _beside_arrow(state: State, type: str, text: Text, lang: str) -> Label:
    """At the arrow from the type's supplier."""
    supplier = state.rules.supplier(type)
    x, y = ((own + other) / 2 for own, other in zip(_NODES[type], _NODES[supplier], strict=True))
    side = "top right" if x > 0 else "top left" if x < 0 else "bottom center"
    return Label(text.text(lang), x, y, COLOURS[type], side, 8 if x else 16)


def _holders(state: State, type: str, names: Sequence[Text], lang: str) -> Markup:
    lines = []
    for name, industries in zip(names, state.industries, strict=True):
        if values := [card.value for card in industries if card.type == type]:
            key = "cycle.holds-many" if len(values) > 1 else "cycle.holds"
            lines.append(plain(say(key, name=name, values=values, total=sum(values)).text(lang)))
    if (value := card_values(state)[type]) != state.prices[type]:
        lines.append(plain(say("cycle.ruled", value=value, price=state.prices[type]).text(lang), 34))
    title = plain(f"{word(type).text(lang)} {state.prices[type]}")
    return titled(title, *lines, plain(margin_sum(margin(state, type)).text(lang), 34))
