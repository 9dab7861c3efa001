"""A course's folder: on the dashboard, in kernels, in a class and in its workers."""

import asyncio
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from playwright.sync_api import expect

import mcnb
from mcnb.classroom import handover
from mcnb.classroom.background import Background
from mcnb.classroom.questions import verdict
from mcnb.cli import main
from mcnb.core.own_rules import reading
from mcnb.course.lessons.runner import Attempt
from mcnb.course.own.folder import add_course
from tests.classroom.rooms import Site, csv_sheets
from tests.harness import serve
from tests.ui.desk import Desk

EXAMPLE = Path(__file__).parents[2] / "examples" / "course"
RULED_LAB = """
import mcnb
from levy import Levy

def counted(data):
    return f"Tables played: {len(data.tables)}."

@mcnb.teach.lab(predict="Is any levy paid?", answers=["Yes", "No"], from_class=counted)
def levied(jobs=1):
    rules = {"levy": Levy(50)} if jobs > 1 else {"levy": 50}
    bots = ["random"] * 3
    ledger = mcnb.simulate("million-club", bots, games=2, seed=1, jobs=jobs, rules=rules, table="ledger")
    return mcnb.teach.Result(findings=["Done."], answer="Yes" if "levy" in set(ledger["source"]) else "No")
"""


@pytest.fixture
def course(tmp_path, monkeypatch):
    """Makes a copy of the example with further files."""
    monkeypatch.setattr(reading, "REGISTERED", {})

    def make(**files):
        folder = Path(shutil.copytree(EXAMPLE, tmp_path / "Kurs {für} 7’b"))
        for name, text in files.items():
            (folder / ".".join(name.rsplit("_", 1))).write_text(text, encoding="utf-8")
        return folder

    return make


def test_the_example_adds_its_lessons_its_lab_and_its_rule(course):
    own = add_course(folder := course())
    assert (
        not own.problems and list(own.lessons) == ["margins", "sharing"] and list(own.labs) == ["head-start"]
    )
    assert {"lesson/margins", "lab/head-start"} <= set(Desk().act("course", "").page.values("course"))
    # Ann gains 5 M, and 40% of that go to Cy, who has the least.
    assert Attempt(own.lessons["sharing"].steps[0]).solution[1].value == -2
    assert list(mcnb.experiment("head-start", games=2).table["gift"]) == [2, 4, 6, 8]
    assert "levy" not in sys.modules and str(folder) not in sys.path and not (folder / "__pycache__").exists()


def test_a_mistake_names_its_place_on_the_terminal_and_the_page_and_the_others_load(
    course, capsys, monkeypatch
):
    folder = course(
        a_py="x = 1\ny = x +\n",
        b_py="import sys\n\nsys.exit(3)\n",
        c_py="import mcnb\n\n@mcnb.teach.lab\ndef bad(n): ...\n",
        d_py="import mcnb\n\nclass Typo(mcnb.Rule):\n    def round_ends(self, table): ...\n",
        e_toml='position = "market.toml"\n[[steps]]\nquestion = "?"\nask = "number"\nmeasure = "csah"\n',
        f_toml="title = Oops\n",
        twin_py="import mcnb\n\n@mcnb.teach.lab\ndef head_start(): ...\n",
        statistics_py="import statistics\n\nassert statistics.mean([1, 3]) == 2\n",
        _draft_py="1 / 0",
    )
    monkeypatch.setattr("mcnb.serve.dashboard.serve", lambda **options: None)
    assert main(["--course", str(folder)]) == 0
    lines, text = capsys.readouterr().err.splitlines(), Desk().act("course", "").page.text
    beginnings = [
        "a.py, line 2: SyntaxError",
        "b.py, line 3: SystemExit",
        "c.py, line 3: bad: n: A control needs a default",
        "d.py: ",
        'twin.py: The name "head-start" is taken already, in head_start.py',
        "e.toml: step 1: measure: ",
        "f.toml: ",
    ]
    for line, beginning in zip(lines, beginnings, strict=True):
        assert line.startswith(f"mcnb: {beginning}") and f"Left out: {beginning}" in text
    assert "Who earns on the Exchange?" in text and "Head start" in text

    assert main(["class", "--course", str(folder / "lost")]) == 2
    assert capsys.readouterr().err.startswith(f"mcnb: {folder / 'lost'}: ")


def test_a_lesson_file_runs_no_python_beside_it(course):
    folder = course(trap_py="open(__file__ + '.ran', 'w').close()")
    mcnb.Lesson(folder / "margins.toml").close()
    with pytest.raises(mcnb.Error, match="levy"):
        mcnb.Lesson(folder / "sharing.toml")
    assert not (folder / "trap.py.ran").exists()


def test_its_rule_works_in_a_simulations_workers_and_in_those_of_a_class(course):
    assert not add_course(course(levied_py=RULED_LAB)).problems
    assert mcnb.experiment("levied", jobs=2).result.answer == "yes"

    async def judged():
        done = asyncio.Event()
        background = Background(done.set)
        try:
            background.result(verdict, "lab", "levied")
            await done.wait()
            return background.result(verdict, "lab", "levied")
        finally:
            background.close()

    with ThreadPoolExecutor(1) as thread:  # the browser's tests leave a loop running in this one
        assert thread.submit(asyncio.run, judged()).result().options["yes"].is_best


def test_a_class_takes_its_lessons_asks_its_labs_and_plays_its_rule(course):
    primer = 'primer = true\ntitle = "Begin here"\nposition = "market.toml"\n'
    step = '[[steps]]\nquestion = "Price?"\nask = "number"\nmeasure = "factories"\n'
    own = add_course(course(start_toml=primer + step, levied_py=RULED_LAB))
    site = Site().open(size=2, rounds=1, treatments=[{"levy": {"percent": 50}}])
    phone = site.join("Ann", "Ben")
    assert "You’re ready" in phone.act("answer", answer="9").page.text and phone.app.member.student.is_ready
    phone.click("Next: Who earns on the Exchange\\?").act("answer", "factories_margin-0").act("next")
    assert "What does the Exchange pay her?" in site.phone(site.keys["Ben"], **phone.app.address).page.text

    assert {"head-start", "levied"} <= set(site.teacher.act("page", "ask").page.values("ask-lab"))
    site.teacher.act("ask-lab", "levied")
    assert "Is any levy paid?" in phone.page.text
    site.room.answer(phone.app.member.student, site.room.turn_of_question(site.room.question), "yes")
    site.room.move_question_on("closed")
    site.teacher.act("page", "tables").act("start")
    site.finish()
    assert site.room.tables[0].game.state.rules.own["levy"].percent == 50
    assert "/?course=lab%2Fhead-start" in site.teacher.act("page", "debrief").act("dialog", "data").page.html

    handover.for_labs(site.room)
    assert "Tables played: 1." in Desk().act("course", f"lab/levied/class={site.room.id}").page.text

    own.reset()  # the answers outlive the lab
    site.restart()
    assert csv_sheets(site.teacher.download("csv"))["answers"][0]["answer"] == "yes"
    site.server.close()


def test_the_dashboards_kernel_has_the_course_and_what_if_downloads_a_question(course, page, home):
    with serve("--course", course(), home=home) as server:
        page.goto(f"{server.url}&course=lesson/sharing")
        page.get_by_label("Your answer").fill("-2")
        page.get_by_role("button", name="Check").click()
        expect(page.locator(".verdict.right")).to_contain_text("Income (Levy): −2")

        for name in ("What if", "Save", "Make a question of this"):
            page.get_by_role("button", name=name).first.click()
        with page.expect_download() as download:
            page.get_by_role("button", name="Download and try it").click()
        assert download.value.suggested_filename == "yellow-in-round-1.toml"
        expect(page.locator("p.question")).to_have_text("You are Yellow. What is your best move?")
