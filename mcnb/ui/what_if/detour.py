"""Something that a tab puts on the table for a while. The study stays as it is, so leaving loses nothing."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING

from mcnb.core.text import Text
from mcnb.ui.actions import Action, Responder, action
from mcnb.ui.board import Scene
from mcnb.ui.history import Glimpse
from mcnb.ui.html import Content

if TYPE_CHECKING:
    from mcnb.ui.what_if.explorer import Explorer
    from mcnb.ui.what_if.tab import Canvas


class Detour(Responder, ABC):
    """While it is the page's `detour`, it has the table, the moves, the steps and the side panel.

    It ends with the action "leave", or when the page goes to another tab or node.
    """

    note: Text  # above the table: whose cards these are
    way_back: Text

    def __init__(self, page: Explorer) -> None:
        self.page = page
        self.start = page.study.node
        self.behind = page.detour  # where leaving leads

    @abstractmethod
    def scene(self, selected: str) -> Scene: ...

    @abstractmethod
    def history(self) -> tuple[Sequence[Glimpse], int]:
        """For the charts: the moments, and the index of the one on the table."""

    @abstractmethod
    def title(self, scene: Scene) -> Content:
        """Of the turn panel."""

    @abstractmethod
    def story(self) -> Content:
        """What the turn panel says."""

    @abstractmethod
    def controls(self) -> Content:
        """At the turn panel's foot."""

    @abstractmethod
    def side(self, canvas: Canvas) -> Content: ...

    @action("move", timely=True, once=True)
    @action("back", "forward")
    def _ignore(self, action: Action) -> None:
        """The study stays where it is, unless a subclass has a use for these."""
