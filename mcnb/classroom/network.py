"""The address at which phones find this computer. Nothing is contacted to learn it."""

import re
import socket
from ipaddress import IPv4Address
from urllib.parse import urlsplit

import psutil

from mcnb.classroom.words import say
from mcnb.core.errors import Error, quoted

EVERY_INTERFACE = "0.0.0.0"
LOOPBACK = "127.0.0.1"

_VIRTUAL = re.compile(r"docker|br-|veth|virbr|vbox|virtualbox|vmnet|vmware|u?tun|tap|wg|zt|tailscale")
_WIRELESS = re.compile(r"wl|wi-fi|en0$")


def local_addresses() -> list[str]:
    """The likeliest first: a real interface before a virtual one, a wireless before a wired one."""
    try:
        up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
        interfaces = psutil.net_if_addrs()
    except OSError:  # an interface has gone just now
        return []
    found = [
        (name.lower(), IPv4Address(each.address))
        for name, addresses in interfaces.items()
        for each in addresses
        if name in up and each.family == socket.AF_INET
    ]
    found.sort(
        key=lambda each: (
            bool(_VIRTUAL.match(each[0])),
            each[1].is_link_local,
            not _WIRELESS.match(each[0]),
            not each[1].is_private,
        )
    )
    return [str(address) for _, address in found if not address.is_loopback]


def checked_url(typed: str) -> str:
    """The address of the students' page, from that or from the server's as a proxy offers it."""
    url = typed.strip()
    try:
        parts = urlsplit(url if "://" in url else f"http://{url}")
        _ = parts.port  # raises for one that can't be
    except ValueError:
        parts = urlsplit("")
    is_plain = not (parts.query or parts.fragment or parts.username or " " in url)
    if not (parts.scheme in ("http", "https") and parts.hostname and is_plain):
        raise Error(say("serve.url", url=quoted(typed)))
    return f"{parts.scheme}://{parts.netloc}{parts.path.rstrip('/').removesuffix('/join')}/join"


class Whereabouts:
    """`url` overrides what follows from the `host` and `port` that the server listens on."""

    def __init__(self, host: str, port: int, url: str | None = None) -> None:
        self.host, self.port, self.given_url = host, port, url
        self.preferred = ""  # the teacher's choice among `urls`
        self.urls: list[str] = []
        self.look()

    def look(self) -> bool:
        """A laptop may change its network in mid-lesson. Returns whether anything has changed."""
        hosts = (local_addresses() or [LOOPBACK]) if self.host in (EVERY_INTERFACE, "::") else [self.host]
        before, self.urls = self.urls, [f"{self._root(host)}/join" for host in hosts]
        if self.given_url:
            self.urls = [self.given_url]
        return self.urls != before

    def _root(self, host: str) -> str:
        return f"http://{f'[{host}]' if ':' in host else host}:{self.port}"

    @property
    def url(self) -> str:
        return self.preferred if self.preferred in self.urls else self.urls[0]

    @property
    def teachers_root(self) -> str:
        return self._root({EVERY_INTERFACE: LOOPBACK, "::": "::1"}.get(self.host, self.host))

    @property
    def is_out_of_reach(self) -> bool:
        return urlsplit(self.url).hostname in (LOOPBACK, "localhost", "::1")
