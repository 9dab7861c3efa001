"""The websocket of a page. docs/architecture.md describes its messages."""

import asyncio
import base64
import json
from abc import abstractmethod
from collections.abc import Iterable
from functools import partial
from itertools import count
from typing import Any, Generic, TypeVar
from urllib.parse import parse_qsl, urlsplit

from tornado import websocket

from mcnb.core.text import Text
from mcnb.serve import access, say
from mcnb.serve.plain.app import Memo, PlainApp
from mcnb.serve.plain.rate_limiter import RateLimiter
from mcnb.ui.actions import Action
from mcnb.ui.charts import Spec
from mcnb.ui.charts.sending import as_sent, changed_charts
from mcnb.ui.render_cache import RenderCache

A = TypeVar("A", bound=PlainApp)

REFUSED = 4000  # the closing code after which a page doesn't connect again by itself

_HELLO_SECONDS = 20
_PING_SECONDS = 15

_as_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
_written_charts = RenderCache()  # the seats of a table get the same ones, one after the other


class PageSocket(websocket.WebSocketHandler, Generic[A]):
    """A page that is slow to receive gets only the newest drawing, so nothing piles up."""

    MESSAGES, MESSAGE_SECONDS = 100, 5
    LARGEST_MESSAGE = 12 * 1024 * 1024  # a save of 8 MB in base64

    def initialize(self) -> None:
        self.app: A | None = None
        self._rate = RateLimiter(self.MESSAGES, self.MESSAGE_SECONDS)
        self._charts: dict[str, Spec] = {}  # as the page has them
        self._memo: Memo | None = None  # likewise
        self._pieces: dict[str, int] = {}  # likewise, each with its place
        self.is_stale = False  # a drawing is still to come

    @property
    def max_message_size(self) -> int:
        return self.LARGEST_MESSAGE

    @property
    def ping_interval(self) -> float:
        return _PING_SECONDS

    def get_compression_options(self) -> dict[str, Any]:
        return {"compression_level": 1, "mem_level": 6}

    def check_origin(self, origin: str) -> bool:
        return urlsplit(origin).netloc.lower() == self.request.host.lower()

    def open(self, *args: str, **kwargs: str) -> None:
        self.set_nodelay(True)
        self._hello = asyncio.get_running_loop().call_later(_HELLO_SECONDS, self.close)

    @abstractmethod
    def greet(self, address: dict[str, str], key: str) -> A | None:
        """None for a page that has been refused."""

    def answer(self) -> None:
        """Draw this page, and any other that its action has changed."""
        self.push()

    def on_message(self, text: str | bytes) -> None:
        if not self.ws_connection:
            return None
        if not self._rate.take():
            return self.refuse(say("socket.too-fast"))
        try:
            message = json.loads(text)
            action, memo = _action(message), _fields(message.get("memo"))
        except (ArithmeticError, AttributeError, RecursionError, TypeError, ValueError):
            return self.refuse(say("socket.unreadable"))
        if action.act == "ping":
            if self.is_stale:
                self.push()
            return self._send({})
        if is_new := not self.app:
            self._hello.cancel()
            self.app = self.greet(dict(parse_qsl(action.value)), str(message.get("key") or ""))
        if not (app := self.app):
            return None
        try:
            if is_new:
                app.come_back(memo, action)
            else:
                app.act(action)
        except Exception as error:
            app.fail(error)
        return self.answer()

    def refuse(self, why: Text) -> None:
        lang = (
            self.app.lang
            if self.app
            else access.browsers_language(self.request, self.settings["lang"] or "en")
        )
        self._send({"refusal": why.text(lang)})
        self.close(REFUSED)
        self.on_close()

    def push(self) -> None:
        push_together([self])

    def draw(self) -> dict[str, Spec] | None:
        """The charts for `send_drawing`; None if the page has gone or is still receiving."""
        stream = self.ws_connection.stream if self.ws_connection else None
        self.is_stale = bool(stream and stream.writing())
        return self.app.draw_safely()[1] if stream and self.app and not self.is_stale else None

    def send_drawing(self, charts: dict[str, Spec]) -> None:
        """A piece of HTML that the page has goes as its place in the last drawing."""
        if not (app := self.app):
            return
        pieces, memo = app.drawn_pieces, app.drawn_memo
        html = list(map(self._pieces.get, pieces, pieces))
        changed = {
            name: spec and _written_charts(name, spec, partial(as_sent, spec))
            for name, spec in changed_charts(self._charts, charts).items()
        }
        news = {} if memo == self._memo else {"memo": memo}
        self._send({"html": html, "charts": changed, **news, **app.extras})
        self._charts, self._memo, app.extras = charts, memo, {}
        self._pieces = dict(zip(pieces, count()))

    def _send(self, message: dict[str, Any]) -> None:
        try:
            sending = self.write_message(_as_json(message))
        except websocket.WebSocketClosedError:
            return
        sending.add_done_callback(self._sent)

    def _sent(self, sending: asyncio.Future[None]) -> None:
        if not (sending.cancelled() or sending.exception()) and self.is_stale:
            self.push()

    def on_close(self) -> None:
        if hello := getattr(self, "_hello", None):
            hello.cancel()
        if self.app:
            self.app.leave()
        self.app = None


def push_together(sockets: Iterable[PageSocket[Any]]) -> None:
    """All are drawn before any is sent, which keeps the drawing code in the processor's cache."""
    for socket, charts in [(each, each.draw()) for each in sockets]:
        if charts is not None:
            socket.send_drawing(charts)


def _fields(sent: Any) -> Memo:
    fields = {key: each for key, each in (sent or {}).items() if isinstance(each, str | bool)}
    json.dumps(fields, ensure_ascii=False).encode()  # half a surrogate pair can't be stored
    return fields


def _action(message: Any) -> Action:
    action = Action.read(
        {**message, "form": _fields(message.get("form"))}, base64.b64decode(message.get("file", ""))
    )
    action.value.encode()  # raises as `_fields` does
    return action
