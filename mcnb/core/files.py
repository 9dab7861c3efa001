"""Reading and writing users' files without losing anything."""

import codecs
import contextlib
import errno
import os
import secrets
import shutil
import time
from pathlib import Path

import platformdirs

from mcnb.core.errors import Error, quoted
from mcnb.core.text import Text, say

MEGABYTE = 1024 * 1024

_PAUSES = (0.01, 0.03, 0.1, 0.3, 0.6, 1.0)  # seconds between tries to replace a file

_CAUSES = {
    errno.ENOENT: "missing",
    errno.EISDIR: "folder",
    errno.EACCES: "denied",
    errno.EPERM: "denied",
    errno.EROFS: "denied",
    errno.ENOSPC: "full",
    errno.EDQUOT: "full",
}


def home() -> Path:
    """The folder for autosaves and settings: `MCNB_HOME`, or the platform's user data folder."""
    chosen = os.environ.get("MCNB_HOME")
    return path_of(chosen).absolute() if chosen else platformdirs.user_data_path("mcnb", False)


def path_of(name: object) -> Path:
    """The path that a user means by `name`, with "~" for their home. Raises `Error` if it is no path."""
    if not isinstance(name, str | os.PathLike) or "\0" in os.fsdecode(name):
        raise Error(say("file.no-path", value=quoted(name)))
    return Path(os.path.expanduser(os.fsdecode(name)))  # noqa: PTH111 (Path's raises for an unknown ~name)


def read(path: Path, limit: int) -> bytes:
    """The file's bytes, but no more than one beyond `limit`."""
    try:
        with path.open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise Error(say("file.read", cause=cause(error))) from error


def write(path: Path, data: bytes) -> None:
    """Replace the file in one step, so that it is either the old one or the new one."""
    target = path.resolve()  # keeps a link a link
    temporary = target.parent / f".mcnb-{secrets.token_hex(6)}.tmp"
    try:
        with temporary.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if target.is_file():
            shutil.copymode(target, temporary)
        _replace(temporary, target)
    except OSError as error:
        raise Error(say("file.write", cause=cause(error))) from error
    finally:
        with contextlib.suppress(OSError):
            temporary.unlink()


def _replace(source: Path, target: Path) -> None:
    """Windows refuses while another program has either file open, as a virus scanner does after a write."""
    for pause in _PAUSES:
        with contextlib.suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(pause)
    source.replace(target)


def cause(error: OSError) -> Text | str:
    """Why the system refused, in a few words."""
    known = _CAUSES.get(error.errno or 0)
    return say(f"file.{known}") if known else error.strerror or str(error)


def check_size(size: int, limit: int) -> None:
    if size > limit:
        raise Error(say("file.large", limit=limit // MEGABYTE))


def decode(data: bytes, refusal: str = "file.binary") -> str:
    """Text as editors save it: UTF-8 or UTF-16, with or without a mark, or Windows-1252."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif b"\0" in data[:2]:
        encodings = ["utf-16-be" if data[0] == 0 else "utf-16-le"]
    else:
        encodings = ["utf-8-sig", "cp1252"]
    for encoding in encodings:
        with contextlib.suppress(UnicodeError):
            text = data.decode(encoding)
            if "\0" not in text:
                return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    raise Error(say(refusal))
