"""The lessons' wording."""

from pathlib import Path
from typing import TypedDict

from mcnb.core.text import Catalog, Text
from mcnb.course.lessons.steps import Lesson, Step

say = Catalog(*sorted(Path(__file__).with_name("texts").glob("*.toml")))

MILLIONS, POINTS = say("unit.millions"), say("unit.points")


class Wording(TypedDict):
    text: Text
    question: Text
    hint: Text


def wording(step: str) -> Wording:
    return {"text": say(f"{step}.text"), "question": say(f"{step}.question"), "hint": say(f"{step}.hint")}


def lesson(name: str, *steps: Step) -> Lesson:
    return Lesson(name, say(f"{name}.title"), say(f"{name}.about"), steps)
