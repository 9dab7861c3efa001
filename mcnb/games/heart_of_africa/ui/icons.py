"""The small pictures. A page holds each once, and refers to it wherever it is shown."""

import tomllib
from functools import cache
from pathlib import Path

from mcnb.ui.html import Element, el

_ALIASES = {"build-post": "post", "draw-bonus": "bonus"}


@cache
def _drawings() -> dict[str, list[list[str]]]:
    return tomllib.loads(Path(__file__).with_name("icons.toml").read_text(encoding="utf-8"))


@cache
def definitions() -> Element:
    symbols = [
        el(
            "symbol",
            [el("path", d=shape, fill=fill, stroke=outline) for shape, fill, outline in paths],
            id=f"hoa-{name}",
            viewBox="-10.5 -10.5 21 21",
        )
        for name, paths in _drawings().items()
    ]
    return el("svg.hoa-icons", symbols, aria_hidden="true").reused()


@cache
def icon(name: str) -> Element:
    return el("svg.hoa-icon", el("use", href=f"#hoa-{_ALIASES.get(name, name)}")).reused()
