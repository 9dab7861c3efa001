"""From a notebook's file to the page's file."""

from pathlib import Path

from mcnb.core import files
from mcnb.core.errors import Error, at, quoted
from mcnb.serve import notebook_file
from mcnb.serve.export import running, say
from mcnb.serve.export.page import Page


def export(source: Path, out: Path, *, slides: bool, code: bool, lang: str | None) -> None:
    """Raises `Error`, and then leaves `out` as it was."""
    notebook, folder = notebook_file.read(source), source.absolute().parent
    with at(str(out)), files.reporting("file.write"):
        _check(out)
    with at(str(source)):
        running.run(notebook, folder, lang)
    html = Page(notebook, folder, lang or "en").html(slides=slides, code=code)
    with at(str(out)):
        files.write(out, html.encode(errors="replace"))


def _check(out: Path) -> None:
    """Before a run that may take long. The ending keeps a slip from replacing a notebook."""
    if out.is_dir():
        raise Error(say("is-folder"))
    if out.suffix.lower() not in (".html", ".htm"):
        raise Error(say("not-html"))
    if not out.parent.is_dir():
        raise Error(say("no-folder", folder=quoted(out.parent)))
