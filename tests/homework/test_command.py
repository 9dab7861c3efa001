"""`mcnb collect`, on what learning platforms give out."""

import csv
import html
import io
import textwrap
import zipfile

import openpyxl
import pytest

from mcnb import cli
from mcnb.homework import finding
from mcnb.homework.finding import in_file
from mcnb.homework.hand_in import HandIn
from tests.homework.students import QUESTION, assigned, game, handed_in, lesson, prediction, question

FORMULA = '=HYPERLINK("x") <b>'


@pytest.fixture(scope="module")
def hand_ins():
    work = assigned(question(), prediction("supply-chains"), game())
    return [handed_in(work, name, slips) for name, slips in (("Ann", 0), ("Bö", 1), (FORMULA, 0))]


def zipped(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(content := io.BytesIO(), "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return content.getvalue()


def found(content):
    return {
        place: each.name if isinstance(each, HandIn) else str(each) for place, each in in_file("f", content)
    }


@pytest.fixture
def folder(tmp_path, hand_ins):
    ann, bo, other = hand_ins
    (nested := tmp_path / "in/week 1/Ann_1234_assignsubmission_file").mkdir(parents=True)
    name, content = ann.as_file()
    (nested / name).write_bytes(content)
    (nested / ".DS_Store").write_bytes(b"\0")
    page = f"<html><body><p>Hier:&nbsp;{'<br>'.join(textwrap.wrap(bo.code, 50))}</p></body></html>"
    inner = {"Bö/onlinetext.html": page, "__MACOSX/._x": "x", "more.zip": zipped({"x.txt": other.code})}
    (tmp_path / "in/platform.zip").write_bytes(zipped(inner))
    (tmp_path / "in/zz copy.txt").write_bytes(content)
    (tmp_path / "in/cut.txt").write_text(bo.code[:-40])
    (tmp_path / "in/photo.png").write_bytes(b"\x89PNG\0\0")
    (tmp_path / "in/old.txt").write_text(handed_in(assigned(question(), title="Week 0"), "Dan").code)
    return tmp_path / "in"


def collect(*arguments):
    return cli.main(["collect", *map(str, arguments)])


def test_a_workbook_has_the_grid_the_debrief_the_causes_and_a_codebook(folder, capsys):
    for _ in range(2):  # the second time, the workbook lies among the hand-ins
        assert collect(folder, "--out", folder / "marks.xlsx") == 0
    assert "3 students" in capsys.readouterr().out
    book = openpyxl.load_workbook(folder / "marks.xlsx")
    sheets = {
        each.title: [dict(zip(next(each.values), row, strict=True)) for row in [*each.values][1:]]
        for each in book
    }
    grid = [(row["name"], row["done"], row["right"], row["1 Seven"]) for row in sheets["grid"]]
    assert grid == [(FORMULA, 3, 1, 1), ("Ann", 3, 1, 1), ("Bö", 3, 0, 0)]
    assert book["grid"]["B2"].data_type == "s"
    assert [row["first_answer"] for row in sheets["answers"]] == [7, 7, 8]
    assert [row["points"] for row in sheets["games"]] == [
        row["3 A game against 2 bots"] for row in sheets["grid"]
    ]
    assert sum(row["picked"] for row in sheets["predictions"]) == 3
    assert sum(row["borne_out"] for row in sheets["predictions"]) == 1
    last = [row["gini_points"] for row in sheets["rounds"] if row["round"] == 2]
    assert (sheets["debrief"][-1]["games"], sheets["debrief"][-1]["mean"]) == (
        3,
        pytest.approx(sum(last) / 3),
    )
    causes = {row["file"]: row["cause"] for row in sheets["left_out"]}
    wanted = {"cut.txt": "cut off", "old.txt": "Week 0", "photo.png": "no hand-in", "zz copy.txt": "the same"}
    assert causes.keys() == wanted.keys() and all(wanted[file] in causes[file] for file in wanted)
    described = {(row["sheet"], row["column"]) for row in sheets.pop("codebook") if row["meaning"]}
    assert described == {(name, column) for name, rows in sheets.items() for column in rows[0]}


def test_csv_files_in_german_keep_a_name_from_being_a_formula(folder, tmp_path):
    assert collect(folder, "--out", tmp_path / "noten.csv", "--lang", "de") == 0
    rows = list(csv.DictReader((tmp_path / "noten.csv").read_text("utf-8-sig").splitlines(), delimiter=";"))
    assert [row["name"] for row in rows] == [f"'{FORMULA}", "Ann", "Bö"]
    assert "Erledigte Aufgaben" in (tmp_path / "noten-codebook.csv").read_text("utf-8-sig")
    assert len(list(tmp_path.glob("noten*.csv"))) == 9


def test_an_assignment_that_is_named_is_marked_even_if_most_handed_in_another(folder, tmp_path, capsys):
    name, content = (older := assigned(question(), title="Week 0")).as_file()
    (tmp_path / name).write_bytes(content)
    for given in (tmp_path / name, f"https://example.org/mcnb/#{older.code}"):
        assert collect(folder, "--assignment", given) == 0
        assert "1 student\n" in capsys.readouterr().out


def test_a_courses_own_lesson_needs_the_course(tmp_path, capsys):
    from mcnb.course.catalogue import OWN
    from mcnb.course.own.folder import add_course

    (course := tmp_path / "course").mkdir()
    (course / "seven.toml").write_text(QUESTION)
    add_course(course)
    (tmp_path / "ann.txt").write_text(handed_in(assigned(lesson("seven")), "Ann").code)
    OWN.reset()
    assert collect(tmp_path / "ann.txt") == 2
    assert "--course" in capsys.readouterr().err
    assert collect(tmp_path / "ann.txt", "--course", course) == 0


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["missing"], "missing"),
        (["photo.png"], "No hand-in can be marked here. photo.png: There is no hand-in in it."),
        ([".", "--out", "marks.pdf"], ".xlsx or .csv"),
        ([".", "--out", "nowhere/marks.csv"], "nowhere"),
        ([".", "--out", "export.csv"], "would be overwritten"),
        ([".", "--assignment", "zz copy.txt"], "hand-in"),
    ],
)
def test_a_mistake_gives_one_line(folder, hand_ins, monkeypatch, capsys, arguments, words):
    monkeypatch.chdir(folder)
    (folder / "export.csv").write_text(hand_ins[0].code)
    assert collect(*arguments) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert words in line and (folder / "export.csv").read_text() == hand_ins[0].code


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_each_code_in_a_platforms_table_is_found_with_its_line(hand_ins, encoding):
    ann, bo, other = (each.code for each in hand_ins)
    rows = [
        ["Name", "Text"],
        ["Änne", ann],
        ["Bö", f"<p>{html.escape(bo[:99])}</p>"],
        ["Cem", f"Grüße! {other} OK"],
    ]
    csv.writer(table := io.StringIO(), delimiter=";").writerows(rows)
    names = found(table.getvalue().encode(encoding))
    assert (names["f:2"], names["f:4"], len(names)) == ("Ann", FORMULA, 3) and "cut off" in names["f:3"]


def test_a_code_in_a_word_processors_file_is_found(hand_ins):
    runs = "".join(f"<w:r><w:t>{each}</w:t></w:r>" for each in textwrap.wrap(hand_ins[0].code, 9))
    assert found(zipped({"word/document.xml": f"<w:p>{runs}</w:p>"})) == {"f": "Ann"}


def test_a_zip_has_limits_and_its_damage_spoils_no_other_file(hand_ins, monkeypatch):
    code = hand_ins[0].code
    monkeypatch.setattr(finding, "MAX_ZIP", 3 * 2**20)
    monkeypatch.setattr(finding, "MAX_TEXT", 2**20)
    large = zipped({"zeros": bytes(2 * 2**20)})
    names = found(zipped({"1.zip": large, "2.zip": large, "ann.txt": code}))
    assert (
        "1 MB" in names["f/1.zip/zeros"]
        and "more than 3 MB" in names["f/2.zip"]
        and names["f/ann.txt"] == "Ann"
    )
    deep = zipped({"a.zip": zipped({"b.zip": zipped({"c.zip": zipped({"ann.txt": code})})})})
    assert "one inside the other" in found(deep)["f/a.zip/b.zip/c.zip"]
    assert "unusual way" in found(zipped({"ann.txt": code}, zipfile.ZIP_BZIP2))["f/ann.txt"]
    two = zipped({"a.txt": "mcnb 1234", "b.txt": code}, zipfile.ZIP_STORED)
    assert found(two.replace(b"1234", b"4321")) == {"f/a.txt": found(two[:-30])["f"], "f/b.txt": "Ann"}
