"""The address of the students' page."""

from urllib.parse import urlsplit

from mcnb.classroom import say
from mcnb.core.errors import Error, quoted
from mcnb.serve.plain.network import EVERY_INTERFACE, LOOPBACK, hosts_to_show, root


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


class JoinAddress:
    """`url` overrides what follows from the `host` and `port` that the server listens on."""

    def __init__(self, host: str, port: int, url: str | None = None) -> None:
        self.host, self.port, self.given_url = host, port, url
        self.preferred = ""  # the teacher's choice among `urls`
        self.urls: list[str] = []
        self.look()

    def look(self) -> bool:
        """A laptop may change its network in mid-lesson. Returns whether anything has changed."""
        before, self.urls = self.urls, [f"{root(host, self.port)}/join" for host in hosts_to_show(self.host)]
        if self.given_url:
            self.urls = [self.given_url]
        return self.urls != before

    @property
    def url(self) -> str:
        return self.preferred if self.preferred in self.urls else self.urls[0]

    @property
    def teachers_root(self) -> str:
        return root({EVERY_INTERFACE: LOOPBACK, "::": "::1"}.get(self.host, self.host), self.port)

    @property
    def is_out_of_reach(self) -> bool:
        return urlsplit(self.url).hostname in (LOOPBACK, "localhost", "::1")
