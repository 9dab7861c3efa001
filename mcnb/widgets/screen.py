"""The one widget: it shows a page of HTML with Plotly charts in it, and reports what is clicked."""

import json
import os
from collections.abc import Mapping, Sequence
from typing import Any

import anywidget
import traitlets

from mcnb.core.errors import Error, quoted
from mcnb.ui import say, theme
from mcnb.ui.charts import Spec
from mcnb.ui.html import Element, el, render


class Screen(anywidget.AnyWidget):
    """Subclasses call `_show` and override `_act`. static/screen.js lists a page's attributes."""

    _esm = (theme.STATIC / "screen.js").read_text(encoding="utf-8")
    _css = theme.stylesheet()

    _html = traitlets.Unicode().tag(sync=True)
    _charts = traitlets.Dict(value_trait=traitlets.Unicode()).tag(sync=True)
    _serial = traitlets.Int().tag(sync=True)
    _plotly_url = traitlets.Unicode().tag(sync=True)

    def __init__(self) -> None:
        super().__init__(_plotly_url=os.environ.get("MCNB_PLOTLY_URL", ""))
        self.on_msg(self._receive)

    def _show(self, html: str, charts: Mapping[str, Spec]) -> None:
        with self.hold_sync():
            self._html = html
            self._charts = {
                name: json.dumps(spec, ensure_ascii=False, separators=(",", ":"))
                for name, spec in charts.items()
            }
            self._serial += 1

    def _act(self, message: dict[str, Any], buffers: Sequence[Any]) -> None:
        """Answer something that the user did."""

    def _receive(self, _widget: object, message: dict[str, Any], buffers: Sequence[Any]) -> None:
        if message.get("act") == "plotly":
            self.send({"kind": "plotly"}, [theme.plotly_script()])
        else:
            self._act(message, buffers)

    def close(self) -> None:
        """Free the widget."""
        self.layout.close()
        super().close()


class Picture(Screen):
    """Elements with charts in them, which never change."""

    def __init__(self, root: Element, charts: Mapping[str, Spec], lang: str = "en") -> None:
        super().__init__()
        self._show(render(root, lang), charts)


class Chart(Screen):
    """Shows a Plotly figure, offline and at a fraction of a FigureWidget's cost. Set `figure` to redraw."""

    def __init__(self, figure: Any) -> None:
        super().__init__()
        self.figure = figure

    @property
    def figure(self) -> Any:
        return self._figure

    @figure.setter
    def figure(self, figure: Any) -> None:
        if not hasattr(figure, "to_plotly_json"):
            raise Error(say("chart.needs-figure", value=quoted(figure)))
        self._figure = figure
        slot = el(".chart", data_chart="figure", style=f"height: {figure.layout.height or 320}px")
        self._show(render(el(".mcnb.bare", slot), "en"), {"figure": json.loads(figure.to_json())})
