"""Whatever a user's lab gives, as a `Result`: tables, figures, sentences, and parts with plain strings."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from math import isfinite, isnan
from numbers import Integral, Real
from typing import Any

from mcnb.analysis.statistics import Estimate
from mcnb.core.errors import Error, quoted
from mcnb.core.text import Text, as_text
from mcnb.course.labs.estimates import with_interval
from mcnb.course.labs.exhibits import Ballot, Drawing, Exhibit, Mark, Matrix, Plot, Series, Sheet
from mcnb.course.labs.lab import Result, Row, tidy
from mcnb.course.labs.words import Finding
from mcnb.course.own import say
from mcnb.course.own.words import spelt_out, worded

_SHOWN_ROWS, _MOST_PLOTS, _MOST_BARS = 20, 4, 30


def as_result(value: object) -> Result:
    """A table gets plots, unless it comes with an exhibit. Raises `Error` for what can't be shown."""
    if isinstance(value, Result):
        rows = rows_of(value.rows)
        shown = [_exhibit(each) for each in _listed(value.exhibits)]
        findings = [_finding(each) for each in _listed(value.findings)]
        method = worded(value.method) if value.method else None
        return Result(shown or _exhibits_of(rows), findings, rows, method, value.answer)
    if isinstance(value, Real | Estimate):
        value = {"value": value}
    parts = [value] if _is_table(value) else _listed(value)
    tables = [each for each in parts if _is_table(each)]
    sentences = [each for each in parts if isinstance(each, str | Text | Finding)]
    others = [each for each in parts if not (_is_table(each) or isinstance(each, str | Text | Finding))]
    shown = [_exhibit(each) for each in others]
    rows = rows_of(tables[0]) if tables else [row for each in others for row in _points(each)]
    if tables and not shown:
        shown = _plots(rows)
    shown += [_sheet(own) for own in map(rows_of, tables) if own]
    return Result(shown, [_finding(each) for each in sentences], rows)


def _listed(value: Any) -> list[Any]:
    return list(value) if type(value) in (list, tuple) else [value]


def _finding(value: Any) -> Finding:
    return (
        Finding(value.claim, worded(value.text)) if isinstance(value, Finding) else Finding("", worded(value))
    )


# Tables


def _is_table(value: object) -> bool:
    if isinstance(value, list | tuple):
        return all(isinstance(row, Mapping) for row in value)
    return isinstance(value, Mapping) or hasattr(value, "reset_index")


def is_row(value: object) -> bool:
    return isinstance(value, Mapping) and all(map(_is_cell, value.values()))


def _is_cell(value: object) -> bool:
    return isinstance(value, str | Estimate) or not isinstance(value, Iterable)


def rows_of(table: Any) -> list[Row]:
    """From a DataFrame, a Series, a list of dicts, a dict of columns or a single row."""
    if not _is_table(table):
        raise Error(say("not-rows", value=quoted(table)))
    if isinstance(table, Mapping) and not is_row(table):
        import pandas as pd

        table = pd.DataFrame(dict(table))
    if hasattr(table, "reset_index"):
        frame = table if hasattr(table, "columns") else table.to_frame(table.name or "value")
        is_count = frame.index.names == [None] and frame.index.dtype.kind == "i"
        is_repeated = set(frame.index.names) <= set(frame.columns)
        table = frame.reset_index(drop=is_count or is_repeated).to_dict("records")
    rows = [_row(row) for row in ([table] if isinstance(table, Mapping) else table)]
    return tidy(list(dict.fromkeys(key for row in rows for key in row)), rows)


def _row(row: Mapping[Any, Any]) -> Row:
    cells: dict[str, Any] = {}
    for key, value in row.items():
        name = " ".join(map(str, key)).strip() if isinstance(key, tuple) else str(key)
        if isinstance(value, Estimate):
            cells |= {name: value.value, f"{name}_low": value.low, f"{name}_high": value.high}
        else:
            cells[name] = _cell(value)
    return cells


def _cell(value: object) -> object:
    if isinstance(value, bool) or value is None:
        return value
    if isinstance(value, Real):
        return int(value) if isinstance(value, Integral) else None if isnan(value) else float(value)
    return str(value)


def _exhibits_of(rows: Sequence[Row]) -> list[Exhibit]:
    return [*_plots(rows), _sheet(rows)] if rows and rows[0] else []


def _is_number(value: object) -> bool:
    return type(value) in (int, float)


def _bounds(rows: Sequence[Row]) -> dict[str, tuple[str, str]]:
    """The columns with an interval, which follows them as "low" and "high", or as NAME_low and NAME_high."""
    keys = list(rows[0])
    return {
        key: (low, high)
        for key, low, high in zip(keys, keys[1:], keys[2:], strict=False)
        if (low, high) in (("low", "high"), (f"{key}_low", f"{key}_high"))
        and all(_is_number(row[each]) for row in rows for each in (key, low, high))
    }


def _columns(rows: Sequence[Row]) -> list[str]:
    """Without the bounds."""
    bounds = {key for pair in _bounds(rows).values() for key in pair}
    return [key for key in rows[0] if key not in bounds]


def _plots(rows: Sequence[Row]) -> list[Exhibit]:
    """Each column of numbers over the first column, if that tells the rows apart."""
    if len(rows) < 2 or not rows[0]:
        return []
    first, *others = _columns(rows)
    is_numeric = all(_is_number(row[first]) for row in rows)
    if len({row[first] for row in rows}) < len(rows) or (len(rows) > _MOST_BARS and not is_numeric):
        return []
    ordered, bounds = sorted(rows, key=lambda row: row[first]) if is_numeric else rows, _bounds(rows)
    numeric = [key for key in others if all(_is_number(row[key]) and isfinite(row[key]) for row in rows)]
    varying = [key for key in numeric if len({row[key] for row in rows}) > 1] or numeric[:1]
    x: list[Any] = [row[first] if is_numeric else _shown(row[first]) for row in ordered]
    plots: list[Exhibit] = []
    for key in varying[:_MOST_PLOTS]:
        y, *interval = ([row[each] for row in ordered] for each in (key, *bounds.get(key, ())))
        name, across = spelt_out(key), spelt_out(first)
        title, series = say("plot", y=name, x=across), Series(name, x, y, *interval)  # type: ignore[arg-type]
        plots.append(Plot("lines" if is_numeric else "bars", title, across, name, [series]))
    return plots


def _sheet(rows: Sequence[Row]) -> Sheet:
    columns, bounds = _columns(rows), _bounds(rows)

    def cell(row: Row, key: str) -> Text:
        if key in bounds and all(isfinite(row[each]) for each in bounds[key]):
            return with_interval(Estimate(row[key], *(row[each] for each in bounds[key])), _form(row[key]))
        return _shown(row[key])

    title = say("rows.first", shown=_SHOWN_ROWS, count=len(rows)) if len(rows) > _SHOWN_ROWS else say("rows")
    return Sheet(
        title, [*map(spelt_out, columns)], [[cell(row, key) for key in columns] for row in rows[:_SHOWN_ROWS]]
    )


def _form(number: float) -> str:
    return ".3f" if 0 < abs(number) < 1 else ".2f" if abs(number) < 100 else ".0f"


def _shown(value: object) -> Text:
    if isinstance(value, Text | Mapping):
        return worded(value)
    if isinstance(value, Estimate):
        return with_interval(value, _form(value.value))
    cell = _cell(value)
    if isinstance(cell, bool):
        return say("yes" if cell else "no")
    if isinstance(cell, int | float):
        return say("number", number=cell, form=_form(cell) if cell % 1 else ".0f")
    return as_text("–" if cell is None else str(cell))


# Exhibits


def _exhibit(value: Any) -> Exhibit:
    match value:
        case Plot():
            return _plot(value)
        case Sheet():
            if any(len(row) != len(value.columns) for row in value.rows):
                raise Error(say("uneven", title=worded(value.title)))
            ballot = value.ballot and Ballot(*map(worded, value.ballot[:3]), value.ballot.keys)  # type: ignore[call-arg,arg-type]
            rows = [[*map(_shown, row)] for row in value.rows]
            return Sheet(worded(value.title), [*map(worded, value.columns)], rows, ballot)
        case Matrix():
            down, across = map(worded, value.players)
            rows_named, columns = [*map(worded, value.rows)], [*map(worded, value.columns)]
            if [len(row) for row in value.payoffs] != [len(columns)] * len(rows_named):
                raise Error(say("uneven", title=worded(value.title)))
            return Matrix(worded(value.title), (down, across), rows_named, columns, value.payoffs)
        case Drawing():
            return value
    if hasattr(value, "to_plotly_json") and hasattr(value, "layout"):
        return _drawing(value)
    if _is_table(value) and (table := rows_of(value)):
        return _sheet(table)
    raise Error(say("no-result") if value is None else say("not-shown", kind=type(value).__name__))


def _plot(plot: Plot) -> Plot:
    if plot.kind not in ("lines", "bars", "dots"):
        raise Error(say("plot-kind", value=quoted(plot.kind)))
    title, series = worded(plot.title), []
    for each in _listed(plot.series):
        x: list[Any] = [float(at) if isinstance(at, Real) else _shown(at) for at in each.x]
        y, low, high = ([float(number) for number in numbers] for numbers in (each.y, each.low, each.high))
        if len(x) != len(y) or (len(low), len(high)) not in ((0, 0), (len(y), len(y))):
            raise Error(say("uneven", title=title))
        series.append(Series(worded(each.name), x, y, low, high, each.tone))
    marks = [Mark(each.axis, float(each.at), worded(each.label)) for each in plot.marks]
    x_title = worded(plot.x_title) if plot.x_title else None
    return replace(
        plot, title=title, x_title=x_title, y_title=worded(plot.y_title), series=series, marks=marks
    )


def _drawing(figure: Any) -> Drawing:
    """Its title becomes the caption, and Plotly's wide margins give way to the chart."""
    spec = json.loads(figure.to_json())
    layout = spec.setdefault("layout", {})
    title = layout.pop("title", {}).get("text", "")
    layout["margin"] = {"l": 50, "r": 10, "b": 40, **layout.get("margin", {}), "t": 30}
    layout.setdefault("paper_bgcolor", "rgba(0,0,0,0)")
    return Drawing(as_text(title), spec)


def _points(exhibit: Any) -> list[Row]:
    """The data of a plot or a figure, for the CSV file of a lab that gives no table."""
    if isinstance(exhibit, Sheet):
        return [
            _row({str(worded(key)): cell for key, cell in zip(exhibit.columns, row, strict=True)})
            for row in exhibit.rows
        ]
    traces = _listed(exhibit.series) if isinstance(exhibit, Plot) else getattr(exhibit, "data", ())
    return [
        _row({"series": each.name, "x": x, "y": y})
        for each in traces
        if getattr(each, "y", None) is not None
        for x, y in zip(range(len(each.y)) if each.x is None else each.x, each.y, strict=False)
    ]
