"""How a game or a view draws itself in a notebook, without `core` importing any drawing code."""

from collections.abc import Callable
from typing import Any, ClassVar


class Drawable:
    """Has an HTML form once the `mcnb` package has handed in a renderer."""

    renderer: ClassVar[Callable[[Any], str] | None] = None

    def _repr_html_(self) -> str | None:
        return Drawable.renderer(self) if Drawable.renderer else None
