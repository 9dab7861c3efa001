"""What a tab of the side panel is, and what it can do to the page."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, NamedTuple, Protocol

from mcnb.analysis.job import Job
from mcnb.core.state import State
from mcnb.core.text import Text
from mcnb.ui.actions import Action, Responder, action
from mcnb.ui.app import Download
from mcnb.ui.autosave import Autosave
from mcnb.ui.board import Board, ChartCard, Scene
from mcnb.ui.charts import Spec
from mcnb.ui.history import MaskedStep
from mcnb.ui.html import Content, Element, el
from mcnb.ui.parts.controls import button
from mcnb.ui.what_if.study import Study


class Canvas(NamedTuple):
    """What a tab draws with."""

    scene: Scene  # its view shows every card; `study.game.view()` is what the seat to move knows
    lang: str
    specs: dict[str, Spec]

    def chart(self, name: str, spec: Spec, label: Text, *, height: float = 14, click: str = "") -> Element:
        """A chart, `height` em high. A click on a point sends the action `click` with its `customdata`."""
        self.specs[name] = spec
        place = {"data_chart": name, "data_click": click, "style": f"height: {height}em"}
        return el(".chart", role="img", aria_label=label, **place)


class PreviewState(NamedTuple):
    """A table shown in place of the study's, and what to say about it. No move can be made on it."""

    state: State
    title: Text
    why: Text


class Tab(Responder, ABC):
    """One tab with its state. It is made anew for each study, and only the open tab is drawn and worked on.

    Begin the names of its fields and charts with its own.
    """

    name: ClassVar[str]
    title: ClassVar[Text]
    comes_forward: ClassVar[bool] = False  # whether a phone scrolls to it when it is opened
    needs_rules: ClassVar[bool] = True  # it plays moves, so it has no use while an own rule's code is missing

    def __init__(self, page: Workspace) -> None:
        self.page = page
        self.work: Job | None = None  # the page runs it, with a progress bar and Stop, and then clears it

    @property
    def study(self) -> Study:
        return self.page.study

    @abstractmethod
    def draw(self, canvas: Canvas) -> Content: ...

    @property
    def prefix(self) -> str:
        return f"{self.name}:"

    def arrive(self) -> None:
        """The tab has been opened, or the page has gone to another node while it is open."""

    def warning(self) -> Text | None:
        """What the page must say on every tab, with a way to this one, until the user has seen to it."""
        return None

    def marked_moves(self) -> tuple[str, ...]:
        """The options to mark on the table, in notation, best first."""
        return ()

    def table(self, canvas: Canvas) -> Content:
        """An editor may make parts of it clickable."""
        return self.page.board.table(canvas.scene)

    def guide(self) -> Text | None:
        """How to use the table, if a click on it makes no move while this tab is open."""
        return None

    def preview_state(self) -> PreviewState | None:
        return None

    def charts(self, canvas: Canvas) -> list[ChartCard]:
        """Charts to show under the table in place of the usual ones."""
        return []

    def under_table(self, canvas: Canvas) -> Content:
        """A panel to show in place of all charts."""
        return None

    def dump(self) -> Any:
        """What a reload must not lose, as JSON data."""
        return None

    def restore(self, data: Any) -> None:
        """Take back what `dump` gave, unless that was None."""

    def start(self, work: Job) -> None:
        self.stop()
        self.work = work

    def stop(self) -> None:
        if self.work:
            self.work.stop()
        self.work = None

    def act_of(self, verb: str) -> str:
        """The `data_act` or `data_change` that leads to the handler of `verb`."""
        return self.prefix + verb

    def button(
        self, selector: str, label: Content, verb: str, value: object = None, **attributes: object
    ) -> Element:
        return button(selector, label, self.act_of(verb), value, **attributes)

    def typing(self, verb: str, value: object = None) -> dict[str, object]:
        """The attributes of a text field that is sent when it is left, and after each pause in typing."""
        return {"data_change": self.act_of(verb), "data_value": value, "data_live": True}


class TemporaryView(Responder, ABC):
    """What a tab puts on the table for a while. The study stays as it is, so leaving loses nothing.

    While it is the page's `temporary_view`, it has the table, the moves, the steps and the side panel.
    It ends with the action "leave", or when the page goes to another tab or node.
    """

    note: Text  # above the table: whose cards these are
    way_back: Text

    def __init__(self, page: Workspace) -> None:
        self.page = page
        self.start = page.study.node
        self.behind = page.temporary_view  # where leaving leads

    @abstractmethod
    def scene(self, selected: str) -> Scene: ...

    @abstractmethod
    def history(self) -> tuple[Sequence[MaskedStep], int]:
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


class Workspace(Protocol):
    """What a tab may use of the page."""

    study: Study
    file: Autosave
    temporary_view: TemporaryView | None
    download: Download

    @property
    def board(self) -> Board: ...

    def show(self, study: Study, *, by: Tab | None = None, file: Autosave | None = None) -> None: ...

    def let_bot_play(self, span: str, starts: Sequence[int]) -> None: ...
