"""How a game or a result draws itself in a notebook. The drawing code is imported only then."""

from importlib import import_module
from typing import Any, ClassVar


class Drawable:
    drawn_by: ClassVar[str] = "mcnb.ui.snapshot"  # the module whose `snapshot` gives its HTML

    def _repr_html_(self) -> str:
        html: str = import_module(self.drawn_by).snapshot(self)
        return html


class Charted(Drawable):
    """Is a widget too where there is a kernel, since charts need one. Its module also has a `picture`."""

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        widget = import_module("mcnb.widgets.screen").Picture(*import_module(self.drawn_by).picture(self))
        bundle, _ = widget._repr_mimebundle_(**options)
        return {**bundle, "text/plain": repr(self)}
