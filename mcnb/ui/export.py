"""What can be downloaded from a table, and rows as CSV or xlsx."""

import csv
import io
import zipfile
from collections.abc import Mapping, Sequence
from typing import Any

from mcnb.core.game import Game
from mcnb.ui.board import Board
from mcnb.ui.history import MaskedStep

Row = dict[str, Any]
Sheets = Mapping[str, list[Row]]

EXPORTS = {"game": ".json", "position": ".toml", "log": "-log.csv", "prices": "-{market}.csv"}


def export(
    kind: str, board: Board, game: Game, masked_steps: Sequence[MaskedStep], lang: str
) -> tuple[str, bytes]:
    """A file's name and content. The two tables hold only what the screen has shown."""
    ending = EXPORTS[kind].format(market=board.market_file)
    name = f"{game.tree.engine.name}-round-{max(game.state.round, 1)}{ending}"
    if kind in ("game", "position"):
        return name, game.as_save() if kind == "game" else game.as_position()
    rows = (log_rows if kind == "log" else board.price_rows)(masked_steps, lang)
    return name, as_csv(rows, lang)


def log_rows(masked_steps: Sequence[MaskedStep], lang: str) -> list[dict[str, Any]]:
    return [masked_step.row(lang) for masked_step in masked_steps]


def as_csv(rows: Sequence[Mapping[str, Any]], lang: str) -> bytes:
    """With the mark that tells Excel it is UTF-8, and in German with semicolons and decimal commas."""
    file = io.StringIO()
    writer = csv.writer(file, delimiter=";" if lang == "de" else ",")
    writer.writerow(rows[0])
    writer.writerows([_cell(value, lang) for value in row.values()] for row in rows)
    return file.getvalue().encode("utf-8-sig")


def as_zip(data: Sheets, lang: str) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, rows in data.items():
            archive.writestr(f"{name}.csv", as_csv(rows, lang))
    return file.getvalue()


def as_xlsx(data: Sheets) -> bytes:
    import xlsxwriter

    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        bold = book.add_format({"bold": True})
        for name, rows in data.items():
            sheet = book.add_worksheet(name)
            sheet.add_write_handler(str, lambda sheet, *cell: sheet.write_string(*cell))  # never a formula
            sheet.write_row(0, 0, list(rows[0]), bold)
            for number, row in enumerate(rows, start=1):
                sheet.write_row(number, 0, list(row.values()))
            sheet.freeze_panes(1, 0)
            sheet.autofit()
    return file.getvalue()


def _cell(value: object, lang: str) -> object:
    """Text that a spreadsheet would run as a formula gets the apostrophe that keeps it text."""
    if isinstance(value, float):
        return str(float(f"{value:.10g}")).replace(".", "," if lang == "de" else ".")
    return f"'{value}" if isinstance(value, str) and value.startswith(("=", "+", "-", "@")) else value
