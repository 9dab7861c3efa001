"""How a game or a result draws itself in a notebook, without `core` importing any drawing code."""

from collections.abc import Callable
from typing import Any, ClassVar


class Drawable:
    """Has an HTML form once the `mcnb` package has handed in a way to find its drawing module."""

    drawings: ClassVar[Callable[[object], Any] | None] = None

    def _repr_html_(self) -> str | None:
        return Drawable.drawings(self).snapshot(self) if Drawable.drawings else None


class Charted(Drawable):
    """Is a widget too where there is a kernel, since charts need one."""

    widget: ClassVar[Callable[..., Any] | None] = None  # makes one of what a drawing module's `picture` gives

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any] | None:
        if not (Drawable.drawings and Charted.widget):
            return None
        bundle, _ = Charted.widget(*Drawable.drawings(self).picture(self))._repr_mimebundle_(**options)
        return {**bundle, "text/plain": repr(self)}
