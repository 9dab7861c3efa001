"""Short ways to write a lesson."""

from collections.abc import Mapping
from typing import TypedDict

from mcnb.core.text import Catalog, Text
from mcnb.course.lessons.steps import Lesson, Position, Reading, Step, Value


class Wording(TypedDict):
    text: Text
    question: Text
    hint: Text


class Script(Catalog):
    """It has a title and an `about` for each lesson, and a text, a question and a hint for each step."""

    def wording(self, step: str) -> Wording:
        return {
            "text": self(f"{step}.text"),
            "question": self(f"{step}.question"),
            "hint": self(f"{step}.hint"),
        }

    def lesson(self, name: str, *steps: Step) -> Lesson:
        return Lesson(name, self(f"{name}.title"), self(f"{name}.about"), steps)

    def reading(self, topic: str, value: int, slips: Mapping[str, int], /, **values: object) -> Reading:
        """The text `topic` for the right number, and `topic.SLIP` for each likely wrong one."""
        wrong: dict[Value, Text] = {
            number: self(f"{topic}.{slip}", **values) for slip, number in slips.items() if number != value
        }
        return Reading(value, self(topic, value=value, **values), wrong)


def after(position: Position, *moves: str) -> Position:
    return {**position, "moves": (*position.get("moves", ()), *moves)}
