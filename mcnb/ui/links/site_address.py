"""The address of the site that the installed kit makes its links for. It is given once, and kept."""

import os
import re
from contextlib import suppress
from urllib.parse import quote, urlsplit

from mcnb.core import files, storage
from mcnb.core.errors import Error, quoted
from mcnb.ui.links import say

FILE = "site.txt"
MAX_LENGTH = 300

_THIS_COMPUTER = re.compile(r"localhost|127(\.\d+){3}|::1")
_HOST = re.compile(r"([a-z0-9_-]+\.)*[a-z0-9_-]+|[0-9a-f:]+")


def checked(typed: object) -> str:
    """With its last slash, and without a query or a fragment. Raises `Error` unless it can be a site's."""
    text = typed.strip().partition("#")[0] if isinstance(typed, str) else ""
    if re.search(r"(?i)[?&;]token=", text):
        raise Error(say("site.own"))  # which doesn't repeat the token
    text = text.partition("?")[0]
    try:
        parts = urlsplit(text if re.match(r"[a-zA-Z+]+:(?!\d)", text) else f"https://{text}")
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
        path = quote(re.sub(r"/index\.html?$", "", parts.path).rstrip("/"), safe="/%~")
    except ValueError:
        raise Error(say("site.bad", value=quoted(typed))) from None
    if "@" in parts.netloc:
        raise Error(say("site.password"))
    is_host = _HOST.fullmatch(host) and ("." in host or "//" in text or host == "localhost")
    if parts.scheme not in ("http", "https") or not is_host or len(text) > MAX_LENGTH:
        raise Error(say("site.bad", value=quoted(typed)))
    if _THIS_COMPUTER.fullmatch(host) and str(port) == os.environ.get("SERVER_PORT"):  # as Voila sets it
        raise Error(say("site.own"))
    return f"{parts.scheme}://{f'[{host}]' if ':' in host else host}{f':{port}' if port else ''}{path}/"


def is_local(address: str) -> bool:
    """Whether it leads nowhere on another device."""
    return bool(_THIS_COMPUTER.fullmatch(urlsplit(address).hostname or ""))


def kept() -> str:
    """Empty until one has been given."""
    with suppress(OSError, Error):
        if content := storage.current().read(FILE, 10 * MAX_LENGTH):
            return checked(files.decode(content))
    return ""


def keep(typed: object) -> str:
    address = checked(typed)
    with files.reporting("file.write"):
        storage.current().write(FILE, f"{address}\n".encode())
    return address
