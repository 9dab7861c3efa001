"""Which page a link leads to. To add a kind of link, give it an `Opener` and list that in `OPENERS`."""

from collections.abc import Callable
from pkgutil import resolve_name
from typing import Any, NamedTuple

from mcnb.core import links
from mcnb.core.errors import Error, quoted
from mcnb.core.formats import Data
from mcnb.ui.links import say

# By the kind's name: the module and name of its opener, which is imported when such a link first comes.
OPENERS: dict[str, str] = {
    "homework": "mcnb.ui.course.homework.opening:ASSIGNMENT",
    "hand-in": "mcnb.ui.course.homework.opening:HAND_IN",
    "game": "mcnb.ui.links.games:OPENER",
    "lesson": "mcnb.ui.links.course:LESSON_OPENER",
    "lab": "mcnb.ui.links.course:LAB_OPENER",
}


class Opener(NamedTuple):
    """`show` gets the `DashboardApp` and the data. It stores whatever a reload needs, or raises `Error`."""

    kind: links.Kind
    show: Callable[[Any, Data], None]


def open_link(app: object, text: str) -> None:
    """`text` is a site's fragment, or whatever was pasted."""
    packed = links.find(text)
    if packed.kind not in OPENERS:
        raise Error(say("unknown-kind", kind=quoted(packed.kind)))
    opener: Opener = resolve_name(OPENERS[packed.kind])
    opener.show(app, packed.unpack(opener.kind))
