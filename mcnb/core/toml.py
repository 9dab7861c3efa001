"""TOML as people type it."""

import re
import tomllib
from typing import Any

from mcnb.core.errors import Error, quoted
from mcnb.core.text import say

# No branch may scan far and then fail at each of many quotes: that takes hours on a megabyte.
_STRING_OR_COMMENT = re.compile(
    r"""("(?:[^"\\\n]|\\.)*+"?|'[^'\n]*'|#.*|[“”„][^“”„"\n]*[“”"]|[‘‚][^‘’‚\n]*[‘’])"""
)
# Keys nested so deep that tomllib crawls, and numbers too long to print.
_ENDLESS = re.compile(r"(?:\.[^.\n]*+){50}|\b\w{200}")
_KEY = re.compile(r"^[ \t]*+(\w[\w \t-]{0,60}?)[ \t]*=", re.MULTILINE)


def parse(text: str) -> dict[str, Any]:
    """The file's tables. Raises `Error` with the line that can't be read."""
    bare = _STRING_OR_COMMENT.sub("", text)
    if endless := _ENDLESS.search(bare):
        raise _unreadable("position.syntax", text, bare.count("\n", 0, endless.start()) + 1)
    try:
        try:
            return tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            return tomllib.loads(_mended(text))
    except (RecursionError, ValueError) as error:
        place = re.search(r"at line (\d+)", str(error))
        key = "position.twice" if re.search("overwrite|twice", str(error)) else "position.syntax"
        raise _unreadable(key, text, int(place[1]) if place else len(text)) from None


def _unreadable(key: str, text: str, number: int) -> Error:
    lines = text.rstrip().split("\n")
    number = min(number, len(lines))
    return Error(say(key, number=number, line=quoted(lines[number - 1].strip())))


def _mended(text: str) -> str:
    """Undo what word processors, Markdown and habit do to TOML. The lines stay where they are."""
    pieces = _STRING_OR_COMMENT.split(re.sub(r"(?m)^```\w*$", "", text))
    for index, piece in enumerate(pieces):
        if index % 2 == 0:
            spaced = re.sub(r"[^\S\n]|[\u200b\ufeff\x1a]", " ", piece)
            lower = re.sub(r"(?i)\b(true|false)\b|\[\[ *\w+ *\]\]", lambda word: word[0].lower(), spaced)
            pieces[index] = re.sub(r"(?<![\w.])0+(?=\d)", "", lower)
        elif piece[0] in "“”„‘‚":
            pieces[index] = '"' + piece[1:-1].replace("\\", "\\\\").replace('"', '\\"') + '"'
    return _KEY.sub(lambda key: f'"{key[1]}" =', "".join(pieces))
