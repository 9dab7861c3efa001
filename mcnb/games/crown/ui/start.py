"""The first page: a new game, the example, or a game that was kept."""

from functools import lru_cache

from mcnb.core import saves
from mcnb.core.errors import Error
from mcnb.core.text import Text
from mcnb.games.crown.assistant.interface import Assistant
from mcnb.games.crown.assistant.words import term
from mcnb.games.crown.ui import say
from mcnb.games.crown.ui.sheet import Sheet
from mcnb.ui import autosave
from mcnb.ui import say as shared_say
from mcnb.ui.html import Element, el
from mcnb.ui.parts.controls import button, open_button

FOLDER = "crown"
USUAL: dict[str, object] = {
    "players": 1,
    "scenario": "1710-short",
    "difficulty": "normal",
    "deck": "own",
    "guided": True,
}

_LISTED = 4


def start_page(setup: Sheet) -> Element:
    welcome = el(
        "section.hero",
        el("h2", say("start.title")),
        el("p", say("start.about")),
        el("ol", [el("li", say(f"start.point.{number}")) for number in "123"]),
        el(
            ".buttons",
            button("", say("start.example"), "crown-example"),
            button("", say("tab.rules"), "crown-tab", "rules"),
            open_button("", say("game.open"), saves.MAX_BYTES),
        ),
    )
    form = el(
        "section.panel.new-game",
        el("h2", say("game.new")),
        setup.draw(USUAL),
        button(".primary.onward", say("start.begin"), "crown-next"),
    )
    kept = [
        el(
            "li",
            el("div", _summary(id), el("small", time)),
            button("", say("start.resume"), "crown-resume", id),
        )
        for id, time in autosave.newest(FOLDER, _LISTED)
    ]
    resume = el("section.panel.resume", el("h2", say("start.kept")), el("ul", kept)) if kept else None
    return el(
        "main.crown.start", el(".half", welcome, resume), el(".half", form, el("p.note", say("credit")))
    )


def _summary(id: str) -> Text:
    try:
        return _described(autosave.Autosave.read(id, FOLDER).content or b"")
    except Error:
        return shared_say("autosave.unreadable")


@lru_cache(maxsize=_LISTED)
def _described(save: bytes) -> Text:
    state = Assistant.from_bytes(save).state
    f = state.facts
    players, scenario = term("players", str(f.players)), term("scenario", f.scenario)
    return say("start.summary", scenario=scenario, players=players, round=f.round, title=state.title)
