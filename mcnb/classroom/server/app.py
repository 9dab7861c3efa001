"""`mcnb class`: the dashboard's server with the classroom's routes in front."""

import asyncio
import socket
import sys
from contextlib import closing, suppress
from typing import Any

from jupyter_server.base.handlers import JupyterHandler
from tornado import httpserver

from mcnb.classroom import network, say
from mcnb.classroom.server import login, routes, sockets
from mcnb.classroom.server.broadcaster import Broadcaster
from mcnb.classroom.state import ServerState
from mcnb.serve import access, dashboard
from mcnb.serve.plain import assets
from mcnb.serve.plain.network import host_to_listen_on
from mcnb.serve.plain.server import Server

PORT = 8877

_OPEN_FILES = 8192


def serve(*, host: str | None, url: str | None, port: int | None, browser: bool, lang: str | None) -> None:
    """Print the addresses, and serve until Ctrl-C. Raises `Error` if it can't begin."""
    host, url = host_to_listen_on(host), url and network.checked_url(url)
    dashboard.prepare(lang)
    allow_many_sockets()
    with access.listen(PORT if port is None else port, host) as listener:
        join_address = network.JoinAddress(host, listener.getsockname()[1], url)
        with closing(ServerState(join_address, lang)) as server:
            app = ClassServer(server, access.lasting_token())
            teachers = f"{join_address.teachers_root}/class?token={app.token}"
            print(
                say("serve.ready", teacher=teachers, students=join_address.url).text(server.lang), flush=True
            )
            if browser:
                access.open_browser(teachers)
            asyncio.run(app.run(listener))


def allow_many_sockets() -> None:
    """macOS allows a process 256 open files unless it asks for more."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(_OPEN_FILES, hard)
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


class _Login(login.Login, JupyterHandler):  # type: ignore[misc]
    """As a handler of Jupyter's it sets that one's cookie too, which the dashboard needs."""


class ClassServer(dashboard.App):
    def __init__(self, server: ServerState, token: str) -> None:
        super().__init__(dashboard.NOTEBOOK, token)
        self.broadcaster = Broadcaster(server)

    def init_settings(self) -> dict[str, Any]:
        """The teacher may sit at another computer than the server; the guard asks for the token there too."""
        own = {
            "allow_remote_access": True,
            "broadcaster": self.broadcaster,
            "lang": self.broadcaster.server.lang,
        }
        return super().init_settings() | own

    def http_server(self, settings: dict[str, Any]) -> httpserver.HTTPServer:
        public = routes.for_phones(sockets.StudentSocket)
        private = [
            ("/class", assets.PageHandler, {"assets": routes.ASSETS, "socket": "class/line"}),
            ("/class/line", sockets.TeacherSocket),
            (r"/class/review/(\d+)", routes.Review),
            (r"/class/lab/([\w-]+)", routes.Lab),
            *self.init_handlers(),
        ]
        application = login.TokenGuard(public, private, _Login, self.token, settings)
        return Server(application)

    async def run(self, listener: socket.socket) -> None:
        ticking = asyncio.create_task(self.broadcaster.run())
        try:
            await super().run(listener)
        finally:
            ticking.cancel()
            self.broadcaster.close()
