"""The plain page and its few files. Each is compressed once, since a whole class asks for it at once."""

import gzip
import hashlib
from functools import cached_property
from importlib import metadata
from pathlib import Path

from tornado import ioloop, web

from mcnb.core.text import LANGUAGES
from mcnb.serve import environment, say
from mcnb.ui import theme
from mcnb.ui.html import el, render

_HERE = Path(__file__).parent
_PLOTLY = f"plotly-{metadata.version('plotly')}.js"
OLD_BROWSER = (environment.TEMPLATE / "old_browser.html").read_text(encoding="utf-8")
# No script runs but our files. Plotly writes styles of its own.
POLICY = (
    "default-src 'self'; connect-src 'self' ws: wss:; img-src 'self' data: blob:; "
    "style-src 'self' 'unsafe-inline'; base-uri 'none'"
)


def stylesheet(*more: Path) -> str:
    own = (file.read_text(encoding="utf-8") for file in (_HERE / "plain.css", *more))
    return "\n".join([theme.stylesheet(), *own])


class Assets:
    """They are offered under `route`. `styles` are style sheets beyond the dashboard's."""

    def __init__(self, route: str, *styles: Path) -> None:
        self._route, self._styles = route, styles

    @cached_property
    def _own(self) -> dict[str, bytes]:
        """Compressed, and by names that change with the content, so that browsers may keep them."""
        files = {
            "style.css": stylesheet(*self._styles).encode(),
            "screen.js": (theme.STATIC / "screen.js").read_bytes(),
            "page_socket.js": (_HERE / "page_socket.js").read_bytes(),
        }
        return {
            f"{hashlib.sha256(content).hexdigest()[:10]}-{name}": gzip.compress(content)
            for name, content in files.items()
        }

    def compressed(self, name: str) -> bytes | None:
        return theme.plotly_script() if name == _PLOTLY else self._own.get(name)

    def page(self, socket: str) -> str:
        """Its addresses are relative, so that a proxy may offer it under any path."""
        style, screen, script = (f"{self._route}/{name}" for name in self._own)
        connecting = " ".join(say("socket.connecting").text(lang) for lang in LANGUAGES)
        host = el(
            "div",
            el("p.connecting", connecting),
            id="page",
            data_socket=socket,
            data_screen=screen,
            data_plotly=f"{self._route}/{_PLOTLY}",
        )
        return f"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>mcnb</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="{style}">
<link rel="modulepreload" href="./{screen}">
<script type="module" src="{script}"></script>
<body data-plain>{OLD_BROWSER}{render(host, "en")}</body>
"""


class _ClosingHandler(web.RequestHandler):
    """The browser hangs up after each answer, so that a phone holds no socket but its websocket."""

    def set_default_headers(self) -> None:
        self.set_header("Connection", "close")


class PageHandler(_ClosingHandler):
    """`socket` is the route of its websocket."""

    def initialize(self, assets: Assets, socket: str) -> None:
        self.assets, self.socket = assets, socket

    def get(self) -> None:
        self.set_header("Content-Security-Policy", f"{POLICY}; frame-ancestors 'none'")
        self.set_header("Cache-Control", "no-cache")
        self.write(self.assets.page(self.socket))


class AssetHandler(_ClosingHandler):
    def initialize(self, assets: Assets) -> None:
        self.assets = assets

    async def get(self, name: str) -> None:
        content = await ioloop.IOLoop.current().run_in_executor(None, self.assets.compressed, name)
        if content is None:
            raise web.HTTPError(404)
        self.set_header(
            "Content-Type", f"text/{'css' if name.endswith('.css') else 'javascript'}; charset=utf-8"
        )
        self.set_header("Cache-Control", "public, max-age=31536000, immutable")
        if "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
        else:
            content = await ioloop.IOLoop.current().run_in_executor(None, gzip.decompress, content)
        self.write(content)

    def compute_etag(self) -> None:
        """The name does its job."""
