"""A lesson from a TOML file, which is data and never code. docs/writing-a-lesson.md describes it."""

import os
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from mcnb.core import files, toml, typed
from mcnb.core.errors import Error, at, quoted
from mcnb.core.formats import check_format
from mcnb.core.text import Text, as_text
from mcnb.course import catalogue
from mcnb.course.lessons.runner import Attempt
from mcnb.course.lessons.steps import Lesson, Step, prepare
from mcnb.course.own import say
from mcnb.course.own.blame import blamed, file_of
from mcnb.course.own.lesson_positions import read_position
from mcnb.course.own.lesson_steps import WORDING, read_step
from mcnb.course.own.words import needed, slug, spelt_out, worded

FORMAT = 1
MAX_BYTES = files.MEGABYTE
MAX_STEPS = 30

_KEYS = ("format", "title", "about", "primer", "position", "rules", "steps")


def read_lesson(source: str | os.PathLike[str] | Mapping[str, Any]) -> Lesson:
    """A lesson from its file, or from a dict of that shape. Raises `Error`, naming file, step and key."""
    if isinstance(source, Mapping):
        return from_tables(source, slug(str(worded(source.get("title", "lesson")))), Path())
    file = files.path_of(source)
    with at(str(file)):
        return from_tables(tables_of(files.read(file, MAX_BYTES)), file.stem, file.parent)


def name_of(source: object) -> str:
    """What a user gives where a lesson is asked for: its name, its file or itself. An own one is added."""
    if isinstance(source, Lesson):
        return catalogue.OWN.add_lesson(checked(source))
    if isinstance(source, os.PathLike | Mapping) or (isinstance(source, str) and Path(source).suffix):
        return catalogue.OWN.add_lesson(read_lesson(source))
    if not isinstance(source, str):
        raise Error(say("not-a-lesson", value=quoted(source)))
    if source in ("practice", *catalogue.OWN.lessons) or catalogue.syllabus_with(source):
        return source
    ours = [each for game in catalogue.taught() for each in catalogue.syllabus(game).names]
    return typed.one_of(source, [*ours, *catalogue.OWN.lessons, "practice"])


def tables_of(content: bytes) -> dict[str, Any]:
    files.check_size(len(content), MAX_BYTES)
    return toml.parse(files.decode(content, "file.not-text"))


def is_lesson(tables: Mapping[str, Any]) -> bool:
    """Whether it is meant as one, and not as a position, say."""
    keys = {typed.fold(key) for key in tables}
    return bool(keys & {"steps", "step"}) or ("title" in keys and "players" not in keys)


def from_tables(tables: Mapping[str, Any], name: str, folder: Path | None) -> Lesson:
    """Without a `folder` it can name no other file."""
    check_format(tables.get("format", FORMAT), FORMAT)
    if not is_lesson(tables):
        raise Error(say("no-steps"))
    data = typed.table(tables, _KEYS)
    position = typed.entry_in(data, "position", None, partial(read_position, folder=folder))
    if not (isinstance(entries := data.get("steps"), list | tuple) and entries):
        raise Error(say("no-steps"))
    if len(entries) > MAX_STEPS:
        with at("steps"):
            raise Error(say("too-many", count=len(entries), limit=MAX_STEPS))
    steps: list[Step] = []
    for number, entry in enumerate(entries, start=1):
        with at(_step_place(number)):
            steps.append(read_step(entry, position, data.get("rules"), folder))
            _check_game(steps)
    return Lesson(
        slug(name),
        typed.entry_in(data, "title", spelt_out(name.replace("-", " ")), needed),
        typed.entry_in(data, "about", as_text(""), worded),
        tuple(steps),
        is_primer=typed.entry_in(data, "primer", False, typed.flag),
    ).read_from((data, folder))


def checked(lesson: Lesson) -> Lesson:
    """One that was written in Python, once each of its steps has been played in every way."""
    with at(str(lesson.name)):
        if not (isinstance(lesson.steps, list | tuple) and lesson.steps):
            raise Error(say("no-steps"))
        steps: list[Step] = []
        for number, step in enumerate(lesson.steps, start=1):
            with at(_step_place(number)), blamed(file_of(getattr(step, "measure", None))):
                if not isinstance(step, Step):
                    raise Error(say("not-a-step", value=quoted(step)))
                game = prepare(step.position).tree.engine.name
                words: dict[str, Any] = {key: worded(vars(step)[key]) for key in WORDING if vars(step)[key]}
                steps.append(replace(step, position={**step.position, "game": game}, **words))
                _check_game(steps)
                _ = Attempt(step).solution
        title, about = worded(lesson.title), worded(lesson.about)
    whole = replace(lesson, name=slug(str(lesson.name)), title=title, about=about, steps=tuple(steps))
    return whole.read_from(lesson.source)


def _step_place(number: int) -> Text:
    return say("step", number=number)


def _check_game(steps: list[Step]) -> None:
    if steps[-1].position["game"] != steps[0].position["game"]:
        with at("position"):
            raise Error(say("other-game"))
