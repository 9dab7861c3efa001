"""The lessons as the game's board draws them."""

import pytest

from mcnb.games.imperial.lessons import CORE, EXTRA
from tests.course.imperial.lessons.answers import ANSWERS
from tests.course.lessons.learner import right_acts
from tests.ui.desk import Desk


@pytest.mark.parametrize("lesson", [*CORE, *EXTRA], ids=lambda lesson: lesson.name)
def test_each_step_is_drawn_with_its_marks_and_its_right_move_on_offer(lesson):
    desk = Desk(lang="de").act("course", f"lesson/{lesson.name}")
    for step, answer in zip(lesson.steps, ANSWERS[lesson.name], strict=True):
        page = desk.page
        assert step.question.text("de") in page.text
        assert any({"mark", "marked"} & set(each.get("class", "").split()) for each in page.elements)
        for act, value in right_acts(answer):
            if value.startswith("import fleet"):
                desk.act("select", "fleet")
            assert act != "move" or value in desk.page.values("move")
            desk.act(act, value)
        assert "verdict right" in desk.page.html
        desk.act("next")


def test_the_rivals_scores_stay_hidden_until_the_winner_is_named():
    desk = Desk().act("course", "lesson/imperial-investor/4").act("answer", "45")
    assert "| 40 |" not in desk.page.text
    assert "| 40 |" in desk.act("next").act("answer", "0").page.text
