"""The progress file: what it holds, and that nothing in it is lost."""

import json
import shutil
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import pytest

from mcnb.core import storage
from mcnb.course.progress import Progress, Tally

SAMPLE = Path(__file__).with_name("samples") / "progress-format-1.json"


def changed(**tables):
    return json.dumps(json.loads(SAMPLE.read_text()) | tables).encode()


def test_format_1_still_opens_and_is_added_to(home):
    shutil.copy(SAMPLE, home / "progress.json")
    Progress().count(["MC-7.2"], is_right=True)
    progress = Progress()
    assert progress.is_done("first-round") and not progress.is_done("exchange")
    assert (progress.step("exchange"), progress.step("scoring")) == (3, 0)
    assert progress.tallies == {"MC-3.3": Tally(1, 0, 1), "MC-7.2": Tally(3, 1, 1)}
    assert progress.note("anything") == {"moves": ["pass"]}
    assert progress.problem is None
    assert {file.name for file in home.iterdir()} <= {"progress.json", "progress.lock"}


def test_a_lesson_taken_again_stays_done():
    progress = Progress()
    progress.reach("exchange", 4)
    progress.finish("exchange")
    assert progress.step("exchange") == 0
    progress.reach("exchange", 1)
    assert progress.is_done("exchange") and progress.step("exchange") == 1


def test_a_wrong_answer_ends_a_streak():
    for is_right in (True, True, False, True):
        Progress().count(["MC-4.1"], is_right=is_right)
    assert Progress().tallies == {"MC-4.1": Tally(right=3, wrong=1, streak=1)}


def test_two_tabs_keep_each_others_work():
    first, second = Progress(), Progress()
    first.finish("drafts")
    second.reach("lobby", 2)
    first.keep("game", [1])
    assert second.is_done("drafts") and first.step("lobby") == 2 and second.note("game") == [1]


def answer_rightly():
    Progress().count(["MC-7.2"], is_right=True)


def test_two_kernels_that_write_at_once_lose_no_answer():
    with ProcessPoolExecutor(2, mp_context=get_context("spawn")) as kernels:
        for job in [kernels.submit(answer_rightly) for _ in range(60)]:
            job.result()
    assert Progress().tallies["MC-7.2"].right == 60


def test_the_lock_file_of_a_kernel_that_died_is_no_obstacle(home):
    (home / "progress.lock").touch()
    Progress().finish("drafts")
    assert json.loads((home / "progress.json").read_text())["lessons"]["drafts"]["done"]


def test_nothing_is_written_while_another_tab_has_the_lock_and_nothing_is_lost(home):
    with storage.using(storage.FolderStorage(home, patience=0)) as kept:
        with kept.lock("progress.json"):
            Progress().finish("drafts")
            assert not kept.exists("progress.json")
            assert "another page or program" in str(Progress().problem)
        Progress().finish("lobby")
    assert Progress().is_done("drafts") and Progress().is_done("lobby")


UNUSABLE = {
    "empty": (b"", "damaged"),
    "cut off": (SAMPLE.read_bytes()[:90], "damaged"),
    "binary": (b"\xff\xfe\xfa", "damaged"),
    "a list": (b"[1]", "damaged"),
    "deep": (b"[" * 100_000, "damaged"),
    "no tables": (b'{"format": 1}', "damaged"),
    "wrong table": (changed(lessons=[]), "damaged"),
    "wrong step": (changed(lessons={"exchange": {"done": False, "step": "3"}}), "damaged"),
    "negative": (changed(rules={"MC-7.2": {"right": -1, "wrong": 0, "streak": 0}}), "damaged"),
    "newer": (changed(format=2), "format 2, from a newer mcnb"),
    "huge": (b" " * 2_000_000, "too large"),
}


@pytest.mark.parametrize(("content", "cause"), UNUSABLE.values(), ids=UNUSABLE)
def test_an_unusable_file_is_reported_and_never_overwritten(home, content, cause):
    file = home / "progress.json"
    file.write_bytes(content)
    Progress().finish("drafts")
    assert file.read_bytes() == content
    assert Progress().is_done("drafts")
    assert cause in str(Progress().problem) and str(file) in Progress().problem.text("de")


def test_what_could_not_be_written_is_kept_and_saved_later(home, monkeypatch):
    (home / "in the way").touch()
    monkeypatch.setenv("MCNB_HOME", str(home / "in the way" / "mcnb"))
    Progress().finish("drafts")
    assert Progress().is_done("drafts")
    assert "can’t be saved in" in str(Progress().problem)

    (home / "in the way").unlink()
    Progress().finish("lobby")
    assert Progress().problem is None
    assert list(json.loads((home / "in the way/mcnb/progress.json").read_text())["lessons"]) == [
        "drafts",
        "lobby",
    ]


def test_a_note_that_would_make_the_file_unreadable_is_not_written():
    Progress().finish("drafts")
    Progress().keep("long", "x" * 2_000_000)
    assert "is full" in str(Progress().problem)
    Progress().keep("long", "x")
    assert Progress().problem is None and Progress().is_done("drafts")
