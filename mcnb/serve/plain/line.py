"""The websocket of a page. docs/architecture.md describes its messages."""

import asyncio
import base64
import json
import logging
from abc import abstractmethod
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from tornado import websocket

from mcnb.core.text import Text
from mcnb.serve import access, say
from mcnb.serve.plain.allowance import Allowance
from mcnb.serve.plain.visitor import Fields, Visitor
from mcnb.ui.actions import Action
from mcnb.ui.charts import Spec

REFUSED = 4000  # the closing code after which a page doesn't connect again by itself

_HELLO_SECONDS = 20
_PING_SECONDS = 15


class Line(websocket.WebSocketHandler):
    """A page that is slow to receive gets only the newest drawing, so nothing piles up."""

    MESSAGES, MESSAGE_SECONDS = 100, 5
    LARGEST_MESSAGE = 12 * 1024 * 1024  # a save of 8 MB in base64

    def initialize(self) -> None:
        self.visitor: Visitor | None = None
        self._allowance = Allowance(self.MESSAGES, self.MESSAGE_SECONDS)
        self._charts: dict[str, Spec] = {}  # as the page has them
        self._memo: Fields | None = None  # likewise
        self._is_stale = False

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
    def greet(self, address: dict[str, str], key: str) -> Visitor | None:
        """None for a page that has been refused."""

    def answer(self) -> None:
        """Draw this page, and any other that its action has changed."""
        self.push()

    def on_message(self, text: str | bytes) -> None:
        if not self.ws_connection:
            return None
        if not self._allowance.take():
            return self.refuse(say("line.too-fast"))
        try:
            message = json.loads(text)
            action, memo = _action(message), _fields(message.get("memo"))
        except (ArithmeticError, AttributeError, RecursionError, TypeError, ValueError):
            return self.refuse(say("line.unreadable"))
        if action.act == "ping":
            return self._send({})
        if is_new := not self.visitor:
            self._hello.cancel()
            self.visitor = self.greet(dict(parse_qsl(action.value)), str(message.get("key") or ""))
        if not (visitor := self.visitor):
            return None
        try:
            if is_new:
                visitor.come_back(memo, action)
            else:
                visitor.act(action)
        except Exception as error:  # the page must go on, and its user reads no traceback
            self._fail(visitor, error)
        return self.answer()

    def _fail(self, visitor: Visitor, error: Exception) -> None:
        logging.getLogger("mcnb").error("a page failed", exc_info=error)
        visitor.notice, visitor.dialog = say("line.failed", error=type(error).__name__), ""

    def refuse(self, why: Text) -> None:
        lang = (
            self.visitor.lang
            if self.visitor
            else access.browsers_language(self.request, self.settings["lang"] or "en")
        )
        self._send({"refusal": why.text(lang)})
        self.close(REFUSED)
        self.on_close()

    def push(self) -> None:
        visitor, stream = self.visitor, self.ws_connection.stream if self.ws_connection else None
        self._is_stale = bool(stream and stream.writing())
        if self._is_stale or not (stream and visitor):
            return
        try:
            (html, charts), memo = visitor.draw(), visitor.memo
        except Exception as error:
            self._fail(visitor, error)
            html, charts, memo = visitor.draw_without_page(), {}, {}  # so that a reload begins afresh
        changed = {name: None if self._charts.get(name) == spec else spec for name, spec in charts.items()}
        news = {} if memo == self._memo else {"memo": memo}
        self._send({"html": html, "charts": changed, **news, **visitor.extras})
        self._charts, self._memo, visitor.extras = charts, memo, {}

    def _send(self, message: dict[str, Any]) -> None:
        try:
            sending = self.write_message(json.dumps(message, separators=(",", ":")))
        except websocket.WebSocketClosedError:
            return
        sending.add_done_callback(self._sent)

    def _sent(self, sending: asyncio.Future[None]) -> None:
        if not (sending.cancelled() or sending.exception()) and self._is_stale:
            self.push()

    def on_close(self) -> None:
        if hello := getattr(self, "_hello", None):
            hello.cancel()
        if self.visitor:
            self.visitor.leave()
        self.visitor = None


def _fields(sent: Any) -> Fields:
    fields = {key: each for key, each in (sent or {}).items() if isinstance(each, str | bool)}
    json.dumps(fields, ensure_ascii=False).encode()  # half a surrogate pair can't be stored
    return fields


def _action(message: Any) -> Action:
    act, value, turn = (str(message.get(key) or "") for key in ("act", "value", "turn"))
    form = _fields(message.get("form"))
    value.encode()  # raises as `_fields` does
    return Action(
        act, value, turn, form, base64.b64decode(message.get("file", "")), int(message.get("size", 0))
    )
