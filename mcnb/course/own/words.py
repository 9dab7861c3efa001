"""Wording as authors give it: a plain string, or one for each language."""

import re
from collections.abc import Mapping

from mcnb.core import typed
from mcnb.core.errors import Error, quoted
from mcnb.core.text import LANGUAGES, Catalog, Text, as_text, filled
from mcnb.course.own import say

Words = Text | str | Mapping[str, str]

MAX_LETTERS = 4000


def worded(value: object) -> Text:
    """It is never read as a template. Raises `Error` for what is no wording."""
    if isinstance(value, Text):
        return value
    if isinstance(value, Mapping) and value:
        texts = {lang: _checked(each) for lang, each in typed.table(value, LANGUAGES).items()}
        return Text({lang: f"{{{lang}}}" for lang in texts}, texts)
    return as_text(_checked(value))


def _checked(value: object) -> str:
    if type(value) not in (int, float) and not isinstance(value, str):
        raise Error(say("not-wording", value=quoted(value)))
    if len(text := str(value).strip()) > MAX_LETTERS:
        raise Error(say("long-wording", limit=MAX_LETTERS))
    return text


def needed(value: object) -> Text:
    """Wording that must not be empty."""
    text = worded(value)
    if not all(text.text(lang) for lang in LANGUAGES):
        raise Error(say("empty"))
    return text


def slug(name: str) -> str:
    """A name that can stand in an address."""
    return "-".join(re.findall(r"[^\W_]+", name.lower()))[:60] or "own"


def spelt_out(name: object) -> Text:
    """ "start_cash" reads "Start cash"."""
    words = str(name).replace("_", " ").strip()
    return as_text(words[:1].upper() + words[1:])


class Texts(Catalog):
    """A catalog of finished texts."""

    def __init__(self, texts: Mapping[str, Text]) -> None:
        super().__init__()
        self._texts = texts
        self.templates = {key: dict(text.templates) for key, text in texts.items()}

    def __call__(self, key: str, /, **values: object) -> Text:
        return filled(self._texts[key], values)
