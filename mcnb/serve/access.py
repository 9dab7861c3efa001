"""How a browser gets in: a port on this machine only, and a token."""

import os
import re
import secrets
import socket
from contextlib import suppress

from mcnb.core import files
from mcnb.core.errors import Error
from mcnb.serve import say

HOST = "127.0.0.1"
PORTS_TO_TRY = 100


def listen(first: int) -> socket.socket:
    """A listening socket on the first free port from `first` up. Raises `Error` if there is none."""
    last = min(first + PORTS_TO_TRY, 2**16) - 1
    for port in range(first, last + 1):
        with suppress(OSError):
            return socket.create_server((HOST, port))
    raise Error(say("no-port", first=first, last=last))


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
