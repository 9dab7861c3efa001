"""A link as it is handed out: with a Copy button and its QR code. Any page or dialog can draw it."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby
from typing import Any

from mcnb.core.errors import Error
from mcnb.core.text import Text
from mcnb.ui.actions import Action, Responder, action
from mcnb.ui.html import Content, Element, el
from mcnb.ui.links import say, site_address
from mcnb.ui.parts.controls import button, field

MAX_LENGTH = 2400  # of a link with a QR code. A longer one's is too fine to be read from a screen
EASY_VERSION = 20  # 97 modules a side


class LinkBox(Responder):
    """`App.draw_link` draws it. Off a site, it asks once for the address that links lead to."""

    def __init__(self) -> None:
        self._problem: Text | None = None
        self._is_changing = False

    def draw(self, word: str, own_site: str, choices: Content = None, below: Content = None) -> Element:
        """`word` is from `links.pack`, and `own_site` is the app's `site`. `choices` stand above the link."""
        site = own_site or site_address.kept()
        if self._is_changing or not site:
            return el(".link-box", el(".link-side", choices, self._site_form(site), below))
        code, remark = _code_of(f"{site}#", word)
        change = not own_site and button(".rule-link", say("site.change"), "change-site")
        side = [
            choices,
            copy_box(f"{site}#{word}", say("link")),
            remark and el("p.note", remark),
            el("p.note", say("site.local" if site_address.is_local(site) else "site.is", site=site), change),
            below,
        ]
        return el(".link-box", el(".link-side", side), code)

    def _site_form(self, site: str) -> Element:
        entry = el("input", type="url", name="site", value=site, placeholder="https://example.org/mcnb/")
        return el(
            ".site-form",
            el("p", say("site.ask")),
            field(say("site.field"), entry, wide=True),
            self._problem and el("p.caution", self._problem, role="alert"),
            el(".buttons", button(".primary", say("site.keep"), "keep-site")),
            data_enter="keep-site",
        )

    @action("keep-site")
    def _keep(self, action: Action) -> None:
        try:
            site_address.keep(action.form.get("site", ""))
            self._problem, self._is_changing = None, False
        except Error as error:
            self._problem = error.message

    @action("change-site")
    def _change(self, action: Action) -> None:
        self._is_changing = True


def copy_box(text: str, label: Text) -> Element:
    """A link or a code. The browser copies it, and then shows the button's other label."""
    shown = el("textarea", text, readonly=True, rows=3, aria_label=label, spellcheck="false")
    copy = button(
        ".primary", [el("span", say("copy")), el("span", say("copied"))], "copy", aria_live="polite"
    )
    return el(".copy-box", shown, copy)


@lru_cache(maxsize=4)
def _code_of(start: str, word: str) -> tuple[Element | None, Text | None]:
    """The QR code, and what must be said about it. The word's body fits a mode with fewer bits a letter."""
    import segno  # a site fetches it when it is first needed

    head, dot, body = word.rpartition(".")
    if len(start + word) > MAX_LENGTH:
        return None, say("qr.too-long")
    parts: Any = [start + head + dot, body]
    code = segno.make_qr(parts, error="l", mask=2)  # trying all eight masks takes several times as long
    remark = say("qr.fine") if int(code.version) > EASY_VERSION else None
    return qr_picture(code.matrix_iter(border=4), say("qr")).reused(), remark


def qr_picture(modules: Iterable[Iterable[int]], label: Text) -> Element:
    strokes, size = [], 0
    for y, row in enumerate(modules):
        size = 0
        for is_dark, run in groupby(row):
            start, size = size, size + len(list(run))
            if is_dark:
                strokes.append(f"M{start} {y}H{size}v1H{start}z")
    shape = el("path", d="".join(strokes))
    return el("svg", shape, viewBox=f"0 0 {size} {size}", role="img", aria_label=label)
