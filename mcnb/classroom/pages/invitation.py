"""The QR code, with the address and the code for those who type."""

from functools import lru_cache

import segno

from mcnb.classroom import say
from mcnb.classroom.room import Room
from mcnb.classroom.state import ServerState
from mcnb.ui.html import Content, Element, el
from mcnb.ui.links.box import qr_picture
from mcnb.ui.parts.controls import field, select


def invitation(server: ServerState, room: Room) -> Element:
    url, half = server.join_address.url, len(room.code) // 2
    return el(
        "section.panel.invitation",
        _qr_code(f"{url}?code={room.code}"),
        el(
            ".words",
            el("p", say("invite.scan")),
            el("p.address", url.removeprefix("http://")),
            el("p", say("invite.code")),
            el("p.code", f"{room.code[:half]} {room.code[half:]}"),
            room.is_locked and el("p.caution", say("invite.locked")),
            server.join_address.is_out_of_reach and el("p.caution", server.say("invite.out-of-reach")),
        ),
    )


def reaching(server: ServerState) -> Content:
    """The choice among the computer's addresses, which sends "address", and help with the network."""
    urls, chosen = server.join_address.urls, server.join_address.url
    addresses = select("address", {url: url for url in urls}, chosen, data_change="address")
    return [
        len(urls) > 1 and field(say("invite.other"), addresses),
        el("details", el("summary", say("invite.trouble")), el("p.note", server.say("invite.trouble.help"))),
    ]


@lru_cache(maxsize=4)
def _qr_code(url: str) -> Element:
    picture = qr_picture(segno.make_qr(url, error="m").matrix_iter(border=4), say("invite.qr"))
    return el("a.qr", picture, href=url, target="_blank").reused()
