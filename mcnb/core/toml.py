"""TOML as people type it."""

import re
import tomllib
from typing import Any

from mcnb.core.errors import Error, quoted
from mcnb.core.text import say

_STRING_OR_COMMENT = re.compile(
    r"""("(?:[^"\\\n]|\\.)*"|'[^'\n]*'|#.*|[“”„][^“”„"\n]*[“”"]|[‘‚][^‘’\n]*[‘’])"""
)
_KEY = re.compile(r"^[ \t]*+(\w[\w \t-]{0,60}?)[ \t]*=", re.MULTILINE)


def parse(text: str) -> dict[str, Any]:
    """The file's tables. Raises `Error` with the line that can't be read."""
    try:
        try:
            return tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            return tomllib.loads(_mended(text))
    except (RecursionError, ValueError) as error:
        lines = text.rstrip().split("\n")
        place = re.search(r"at line (\d+)", str(error))
        number = min(int(place[1]), len(lines)) if place else len(lines)
        key = "position.twice" if re.search("overwrite|twice", str(error)) else "position.syntax"
        raise Error(say(key, number=number, line=quoted(lines[number - 1].strip()))) from None


def _mended(text: str) -> str:
    """Undo what word processors and habit do to TOML. The lines stay where they are."""
    pieces = _STRING_OR_COMMENT.split(text)
    for index, piece in enumerate(pieces):
        if index % 2 == 0:
            spaced = re.sub(r"[^\S\n]|[\u200b\ufeff\x1a]", " ", piece)
            lower = re.sub(r"(?i)\b(true|false)\b|\[\[ *\w+ *\]\]", lambda word: word[0].lower(), spaced)
            pieces[index] = re.sub(r"(?<![\w.])0+(?=\d)", "", lower)
        elif piece[0] in "“”„‘‚":
            pieces[index] = '"' + piece[1:-1].replace("\\", "\\\\").replace('"', '\\"') + '"'
    return _KEY.sub(lambda key: f'"{key[1]}" =', "".join(pieces))
