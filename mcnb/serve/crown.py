"""`mcnb crown`: the Crown assistant alone, for a tablet or a phone beside the game."""

import asyncio
import base64
import hashlib
import socket
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from secrets import compare_digest
from typing import Any, cast

import segno
from tornado import web

from mcnb.core.registry import GAMES
from mcnb.core.text import Catalog
from mcnb.games.crown import CROWN
from mcnb.games.crown.ui.page import CrownPage
from mcnb.serve import access, say
from mcnb.serve.plain import assets, network
from mcnb.serve.plain.line import Line
from mcnb.serve.plain.server import Server
from mcnb.serve.plain.visitor import Visitor
from mcnb.ui import words
from mcnb.ui.actions import Action
from mcnb.ui.app import App, Frame
from mcnb.ui.html import Content
from mcnb.ui.parts import dialogs, header, rules

PORT = 8855

_ASSETS = assets.Assets("crown/files")
_BLOCKS = "█▀▄"  # what a compact code is drawn with

_say = Catalog(Path(__file__).with_name("crown.toml"))


def serve(*, host: str | None, port: int | None, browser: bool, lang: str | None) -> None:
    """Print the address with its QR code, and serve until Ctrl-C. Raises `Error` if it can't begin."""
    host = network.host_to_listen_on(host)
    key = hashlib.sha256(f"crown {access.lasting_token()}".encode()).hexdigest()[:24]  # opens nothing else
    with access.listen(PORT if port is None else port, host) as listener:
        roots = [network.root(each, listener.getsockname()[1]) for each in network.hosts_to_show(host)]
        urls = [f"{root}/crown?key={key}" for root in roots]
        announce(urls, lang or "en")
        if browser:
            access.open_browser(urls[0])
        asyncio.run(_run(listener, key, lang))


def announce(urls: Sequence[str], lang: str) -> None:
    """Print the likeliest address with its QR code, and then the others."""
    print(say("crown", url=urls[0]).text(lang))
    code = segno.make_qr(urls[0])
    if _BLOCKS.encode(sys.stdout.encoding, "ignore").decode(sys.stdout.encoding) == _BLOCKS:
        code.terminal(compact=True, border=2)
    elif sys.stdout.isatty():
        code.terminal(border=2)  # as coloured spaces
    else:
        print(_say("no-code").text(lang))
    if urls[1:]:
        print(_say("other-addresses").text(lang), *urls[1:], sep="\n")
    sys.stdout.flush()


async def _run(listener: socket.socket, key: str, lang: str | None) -> None:
    routes: list[Any] = [
        ("/crown", assets.Page, {"assets": _ASSETS, "line": "crown/line"}),
        ("/crown/line", _Line, {"key": key}),
        (r"/crown/files/([^/]+)", assets.Asset, {"assets": _ASSETS}),
    ]
    server = Server(web.Application(routes, lang=lang))
    listener.setblocking(False)
    server.add_socket(listener)
    while True:
        await asyncio.sleep(0.2)  # on Windows, Ctrl-C doesn't wake a waiting loop


class _Line(Line):
    def initialize(self, key: str = "") -> None:
        super().initialize()
        self._key = key

    def greet(self, address: dict[str, str], key: str) -> Visitor | None:
        if compare_digest(address.get("key", "").encode(errors="replace"), self._key.encode()):
            return _Assistant(address, self.settings["lang"] or access.browsers_language(self.request))
        self.refuse(say("crown.no-key"))
        return None


class _Assistant(Visitor):
    def __init__(self, address: Mapping[str, str], lang: str) -> None:
        super().__init__(address, lang)
        self.crown = CrownPage("", cast(App, self))
        self.act(Action("crown", address.get("crown", "")))

    def download(self, name: str, content: bytes) -> None:
        self.extras |= {"download": name, "content": base64.b64encode(content).decode()}

    def act(self, action: Action) -> None:
        if action.act == "page":  # from a rule to all rules
            self.dialog, action = "", Action("crown-tab", action.value, self.turn)
        super().act(action)

    def _act(self, action: Action) -> None:
        if action.act == "crown":
            self.crown = CrownPage(action.value, cast(App, self))
        elif action.act == "open" or action.turn == self.turn:
            self.crown.handle(action)

    def _draw(self, frame: Frame) -> tuple[Content, Content]:
        bar = header.header(GAMES[CROWN].title, {}, "", self.lang, None, None)
        rule = self.dialog and rules.one_rule(self.crown.rulebook(), self.dialog)
        return bar, [self.crown.draw(frame), rule and dialogs.dialog(self.dialog, words.say("rule"), rule)]

    @property
    def game(self) -> str:
        return CROWN

    @property
    def turn(self) -> str:
        return self.crown.turn

    @property
    def address(self) -> dict[str, str]:
        return {"crown": self.crown.address}
