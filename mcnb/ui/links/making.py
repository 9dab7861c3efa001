"""Making a link from Python."""

import os
from collections.abc import Mapping
from typing import Any

from mcnb.core import typed
from mcnb.core.errors import Error, at, quoted
from mcnb.core.events import EVERYONE, Everyone
from mcnb.core.following.game import game_at
from mcnb.core.game import ORIGINS, Game, View
from mcnb.core.names import seat_named
from mcnb.course import catalogue
from mcnb.course.labs.lab import Lab
from mcnb.course.labs.settings import changes, read_settings
from mcnb.course.lessons.steps import Lesson
from mcnb.course.own import lessons
from mcnb.ui.history import EVERYTHING
from mcnb.ui.links import course, games, say, site_address
from mcnb.ui.links.subjects import Link, Table
from mcnb.ui.what_if.page import has_lines


def link(
    what: object,
    player: str | Everyone | None = None,
    *,
    lines: bool = False,
    settings: Mapping[str, Any] | None = None,
    site: str | None = None,
) -> str:
    """A link to a game, a view, a lesson, or a lab with `settings`.

    A game's has what `player` knows, or with `mcnb.EVERYONE` all cards and the seed. With `lines` it has the
    other lines, their names and the comments too. The first `site` that is given is kept for later links.
    """
    with at("lines"):
        lines = typed.flag(lines)
    is_table = isinstance(what, Game | View)
    unfit = {
        "player": player is not None and not isinstance(what, Game),
        "lines": lines and not isinstance(what, Game),
        "settings": settings is not None and not _is_lab(what),
    }
    if wrong := [key for key, is_unfit in unfit.items() if is_unfit]:
        raise Error(say("no-use", key=wrong[0]))
    made = _to_table(what, player, lines) if is_table else _to_course(what, settings or {})
    with at("site"):
        if site is None and not site_address.kept():
            raise Error(say("site.none"))
        address = site_address.kept() if site is None else site_address.checked(site)
        if not site_address.kept():
            site_address.keep(address)
    return f"{address}#{made.word}"


def _to_table(what: Any, player: Any, lines: bool) -> Link:
    if isinstance(what, View):
        origin = ORIGINS.get(what)  # a copy has none
        game = game_at(origin.tree, origin.node).filled_in() if origin else what.imagine(0, keep_guesses=True)
        return games.link_to(Table(game, what.seat), what.seat, with_lines=False)
    what = what.filled_in()
    table = Table(what, EVERYTHING, is_studied=lines and has_lines(what))
    if player is None or player is EVERYONE:
        return games.link_to(table, EVERYTHING if player else table.usual_viewer, with_lines=lines)
    return games.link_to(table, seat_named(player, what.tree.narrator.names), with_lines=lines)


def _is_lab(what: object) -> bool:
    return isinstance(what, Lab) or (isinstance(what, str) and what in catalogue.lab_games())


def _to_course(what: Any, settings: Mapping[str, Any]) -> Link:
    if _is_lab(what):
        lab = what if isinstance(what, Lab) else catalogue.lab(what)
        with at("settings"):
            return course.lab_link(lab.name, changes(lab, read_settings(lab, settings)))
    if isinstance(what, str) and "." not in what:
        ours = [name for game in catalogue.taught() for name in catalogue.syllabus(game).names]
        name = typed.one_of(what, [*ours, *catalogue.OWN.lessons, *catalogue.lab_games()])
        return (
            _to_course(name, settings)
            if _is_lab(name)
            else course.lesson_link(catalogue.OWN.lessons.get(name, name))
        )
    if isinstance(what, Lesson):
        return course.lesson_link(what)
    if not isinstance(what, str | os.PathLike | Mapping):
        raise Error(say("no-subject", value=quoted(what)))
    return course.lesson_link(lessons.read_lesson(what))
