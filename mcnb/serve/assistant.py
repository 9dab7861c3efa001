"""A game's own `page` alone, for a tablet or a phone beside the game."""

import asyncio
import hashlib
import re
import socket
import sys
from collections.abc import Mapping, Sequence
from secrets import compare_digest
from typing import Any

import segno
from tornado import web

from mcnb.core.errors import Error
from mcnb.core.spec import GameSpec
from mcnb.serve import access, say
from mcnb.serve.plain import assets, network
from mcnb.serve.plain.app import PlainApp
from mcnb.serve.plain.page_socket import PageSocket
from mcnb.serve.plain.server import Server
from mcnb.ui.html import Content
from mcnb.ui.pages.named import AssistantPage
from mcnb.ui.parts import header

PORT = 8855

_BLOCKS = "█▀▄"  # what a compact code is drawn with


def serve(spec: GameSpec, *, host: str | None, port: int | None, browser: bool, lang: str | None) -> None:
    """Print the address with its QR code, and serve until Ctrl-C. Raises `Error` if it can't begin."""
    spec.load(spec.page)  # a broken one is named here, not on the tablet
    host = network.host_to_listen_on(host)
    key = hashlib.sha256(f"{spec.page_name} {access.lasting_token()}".encode()).hexdigest()[
        :24
    ]  # opens nothing else
    with access.listen(PORT if port is None else port, host) as listener:
        roots = [network.root(each, listener.getsockname()[1]) for each in network.hosts_to_show(host)]
        urls = [f"{root}/{spec.page_name}?key={key}" for root in roots]
        announce(spec, urls, lang or "en")
        if browser:
            access.open_browser(urls[0])
        asyncio.run(_run(spec, listener, key, lang))


def announce(spec: GameSpec, urls: Sequence[str], lang: str) -> None:
    """Print the likeliest address with its QR code, and then the others."""
    word = spec.word if spec.has_word("command.ready") else say
    print(word("command.ready", url=urls[0], title=spec.title).text(lang))
    print_code(urls, lang)


def print_code(urls: Sequence[str], lang: str) -> None:
    """The QR code of the first address, and then the others."""
    code = segno.make_qr(urls[0])
    if _BLOCKS.encode(sys.stdout.encoding, "ignore").decode(sys.stdout.encoding) == _BLOCKS:
        code.terminal(compact=True, border=2)
    elif sys.stdout.isatty():
        code.terminal(border=2)  # as coloured spaces
    else:
        print(say("no-code").text(lang))
    if urls[1:]:
        print(say("other-addresses").text(lang), *urls[1:], sep="\n")
    sys.stdout.flush()


async def _run(spec: GameSpec, listener: socket.socket, key: str, lang: str | None) -> None:
    name = spec.page_name
    path, files = f"/{re.escape(name)}", assets.Assets(f"{name}/files")
    routes: list[Any] = [
        (path, assets.PageHandler, {"assets": files, "socket": f"{name}/line"}),
        (f"{path}/line", _AssistantSocket),
        (f"{path}/files/([^/]+)", assets.AssetHandler, {"assets": files}),
    ]
    server = Server(web.Application(routes, spec=spec, key=key, lang=lang))
    listener.setblocking(False)
    server.add_socket(listener)
    while True:
        await asyncio.sleep(0.2)  # on Windows, Ctrl-C doesn't wake a waiting loop


class AssistantApp(PlainApp):
    def __init__(self, spec: GameSpec, address: Mapping[str, str], lang: str) -> None:
        super().__init__(address, lang)
        self._spec = spec
        try:
            self._page = self._open(address.get(spec.page_name, ""))
        except Error as error:
            self._page, self.notice = self._open(""), error.message

    def _open(self, name: str) -> AssistantPage:
        page: AssistantPage = self._spec.load(self._spec.page)(name, self)
        return page

    @property
    def page(self) -> AssistantPage:
        return self._page

    def show_page(self, name: str) -> None:
        if name == "rules":
            self._page.show_rules()
        elif not name:  # the way out of a page that can't be drawn
            self._page = self._open("")

    def header(self) -> Content:
        return header.header(self._spec.title, {}, "", self.lang, self._page.rounds(), self._page.tools())

    @property
    def game(self) -> str:
        return self._spec.name

    @property
    def address(self) -> dict[str, str]:
        return super().address | {self._spec.page_name: self._page.address}


class _AssistantSocket(PageSocket[AssistantApp]):
    def greet(self, address: dict[str, str], key: str) -> AssistantApp | None:
        spec = self.settings["spec"]
        if compare_digest(address.get("key", "").encode(errors="replace"), self.settings["key"].encode()):
            return AssistantApp(
                spec, address, self.settings["lang"] or access.browsers_language(self.request)
            )
        self.refuse(say("no-key", command=spec.page_name))
        return None
