"""The dashboard's page as an address, to which a reload comes back."""

from collections.abc import Mapping
from urllib.parse import quote, urlencode

from mcnb.core.errors import Error
from mcnb.games.crown import CROWN
from mcnb.ui.pages.log import PACES
from mcnb.ui.session import Session


def place_of(session: Session) -> str:
    """Names the page, for the browser's Back."""
    return f"course/{session.course.place}" if session.page == "course" else session.page


def address_of(session: Session) -> str:
    """An empty entry is taken out of the browser's address."""
    page, is_home = session.page, session.page == "home"
    entries = {
        "game": session.autosave.id if session.autosave and not is_home else "",
        "what-if": "" if is_home else session.what_if.id,
        "page": page if page in ("what-if", "course", "crown") else "",
        "course": session.course.path if page == "course" else "",
        "crown": session.crown.address if session.crown and session.game == CROWN else "",
        "play": session.game if page in ("home", "rules") else "",
        "review": "",
        "lang": session.lang,
        "pace": session.pace,
        "projector": "1" if session.is_projected else "",
    }
    return urlencode(entries, safe="/", quote_via=quote)


def go_to(session: Session, address: Mapping[str, str]) -> None:
    """What can't be opened becomes the notice."""
    page = address.get("page")
    if address.get("pace") in PACES:
        session.pace = address["pace"]
    try:
        if "game" in address:
            session.reopen(address["game"])
        if "what-if" in address and page != "what-if":
            session.what_if.reopen(address["what-if"])
    except Error as error:
        session.notice = error.message
    if session.playback is None:
        session.show_page("home")
        if "play" in address and not session.notice:
            session.act({"act": "game", "value": address["play"]})
    if "what-if" in address and page == "what-if":
        session.act({"act": "reopen-what-if", "value": address["what-if"]})
    if "review" in address and session.playback:
        session.act({"act": "what-if", "value": "review"})
    if "course" in address or page == "course":
        session.act({"act": "course", "value": address.get("course")})
    if page == "crown" or "crown" in address:
        session.act({"act": "crown", "value": address.get("crown")})
    session.is_projected = "projector" in address
