"""The script and the styles of all our widgets. They go to the browser once, in a widget that has no view."""

from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import ClassVar

import ipywidgets
import traitlets

from mcnb.ui import theme

LOADER = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")


class Assets(ipywidgets.Widget):  # type: ignore[misc]
    script = traitlets.Unicode().tag(sync=True)
    styles = traitlets.Unicode().tag(sync=True)

    _shared: ClassVar["Assets | None"] = None

    @classmethod
    def shared(cls) -> "Assets":
        """A new one only after `close_all`, or when a game has brought further styles."""
        styles = theme.stylesheet()
        if not (cls._shared and cls._shared.comm and cls._shared.styles == styles):
            cls._shared = cls(script=(theme.STATIC / "screen.js").read_text(encoding="utf-8"), styles=styles)
        return cls._shared

    @property
    def edition(self) -> str:
        """The same in every kernel, so that a restart adds nothing to the page."""
        return _digest(self.script, self.styles)


@cache
def _digest(*texts: str) -> str:
    return sha256("".join(texts).encode()).hexdigest()[:16]
