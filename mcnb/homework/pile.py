"""What has been dropped on the page that collects. It is kept, so that a reload loses nothing."""

import json
from collections.abc import Iterable
from hashlib import sha256

from mcnb.core import files
from mcnb.core.errors import Error
from mcnb.core.formats import Data, Format, checking
from mcnb.core.text import LANGUAGES, Text
from mcnb.homework import keeping, say
from mcnb.homework.finding import Find, read_code

FORMAT = Format(64 * files.MEGABYTE, is_own=lambda data: "finds" in data, foreign=lambda: say("not-work"))


class Pile:
    """A stored file for each drop, with the codes that it held and not the rest."""

    def __init__(self, name: str) -> None:
        self._folder = f"homework/collected/{name}"
        self._drops: dict[str, list[Find]] = {}
        self.refresh()

    def refresh(self) -> None:
        self._drops = {file: self._drops.get(file) or _read(file) for file in keeping.listed(self._folder)}

    @property
    def finds(self) -> list[Find]:
        return [find for drop in self._drops.values() for find in drop]

    def add(self, finds: Iterable[Find]) -> None:
        """The same again changes nothing."""
        drop = list(finds)
        content = json.dumps({"format": FORMAT.number, "finds": [_dump(each) for each in drop]}).encode()
        if (file := f"{self._folder}/{sha256(content).hexdigest()[:16]}.json") not in self._drops:
            keeping.write(file, content)
            self._drops[file] = drop

    def clear(self) -> None:
        for file in self._drops:
            keeping.delete(file)
        self._drops = {}


def _dump(find: Find) -> Data:
    if isinstance(find.found, Text):
        return {"place": find.place, "cause": {lang: find.found.text(lang) for lang in LANGUAGES}}
    return {"place": find.place, "code": find.found.code}


def _read(file: str) -> list[Find]:
    try:
        data = FORMAT.read(keeping.read(file) or b"")
        with checking():
            return [
                Find(str(each["place"]), read_code(each["code"]) if "code" in each else _cause(each["cause"]))
                for each in data["finds"]
            ]
    except Error as error:
        return [Find(file, error.message)]


def _cause(texts: Data) -> Text:
    return Text({lang: f"{{{lang}}}" for lang in LANGUAGES}, {lang: str(texts[lang]) for lang in LANGUAGES})
