"""Where the dashboard stands, as a page's address, so that a reload comes back there."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from mcnb.core.errors import Error
from mcnb.ui.navigation import Navigation, assisted

_OF_A_GAME = ("home", "rules", "follow-setup", "better")  # the pages whose address names their game


def address_of(app: Navigation) -> dict[str, str]:
    return {
        **app.table.address,
        **(app.follow.address if app.follow else {}),
        "person": app.chooser.person,
        "what-if": app.what_if.id,
        "page": "" if app.showing == "play" else app.showing,
        "course": app.course.path if app.showing == "course" else "",
        **dict.fromkeys(assisted(), ""),
        **{name: page.address for name, page in app.assistants.items()},
        "play": app.engine.name if app.showing in _OF_A_GAME else "",
        "form": app.home.address,
        "chart": app.tab,
        "review": "",
        "lang": app.lang,
        "projector": "1" if app.is_projected else "",
    }


def go_to(app: Navigation, address: Mapping[str, str]) -> None:
    """What can't be opened becomes the notice."""
    page = address.get("page", "")
    app.is_projected, app.tab = "projector" in address, address.get("chart", "")
    with _reporting(app):
        app.table.go_to(address)
        if "game" in address:
            app.reopen(address["game"])
    with _reporting(app):
        if "what-if" in address and page != "what-if":
            app.what_if.reopen(address["what-if"], app.table.origin if app.playback else None, is_shown=False)
    for name in assisted().keys() & address.keys():
        with _reporting(app):
            app.open_assistant(name, address[name])
            page = page or ("" if app.playback else name)
    app.show_page("home")
    if app.has_table and page not in _OF_A_GAME:
        app.show_table()
    with _reporting(app):
        if "play" in address and app.showing == "home":
            app.choose_game(address["play"])
        app.home.recall(address.get("form", ""))
        if "course" in address or page == "course":
            app.open_course(address.get("course", ""))
        elif "review" in address and app.playback:
            app.study("review")
        elif "what-if" in address and page == "what-if":
            app.reopen_study(address["what-if"])
        elif page in ("rules", "follow-setup", "better") or page in assisted():
            app.show_page(page)


@contextmanager
def _reporting(app: Navigation) -> Iterator[None]:
    try:
        yield
    except Error as error:
        app.notice = app.notice or error.message
