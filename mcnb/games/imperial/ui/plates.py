"""Two small tables in the southern oceans: what each nation has on the map, and the tax chart."""

from collections.abc import Sequence

from mcnb.core.text import Text
from mcnb.games.imperial.engine.components import NATIONS, TAX_CHART, tax_row
from mcnb.games.imperial.engine.rules.taxation import assess
from mcnb.games.imperial.engine.state import State
from mcnb.games.imperial.ui.style import LIVERIES, say
from mcnb.ui.board import Scene
from mcnb.ui.html import Content, Element, classes, el, layer

_COLUMN, _ROW, _LABELS = 19, 12.5, 58


def plates(scene: Scene) -> Element:
    state: State = scene.view.state
    taxes = [assess(state, nation) for nation in NATIONS]
    counts = {
        "factories": [tax.factories for tax in taxes],
        "flags": [tax.flags for tax in taxes],
        "units": [len(state.forces[nation]) for nation in NATIONS],
    }
    is_forecast = state.round and state.agenda and "tax" not in scene.hidden_parts
    column = TAX_CHART.index(tax_row(taxes[NATIONS.index(state.nation)].revenue)) if is_forecast else None
    is_marked = "tax-chart" in scene.marks
    return scene.cached(
        "plates",
        (counts, column, is_marked),
        lambda: layer("g", _census(counts), _tax_chart(column, is_marked=is_marked)).reused(),
    )


def _census(counts: dict[str, list[int]]) -> Element:
    liveries = [LIVERIES[nation] for nation in NATIONS]
    heads = [_band(column, 1, fill=livery.colour) for column, livery in enumerate(liveries)]
    letters = [el("tspan", livery.letter, x=_middle(i), fill=livery.ink) for i, livery in enumerate(liveries)]
    rows = [_row(line, say(f"plate.{what}"), each) for line, (what, each) in enumerate(counts.items(), 1)]
    return _plate(7, 391, len(NATIONS), 4, [heads, el("text.head", letters, y=10), rows])


def _tax_chart(column: int | None, *, is_marked: bool) -> Element:
    """`column` is where the nation on turn stands."""
    revenues, powers, bonuses = zip(*TAX_CHART, strict=True)
    content = [
        column is not None and _band(column, 3, cls="now"),
        _row(0, say("plate.revenue"), revenues, "head"),
        _row(1, say("plate.power"), powers),
        _row(2, say("plate.bonus"), bonuses),
    ]
    return _plate(519, 407, len(TAX_CHART), 3, content, classes(marked=is_marked))


def _plate(x: int, y: int, columns: int, rows: int, content: Content, cls: str = "") -> Element:
    paper = el("rect.paper", y=-1, width=_LABELS + columns * _COLUMN + 2, height=rows * _ROW + 3, rx=4)
    return el("g.plate", paper, content, transform=f"translate({x} {y})", cls=cls)


def _band(column: int, rows: int, **attributes: object) -> Element:
    left = _LABELS + column * _COLUMN + 1
    return el("rect", x=left, y=0.5, width=_COLUMN - 2, height=rows * _ROW - 0.5, rx=2, **attributes)


def _row(line: int, label: Text, numbers: Sequence[int], cls: str = "") -> Element:
    cells = [el("tspan", number, x=_middle(column)) for column, number in enumerate(numbers)]
    return el("text", el("tspan.label", label, x=5), cells, y=10 + line * _ROW, cls=cls)


def _middle(column: int) -> float:
    return _LABELS + (column + 0.5) * _COLUMN
