"""A question to the whole class: a position, or a lab's prediction."""

from collections import Counter
from functools import cached_property
from typing import Any, Literal, NamedTuple

from mcnb.analysis.advisor import advise
from mcnb.classroom import copies, say
from mcnb.classroom.roster import Roster, Student
from mcnb.classroom.store import Store
from mcnb.core import typed
from mcnb.core.errors import Error
from mcnb.core.game import Game, View
from mcnb.core.text import Text, as_text
from mcnb.course import catalogue
from mcnb.course.labs.exhibits import Exhibit
from mcnb.course.labs.lab import Experiment
from mcnb.ui.boards import board_of
from mcnb.ui.history import History, MaskedStep
from mcnb.ui.what_if.advice.words import chance_of, labelled, title_of

Kind = Literal["position", "lab"]
Stage = Literal["open", "revealed", "closed"]

_PLAYOUTS = 4000


class Question:
    """The `subject` is a save, or the name of a lab."""

    def __init__(self, store: Store, roster: Roster, row: Any) -> None:
        self._roster = roster
        self._store, self.number, self.subject = store, int(row["number"]), str(row["subject"])
        self.kind: Kind = row["kind"]
        self.stage: Stage = row["stage"]
        answers = store.rows("answers", question=self.number)
        self.answers: dict[int, str] = {each["student"]: each["answer"] for each in answers}
        self.verdict: Verdict | None = None  # once it has been worked out
        self.playout: Playout | None = None
        self._is_lost = self.kind == "lab" and self.subject not in catalogue.lab_games()
        if self._is_lost:  # with the course that had its lab; the answers can still be exported
            self.stage, self.verdict = "closed", Verdict({}, [])

    @cached_property
    def game(self) -> Game:
        return copies.opened(self.subject)

    @cached_property
    def view(self) -> View:
        return self.game.view()

    @cached_property
    def masked_steps(self) -> list[MaskedStep]:
        return History(self.game).masked_steps(self.view.seat)

    @cached_property
    def text(self) -> Text:
        if self.kind == "lab":
            return as_text(self.subject) if self._is_lost else catalogue.lab(self.subject).say("predict")
        view = self.view
        title, name = board_of(view.engine.name).decision_title(view), view.spoken_names[view.seat or 0]
        round, rounds = max(view.state.round, 1), view.engine.rounds(view.state.rules)
        key = "ask.position" if rounds else "ask.position.open-ended"
        return say(key, name=name, round=round, rounds=rounds, what=title)

    @cached_property
    def options(self) -> dict[str, Text]:
        if self.kind == "position":
            return {move: title_of(self.view, move) for move in self.view.moves}
        if self._is_lost:
            return {}
        lab = catalogue.lab(self.subject)
        return {option: lab.say(f"predict.{option}") for option in lab.prediction.options}

    @property
    def tally(self) -> Counter[str]:
        return Counter(answer for student, answer in self.answers.items() if self._roster.get(student))

    def answer(self, student: Student, answer: str) -> None:
        """An answer can be changed until the question is revealed."""
        if self.stage != "open":
            raise Error(say("ask.too-late"))
        answer, where = (
            typed.one_of(answer, list(self.options)),
            {"question": self.number, "student": student.id},
        )
        if student.id in self.answers:
            self._store.change("answers", where, answer=answer)
        else:
            self._store.add("answers", **where, answer=answer)
        self.answers[student.id] = answer

    def move_on(self, stage: Stage) -> None:
        self._store.change("questions", {"number": self.number}, stage=stage)
        self.stage, self.playout = stage, None


class Judged(NamedTuple):
    """One option, as the advisor or the experiment sees it."""

    is_best: bool
    chance: Text | None = None
    why: Text | None = None
    continuation: str = ""  # a save


class Verdict(NamedTuple):
    options: dict[str, Judged]  # best first
    notes: list[Text]
    exhibit: Exhibit | None = None


def verdict(kind: Kind, subject: str) -> Verdict:
    """Takes some seconds, and is the same each time."""
    if kind == "lab":
        lab = catalogue.lab(subject)
        try:
            result = Experiment(lab, lab.prediction.settings).finish()
        except Error as error:  # a course's own lab
            return Verdict({option: Judged(False) for option in lab.prediction.options}, [error.message])
        options = {option: Judged(option == result.answer) for option in lab.prediction.options}
        return Verdict(
            options, [each.text for each in result.findings[:2]], next(iter(result.exhibits), None)
        )
    advice = advise(copies.opened(subject).view(), playouts=_PLAYOUTS, seed=1)
    options = {
        each.move: Judged(each.is_best, chance_of(each), each.why, copies.nameless_save(each.continuation()))
        for each in advice.moves
    }
    caution = [labelled(advice.caution, board_of(advice.view.engine.name))] if advice.caution else []
    return Verdict(options, [*caution, advice.assumes])


class Playout:
    """A typical way on from an answer, event by event, as the asked seat would see it."""

    def __init__(self, question: Question, move: str, continuation: str) -> None:
        self.move, past = move, question.masked_steps
        masked_steps = History(copies.opened(continuation), past).masked_steps(question.view.seat)
        self.masked_steps, self.first = masked_steps, min(len(past) + 1, len(masked_steps) - 1)
        self.cursor = self.first

    def step(self, by: int) -> None:
        self.cursor = max(self.first, min(self.cursor + by, len(self.masked_steps) - 1))
