"""`mcnb collect`: mark the homework that was handed in."""

from __future__ import annotations

import argparse
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from mcnb.cli.options import add_course_option
from mcnb.core import files, links
from mcnb.core.columns import aligned
from mcnb.core.errors import Error, at, quoted
from mcnb.core.text import Catalog, Text

if TYPE_CHECKING:
    from mcnb.homework.assignment import Assignment
    from mcnb.homework.collection import Collection
    from mcnb.ui.export import Sheets

HELP = "mark the homework in a folder or a zip"

_say = Catalog(Path(__file__).with_name("texts.toml"))
_SHEETS = "rules left_out answers predictions debrief games rounds moves codebook"  # beside the grid
_RULES = 5  # that are printed


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", help="the hand-ins: a folder, a zip, or a file with codes")
    parser.add_argument("--out", metavar="FILE", help="write all results to an .xlsx file, or to .csv files")
    about = "the assignment's file or link; default: the one that most students handed in"
    parser.add_argument("--assignment", metavar="FILE", help=about)
    add_course_option(parser)


def run(args: argparse.Namespace) -> None:
    from mcnb.homework import finding
    from mcnb.homework.collection import Collection, assignments_in
    from mcnb.ui.course.homework.sheets import sheets

    lang, out = args.lang or "en", _checked(args.out)
    written = {each.resolve() for each in [out, *_beside(out).values()]} if out else set()
    for path in filter(Path.is_file, written):
        if not all(isinstance(found, Text) for _, found in finding.in_path(path)):
            with at(str(path)):
                raise Error(_say("collect.taken"))
    given = _given(args.assignment) if args.assignment else None
    finds = list(finding.in_path(files.path_of(args.folder), lambda path: path.resolve() in written))
    assignment = given or next(iter(assignments_in(finds)), None)
    collection = Collection(assignment, finds) if assignment else None
    if collection:
        _work(collection, lang, is_whole=bool(out))
    if not (collection and collection.students):
        causes = collection.left_out if collection else finds
        first = [_say("collect.first", place=place, cause=cause) for place, cause in causes[:1]]
        with at(args.folder):
            raise Error(_say("collect.nothing", first=first))
    print("\n".join(_report(collection, lang)))
    if out:
        _write(out, sheets(collection, lang), lang)


def _checked(name: str | None) -> Path | None:
    if name is None:
        return None
    out = files.path_of(name)
    with at(name), files.reporting("file.write"):
        if out.suffix.lower() not in (".xlsx", ".csv"):
            raise Error(_say("collect.suffix"))
        out.parent.stat()
    return out


def _beside(out: Path) -> dict[str, Path]:
    """A CSV file holds one sheet, so the others get files of their own."""
    names = _SHEETS.split() if out.suffix.lower() == ".csv" else []
    return {name: out.with_stem(f"{out.stem}-{name}") for name in names}


def _given(source: str) -> Assignment:
    from mcnb.homework.assignment import KIND, Assignment

    with at("--assignment"):
        if links.is_in(source):
            return Assignment.read(links.unpack(KIND, source))
        with at(source):
            text = files.decode(files.read(files.path_of(source), links.MAX_PASTED), "file.not-text")
            return Assignment.read(links.unpack(KIND, text, is_code=True))


def _work(collection: Collection, lang: str, *, is_whole: bool) -> None:
    """Only a file has the predictions and the debrief."""
    from tqdm import tqdm

    looks = {"desc": _say("collect.working").text(lang), "bar_format": "[{bar:20}] {desc}", "ascii": " #"}
    with tqdm(total=1, leave=False, delay=1, disable=not sys.stderr.isatty(), **looks) as bar:
        while not (collection.is_done if is_whole else collection.is_marked):
            collection.run(0.2 if is_whole else 0)
            bar.update(max(collection.progress - bar.n, 0))


def _report(collection: Collection, lang: str) -> list[str]:
    from mcnb.ui.course.homework.sheets import rule_titles

    def section(key: str, lines: list[Text]) -> list[str]:
        heading = ["", _say(f"collect.{key}").text(lang)]
        return [*heading, *(f"  {line.text(lang)}" for line in lines)] if lines else []

    assignment, students = collection.assignment, collection.students
    head = [_say("collect.done", count=len(assignment.tasks)), _say("collect.right", count=collection.steps)]
    rows = {"": [each.text(lang) for each in head]}
    rows |= {each.name: [str(each.done), str(each.right)] for each in students}
    titles = rule_titles(assignment)
    missed = [
        _say("collect.rule", title=titles.get(each.rule, ""), rule=each.rule, count=each.students)
        for each in collection.missed()[:_RULES]
        if each.wrong
    ]
    remarks = [
        _say("collect.remark", name=student.name, task=title, remark=remark)
        for student, title, remark in collection.remarks()
    ]
    left_out = [_say("collect.first", place=place, cause=cause) for place, cause in collection.left_out]
    return [
        _say("collect.title", title=quoted(assignment.label), count=len(students)).text(lang),
        "",
        *aligned(rows),
        *section("missed", missed),
        *section("remarks", remarks),
        *section("left-out", left_out),
    ]


def _write(out: Path, data: Sheets, lang: str) -> None:
    """A sheet's file from an earlier run doesn't outlast the sheet."""
    from mcnb.ui.export import as_csv, as_xlsx

    beside = _beside(out)
    with at(str(out)):
        files.write(out, as_csv(data["grid"], lang) if beside else as_xlsx(data))
    for name, path in beside.items():
        with at(str(path)), files.reporting("file.write"):
            if name in data:
                files.write(path, as_csv(data[name], lang))
            elif path.exists():
                files.write(path, b"")
    names = [str(out), *(path.name for name, path in beside.items() if name in data)]
    print("", _say("collect.written", files=names).text(lang), sep="\n")
