"""The columns that describe a game in an export, and the codebook."""

from collections.abc import Mapping
from typing import Any

from mcnb.analysis.indicators import indicators
from mcnb.core.engine import Engine
from mcnb.core.text import Text
from mcnb.ui.debrief import say
from mcnb.ui.export import Row, Sheets


def standing(engine: Engine[Any, Any], state: Any, seat: int) -> Row:
    score = engine.scores(state)[seat]
    parts = {f"points_{part}": points for part, points in score.parts.items()}
    return {"rank": score.rank, "points": score.total, **parts, **engine.assets(state, seat)}


def meanings_in(engine: Engine[Any, Any], state: Any) -> dict[str, Text]:
    """Of the common columns, those of a `standing` at this table, and the indicators."""
    parts = engine.scores(state)[0].parts
    common = [key.removeprefix("column.") for key in say.templates if key.startswith("column.")]
    return {
        **{key: engine.spec.label("figure", key) for key in engine.asset_keys},
        **{column: say.of(engine, f"column.{column}") for column in common},
        **{each.key: say(f"about.{each.topic}", name=each.name) for each in indicators(engine)},
        **{f"points_{part}": say("about.part", name=engine.search_model.part_name(part)) for part in parts},
        **{
            f"{key}_value": say.of(engine, "about.value", name=name)
            for key, name in engine.price_names.items()
        },
    }


def with_codebook(sheets: Sheets, meanings: Mapping[str, Text], lang: str) -> Sheets:
    """Those without a row are left out. A meaning is by its column, or by "SHEET.COLUMN"."""
    filled = {name: rows for name, rows in sheets.items() if rows}
    codebook = [
        {"sheet": name, "column": column, "meaning": meaning.text(lang)}
        for name, rows in filled.items()
        for column in rows[0]
        for meaning in [meanings.get(f"{name}.{column}") or meanings[column]]
    ]
    return filled | {"codebook": codebook} if codebook else {}
