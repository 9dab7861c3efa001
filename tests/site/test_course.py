"""A site is public, so it gets no more of a course's folder than the course is made of."""

import shutil
import sys
from pathlib import Path

from mcnb.site.course import course_files

EXAMPLE = Path(__file__).parents[2] / "examples/course"


def test_only_the_files_that_loading_a_course_reads_are_taken(tmp_path):
    (tmp_path / "positions").mkdir()
    (tmp_path / "site_tools").mkdir()
    shutil.copy(EXAMPLE / "market.toml", tmp_path / "positions")
    lesson = (EXAMPLE / "margins.toml").read_text(encoding="utf-8")
    texts = {
        "margins.toml": lesson.replace("market.toml", "positions/market.toml"),
        "lab.py": "import pathlib, site_tools\npathlib.Path(__file__).with_name('data.csv').read_text()",
        "site_tools/__init__.py": "",
        "data.csv": "1",
    }
    private = {"marks.csv": "Ann,1", "positions/exam.toml": "", "_draft.py": ""}
    for name, text in (texts | private).items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    for _ in range(2):  # the command has loaded it once before
        assert course_files(tmp_path).keys() == {*texts, "positions/market.toml"}
    del sys.modules["site_tools"]
