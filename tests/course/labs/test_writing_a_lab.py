"""The lab that the contributors' guide builds."""

import re
import runpy
from pathlib import Path

from mcnb.course.labs.lab import Experiment
from tests.course.labs.test_every_lab import read

GUIDE = Path(__file__).parents[3] / "docs" / "built-in-course.md"


def test_the_guides_lab_settles_its_prediction(tmp_path):
    blocks = dict(re.findall(r"```(\w+)\n(.*?)```", GUIDE.read_text(encoding="utf-8"), re.DOTALL))
    (tmp_path / "lab.py").write_text(blocks["python"], encoding="utf-8")
    (tmp_path / "texts.toml").write_text(blocks["toml"], encoding="utf-8")
    lab = runpy.run_path(str(tmp_path / "lab.py"))["LAB"]

    experiment = Experiment(lab, lab.prediction.settings)
    assert len(experiment.result.rows) == 5
    experiment.run()
    result = experiment.result
    assert len(result.rows) == 60 and result.answer == "helps"
    assert str(result.findings[0].text).startswith("The gift brings +") and all(read(result.exhibits))
    assert str(lab.exercises()[0].answer) == "5 points."
