"""The host that carries an `App` to a notebook or to Voila."""

from collections.abc import Sequence
from typing import Any, Generic, TypeVar

from mcnb.ui.actions import Action
from mcnb.ui.app import App
from mcnb.widgets.screen import Screen

A = TypeVar("A", bound=App)


class AppScreen(Screen, Generic[A]):
    def __init__(self, app: A, *, layout: Any = None) -> None:
        super().__init__(layout=layout)
        self._app = app

    def _draw(self) -> None:
        self._show(*self._app.draw())

    def _download(self, name: str, content: bytes) -> None:
        self.send({"kind": "download", "name": name}, [content])

    def _act(self, message: dict[str, Any], buffers: Sequence[Any]) -> None:
        # Every view of every part has a timer. The first tick redraws them all, which makes the others stale.
        if message.get("act") == "tick" and message.get("serial", self._serial) != self._serial:
            return
        try:
            self._app.act(Action.read(message, bytes(buffers[0]) if buffers else b""))
        except Exception as error:
            self._app.fail(error)
        self._answer()

    def _answer(self) -> None:
        """The browser waits for a drawing after each action."""
        self._show(*self._app.draw_safely())
