"""The What if page without a browser."""

import mcnb
from tests.games.tables import player, table
from tests.ui.desk import Desk


def market(**keys):
    """Prices of 4, 1 and 2, and so margins of +3, −1 and −2."""
    return table(player("factories:4", "asia"), player("raw-materials:1 transport:2", "india"), **keys)


def exploring(game, tab="lines", lang="en"):
    desk = Desk(lang=lang).act("page", "what-if")
    return desk.act("open", "game.json", game.as_save()).act("side", tab)


def current_study(desk):
    return desk.app.what_if.current_study


def shown(desk):
    """The game on the page."""
    return current_study(desk).study.game


def prices(desk):
    """As the cycle chart has them."""
    return desk.charts["cycle"]["data"][1]["text"]


def placing(desk, *places):
    for each in places:
        desk.act("move", f"place {each}")
    return desk


def send(desk, act, name, typed, value=""):
    return desk.act(act, value, **{name: typed})


def reloaded(desk, monkeypatch):
    """What a new kernel makes of the page's address."""
    monkeypatch.setenv("QUERY_STRING", desk.address)
    widget, again = mcnb.Dashboard(), Desk()
    again.app = widget._app
    widget.close()
    return again
