"""The parts of a lab, which `mcnb.teach` makes public."""

from mcnb.course.labs.class_data import ClassData, ClassTable
from mcnb.course.labs.class_report import class_result
from mcnb.course.labs.estimates import band, categories, estimated, events_of, sharpening, with_interval
from mcnb.course.labs.exhibits import (
    REFERENCE,
    Ballot,
    Exhibit,
    Mark,
    Matrix,
    Payoff,
    Plot,
    Series,
    Sheet,
    Tone,
)
from mcnb.course.labs.lab import Control, Lab, Prediction, Result, Row, Run, Settings, tidy
from mcnb.course.labs.measure import FEWEST, FEWEST_ALIKE, Measure, Observed, observed, series, share, verdict
from mcnb.course.labs.words import Exercise, Finding, wording

__all__ = [
    "FEWEST",
    "FEWEST_ALIKE",
    "REFERENCE",
    "Ballot",
    "ClassData",
    "ClassTable",
    "Control",
    "Exercise",
    "Exhibit",
    "Finding",
    "Lab",
    "Mark",
    "Matrix",
    "Measure",
    "Observed",
    "Payoff",
    "Plot",
    "Prediction",
    "Result",
    "Row",
    "Run",
    "Series",
    "Settings",
    "Sheet",
    "Tone",
    "band",
    "categories",
    "class_result",
    "estimated",
    "events_of",
    "observed",
    "series",
    "share",
    "sharpening",
    "tidy",
    "verdict",
    "with_interval",
    "wording",
]
