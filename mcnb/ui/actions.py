"""What each action does to a session."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from mcnb.core import files, saves
from mcnb.core.errors import Error, at
from mcnb.core.loading import from_bytes, new_game
from mcnb.core.text import language
from mcnb.ui import export
from mcnb.ui.pages.log import PACES
from mcnb.ui.playback import Playback
from mcnb.ui.setup_form import read_options, read_setup
from mcnb.ui.steering import steer
from mcnb.ui.what_if.advice.counsel import Counsel
from mcnb.ui.what_if.play_on import game_to_play
from mcnb.ui.what_if.visits import has_lines
from mcnb.ui.words import say

if TYPE_CHECKING:
    from mcnb.ui.session import Session

_HINT_PLAYOUTS, _HINT_SLICE = 1500, 0.1


def act_on_page(session: Session, act: str, value: str) -> bool:
    """Returns whether it is one of the actions that work on every page."""
    match act:
        case "game":
            session.choose_game(value)
        case "crown":
            session.open_crown(value)
        case "lang":
            session.lang = language(value)
        case "page":
            session.show_page(value)
        case "course":
            session.open_course(value)
        case "place" if value.startswith("course/"):
            session.open_course(value.removeprefix("course/"))
        case "place":
            session.show_page(value if session.playback or value != "play" else "home")
        case "projector":
            session.is_projected = not session.is_projected
        case "dialog" | "rule" | "close":
            session.dialog = value
        case "tab":
            session.tab = value
        case "play-now" | "watch":
            game = new_game(session.engine.name)
            session.begin(
                game, ["standard" if act == "watch" else None, *["standard" for _ in game.players[1:]]]
            )
        case "start":
            session.begin(*read_setup(session.engine, session.board, session.form))
        case "no-rule-file":
            session.form.pop(f"file-{value}", None)
        case "reopen":
            session.reopen(value)
        case "select":
            session.selected = value
        case "what-if":
            session.what_if.enter(session.engine, session.origin, afresh=True)
            session.what_if.page.open_tab(value)
            session.page, session.dialog = "what-if", ""
        case "new-position":
            session.what_if.new_position(session.engine, session.origin)
            session.page, session.dialog = "what-if", ""
        case "show-lines":
            if session.page != "what-if":
                session.what_if.enter(session.engine, session.origin, afresh=True)
            session.what_if.show_real_lines()
            session.page, session.dialog = "what-if", ""
        case "all-studies":
            session.saved_studies, session.has_more_studies = session.what_if.recent(in_full=True)
        case "reopen-what-if":
            session.what_if.reopen(value, session.origin)
            session.page, session.dialog = "what-if", ""
        case _:
            return False
    return True


def act_on_game(session: Session, playback: Playback, act: str, value: str, form: Mapping[str, Any]) -> None:
    match act:
        case "tick" if session.hint:
            session.hint.run(_HINT_SLICE)
        case "hint":
            session.hint, session.selected = session.hint or Counsel(playback.view(), _HINT_PLAYOUTS), ""
        case "pace" if form["pace"] in PACES:
            session.pace = form["pace"]
        case "count":
            session.counting = bool(form["count"])
        case "seats":
            playback.seat_bots(read_options(playback, form))
            session.selected, session.hint = "", None
        case "export":
            session.download(
                *export.export(value, session.board, playback.game, playback.glimpses(), session.lang)
            )
        case _:
            steer(playback, act, value, is_instant=not PACES[session.pace])


def act_on_study(session: Session, act: str, value: str, form: Mapping[str, Any]) -> None:
    page = session.what_if.page
    match act:
        case "unveil":
            session.what_if.lift_curtain()
        case "cards":
            session.what_if.switch_cards()
        case _ if session.what_if.curtain:
            pass
        case "export":
            game, glimpses = page.study.game, page.study.glimpses()
            session.download(*export.export(value, page.board, game, glimpses, session.lang))
        case "take-back":
            session.what_if.take_back()
        case "play-on":
            session.begin(*game_to_play(page, form))
        case _:
            page.act(act, value, form)


def open_file(session: Session, name: str, size: int, content: bytes) -> None:
    with at(name):
        files.check_size(size, saves.MAX_BYTES)  # the page doesn't send a file that is too large
        if name.lower().endswith(".csv"):
            raise Error(say("not-a-game"))
        if session.page == "crown" and session.crown:
            return session.crown.open_file(name, content)
        game = from_bytes(content, name)
    if session.page == "what-if":
        session.what_if.open_game(game)
    else:
        if game.bots is None and game.seat_to_move is not None:
            session.remark = say("seats.unknown", name=game.tree.narrator.names[game.seat_to_move])
        session.begin(game)
    is_running = game.seat_to_move is not None
    if has_lines(game) and (session.page == "play" or session.what_if.page.study.is_imagined):
        session.offer, session.dialog = say("lines.secret" if is_running else "lines"), ""
    return None
