"""The What if page in the storage, so that a reload loses nothing."""

import json
from collections.abc import Callable, Iterator
from itertools import islice
from typing import Any

from mcnb.core import saves
from mcnb.core.errors import Error, at
from mcnb.core.formats import Data, Format, checking
from mcnb.core.game import Game
from mcnb.core.loading import from_bytes
from mcnb.core.names import spoken_names
from mcnb.core.registry import ENGINES
from mcnb.core.text import joined
from mcnb.core.text import say as core_say
from mcnb.ui import autosave
from mcnb.ui.autosave import Autosave, Summary
from mcnb.ui.what_if import say
from mcnb.ui.what_if.open_study import FOLDER, OpenStudy, SetAside
from mcnb.ui.what_if.study import Origin, Owner, Study

FORMAT = Format(
    4 * saves.MAX_BYTES,  # the game as played, a study with each kind of cards, and the tabs
    is_own=lambda data: "studies" in data,
    foreign=lambda: joined(": ", core_say("save.damaged"), core_say("save.inconsistent")),
    unnumbered=1,
)


def progress(page: OpenStudy) -> object:
    """Differs whenever `dump` would, and is much cheaper."""
    study, tree = page.study, page.study.tree
    notes = (dict(tree.line_names), dict(tree.comments))
    return page.turn, len(tree.nodes), study.end, notes, json.dumps(_settings(page))


def _settings(page: OpenStudy) -> dict[str, Any]:
    aside = page.set_aside and [page.set_aside.id, page.set_aside.names]
    return {"tab": page.tab.name, "bot": page.bot, "tabs": page.dump_tabs(), "aside": aside}


def dump(page: OpenStudy) -> bytes:
    study, origin = page.study, page.study.origin
    studies = [each for each in (study, study.twin) if each]
    data = {
        "listed": page.has_work,
        "game": study.tree.engine.name,
        "players": study.game.players,
        "round": max(study.game.state.round, 1),
        "names": []
        if study.owner and study.owner.is_shared
        else page.line_names,  # the first page shows them
        "owner": None if origin else study.owner,
        "origin": origin and [origin.game.as_save().decode(), origin.node, origin.viewer, origin.key],
        "studies": [
            [each.game.as_save().decode(), each.end, each.played, each.is_imagined, each.has_work]
            for each in studies
        ],
    }
    return json.dumps(data | _settings(page)).encode()


def reopen(id: str, show: Callable[[Study, Autosave], OpenStudy]) -> None:
    """Read a kept page, and put it back on the page that `show` returns."""
    file, data = _read(id)
    with at(file.place), checking():
        origin = data["origin"] and Origin(_game(data["origin"][0]), *data["origin"][1:])
        study, *others = (_study(origin, *each) for each in data["studies"])
        for twin in others:
            study.twin, twin.twin = twin, study
        if data.get("owner"):
            study.owner = Owner(*data["owner"])
        page = show(study, file)
        page.open_tab(data["tab"])
        page.bot = data["bot"]
        page.restore_tabs(data["tabs"])
        if data.get("aside") and not page.set_aside:
            aside, names = data["aside"]
            page.set_aside = SetAside(str(aside), list(map(str, names)))


def _read(id: str) -> tuple[Autosave, Data]:
    file = Autosave.read(id, FOLDER, FORMAT.max_bytes)
    with at(file.place):
        return file, FORMAT.read(file.content or b"")


def _game(save: str) -> Game:
    return from_bytes(save.encode(), "game.json")


def _study(
    origin: Origin | None, save: str, end: int, played: int | None, is_imagined: bool, has_work: bool
) -> Study:
    study = Study(_game(save), origin, is_imagined=is_imagined)
    study.played, study.has_work = played, has_work
    if study.node in study.tree.line(end):
        study.end = end
    return study


def recent(count: int | None) -> tuple[list[Summary], bool]:
    """The last so many kept pages, or all of them, and whether there are more."""
    pages = _kept()
    return list(islice(pages, count)), next(pages, None) is not None


def _kept() -> Iterator[Summary]:
    """The pages on which the user added something, newest first. Each file is read when its turn comes."""
    for id, time in autosave.newest(FOLDER):
        try:
            _, data = _read(id)
            if data["listed"]:
                players = spoken_names(data["players"], ENGINES[data["game"]].seat_names)
                title = joined(", ", *(data["names"][:3] or players))
                yield Summary(id, title, say("listed", round=data["round"]), time)
        except (Error, LookupError, TypeError, ValueError):
            continue
