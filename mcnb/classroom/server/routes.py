"""The pages that are asked for by address."""

from abc import abstractmethod
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from tornado import web

from mcnb.classroom import handover, say
from mcnb.classroom.pages.teacher.people import table_numbered
from mcnb.classroom.room import Room
from mcnb.classroom.server.sockets import StudentSocket
from mcnb.core.errors import Error
from mcnb.core.text import LANGUAGES
from mcnb.serve.plain import assets

ASSETS = assets.Assets("join/files", *sorted(Path(__file__).parents[1].rglob("*.css")))


def for_phones(socket: type[StudentSocket]) -> list[Any]:
    """All that is reached without a token."""
    return [
        ("/join", assets.PageHandler, {"assets": ASSETS, "socket": "join/line"}),
        ("/join/", WithoutSlash),
        ("/join/line", socket),
        (r"/join/files/([^/]+)", assets.AssetHandler, {"assets": ASSETS}),
    ]


class WithoutSlash(web.RequestHandler):
    def get(self) -> None:
        self.redirect("../join" + (self.request.query and f"?{self.request.query}"))


class _ToDashboard(web.RequestHandler):
    """Hands something of the open class over, and goes on to the dashboard."""

    @abstractmethod
    def hand_over(self, room: Room, name: str, lang: str) -> dict[str, str]:
        """Returns what the dashboard's address needs."""

    def get(self, name: str) -> None:
        server, asked = self.settings["broadcaster"].server, self.get_argument("lang", "")
        lang = asked if asked in LANGUAGES else server.lang
        try:
            if not server.room:
                raise Error(say("join.no-class"))
            self.redirect("/?" + urlencode({**self.hand_over(server.room, name, lang), "lang": lang}))
        except Error as error:
            self.set_status(404)
            self.set_header("Content-Type", "text/plain; charset=utf-8")
            self.write(error.text(lang))


class Review(_ToDashboard):
    def hand_over(self, room: Room, name: str, lang: str) -> dict[str, str]:
        return {"game": handover.for_review(room, table_numbered(room, name), lang), "review": "1"}


class Lab(_ToDashboard):
    def hand_over(self, room: Room, name: str, lang: str) -> dict[str, str]:
        handover.for_labs(room)
        return {"course": f"lab/{name}/class={room.id}"}
