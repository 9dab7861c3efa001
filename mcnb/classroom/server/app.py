"""`mcnb class`: the dashboard's server with the classroom's routes in front."""

import asyncio
import socket
import sys
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from tornado import httpserver

from mcnb.classroom import network
from mcnb.classroom.school import School
from mcnb.classroom.server import gate, lines, routes
from mcnb.classroom.server.hub import Hub
from mcnb.classroom.words import say
from mcnb.serve import access, dashboard
from mcnb.serve.plain import assets
from mcnb.serve.plain.network import host_to_listen_on
from mcnb.serve.plain.server import Server

PORT = 8877

_ASSETS = assets.Assets("join/files", *sorted(Path(__file__).parents[1].rglob("*.css")))
_OPEN_FILES = 8192


def serve(*, host: str | None, url: str | None, port: int | None, browser: bool, lang: str | None) -> None:
    """Print the addresses, and serve until Ctrl-C. Raises `Error` if it can't begin."""
    host, url = host_to_listen_on(host), url and network.checked_url(url)
    dashboard.prepare(lang)
    allow_many_sockets()
    with access.listen(PORT if port is None else port, host) as listener:
        whereabouts = network.Whereabouts(host, listener.getsockname()[1], url)
        with closing(School(whereabouts, lang)) as school:
            app = App(school, access.lasting_token())
            teachers = f"{whereabouts.teachers_root}/class?token={app.token}"
            print(
                say("serve.ready", teacher=teachers, students=whereabouts.url).text(school.lang), flush=True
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


class App(dashboard.App):
    def __init__(self, school: School, token: str) -> None:
        super().__init__(dashboard.NOTEBOOK, token)
        self.hub = Hub(school)

    def init_settings(self) -> dict[str, Any]:
        """The teacher may sit at another computer than the server; the gate asks for the token there too."""
        own = {"allow_remote_access": True, "hub": self.hub, "lang": self.hub.school.lang}
        return super().init_settings() | own

    def http_server(self, settings: dict[str, Any]) -> httpserver.HTTPServer:
        public = [
            ("/join", assets.Page, {"assets": _ASSETS, "line": "join/line"}),
            ("/join/", routes.WithoutSlash),
            ("/join/line", lines.StudentsLine),
            (r"/join/files/([^/]+)", assets.Asset, {"assets": _ASSETS}),
        ]
        private = [
            ("/class", assets.Page, {"assets": _ASSETS, "line": "class/line"}),
            ("/class/line", lines.TeachersLine),
            (r"/class/review/(\d+)", routes.Review),
            (r"/class/lab/([\w-]+)", routes.Lab),
            *self.init_handlers(),
        ]
        application = gate.Gate(public, private, self.token, settings)
        return Server(application)

    async def run(self, listener: socket.socket) -> None:
        ticking = asyncio.create_task(self.hub.run())
        try:
            await super().run(listener)
        finally:
            ticking.cancel()
            self.hub.close()
