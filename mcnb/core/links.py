"""Data as one word that survives mail and chat: `mcnb.KIND.FORMAT.LENGTH.BODY`. docs/files.md describes it.

A link has the word as its fragment, and a code is the word alone. The body is in Base32, since no chat
takes capitals and digits for markup, and a QR code holds more of them than of Base64.
"""

import base64
import html
import json
import re
import zlib
from itertools import islice
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from mcnb.core import files
from mcnb.core.errors import Error, quoted
from mcnb.core.formats import Data, Format
from mcnb.core.text import Catalog, Text

say = Catalog(Path(__file__).with_name("links.toml"))

DAMAGED = say("inconsistent")  # for `checking`

MAX_PASTED = 2 * files.MEGABYTE  # characters, with whatever surrounds the link
MAX_BODY = files.MEGABYTE  # browsers take no address that is much longer
PLAIN = Format(files.MEGABYTE, is_own=lambda _: True, foreign=lambda: say("damaged", what=say("link")))

_HEAD = re.compile(r"mcnb\.([a-z][a-z-]{0,29})\.([1-9][0-9]{0,5})\.([0-9]{1,9})\.")
_CUT_HEAD = re.compile(r"#mcnb(?!\w)|mcnb\.[a-z-]{1,30}\.[0-9]")
_BODY = re.compile(r"[A-Z2-7]*")
_BREAKS = re.compile(r"</?(?:w?br|p|div|span)\b[^<>]{0,200}>|[\s>=\\\u00ad\u200b-\u200f\u2060\ufeff]+")
_MAX_TRIES = 8  # a mail may show a shortened link beside the whole one


class Kind(NamedTuple):
    """`name` is small letters and hyphens. `format` has the limit after unpacking, and the migrations."""

    name: str
    format: Format = PLAIN


class LinkError(Error):
    """`reason` is "missing", "cut-off", "damaged", "newer", "oversized" or "other-kind"."""

    def __init__(self, reason: str, what: Text, **values: object) -> None:
        super().__init__(say(reason, what=what, **values))
        self.reason = reason


class Packed(NamedTuple):
    """A word that arrived whole. `what` is what messages call it."""

    kind: str
    format: int
    content: bytes
    what: Text

    def unpack(self, kind: Kind) -> Data:
        """Its data in today's format, with that number as "format". Go on to read it inside `checking`."""
        if self.kind != kind.name:
            raise LinkError("other-kind", self.what, kind=quoted(self.kind))
        if self.format > kind.format.number:
            raise LinkError("newer", self.what, format=self.format, newest=kind.format.number)
        limit, inflater = kind.format.max_bytes, zlib.decompressobj(-zlib.MAX_WBITS)
        try:
            content = inflater.decompress(self.content, limit + 1)
            if len(content) > limit:
                raise _oversized(self.what, limit)
            data = json.loads(content.decode()) | {"format": self.format}
            _as_json(data)  # JSON can spell half a character, or NaN, which nothing could store or show
        except (zlib.error, RecursionError, TypeError, ValueError):
            raise LinkError("damaged", self.what) from None
        return kind.format.upgrade(data)


def pack(kind: Kind, data: Data) -> str:
    """The word for `data`, in today's format. Raises `LinkError` if nobody could open it."""
    content = _as_json({key: value for key, value in data.items() if key != "format"})
    if len(content) > kind.format.max_bytes:
        raise _oversized(say("link"), kind.format.max_bytes)
    packed = zlib.compress(content, 9, -zlib.MAX_WBITS)
    body = base64.b32encode(_check(kind.name, kind.format.number, packed) + packed).decode().rstrip("=")
    if len(body) > MAX_BODY:
        raise _oversized(say("link"), MAX_BODY)
    return f"mcnb.{kind.name}.{kind.format.number}.{len(body)}.{body}"


def unpack(kind: Kind, text: str, *, is_code: bool = False) -> Data:
    """The data of the word in `text`, which must be of `kind`. Raises `LinkError`."""
    return find(text, is_code=is_code).unpack(kind)


def is_in(text: str) -> bool:
    """Whether `text` has a word, or the start of one."""
    return bool(_CUT_HEAD.search(_cleaned(text[:MAX_PASTED])))


def find(text: str, *, is_code: bool = False) -> Packed:
    """The first whole word in `text`, whatever surrounds it or breaks it up. Raises `LinkError`."""
    what = say("code" if is_code else "link")
    if len(text) > MAX_PASTED:
        raise _oversized(what, MAX_BODY)
    cleaned, failures = _cleaned(text), []
    for head in islice(_HEAD.finditer(cleaned), _MAX_TRIES):
        try:
            return _packed(head, what)
        except LinkError as error:
            failures.append(error)
    raise failures[-1] if failures else LinkError("cut-off" if _CUT_HEAD.search(cleaned) else "missing", what)


def _cleaned(text: str) -> str:
    """A link that a mail scanner has wrapped in its own is percent-encoded, and a forwarded one twice."""
    unescaped = re.sub(r"&#?\w{1,8};", lambda entity: html.unescape(entity[0]), unquote(unquote(text)))
    return _BREAKS.sub("", unescaped)


def _packed(head: re.Match[str], what: Text) -> Packed:
    kind, number, length = head[1], int(head[2]), int(head[3])
    if length > MAX_BODY:
        raise _oversized(what, MAX_BODY)
    body = head.string[head.end() :].replace("-", "")[:length]  # a word processor may hyphenate it
    if not _BODY.fullmatch(body) or len(body) < length:
        is_only_smudged = len(body) == length and _BODY.fullmatch(body[-8:])
        raise LinkError("damaged" if is_only_smudged else "cut-off", what)
    try:
        content = base64.b32decode(body + "=" * (-length % 8))
    except ValueError:
        raise LinkError("damaged", what) from None
    if content[:4] != _check(kind, number, content[4:]):
        raise LinkError("damaged", what)
    return Packed(kind, number, content[4:], what)


def _check(kind: str, number: int, packed: bytes) -> bytes:
    return zlib.crc32(f"{kind}.{number}.".encode() + packed).to_bytes(4, "big")


def _as_json(data: Data) -> bytes:
    return json.dumps(data, ensure_ascii=False, allow_nan=False, separators=(",", ":")).encode()


def _oversized(what: Text, limit: int) -> LinkError:
    return LinkError("oversized", what, limit=limit // 1024)
