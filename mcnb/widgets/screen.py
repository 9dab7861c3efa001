"""The one widget: it shows a page of HTML with charts in it, and reports what is clicked."""

import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

import anywidget
import ipywidgets
import traitlets

from mcnb.core.errors import Error, quoted
from mcnb.ui import say, theme
from mcnb.ui.charts import Spec
from mcnb.ui.charts.sending import as_sent
from mcnb.ui.html import split_layers
from mcnb.widgets.assets import LOADER, Assets
from mcnb.widgets.saving import picture, picture_boxes, show


class Screen(anywidget.AnyWidget):
    """Subclasses call `_show` and override `_act`. static/screen.js lists a page's attributes."""

    _esm = LOADER
    _assets = traitlets.Instance(Assets).tag(sync=True, **ipywidgets.widget_serialization)
    _edition = traitlets.Unicode().tag(sync=True)

    _html = traitlets.Unicode().tag(sync=True)
    _layers = traitlets.List(traitlets.Unicode()).tag(sync=True)  # apart, so that most clicks don't send them
    _charts = traitlets.Dict(value_trait=traitlets.Unicode()).tag(sync=True)
    _serial = traitlets.Int().tag(sync=True)
    _plotly_url = traitlets.Unicode().tag(sync=True)

    def __init__(self, *, layout: Any = None) -> None:
        self._owns_layout = not isinstance(layout, ipywidgets.Layout)
        own, assets = _layout(layout), Assets.shared()
        plotly_url = os.environ.get("MCNB_PLOTLY_URL", "")
        super().__init__(layout=own, _assets=assets, _edition=assets.edition, _plotly_url=plotly_url)
        self._specs: Mapping[str, Spec] = {}
        self.on_msg(self._receive)
        picture_boxes()

    def _show(self, html: str, charts: Mapping[str, Spec]) -> None:
        written = {  # a chart that hasn't changed is mostly the very same dict
            name: self._charts[name] if self._specs.get(name) is spec else as_sent(spec)
            for name, spec in charts.items()
        }
        with self.hold_sync():
            self._html, self._layers = split_layers(html)
            self._charts, self._specs = written, charts
            self._serial += 1

    def _act(self, message: dict[str, Any], buffers: Sequence[Any]) -> None:
        """Answer something that the user did."""

    def _receive(self, _widget: object, message: dict[str, Any], buffers: Sequence[Any]) -> None:
        if message.get("act") == "plotly":
            self.send({"kind": "plotly"}, [theme.plotly_script()])
        else:
            self._act(message, buffers)

    def _repr_mimebundle_(self, **options: Any) -> Any:
        bundle, metadata = super()._repr_mimebundle_(**options)  # type: ignore[misc]
        return bundle | picture(self), metadata

    def _ipython_display_(self) -> None:
        show(*self._repr_mimebundle_())

    def close(self) -> None:
        """Free the widget."""
        if self.comm and self._owns_layout:  # others may share one that was given
            self.layout.close()
        super().close()


def _layout(given: Any) -> Any:
    if isinstance(given, ipywidgets.Layout):
        return given
    with suppress(traitlets.TraitError, TypeError):
        if all(hasattr(ipywidgets.Layout, key) for key in given or {}):
            return ipywidgets.Layout(**(given or {}))
    raise Error(say("widget.needs-layout", value=quoted(given)))
