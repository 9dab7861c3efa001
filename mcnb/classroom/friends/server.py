"""`mcnb friends`: the classroom's routes for phones, and one page for the computer. It needs no Jupyter."""

import asyncio
import hashlib
import logging
import socket
from contextlib import closing, suppress
from pathlib import Path

from tornado import web

from mcnb.classroom.friends import say
from mcnb.classroom.friends.pages.computer import ComputerApp
from mcnb.classroom.friends.pages.phone import FriendApp
from mcnb.classroom.friends.state import Evenings, FriendsState
from mcnb.classroom.network import JoinAddress
from mcnb.classroom.server import login, routes, sockets
from mcnb.classroom.server.broadcaster import Broadcaster
from mcnb.core import files
from mcnb.serve import access
from mcnb.serve.assistant import print_code
from mcnb.serve.plain import assets
from mcnb.serve.plain.network import host_to_listen_on
from mcnb.serve.plain.server import Server

PORT = 8844


def serve(*, host: str | None, port: int | None, browser: bool, lang: str | None) -> None:
    """Print the address with its QR code, and serve until Ctrl-C. Raises `Error` if it can't begin."""
    host, last_port = host_to_listen_on(host), files.home() / Evenings.FOLDER / "port"
    token = hashlib.sha256(f"friends {access.lasting_token()}".encode()).hexdigest()[
        :24
    ]  # opens nothing else
    logging.getLogger("tornado").setLevel(logging.ERROR)
    with access.listen(port or _read(last_port) or (PORT if port is None else 0), host) as listener:
        address = JoinAddress(host, listener.getsockname()[1])
        with closing(FriendsState(address, lang)) as state:
            with suppress(OSError):  # the store says so if the disk refuses
                last_port.write_text(str(address.port), encoding="ascii")
            page = f"{address.teachers_root}/friends?token={token}"
            urls = [f"{url}?code={state.evening.code}" for url in address.urls]
            print(say("serve.ready", page=page, url=urls[0]).text(state.lang))
            print_code(urls, state.lang)
            if browser:
                access.open_browser(page)
            asyncio.run(_run(state, listener, token))


def _read(last_port: Path) -> int | None:
    """A phone keeps its key for one address, so the port stays the same even if a lower one has come free."""
    with suppress(OSError, ValueError):
        if 0 < (port := int(last_port.read_text(encoding="ascii"))) < 2**16:
            return port
    return None


async def _run(state: FriendsState, listener: socket.socket, token: str) -> None:
    broadcaster = Broadcaster(state)
    private = [
        ("/friends", assets.PageHandler, {"assets": routes.ASSETS, "socket": "friends/line"}),
        ("/friends/line", _ComputerSocket),
        ("/", web.RedirectHandler, {"url": "/friends", "permanent": False}),
    ]
    settings = {"broadcaster": broadcaster, "lang": state.lang}
    server = Server(login.TokenGuard(routes.for_phones(_FriendSocket), private, _Login, token, settings))
    listener.setblocking(False)
    server.add_socket(listener)
    try:
        await broadcaster.run()
    finally:
        server.stop()
        broadcaster.close()


class _FriendSocket(sockets.StudentSocket):
    APP = FriendApp
    LARGEST_MESSAGE = 32 * 1024  # the fields of the house rules come along


class _ComputerSocket(sockets.TeacherSocket):
    APP = ComputerApp


class _ToJoining(web.RequestHandler):
    def get(self) -> None:
        self.redirect("/join")


class _Login(login.Login):
    COOKIE, STRANGERS = "mcnb-friends", _ToJoining
