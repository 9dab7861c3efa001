"""Reading anyone's notebook, in order to run it."""

import json
from pathlib import Path

import nbformat
from nbformat import NotebookNode, v4

from mcnb.core import files, text
from mcnb.core.errors import Error, at
from mcnb.serve import say

MAX_BYTES = 100 * files.MEGABYTE  # stored outputs count, and one chart may have brought 5 MB of script

_OUR_KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}
_NEW_CELL = {"code": v4.new_code_cell, "markdown": v4.new_markdown_cell, "raw": v4.new_raw_cell}


def read(path: Path) -> NotebookNode:
    """Its cells and title, for our kernel and without stored outputs. Raises `Error`, naming the file."""
    with at(str(path)):
        content = files.read(path, MAX_BYTES)
        files.check_size(len(content), MAX_BYTES)
        if not content.strip():
            raise Error(text.say("file.empty"))
        source = files.decode(content, "file.not-text")
        try:
            stored = nbformat.convert(nbformat.reader.reads(source), 4)  # type: ignore[no-untyped-call]
            title = str(stored.metadata.get("title") or path.stem)
            notebook: NotebookNode = v4.new_notebook(  # type: ignore[no-untyped-call]
                cells=[_afresh(cell) for cell in stored.cells],
                metadata={"kernelspec": _OUR_KERNEL, "title": title},
            )
        except Exception as error:  # nbformat meets JSON of another shape with errors of any kind
            if isinstance(cause := error.__cause__, json.JSONDecodeError):
                raise Error(say("notebook.damaged", line=cause.lineno, column=cause.colno)) from None
            raise Error(say("notebook.foreign")) from None
    return notebook


def _afresh(cell: NotebookNode) -> NotebookNode:
    """Editors add keys that the format forbids, so only what a run or a slide needs is kept and checked."""
    stored = cell.get("metadata", {})
    metadata: dict[str, object] = {"tags": sorted(set(stored.get("tags", [])))}
    if isinstance(slideshow := stored.get("slideshow"), dict):
        metadata["slideshow"] = {"slide_type": str(slideshow.get("slide_type"))}
    pictures = {"attachments": cell.attachments} if cell.get("attachments") else {}
    fresh: NotebookNode = _NEW_CELL[cell.cell_type](cell.source, metadata=metadata, **pictures)  # type: ignore[no-untyped-call]
    return fresh
