"""Typed text as words, from which names and numbers are taken one after the other."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import TypeVar

from mcnb.core import typed
from mcnb.core.errors import Error, quoted
from mcnb.core.text import LANGUAGES
from mcnb.games.imperial.engine import words
from mcnb.games.imperial.engine.components import INTEREST, KINDS, NATIONS
from mcnb.games.imperial.engine.words import say, spellings
from mcnb.games.imperial.engine.world import REGIONS

T = TypeVar("T")

_MAX_LENGTH = 400
_FILLERS = {"to", "in", "at", "from", "of", "the", "with", "and", "for"}
_FILLERS |= {"nach", "im", "ins", "auf", "aus", "von", "der", "die", "den", "mit", "und"}
_FORMS = {
    "rondel": "rondel SPACE",
    "build": "build PROVINCE [gift AMOUNT]",
    "produce": "produce all|PROVINCE",
    "import": "import army|fleet PROVINCE [gift AMOUNT]",
    "pick": "pick [hostile] army|fleet REGION",
    "move": "move REGION",
    "via": "via SEA SEA ...",
    "declare": "declare hostile|friendly",
    "attack": "attack NATION [hostile] army|fleet",
    "fight": "fight [hostile] army|fleet",
    "destroy": "destroy PROVINCE",
    "sacrifice": "sacrifice moved|unmoved hostile|friendly",
    "flag": "flag REGION",
    "buy": "buy NATION PRICE",
    "upgrade": "upgrade NATION PRICE to PRICE",
    "bond": "NATION PRICE",
    "station": "REGION [hostile]",
}


@lru_cache(maxsize=1024)
def split(text: str) -> tuple[str, ...]:
    spaced = re.sub(r"[,;:>→()]|(?<=[^\W\d])(?=\d)", " ", text)
    parts = [word for part in spaced.split() for word in typed.fold(part).split("-")]
    return tuple(word for word in parts if word and word not in _FILLERS)


class Phrase:
    """The words of a move, read from the left. A name may be several words."""

    def __init__(self, text: str, form: str = "rondel") -> None:
        self.words, self.form = list(split(text[:_MAX_LENGTH])), form

    def misshapen(self) -> Error:
        return Error(say("notation.form", form=quoted(_FORMS.get(self.form, self.form))))

    def whole(self, meaning: T) -> T:
        """`meaning`, if no word is left over."""
        if self.words:
            raise self.misshapen()
        return meaning

    def take(self, known: Mapping[str, T], otherwise: int | None = None) -> T:
        """The longest name that comes next. If there is none, `otherwise` words, or all, are to blame."""
        if not self.words:
            raise self.misshapen()
        for spelling in sorted(known, key=len, reverse=True):
            if (name := list(split(spelling))) == self.words[: len(name)]:
                del self.words[: len(name)]
                return known[spelling]
        blamed = self.words[:otherwise]
        del self.words[:otherwise]
        return typed.one_of(" ".join(blamed), known)

    def optional(self, known: Mapping[str, bool]) -> bool:
        return known[self.words.pop(0)] if self.words and self.words[0] in known else False

    def gift(self) -> int:
        """Read from the right."""
        if len(self.words) < 2 or self.words[-2] not in ("gift", "zuschuss"):
            return 0
        *self.words, _, amount = self.words
        return typed.whole_number(amount, 0, 1000)

    def region(self) -> str:
        return self.take(spellings(REGIONS))

    def nation(self) -> str:
        adjectives = {words.adjective(each).text(lang): each for each in NATIONS for lang in LANGUAGES}
        return self.take(spellings(NATIONS) | adjectives, 1)

    def kind(self) -> str:
        return self.take(spellings(KINDS), 1)

    def price(self) -> int:
        if not self.words:
            raise self.misshapen()
        price = typed.whole_number(self.words.pop(0), 0, 1000)
        if price not in INTEREST:
            raise Error(say("notation.price", price=price, prices=list(INTEREST)))
        return price
