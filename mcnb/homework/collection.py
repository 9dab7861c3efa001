"""A class's hand-ins: which of them count, their marks, and what they show together."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import count
from typing import TYPE_CHECKING, NamedTuple

from mcnb.analysis.indicators import Readings, indicators, simulated
from mcnb.analysis.job import Job
from mcnb.core.errors import Error, quoted
from mcnb.core.text import Text
from mcnb.homework import say
from mcnb.homework.assignment import Assignment, name_key
from mcnb.homework.finding import Find
from mcnb.homework.hand_in import HandIn
from mcnb.homework.marking import Mark, Marker, Played
from mcnb.homework.tasks import Match, Prediction, Steps

if TYPE_CHECKING:  # NumPy is slow to import
    from mcnb.analysis.debrief import Comparison, Samples

GAMES = 400  # that are simulated for the debrief

_GAMES_A_STEP = 2
_LAB_WEIGHT = 100  # in the progress, where a hand-in's task and a simulated game are 1


class Student(NamedTuple):
    number: int  # in the order of the names
    name: str
    place: str
    marks: Sequence[Mark]

    @property
    def done(self) -> int:
        return sum(mark.state == "done" for mark in self.marks)

    @property
    def right(self) -> int:
        return sum(mark.right for mark in self.marks)

    @property
    def played(self) -> Played | None:
        return next((mark.played for mark in self.marks if mark.played), None)


class LeftOut(NamedTuple):
    place: str
    cause: Text


class Missed(NamedTuple):
    """The first answers that depended on a rule, the wrong ones among them, and who gave those."""

    rule: str
    answers: int
    wrong: int
    students: int


def assignments_in(finds: Sequence[Find]) -> list[Assignment]:
    """The one with the most students first. Between equals, one that lies there by itself comes first."""
    known, alone, names = dict[str, Assignment](), set(), set()
    for _, found in finds:
        if isinstance(found, HandIn):
            known.setdefault(found.assignment.key, found.assignment)
            names.add((found.assignment.key, name_key(found.name)))
        elif isinstance(found, Assignment):
            known.setdefault(found.key, found)
            alone.add(found.key)
    students = Counter(key for key, _ in names)
    return sorted(known.values(), key=lambda each: (-students[each.key], each.key not in alone))


class Collection(Job):
    """It marks the hand-ins, then settles the predictions, then simulates games to compare with.

    Making one raises `Error` if this kit lacks a task.
    """

    def __init__(self, assignment: Assignment, finds: Sequence[Find] = ()) -> None:
        self.assignment, self._marker = assignment, Marker(assignment)
        self.borne_out: dict[int, str | None] = {}  # by task: the option, or None if none is clear
        self.failure: Text | None = None  # of the simulation
        self._marks: dict[HandIn, list[Mark]] = {}
        self._simulated: list[Readings] = []
        self._lab_progress = 0.0
        self.take(finds)

    def take(self, finds: Sequence[Find]) -> None:
        """In place of the earlier ones. What has been worked out is kept."""
        self._counted, self.left_out = _sorted_out(self.assignment, finds)
        self._work, self._is_done = self._working(), False

    # Working

    @property
    def progress(self) -> float:
        if self._is_done:
            return 1
        tasks = self.assignment.tasks
        labs = sum(isinstance(task, Prediction) for task in tasks)
        whole = len(self._counted) * len(tasks) + _LAB_WEIGHT * labs + GAMES * bool(self.assignment.match)
        marked = len(tasks) * sum(hand_in in self._marks for _, hand_in in self._counted)
        done = marked + _LAB_WEIGHT * (len(self.borne_out) + self._lab_progress) + len(self._simulated)
        return min(done / max(whole, 1), 0.99)

    def step(self) -> None:
        self._is_done = next(self._work, True) is True

    def _working(self) -> Iterator[None]:
        for hand_in in [hand_in for _, hand_in in self._counted if hand_in not in self._marks]:
            marks = []
            for mark in self._marker.marks(hand_in):
                marks.append(mark)
                yield
            self._marks[hand_in] = marks
        for index, task in enumerate(self.assignment.tasks):
            if isinstance(task, Prediction) and index not in self.borne_out and self.guesses(index):
                yield from self._settling(index, task)
        if (match := self.assignment.match) and self._games():
            yield from self._simulating(match)

    def _settling(self, index: int, task: Prediction) -> Iterator[None]:
        from mcnb.course.labs.memory import Remembered

        trial = Remembered(task.lab, task.lab.trial_settings(task.lab.first_seed))
        while not trial.is_done:
            self._lab_progress = trial.progress
            yield
            trial.step()
        self.borne_out[index], self._lab_progress = trial.result.answer, 0

    def _simulating(self, match: Match) -> Iterator[None]:
        try:
            for seed in count(len(self._simulated), _GAMES_A_STEP):
                if seed >= GAMES:
                    return
                self._simulated += simulated(match.start, match.rules, _GAMES_A_STEP, seed)
                yield
        except Error as error:  # an own rule's fault
            self.failure = error.message

    # Results

    @property
    def is_marked(self) -> bool:
        return all(hand_in in self._marks for _, hand_in in self._counted)

    @property
    def students(self) -> list[Student]:
        """Those who have been marked."""
        return [
            Student(number, hand_in.name, place, self._marks[hand_in])
            for number, (place, hand_in) in enumerate(self._counted, start=1)
            if hand_in in self._marks
        ]

    @property
    def steps(self) -> int:
        """That can be answered rightly."""
        return sum(task.size for task in self.assignment.tasks if isinstance(task, Steps))

    def remarks(self) -> list[tuple[Student, Text, Text]]:
        """Each with the title of its task."""
        return [
            (student, title, mark.remark)
            for student in self.students
            for title, mark in zip(self.assignment.titles, student.marks, strict=True)
            if mark.remark
        ]

    def missed(self) -> list[Missed]:
        """Every rule that was asked about, with the one first that most students missed."""
        answers, wrong, students = Counter[str](), Counter[str](), Counter[str]()
        for student in self.students:
            steps = [step for mark in student.marks for step in mark.steps]
            own = [rule for step in steps if step.result != "right" for rule in step.rules]
            answers.update(rule for step in steps for rule in step.rules)
            wrong.update(own)
            students.update(set(own))
        found = [Missed(rule, asked, wrong[rule], students[rule]) for rule, asked in answers.items()]
        return sorted(found, key=lambda each: (-each.students, -each.wrong / each.answers, each.rule))

    def guesses(self, task: int) -> Counter[str]:
        return Counter(guess for student in self.students if (guess := student.marks[task].guess))

    def _games(self) -> dict[int, Played]:
        """Those that have a whole round, by their student's number."""
        return {each.number: each.played for each in self.students if each.played and each.played.readings}

    @property
    def rounds(self) -> list[int]:
        """That can be compared; none before the games are simulated."""
        reached = {round for played in self._games().values() for round in played.readings}
        return sorted(reached & set(self._samples)) if len(self._simulated) >= GAMES else []

    @cached_property
    def _samples(self) -> Samples:
        from mcnb.analysis.debrief import samples_of

        return samples_of(self._simulated)

    def comparisons(self, round: int) -> list[Comparison]:
        """At the end of one of the `rounds`, for the games that have got so far."""
        from mcnb.analysis.debrief import Comparison, Group, reading_after

        assert self.assignment.match
        there = {
            number: reading
            for number, played in self._games().items()
            if (reading := reading_after(played.readings, round, is_over=not played.state.agenda))
        }
        return [
            Comparison(each, [Group(tables, self._samples[round][each.key])])
            for each in indicators(self.assignment.match.engine)
            for tables in [{number: reading[each.key] for number, reading in there.items()}]
        ]


def _sorted_out(
    assignment: Assignment, finds: Sequence[Find]
) -> tuple[list[tuple[str, HandIn]], list[LeftOut]]:
    """Of a name's hand-ins, the one counts in which the most was done."""
    by_name, left_out = dict[str, list[tuple[str, HandIn]]](), []
    for place, found in finds:
        if isinstance(found, Text):
            left_out.append(LeftOut(place, found))
        elif isinstance(found, Assignment):
            cause = say("no-hand-in", title=quoted(found.label))
            left_out.append(LeftOut(place, cause))
        elif found.assignment.key != assignment.key:
            cause = say("other-assignment", name=quoted(found.name), title=quoted(found.assignment.label))
            left_out.append(LeftOut(place, cause))
        else:
            by_name.setdefault(name_key(found.name), []).append((place, found))
    counted = []
    for _, versions in sorted(by_name.items()):
        (place, fullest), *others = sorted(versions, key=lambda each: (*_lack(each[1]), each[0]))
        counted.append((place, fullest))
        for its_place, other in others:
            kind = (
                "different"
                if not fullest.carries_on(other)
                else "copy"
                if other.carries_on(fullest)
                else "earlier"
            )
            left_out.append(LeftOut(its_place, say(f"twice.{kind}", name=quoted(other.name), place=place)))
    return counted, sorted(left_out, key=lambda each: each.place)


def _lack(hand_in: HandIn) -> tuple[int, int]:
    return -len(hand_in.answers), -sum(len(each.tries) for each in hand_in.answers.values())
