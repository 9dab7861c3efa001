"""Reading and writing users' files without losing anything."""

import contextlib
import errno
import os
import secrets
import time
from collections.abc import Iterator
from pathlib import Path

from mcnb.core.errors import Error, quoted
from mcnb.core.text import Text, say

MEGABYTE = 1024 * 1024

_PAUSES = (0.01, 0.03, 0.1, 0.3, 0.6, 1.0)  # seconds between tries to replace a file

_OTHER_ENCODINGS = ["utf_16", "utf_16_le", "utf_16_be", "cp1252"]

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
    import platformdirs  # slow to import, and playing needs no folder

    chosen = os.environ.get("MCNB_HOME")
    return path_of(chosen).absolute() if chosen else platformdirs.user_data_path("mcnb", False)


def path_of(name: object) -> Path:
    """The path that a user means by `name`, with "~" for their home. Raises `Error` if it is no path."""
    if not isinstance(name, str | os.PathLike) or "\0" in os.fsdecode(name):
        raise Error(say("file.no-path", value=quoted(name)))
    return Path(os.path.expanduser(os.fsdecode(name)))  # noqa: PTH111 (Path's raises for an unknown ~name)


@contextlib.contextmanager
def reporting(key: str) -> Iterator[None]:
    """Turn the system's refusal into an `Error`: "file.read" or "file.write"."""
    try:
        yield
    except OSError as error:
        raise Error(say(key, cause=cause(error))) from error


def read(path: Path, limit: int) -> bytes:
    """The file's bytes, but no more than one beyond `limit`."""
    with reporting("file.read"), path.open("rb") as file:
        return file.read(limit + 1)


def write(path: Path, data: bytes) -> None:
    with reporting("file.write"):
        replace_content(path, data)


def replace_content(path: Path, data: bytes) -> None:
    """In one step, so that the file is either the old one or the new one. Raises `OSError`."""
    target = path.resolve()  # keeps a link a link
    temporary = target.parent / f".mcnb-{secrets.token_hex(6)}.tmp"
    try:
        with temporary.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if target.is_file():
            temporary.chmod(target.stat().st_mode)
        _replace(temporary, target)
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
    known = "busy" if isinstance(error, TimeoutError) else _CAUSES.get(error.errno or 0)
    return say(f"file.{known}") if known else error.strerror or str(error)


def check_size(size: int, limit: int) -> None:
    if size > limit:
        raise Error(say("file.large", limit=limit // MEGABYTE))


def decode(data: bytes, refusal: str = "file.binary") -> str:
    """Text as editors save it: UTF-8 or UTF-16, with or without a mark, or Windows-1252."""
    text = data.decode(errors="replace")
    if "\0" in text or text.encode() != data:  # never guess at UTF-8: the name "ÄÖÜ" passes for Windows-1252
        from charset_normalizer import from_bytes  # slow to import

        match = from_bytes(data, cp_isolation=_OTHER_ENCODINGS, threshold=1).best()
        if match is None or "\0" in (text := str(match)):
            raise Error(say(refusal))
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
