"""Finding hand-ins in what a learning platform gives out: folders, zips, and pages or tables with codes."""

import io
import os
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from mcnb.core import files, links
from mcnb.core.errors import Error, at
from mcnb.core.text import Text
from mcnb.homework import assignment, hand_in, say
from mcnb.homework.assignment import Assignment
from mcnb.homework.hand_in import HandIn

MAX_TEXT = 8 * files.MEGABYTE
MAX_ZIP = 256 * files.MEGABYTE  # packed, and unpacked together with the zips in it
MAX_FILES = 10_000  # in a folder or a zip
MAX_CODES = 5000  # in a file
MAX_DEPTH = 3  # of zips in zips

_ZIP = b"PK\x03\x04"
_HEAD = re.compile(r"mcnb\.(?:hand-in|homework)\.\d")
_CLUTTER = re.compile(r"\.[^.].*|~\$.*|__MACOSX|Thumbs\.db|desktop\.ini", re.IGNORECASE)
_DOCUMENT_TEXT = ("word/document.xml", "xl/sharedStrings.xml", "content.xml")  # docx, xlsx, OpenDocument
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, OSError, OverflowError, ValueError)


class Find(NamedTuple):
    """What lies at a place, or why nothing of use does."""

    place: str
    found: HandIn | Assignment | Text


def in_path(path: Path, is_left_out: Callable[[Path], bool] = lambda _: False) -> Iterator[Find]:
    """A file, or a folder with all that is under it. Raises `Error` if it is missing or has too many."""
    with at(str(path)):
        with files.reporting("file.read"):
            path.stat()
        paths = sorted(_files_under(path)) if path.is_dir() else [path]
    for file in (each for each in paths if not is_left_out(each)):
        place = file.name if file == path else file.relative_to(path).as_posix()
        try:
            content = files.read(file, MAX_ZIP if files.read(file, 4).startswith(_ZIP) else MAX_TEXT)
        except Error as error:
            yield Find(_printable(place), error.message)
        else:
            yield from in_file(place, content)


def _files_under(folder: Path) -> Iterator[Path]:
    """A folder that can't be listed is given as a file, which then can't be read."""
    refused: list[OSError] = []
    count = 0
    for parent, folders, names in os.walk(folder, onerror=refused.append):
        folders[:] = [name for name in folders if not _CLUTTER.fullmatch(name)]
        if (count := count + len(names)) > MAX_FILES:
            raise Error(say("many-files", limit=MAX_FILES))
        paths = (Path(parent, name) for name in names if not _CLUTTER.fullmatch(name))
        yield from filter(Path.is_file, paths)
    yield from (Path(error.filename) for error in refused)


def in_file(place: str, content: bytes) -> Iterator[Find]:
    return _Unpacker().file(_printable(place), content, 0)


def is_clutter(path: str) -> bool:
    """What systems put beside people's files."""
    return any(map(_CLUTTER.fullmatch, PurePosixPath(path.replace("\\", "/")).parts))


def in_text(place: str, text: str) -> Iterator[Find]:
    """Where there are several codes, each place has its line."""
    starts = [head.start() for head in _HEAD.finditer(text)] or [0] * links.is_in(text)
    if not starts or len(starts) > MAX_CODES:
        yield Find(place, say("many-codes", limit=MAX_CODES) if starts else say("no-code"))
        return
    line, counted = 1, 0
    for start, end in zip(starts, [*starts[1:], len(text)], strict=True):
        line, counted = line + text.count("\n", counted, start), start
        code = text[start : min(end, start + links.MAX_PASTED)]
        yield Find(f"{place}:{line}" if len(starts) > 1 else place, read_code(code))


def read_code(text: str) -> HandIn | Assignment | Text:
    try:
        packed = links.find(text, is_code=True)
        if packed.kind == assignment.KIND.name:
            return Assignment.read(packed.unpack(assignment.KIND))
        return HandIn.read(packed.unpack(hand_in.KIND))
    except Error as error:
        return error.message


class _Unpacker:
    """Counts what one zip and the zips in it have brought. Nothing is written to the disk."""

    def __init__(self) -> None:
        self._bytes, self._files = 0, 0

    def file(self, place: str, content: bytes, depth: int) -> Iterator[Find]:
        try:
            if content.startswith(_ZIP):
                files.check_size(len(content), MAX_ZIP)
                yield from self._zip(place, content, depth)
            else:
                files.check_size(len(content), MAX_TEXT)
                has_code = b"mcnb" in content.replace(b"\0", b"")  # a picture isn't worth decoding
                yield from in_text(place, files.decode(content, "file.not-text") if has_code else "")
        except Error as error:
            yield Find(place, error.message)

    def _zip(self, place: str, content: bytes, depth: int) -> Iterator[Find]:
        if depth == MAX_DEPTH:
            raise Error(say("zip.deep", limit=MAX_DEPTH))
        try:
            archive = zipfile.ZipFile(io.BytesIO(content))
        except _DAMAGE:
            raise Error(say("zip.damaged")) from None
        members = [each for each in archive.infolist() if not each.filename.endswith(("/", "\\"))]
        size, count = self._bytes + sum(each.file_size for each in members), self._files + len(members)
        if size > MAX_ZIP or count > MAX_FILES:
            raise Error(say("zip.large", limit=MAX_ZIP // files.MEGABYTE, files=MAX_FILES))
        self._bytes, self._files = size, count
        if document := next((each for each in members if each.filename in _DOCUMENT_TEXT), None):
            files.check_size(document.file_size, MAX_TEXT)
            yield from in_text(place, re.sub(r"<[^<>]*>", "", files.decode(_content(archive, document))))
            return
        for member in (each for each in members if not is_clutter(each.filename)):
            inner = f"{place}/{_printable(member.filename)}"
            try:
                if not member.filename.lower().endswith(".zip"):
                    files.check_size(member.file_size, MAX_TEXT)
                unpacked = _content(archive, member)
            except Error as error:
                yield Find(inner, error.message)
            else:
                yield from self.file(inner, unpacked, depth + 1)


def _content(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    """Never more than the size that it states. Other methods than these can't be held to that."""
    if member.flag_bits & 1 or member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise Error(say("zip.locked"))
    try:
        with archive.open(member) as file:
            return file.read(member.file_size + 1)
    except _DAMAGE:
        raise Error(say("zip.damaged")) from None


def _printable(name: str) -> str:
    return "".join(char if char.isprintable() else "?" for char in name[:300])
