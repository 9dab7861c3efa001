"""What a saved notebook keeps of our widgets: a picture, for whatever shows it without running it."""

import os
from typing import Any

import ipywidgets
from IPython.core.getipython import get_ipython
from IPython.display import publish_display_data
from ipywidgets.embed import dependency_state

from mcnb.ui.still import STAND_IN, stand_in, widget_picture


def picture(widget: Any) -> dict[str, str]:
    """An entry for its mime bundle, if it shows one of our widgets. Voila saves nothing, and gets none."""
    if not widget.comm or os.environ.get("SERVER_SOFTWARE", "").startswith("voila"):
        return {}
    html = widget_picture(dependency_state([widget], drop_defaults=False), widget.model_id)
    return {"text/html": html} if html else {}


def show(bundle: dict[str, Any], metadata: dict[str, Any] | None = None) -> None:
    """JupyterLab and nbconvert may choose the widget and fail to draw it, so a second output steps in."""
    publish_display_data(bundle, metadata)  # type: ignore[no-untyped-call]
    if html := bundle.get("text/html"):
        publish_display_data({"text/html": stand_in(html)}, {STAND_IN: True})  # type: ignore[no-untyped-call]


def picture_boxes() -> None:
    """From now on a box with one of our widgets in it has a picture too."""
    shell: Any = get_ipython()
    if shell:
        shell.display_formatter.ipython_display_formatter.for_type(ipywidgets.Box, _show_box)


def _show_box(box: Any) -> None:
    if hasattr(box, "_ipython_display_"):  # a subclass's own way, or that of ipywidgets 7
        box._ipython_display_()
    elif _holds_ours(box) and (drawn := picture(box)):
        show(box._repr_mimebundle_() | drawn)
    else:
        raise NotImplementedError  # IPython then shows it as usual


def _holds_ours(widget: Any) -> bool:
    return hasattr(widget, "_assets") or any(map(_holds_ours, getattr(widget, "children", ())))
