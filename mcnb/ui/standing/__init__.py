"""Widgets as they stood at one moment, as plain HTML made from their state."""

from collections.abc import Mapping, Sequence
from html import escape
from typing import Any, Protocol

from mcnb.ui import say
from mcnb.ui.html import el, join_layers, render
from mcnb.ui.standing.controls import State, control

_BOXES = {"Box": "row", "HBox": "row", "VBox": "column", "GridBox": "grid"}
_FIGURE_TRAITS = (("_widget_data", "_widget_layout"), ("_data", "_layout"))  # in Plotly 6 and in 5


class Contents(Protocol):
    """The HTML of what depends on the page, which may or may not have Plotly's script."""

    def screen(self, page: str, charts: Mapping[str, str]) -> str:
        """One of our widgets. Its charts are JSON."""

    def figure(self, figure: Mapping[str, Any]) -> str: ...

    def outputs(self, outputs: Sequence[Any]) -> str:
        """What an Output widget has caught."""


class Widgets:
    """`models` is their state by their ids, as a notebook saves it."""

    def __init__(self, models: Mapping[str, Any], contents: Contents, lang: str) -> None:
        self._models, self._contents, self._lang = models, contents, lang
        self._drawing: set[str] = set()

    def html(self, reference: str) -> str:
        """Nothing for a widget that has been closed, or that stands inside itself."""
        state = self._state(reference)
        if not state or reference in self._drawing:
            return ""
        self._drawing.add(reference)
        kind = state["_model_name"].removesuffix("Model")
        name, content = self._content(kind, state)
        self._drawing.remove(reference)
        layout = self._state(state.get("layout") or "")
        style = "".join(
            f"{key.replace('_', '-')}:{value};" for key, value in layout.items() if _is_set(key, value)
        )
        names = " ".join(["standing-widget", f"standing-{name}", *state.get("_dom_classes", ())])
        return f'<div class="{escape(names)}" style="{escape(style)}">{content}</div>'

    def _state(self, reference: str) -> State:
        model = self._models.get(reference.removeprefix("IPY_MODEL_"), {})
        buffers = {
            each["path"][0]: each["data"] for each in model.get("buffers", ()) if len(each["path"]) == 1
        }
        state: State = model.get("state", {}) | buffers
        return state

    def _content(self, kind: str, state: State) -> tuple[str, str]:
        """The name that standing.css knows it by, and what is inside."""
        if "_assets" in state:
            page = join_layers(state["_html"], state.get("_layers", ()))
            return "screen", self._contents.screen(page, state["_charts"])
        if kind in _BOXES:
            return _BOXES[kind], "".join(map(self.html, state["children"]))
        if kind in ("Tab", "Accordion", "Stack"):
            return kind.lower(), self._pages(kind, state)
        if kind == "Output":
            return "output", self._contents.outputs(state.get("outputs", ()))
        for data, layout in _FIGURE_TRAITS:
            if data in state and layout in state:
                return "output", self._contents.figure({"data": state[data], "layout": state[layout]})
        if drawn := control(kind, state, self._state(state.get("style") or "")):
            return drawn
        name = str(state.get("_anywidget_id", kind)).rpartition(".")[2]
        return "unknown", render(el("em", say("still.other-widget", kind=name)), self._lang)

    def _pages(self, kind: str, state: State) -> str:
        """All are drawn, since an accordion can still be unfolded, and an export changes tabs."""
        pages, chosen = [self.html(each) for each in state["children"]], state.get("selected_index")
        if kind == "Stack":
            return "" if chosen is None else pages[chosen]
        given = dict(enumerate(state.get("titles", ()))) | {
            int(i): t for i, t in state.get("_titles", {}).items()
        }
        titles = [escape(given.get(number) or "") for number in range(len(pages))]
        if kind == "Accordion":
            return "".join(
                f"<details{' open' * (number == chosen)}><summary>{title}</summary>{page}</details>"
                for number, (title, page) in enumerate(zip(titles, pages, strict=True))
            )
        tabs = "".join(
            f'<button role="tab" aria-selected="{str(number == chosen).lower()}">{title}</button>'
            for number, title in enumerate(titles)
        )
        panels = "".join(
            f'<div role="tabpanel"{" hidden" * (number != chosen)}>{page}</div>'
            for number, page in enumerate(pages)
        )
        return f'<div role="tablist">{tabs}</div>{panels}'


def _is_set(key: str, value: object) -> bool:
    return value is not None and not key.startswith("_")
