"""What each page of the course can do."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from mcnb.ui.html import Content
from mcnb.ui.plots import Spec

Download = Callable[[str, bytes], None]


class Frame(NamedTuple):
    """What a drawing needs from the page around it."""

    lang: str
    specs: dict[str, Spec]  # where it puts its charts, by name
    selected: str  # the first half of a choice that takes two clicks
    tab: str  # of the table's chart
    is_projected: bool


class CoursePage(ABC):
    """Made from the end of its path, such as "exchange" of "lesson/exchange", and a way to download."""

    game = "million-club"  # that it is about

    def __init__(self, name: str, download: Download) -> None:
        self.name, self.download = name, download

    @abstractmethod
    def draw(self, frame: Frame) -> Content:
        """A `main` element."""

    def act(self, act: str, value: str, form: Mapping[str, Any], lang: str) -> None:  # noqa: B027
        """Do what was clicked. An `Error` becomes the page's notice."""

    @property
    def turn(self) -> str:
        """Names the moment on the screen. A move or a tick of an earlier one is dropped."""
        return ""

    @property
    def delay(self) -> int | None:
        """Milliseconds until it wants the action "tick"."""
        return None

    @property
    def address(self) -> str:
        """The `name` that brings it back after a reload."""
        return self.name
