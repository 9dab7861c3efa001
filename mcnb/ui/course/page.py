"""What each page of the course can do."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple
from urllib.parse import quote, unquote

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
    has_new_learner = False  # progress was started afresh on it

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

    @property
    def place(self) -> str:
        """The `name` without the step, the task or the settings."""
        return self.name

    def is_meant_by(self, name: str) -> bool:
        """Whether a link to `name` goes on with this page, and opens no new one."""
        return name == self.address


def join_name(head: str, entries: Iterable[tuple[str, object]]) -> str:
    """Such as "exchange/2/answer=5". The values may be whatever was typed."""
    return "/".join(
        [head, *(f"{key}={quote(str(value), safe=' ', errors='replace')}" for key, value in entries)]
    )


def split_name(name: str) -> tuple[str, list[tuple[str, str]]]:
    """The reverse of `join_name`."""
    parts = [part.partition("=") for part in name.split("/")]
    head = "/".join(key for key, is_entry, _ in parts if not is_entry)
    return head, [(key, unquote(value)) for key, is_entry, value in parts if is_entry]
