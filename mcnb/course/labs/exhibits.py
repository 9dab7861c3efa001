"""What a lab shows, as data. `mcnb.ui` draws it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from mcnb.core.text import Text


class Tone(NamedTuple):
    """How a series is told from others: by colour, and always by a shape too, in Plotly's names."""

    colour: str
    marker: str
    dash: str = "solid"
    pattern: str = ""  # of its bars
    symbol: str = ""  # one that the game has for it, to stand at its bars


REFERENCE = Tone("#857d6d", "circle-open", "dot", "+")  # for a yardstick


@dataclass(frozen=True)
class Series:
    name: Text
    x: Sequence[float] | Sequence[Text]  # numbers, or the names of categories
    y: Sequence[float]
    low: Sequence[float] = ()  # the 95% interval, if the values are estimates
    high: Sequence[float] = ()
    tone: Tone | None = None  # otherwise the next plain one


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


@dataclass(frozen=True)
class Drawing:
    """A Plotly figure of a lab's author, as JSON data."""

    title: Text
    figure: Mapping[str, Any]


Exhibit = Plot | Matrix | Sheet | Drawing
