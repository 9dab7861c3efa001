"""Links to lessons and labs. A lesson file travels as its data, and all else by its name."""

from collections.abc import Mapping
from typing import Any

import tomli_w

from mcnb.core import links
from mcnb.core.errors import Error, quoted
from mcnb.core.formats import Data, checking, require
from mcnb.course import catalogue
from mcnb.course.lessons.steps import Lesson
from mcnb.course.own import portable
from mcnb.ui.links import say
from mcnb.ui.links.opening import Opener
from mcnb.ui.links.subjects import Link

LESSON, LAB = links.Kind("lesson"), links.Kind("lab")


def lesson_link(lesson: Lesson | str) -> Link:
    name = lesson if isinstance(lesson, str) else lesson.name
    if not isinstance(lesson, str) and lesson.source:
        return Link(
            links.pack(LESSON, {"name": name, "file": portable.tables_of(lesson)}), [say("holds.file")]
        )
    note = say("holds.code" if name in catalogue.OWN.lessons else "holds.lesson")
    return Link(links.pack(LESSON, {"name": name}), [note])


def lab_link(name: str, changes: Mapping[str, object]) -> Link:
    """`changes` are the settings that differ from the defaults."""
    notes = [say("holds.lab"), *[say("holds.code")] * (name in catalogue.OWN.labs)]
    return Link(links.pack(LAB, {"name": name, "settings": changes}), notes)


def _show_lesson(app: Any, data: Data) -> None:
    with checking(links.DAMAGED):
        require(isinstance(name := data["name"], str))
        content = tomli_w.dumps(data["file"]).encode() if "file" in data else None
    if content is not None:
        app.open_lesson_file(f"{name}.toml", content)
    elif name in catalogue.OWN.lessons or catalogue.syllabus_with(name):
        app.open_course(f"lesson/{name}")
    else:
        raise Error(say("lacking", name=quoted(name)))


def _show_lab(app: Any, data: Data) -> None:
    from mcnb.course.labs.poll import Poll  # a lesson needs no NumPy
    from mcnb.course.labs.settings import read_settings
    from mcnb.ui.course.labs.address import Address

    with checking(links.DAMAGED):
        require(isinstance(name := data["name"], str))
        given = data["settings"]
    if name not in catalogue.lab_games():
        raise Error(say("lacking", name=quoted(name)))
    lab = catalogue.lab(name)
    # Without the last slash, a link that sets nothing would go on with the lab as it was left.
    app.open_course(f"lab/{Address(read_settings(lab, given), Poll(lab))}/")


LESSON_OPENER, LAB_OPENER = Opener(LESSON, _show_lesson), Opener(LAB, _show_lab)
