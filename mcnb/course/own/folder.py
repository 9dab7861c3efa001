"""A course's folder: its lessons (.toml), and its labs and rules (.py). Nothing else runs a user's files."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.machinery import ModuleSpec
from importlib.util import find_spec, module_from_spec
from pathlib import Path
from types import ModuleType

from mcnb.core import files
from mcnb.core.errors import Error, at, quoted
from mcnb.core.own_rules.rule import Rule, name_of
from mcnb.core.registry import register
from mcnb.course.catalogue import OWN, Own
from mcnb.course.labs.lab import Lab
from mcnb.course.lessons.steps import Lesson
from mcnb.course.own import lessons, say
from mcnb.course.own.blame import blamed
from mcnb.course.own.labs import lab_of
from mcnb.course.own.words import slug

_ANY_SIZE = 64 * files.MEGABYTE


def add_course(path: str | os.PathLike[str]) -> Own:
    """Add what a folder holds to this process, in place of any earlier course, and return that.

    A file with a mistake is left out, and named in the `problems`. Raises `Error` if there is no such folder.
    """
    with at(str(path)), files.reporting("file.read"):
        folder = files.path_of(path).resolve()
        listed = sorted(each for each in folder.iterdir() if each.name[0] not in "._~" and each.is_file())
    OWN.reset()
    OWN.folder, sources = folder, _Sources()
    with _importing_from(folder):  # rules come before the lessons that use them
        found = []
        for file in (each for each in listed if each.suffix.lower() == ".py"):
            with _noting_problems(file):
                found += [(file, value) for value in _offered(_run(file))]
        for file, value in sorted(found, key=lambda each: not isinstance(each[1], type)):
            with _noting_problems(file):
                _add(value, file, sources)
    for file in (each for each in listed if each.suffix.lower() == ".toml"):
        with _noting_problems(file):
            tables = lessons.tables_of(files.read(file, lessons.MAX_BYTES))
            if lessons.is_lesson(tables):
                lesson = lessons.from_tables(tables, file.stem, folder)
                sources.claim("lesson", lesson.name, lesson, file)
                OWN.add_lesson(lesson)
    return OWN


class _Sources:
    """Which file each name has come from."""

    def __init__(self) -> None:
        self._known: dict[tuple[str, str], tuple[object, Path]] = {}

    def claim(self, kind: str, name: str, thing: object, file: Path) -> None:
        """Raises `Error` if another thing has the name. One that is only imported is the same thing."""
        first, other_file = self._known.setdefault((kind, name), (thing, file))
        if first is not thing:
            raise Error(say("twice", name=quoted(name), file=other_file.name))


@contextmanager
def _noting_problems(file: Path) -> Iterator[None]:
    try:
        with blamed(str(file)):
            yield
    except Error as error:
        if file.name not in str(error).partition(": ")[0]:
            error.places = (file.name, *error.places)
        OWN.problems.append(error)


@contextmanager
def _importing_from(folder: Path) -> Iterator[None]:
    """Its files can import each other, but hide no installed module.

    Afterwards they are no modules any more, so their code is sent to workers as a notebook's is.
    """
    known, writes_none = set(sys.modules), sys.dont_write_bytecode
    sys.path.append(str(folder))
    sys.dont_write_bytecode = True
    try:
        yield
    finally:
        sys.path.remove(str(folder))
        sys.path_importer_cache.pop(str(folder), None)
        sys.dont_write_bytecode = writes_none
        for name in set(sys.modules) - known:
            if Path(getattr(sys.modules[name], "__file__", None) or "").parent == folder:
                del sys.modules[name]


def _run(file: Path) -> ModuleType:
    """Once, even if another file has imported it."""
    is_importable = file.stem.isidentifier() and (file.stem not in sys.modules or _is_module_of(file))
    spec = find_spec(file.stem) if is_importable else None
    name = (
        file.stem if spec and spec.origin == str(file) else f"mcnb_course_{slug(file.stem).replace('-', '_')}"
    )
    if _is_module_of(file):
        return sys.modules[file.stem]
    module = sys.modules[name] = module_from_spec(ModuleSpec(name, None, origin=str(file)))
    module.__file__ = str(file)
    try:
        source = files.decode(files.read(file, _ANY_SIZE), "file.not-text")
        exec(compile(source, str(file), "exec", dont_inherit=True), vars(module))
    except BaseException:
        del sys.modules[name]
        raise
    return module


def _is_module_of(file: Path) -> bool:
    return getattr(sys.modules.get(file.stem), "__file__", None) == str(file)


def _offered(module: ModuleType) -> list[object]:
    """Its labs and lessons, and the rules that it defines. A name that begins with "_" is left out."""
    return [
        value
        for name, value in vars(module).items()
        if not name.startswith("_")
        if isinstance(value, Lab | Lesson)
        or (isinstance(value, type) and issubclass(value, Rule) and value.__module__ == module.__name__)
    ]


def _add(value: object, file: Path, sources: _Sources) -> None:
    if isinstance(value, type):
        sources.claim("rule", name_of(value), value, file)
        register(value)
    elif isinstance(value, Lesson):
        lesson = lessons.checked(value)
        sources.claim("lesson", lesson.name, value, file)
        OWN.add_lesson(lesson)
    elif (lab := lab_of(value)).game:  # and not one of ours, which the file has only imported
        sources.claim("lab", lab.name, value, file)
        OWN.add_lab(lab)
