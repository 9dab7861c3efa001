"""How one step leads to the next."""

import pytest

from mcnb.course.lessons.runner import Run
from mcnb.games.million_club.lessons import CORE
from tests.course.lessons.learner import right_acts
from tests.course.million_club.lessons.answers import ANSWERS

JUMPS = {
    "first-round": ["later", "later", None, "later", None],
    "industries": [None, None, "new"],
    "exchange": ["new"] * 4,
    "drafts": [None, None, "later"],
    "lobby": ["new"] * 4,
    "scoring": [*[None] * 6, "new"],
}


@pytest.mark.parametrize("lesson", CORE, ids=lambda lesson: lesson.name)
def test_a_core_lesson_goes_on_from_the_learners_move_or_lays_a_new_table(lesson):
    run = Run(lesson)
    for answer, jump in zip(ANSWERS[lesson.name], JUMPS[lesson.name], strict=False):
        assert jump == "new" or not isinstance(answer, set) or len(answer) == 1
        for act in (*right_acts(answer), ("next",)):
            run.act(*act)
        assert run.jump == jump
