"""What a student hands in: the assignment, a name, and answers and moves. It holds no score."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from mcnb.core import links
from mcnb.core.errors import Error
from mcnb.core.formats import Data, checking, require
from mcnb.homework import assignment, say
from mcnb.homework.assignment import Assignment, code_file, name_key, one_line

KIND = links.Kind("hand-in", links.PLAIN._replace(max_bytes=512 * 1024))

Try = tuple[str, str]  # an action and its value


class Answer(NamedTuple):
    """All that was done at one step, in order. `check` names the table, or for a game the release."""

    check: str = ""
    tries: tuple[Try, ...] = ()

    def carries_on(self, earlier: Answer) -> bool:
        return self.tries[: len(earlier.tries)] == earlier.tries


Answers = Mapping[str, Answer]  # by `part`


def part(task: int, step: int = 0) -> str:
    """Such as "2.1" for the second task's first step."""
    return f"{task + 1}.{step + 1}"


@dataclass(frozen=True, eq=False)
class HandIn:
    assignment: Assignment
    name: str
    answers: Answers

    @classmethod
    def read(cls, data: Data) -> HandIn:
        """From its data in today's format."""
        with checking():
            name, answers, task_data = (
                checked_name(data["name"]),
                read_answers(data),
                dict(data["assignment"]),
            )
        return cls(Assignment.read(assignment.KIND.format.upgrade(task_data)), name, answers)

    @cached_property
    def code(self) -> str:
        data = {"assignment": self.assignment.data, "name": self.name, **answers_data(self.answers)}
        return links.pack(KIND, data)

    def as_file(self) -> tuple[str, bytes]:
        return code_file([self.name, self.assignment.title], self.code)

    def answer(self, task: int, step: int = 0) -> Answer:
        return self.answers.get(part(task, step), Answer())

    def carries_on(self, earlier: HandIn) -> bool:
        """Whether it has all that `earlier` has."""
        return all(self.answers.get(key, Answer()).carries_on(each) for key, each in earlier.answers.items())


def checked_name(typed: str) -> str:
    """Raises `Error` if it is no name."""
    if not any(map(str.isalnum, name_key(name := one_line(typed)))):
        raise Error(say("no-name"))
    return name


def answers_data(answers: Answers) -> Data:
    return {"answers": {key: each._asdict() for key, each in sorted(answers.items())}}


def read_answers(data: Data) -> dict[str, Answer]:
    """Inside `checking`."""
    answers = {
        key: Answer(each["check"], tuple((act, value) for act, value in each["tries"]))
        for key, each in data["answers"].items()
    }
    require(all(isinstance(each.check, str) for each in answers.values()))
    require(all(isinstance(word, str) for each in answers.values() for one in each.tries for word in one))
    return answers


def guess_in(answer: Answer) -> str:
    """The last prediction before the experiment was looked at."""
    guess = ""
    for act, value in answer.tries:
        if act != "guess":
            break
        guess = value
    return guess
