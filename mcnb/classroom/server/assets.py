"""The plain page and its few files. Each is compressed once, since a whole class asks for it at once."""

import gzip
import hashlib
from functools import cache
from importlib import metadata
from pathlib import Path

from tornado import ioloop, web

from mcnb.classroom.words import say
from mcnb.core.text import LANGUAGES
from mcnb.ui import theme
from mcnb.ui.html import el, render

_PAGES = Path(__file__).parents[1] / "pages"
_PLOTLY = f"plotly-{metadata.version('plotly')}.js"


def _stylesheet() -> bytes:
    own = [file.read_text(encoding="utf-8") for file in sorted(_PAGES.rglob("*.css"))]
    return "\n".join([theme.stylesheet(), *own]).encode()


@cache
def _own_files() -> dict[str, bytes]:
    """By names that change with the content, so that browsers may keep them."""
    files = {
        "style.css": _stylesheet(),
        "screen.js": (theme.STATIC / "screen.js").read_bytes(),
        "line.js": Path(__file__).with_name("line.js").read_bytes(),
    }
    return {f"{hashlib.sha256(content).hexdigest()[:10]}-{name}": content for name, content in files.items()}


@cache
def _compressed(name: str) -> bytes:
    return theme.plotly_script() if name == _PLOTLY else gzip.compress(_own_files()[name])


def page(line: str) -> str:
    """Its addresses are relative, so that a proxy may offer it under any path."""
    style, screen, script = (f"join/files/{name}" for name in _own_files())
    connecting = " ".join(say("line.connecting").text(lang) for lang in LANGUAGES)
    host = el(
        "div",
        el("p.connecting", connecting),
        id="page",
        data_line=line,
        data_screen=screen,
        data_plotly=f"join/files/{_PLOTLY}",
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
<body data-plain>{render(host, "en")}</body>
"""


class Asset(web.RequestHandler):
    async def get(self, name: str) -> None:
        if name != _PLOTLY and name not in _own_files():
            raise web.HTTPError(404)
        content = await ioloop.IOLoop.current().run_in_executor(None, _compressed, name)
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


def warm_up() -> None:
    _compressed(_PLOTLY)
