"""Tables for a terminal."""

import unicodedata


def aligned(rows: dict[str, list[str]]) -> list[str]:
    """Labels to the left, cells to the right."""
    margin = max(map(_width, rows))
    widths = [max(map(_width, column)) + 3 for column in zip(*rows.values(), strict=True)]
    return [
        label
        + " " * (margin - _width(label))
        + "".join(" " * (width - _width(cell)) + cell for cell, width in zip(cells, widths, strict=True))
        for label, cells in rows.items()
    ]


def _width(text: str) -> int:
    """How many columns of a terminal `text` fills."""
    shown = (char for char in text if not unicodedata.combining(char))
    return sum(2 if unicodedata.east_asian_width(char) in ("W", "F") else 1 for char in shown)
