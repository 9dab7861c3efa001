"""What a lab shows, as data. `mcnb.ui.course` draws it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from mcnb.core.text import Text


@dataclass(frozen=True)
class Series:
    name: Text
    x: Sequence[float] | Sequence[Text]  # numbers, or the names of categories
    y: Sequence[float]
    low: Sequence[float] = ()  # the 95% interval, if the values are estimates
    high: Sequence[float] = ()
    tone: str = ""  # a type of industry, for its colour and symbol; "reference" for a yardstick


class Mark(NamedTuple):
    """A labelled line across a plot."""

    axis: Literal["x", "y"]
    at: float
    label: Text


@dataclass(frozen=True)
class Plot:
    kind: Literal["lines", "bars", "dots"]
    title: Text
    x_title: Text | None
    y_title: Text
    series: Sequence[Series]
    marks: Sequence[Mark] = ()
    percent: tuple[Literal["x", "y"], ...] = ()  # the axes whose values are shares from 0 to 1
    y_span: tuple[float, float] | None = None  # what the axis covers at least, so that plots can be compared


class Payoff(NamedTuple):
    """One cell of a matrix. Each pair is the row player's, then the column player's."""

    points: tuple[float, float]
    is_best_reply: tuple[bool, bool]


@dataclass(frozen=True)
class Matrix:
    """A game of two players. A cell in which both reply best is an equilibrium."""

    title: Text
    players: tuple[Text, Text]
    rows: Sequence[Text]
    columns: Sequence[Text]
    payoffs: Sequence[Sequence[Payoff]]


class Ballot(NamedTuple):
    """Lets the class say yes or no to each row of a sheet. A vote is kept under its row's key."""

    heading: Text
    yes: Text
    no: Text
    keys: Sequence[str]


@dataclass(frozen=True)
class Sheet:
    """A small table to read."""

    title: Text
    columns: Sequence[Text]
    rows: Sequence[Sequence[Text | int]]
    ballot: Ballot | None = None


Exhibit = Plot | Matrix | Sheet
