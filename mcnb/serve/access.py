"""How a browser gets in: a port, by default for this machine only, and a token."""

import errno
import os
import re
import secrets
import socket
import threading
import webbrowser
from contextlib import suppress

from tornado.httputil import HTTPServerRequest

from mcnb.core import files
from mcnb.core.errors import Error, quoted
from mcnb.core.text import LANGUAGES
from mcnb.serve import say

HOST = "127.0.0.1"
PORTS_TO_TRY = 100

_TAKEN = (errno.EADDRINUSE, errno.EACCES)


def listen(first: int, host: str = HOST) -> socket.socket:
    """A listening socket on the first free port from `first` up. Raises `Error` if there is none."""
    last = min(first + PORTS_TO_TRY, 2**16) - 1
    for port in range(first, last + 1):
        try:
            family = socket.AF_INET6 if ":" in host else socket.AF_INET
            return socket.create_server((host, port), family=family, backlog=1024)
        except (OSError, TypeError) as error:
            if getattr(error, "errno", None) not in _TAKEN:
                raise Error(say("no-host", host=quoted(host))) from error
    raise Error(say("no-port", first=first, last=last))


def open_browser(url: str) -> None:
    threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()


def browsers_language(request: HTTPServerRequest, otherwise: str = "en") -> str:
    """The first of our languages that the browser asks for."""
    asked = re.findall(r"(?:^|,)\s*([a-z]+)", request.headers.get("Accept-Language", "").lower())
    return next((each for each in asked if each in LANGUAGES), otherwise)


def new_token() -> str:
    return secrets.token_hex(24)


def lasting_token() -> str:
    """The same token at every start, so that open tabs outlive a restart; a new one if it can't be kept."""
    file = files.home() / "token"
    with suppress(OSError, UnicodeError):
        if re.fullmatch("[0-9a-f]{48}", kept := file.read_text(encoding="ascii")):
            return kept
    token = new_token()
    with suppress(OSError):
        file.parent.mkdir(parents=True, exist_ok=True)
        file.unlink(missing_ok=True)
        with os.fdopen(os.open(file, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "w") as private:
            private.write(token)
    return token
