"""The HTTP server for plain pages, which stays up however many phones come and go."""

import asyncio
from collections import deque
from typing import Any

from tornado import httpserver, iostream, web

from mcnb.serve.plain import network

_IDLE_SECONDS = 10  # browsers open connections in advance, and may never use them
_RETRY_SECONDS = 0.02


class Server(httpserver.HTTPServer):
    """Beyond `network.SOCKETS`, a connection waits unread for its turn, and so isn't in `select()`."""

    def initialize(self, application: web.Application) -> None:  # type: ignore[override]
        super().initialize(
            application,
            max_body_size=64 * 1024,  # files come over the websocket
            idle_connection_timeout=_IDLE_SECONDS,
            body_timeout=60,
        )
        self._served: list[iostream.IOStream] = []
        self._waiting = deque[tuple[iostream.IOStream, Any]]()

    def handle_stream(self, stream: iostream.IOStream, address: Any) -> None:
        self._waiting.append((stream, address))
        if len(self._waiting) == 1:
            self._let_in()

    def _let_in(self) -> None:
        self._served = [stream for stream in self._served if not stream.closed()]
        while self._waiting and len(self._served) < network.SOCKETS:
            stream, address = self._waiting.popleft()
            self._served.append(stream)
            super().handle_stream(stream, address)
        if self._waiting:
            asyncio.get_running_loop().call_later(_RETRY_SECONDS, self._let_in)
