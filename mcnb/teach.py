"""All that lessons and labs are written with. See docs/writing-a-lesson.md and docs/writing-a-lab.md."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from mcnb.analysis import statistics
from mcnb.analysis.inequality import gini, hhi, lorenz
from mcnb.analysis.statistics import Estimate
from mcnb.core import typed
from mcnb.core.engine import Engine
from mcnb.core.events import HIDDEN, Event
from mcnb.core.registry import ENGINES
from mcnb.core.scores import win_shares
from mcnb.core.text import Text, joined
from mcnb.course.lessons.steps import (
    Choose,
    EventFilter,
    Lesson,
    Outcome,
    Play,
    Position,
    Predict,
    Reader,
    Reading,
    Value,
    prepare,
    with_untaught_rules,
)
from mcnb.course.lessons.writing import Script, after
from mcnb.course.own.figures import Figure

if TYPE_CHECKING:
    from mcnb.analysis import quick
    from mcnb.analysis.quick import BEGINNER, VETERAN, Moment, QuickBot
    from mcnb.course.labs import (
        FEWEST,
        FEWEST_ALIKE,
        REFERENCE,
        Ballot,
        ClassData,
        ClassTable,
        Control,
        Exercise,
        Exhibit,
        Finding,
        Lab,
        Mark,
        Matrix,
        Measure,
        Observed,
        Payoff,
        Plot,
        Prediction,
        Result,
        Row,
        Run,
        Series,
        Settings,
        Sheet,
        Tone,
        band,
        categories,
        class_result,
        estimated,
        events_of,
        observed,
        series,
        share,
        sharpening,
        tidy,
        verdict,
        with_interval,
        wording,
    )
    from mcnb.course.own.labs import lab
    from mcnb.course.own.lessons import read_lesson

__all__ = [
    "BEGINNER",
    "FEWEST",
    "FEWEST_ALIKE",
    "HIDDEN",
    "REFERENCE",
    "VETERAN",
    "Ballot",
    "Choose",
    "ClassData",
    "ClassTable",
    "Control",
    "Estimate",
    "Event",
    "EventFilter",
    "Exercise",
    "Exhibit",
    "Figure",
    "Finding",
    "Lab",
    "Lesson",
    "Mark",
    "Matrix",
    "Measure",
    "Moment",
    "Observed",
    "Outcome",
    "Payoff",
    "Play",
    "Plot",
    "Position",
    "Predict",
    "Prediction",
    "QuickBot",
    "Reader",
    "Reading",
    "Result",
    "Row",
    "Run",
    "Script",
    "Series",
    "Settings",
    "Sheet",
    "Text",
    "Tone",
    "Value",
    "after",
    "band",
    "categories",
    "class_result",
    "engine",
    "estimated",
    "events_of",
    "gini",
    "hhi",
    "joined",
    "lab",
    "lorenz",
    "observed",
    "prepare",
    "quick",
    "read_lesson",
    "series",
    "share",
    "sharpening",
    "statistics",
    "tidy",
    "verdict",
    "win_shares",
    "with_interval",
    "with_untaught_rules",
    "wording",
]

_OWN = {"lab": "mcnb.course.own.labs", "read_lesson": "mcnb.course.own.lessons"}


def engine(game: str) -> Engine[Any, Any]:
    """The rules of a game, as the bots of `quick` take them. Raises `Error` with the nearest name."""
    found: Engine[Any, Any] = typed.one_of(game, ENGINES)
    return found


def __getattr__(name: str) -> Any:
    """Labs and their bots need NumPy, which is slow to import and of no use to a lesson."""
    if name not in __all__:
        raise AttributeError(f"module 'mcnb.teach' has no attribute {name!r}")
    if name in _OWN:
        return getattr(import_module(_OWN[name]), name)
    bots, labs = import_module("mcnb.analysis.quick"), import_module("mcnb.course.labs")
    return bots if name == "quick" else getattr(labs if name in labs.__all__ else bots, name)


def __dir__() -> list[str]:
    return __all__
