"""What a game gives the shared pages, and what it is given to draw."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from mcnb.core.engine import Engine
from mcnb.core.errors import IllegalMove
from mcnb.core.events import Event
from mcnb.core.explanations import Preview, RuleEntry, Working
from mcnb.core.game import View
from mcnb.core.own_rules import describing
from mcnb.core.own_rules.facts import RulePayment, RulePrice
from mcnb.core.own_rules.hooks import RuleError
from mcnb.core.own_rules.in_play import OwnRules, own_of
from mcnb.core.text import LANGUAGES, Catalog, Text
from mcnb.ui import theme
from mcnb.ui.charts import Spec
from mcnb.ui.history import MaskedStep
from mcnb.ui.html import Content
from mcnb.ui.render_cache import RenderCache


@dataclass
class Scene:
    """One moment of a table, as one viewer may see it. The view has moves only if the viewer is to choose."""

    board: Board
    view: View
    event: Event | None = None  # what has just happened, to be marked
    bots: Sequence[str | None] = ()
    all_cash: bool = False  # show rivals' cash, which is public but meant to be counted
    selected: str = ""  # the first half of a choice that takes two clicks
    hinted: str = ""
    also_hinted: Sequence[str] = ()
    face_up: bool = False  # the view holds every card, whoever is to move
    is_live: bool = False  # the table is shared, so its page can't step back and has no options
    marks: Sequence[str] = ()  # what a lesson points out, in the board's own words
    hidden_parts: Sequence[str] = ()  # "previews", rules by their ids, or the board's own words
    cached: RenderCache = field(default_factory=RenderCache)  # shared by the scenes of one game

    @property
    def names(self) -> tuple[Text, ...]:
        return self.cached("names", self.view.names, lambda: self.view.spoken_names)

    @property
    def actor(self) -> int | None:
        """The seat that is choosing, or that the marked event is about."""
        return self.view.seat if self.view.moves else self.event.seat if self.event else None

    @property
    def own_rules(self) -> OwnRules:
        return own_of(self.view.rules)

    def refusal(self, move: Any) -> IllegalMove:
        """Why a move is no option."""
        try:
            return self.view.engine.why_not(self.view.state, move, self.names)
        except RuleError as error:
            return IllegalMove(error.message, "")

    @cached_property
    def notations(self) -> dict[Any, str]:
        return {move: text for text, move in self.view.moves.items()}

    @cached_property
    def initials(self) -> list[Text]:
        return self.cached("initials", self.view.names, lambda: initials(self.names))


def initials(names: Sequence[Text]) -> list[Text]:
    """What stands on each pawn: as little of the name as tells it from the seats before; "Bot 2" is B2."""
    marks = {lang: _marks([name.text(lang) for name in names]) for lang in LANGUAGES}
    templates = {lang: f"{{{lang}}}" for lang in LANGUAGES}
    return [Text(templates, {lang: marks[lang][seat] for lang in LANGUAGES}) for seat in range(len(names))]


def _marks(names: Sequence[str]) -> list[str]:
    marks: list[str] = []
    for seat, name in enumerate(names):
        letters = "".join(filter(str.isalpha, name)).capitalize()
        ends = letters and letters[0] + name[-1]
        wishes = ends if name[-1].isdigit() else "", letters[:1], letters[:2], ends, str(seat + 1)
        marks.append(next(mark for mark in wishes if mark.isalnum() and mark not in marks))
    return marks


class ChartCard(NamedTuple):
    """A chart with its heading. `tabs` are the other things that it can show, by their key."""

    name: str
    title: Text
    caption: Text
    spec: Spec
    tabs: Sequence[tuple[str, Text]] = ()
    click: str | None = None  # the action that a click on a point sends, if not "look"
    legend: Text | None = None  # how to read it, for a learner


class Quote(NamedTuple):
    name: Text
    symbol: str
    colour: str
    price: int


class Board(ABC):
    """One game's drawings and explanations. Every method sees only what the viewer may see."""

    say: Catalog  # with "pitch", "credit", "ahead", each house rule under "house.", and its own "export."
    variants: tuple[str, ...]  # the keys of the rules that the printed game itself offers as a choice
    pawns: Sequence[str] = theme.PAWNS
    seat_lines: Sequence[str] = theme.SEAT_LINES
    is_tall = False  # its table leaves little room for a panel below
    market_file = "prices"  # what the export of `price_rows` is called
    exports: Sequence[str] = ("game", "position", "log", "prices")  # the files that a table offers
    hideable: Sequence[str] = ()  # the `hidden_parts` that a lesson may name, beside "previews"
    markable: Sequence[str] = ()  # the first word of each of its marks
    hides_cash = False  # rivals' cash is shown only with `Scene.all_cash`
    pictured_charts = 0  # how many of its first charts belong into a picture of the table

    def prepare(self, engine: Engine[Any, Any]) -> None:  # noqa: B027 (most boards know their game)
        """Called once, before anything is drawn."""

    @abstractmethod
    def emblem(self) -> Content:
        """A small picture for the first page."""

    @abstractmethod
    def playing_area(self, scene: Scene) -> Content:
        """What lies in the middle of the table."""

    @abstractmethod
    def players(self, scene: Scene) -> Content:
        """Their holdings."""

    def table(self, scene: Scene) -> Content:
        return [self.playing_area(scene), self.players(scene)]

    @abstractmethod
    def charts(
        self, scene: Scene, masked_steps: Sequence[MaskedStep], cursor: int, tab: str, lang: str
    ) -> list[ChartCard]: ...

    @abstractmethod
    def decision_title(self, view: View) -> Text: ...

    @abstractmethod
    def guide(self, scene: Scene) -> Text:
        """How to make the choice at hand on the screen."""

    @abstractmethod
    def move_title(self, view: View, move: Any) -> Text: ...

    def entry_label(self, view: View, move: Any) -> tuple[Text | None, Content]:
        """For a move at a real table, which may name the card "?": its row's heading, and its label."""
        return None, self.move_title(view, move)

    @abstractmethod
    def preview(self, view: View, move: Any) -> Preview: ...

    @abstractmethod
    def is_public(self, move: Any) -> bool:
        """Whether a bot's reason for this move gives no secret away."""

    @abstractmethod
    def befalls(self, event: Event, seat: int) -> bool:
        """Whether the event changes or uncovers what `seat` holds without being its own move."""

    @abstractmethod
    def is_welcome(self, event: Event) -> bool:
        """Whether it is good news for the seat that it befalls."""

    def news(self, event: Event, seat: int | None) -> str:
        """The class for good or bad news, if the event befalls `seat` as an own rule's payment does."""
        if isinstance(event.fact, RulePayment):
            payer, payee = event.fact.payment[:2]
            return "good-news" if seat == payee else "bad-news" if seat == payer else ""
        if seat is None or isinstance(event.fact, RulePrice) or not self.befalls(event, seat):
            return ""
        return "good-news" if self.is_welcome(event) else "bad-news"

    @abstractmethod
    def begins_round(self, event: Event) -> bool: ...

    def is_slight(self, event: Event) -> bool:
        """Whether it only leads up to the next event, so that the log and autoplay pass over it."""
        return False

    @abstractmethod
    def workings(self, view: View, seat: int) -> list[Working]: ...

    @abstractmethod
    def rulebook(self, rules: Any) -> list[RuleEntry]: ...

    def rules_in_play(self, rules: Any) -> list[RuleEntry]:
        """The own rules of a game with these house rules, and the `rulebook`."""
        return [*describing.rulebook(own_of(rules)), *self.rulebook(rules)]

    @abstractmethod
    def overview(self, rules: Any) -> list[Text]:
        """The game in a few sentences."""

    @abstractmethod
    def prices(self, state: Any) -> list[Quote]:
        """The market: what is compared between two lines, beside cash and points."""

    @abstractmethod
    def cash(self, state: Any) -> Sequence[int]:
        """By seat; empty in a game without any."""

    @abstractmethod
    def price_rows(self, masked_steps: Sequence[MaskedStep], lang: str) -> list[dict[str, Any]]:
        """A row for the start and for each change of the market."""
