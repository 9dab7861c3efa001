"""A notebook that has run, as one HTML page."""

import json
import re
from base64 import b64encode
from collections.abc import Mapping, Sequence
from html import escape
from pathlib import Path
from typing import Any

import nbformat
from nbconvert import HTMLExporter
from nbformat import NotebookNode, v4

from mcnb.serve.export import say
from mcnb.ui import theme
from mcnb.ui.standing import Widgets
from mcnb.ui.still import STAND_IN, at_rest

_HERE = Path(__file__).parent
_WIDGET = "application/vnd.jupyter.widget-view+json"
_STATE = "application/vnd.jupyter.widget-state+json"
_FIGURE = "application/vnd.plotly.v1+json"
_HEADING = re.compile(r"\s*##? ")


class Page:
    """Pictures that the notebook's text links to are looked for in `folder`."""

    def __init__(self, notebook: NotebookNode, folder: Path, lang: str) -> None:
        self._notebook, self._folder, self._lang = notebook, folder, lang
        self._needs_plotly = False
        models = notebook.metadata.pop("widgets", {}).get(_STATE, {}).get("state", {})
        self._widgets = Widgets(models, self, lang)
        # The notebook's kernel knows the styles of a game that the notebook itself has registered.
        states = [model["state"] for model in models.values()]
        sheets = [state["styles"] for state in states if {"script", "styles"} <= state.keys()]
        self._styles = sheets[-1] if sheets else theme.stylesheet()

    def html(self, *, slides: bool, code: bool) -> str:
        notebook = self._notebook
        if slides:
            notebook.cells = _as_slides(notebook.cells)
        for cell in notebook.cells:
            if cell.cell_type == "code":
                cell.outputs = self._standing(cell.outputs)
        own = {
            "slides": slides,
            "styles": self._styles + (_HERE / "page.css").read_text(encoding="utf-8"),
            "script": (_HERE / "page.js").read_text(encoding="utf-8"),
            "words": {key: say(key).text(self._lang) for key in ("previous", "next")},
        }
        html = self._convert(notebook, "page.html.j2", own, exclude_input=not code)
        if not self._needs_plotly:
            return html
        before, end, after = html.rpartition("</body>")
        packed = b64encode(theme.plotly_script()).decode()
        return f'{before}<script id="plotly" type="application/gzip">{packed}</script>{end}{after}'

    def _convert(self, notebook: NotebookNode, template: str, own: dict[str, Any], **options: bool) -> str:
        exporter = HTMLExporter(  # type: ignore[no-untyped-call]
            template_file=template,
            extra_template_paths=[str(_HERE)],
            embed_images=True,
            exclude_input_prompt=True,
            exclude_output_prompt=True,
            exclude_anchor_links=True,
            language_code=self._lang,
            **options,
        )
        resources = {"metadata": {"name": "", "path": str(self._folder)}, "own": own}
        return exporter.from_notebook_node(notebook, resources)[0]

    def _standing(self, outputs: Sequence[NotebookNode]) -> list[NotebookNode]:
        """With HTML in place of each widget and each Plotly figure."""
        kept = [each for each in outputs if STAND_IN not in each.get("metadata", {})]
        for output in kept:
            data = output.get("data", {})
            if _WIDGET in data:
                output["data"] = {"text/html": self._widgets.html(data[_WIDGET]["model_id"])}
            elif _FIGURE in data:
                output["data"] = {"text/html": self.figure(data[_FIGURE])}
        return kept

    def screen(self, page: str, charts: Mapping[str, str]) -> str:
        self._needs_plotly |= bool(charts)
        return f'<div class="mcnb-host" data-charts="{escape(json.dumps(charts))}">{at_rest(page)}</div>'

    def figure(self, figure: Mapping[str, Any]) -> str:
        self._needs_plotly = True
        return f'<div class="export-figure" data-figure="{escape(json.dumps(figure))}"></div>'

    def outputs(self, outputs: Sequence[Any]) -> str:
        if not outputs:
            return ""
        notebook = v4.new_notebook(cells=[v4.new_code_cell()])  # type: ignore[no-untyped-call]
        notebook.cells[0].outputs = self._standing(nbformat.from_dict(outputs))  # type: ignore[no-untyped-call]
        return self._convert(notebook, "lab/base.html.j2", {}, exclude_input=True)


def _as_slides(cells: Sequence[NotebookNode]) -> list[NotebookNode]:
    """By Jupyter's slide types. If no cell begins a slide, each heading of the first two levels does."""
    kinds = [cell.metadata.get("slideshow", {}).get("slide_type") for cell in cells]
    has_slides = "slide" in kinds or "subslide" in kinds
    for cell, kind in zip(cells, kinds, strict=True):
        is_heading = cell.cell_type == "markdown" and _HEADING.match(cell.source)
        cell.metadata["begins"] = {"subslide": "slide", "slide": "slide", "fragment": "fragment"}.get(kind)
        if is_heading and not has_slides:
            cell.metadata["begins"] = "slide"
    return [cell for cell, kind in zip(cells, kinds, strict=True) if kind not in ("skip", "notes")]
