"""The dashboard's pages, and the ways from one to another."""

from collections.abc import Sequence
from typing import Any

from mcnb.core import typed
from mcnb.core.engine import Engine
from mcnb.core.following.game import FollowedGame
from mcnb.core.game import Game
from mcnb.core.registry import ENGINES, GAMES
from mcnb.course import catalogue, people
from mcnb.ui.app import App, Download, Page
from mcnb.ui.autosave import Autosave
from mcnb.ui.better.page import BetterPage
from mcnb.ui.better.studies import StudyWatch
from mcnb.ui.boards import board_of
from mcnb.ui.course.routes import Course
from mcnb.ui.follow.page import FollowPage
from mcnb.ui.follow.setup import FollowSetupPage
from mcnb.ui.pages.first import FirstPage, RulesPage
from mcnb.ui.pages.named import AssistantPage
from mcnb.ui.pages.table import TablePage
from mcnb.ui.people import Chooser
from mcnb.ui.playback import Playback, Seat
from mcnb.ui.what_if.page import WhatIfPage
from mcnb.ui.what_if.study import Origin


class Navigation(App):
    """If `is_whole`, it has the first page and autosaves. `showing` is the name of the page on the screen."""

    def __init__(self, lang: str, download: Download, *, is_whole: bool) -> None:
        super().__init__(lang, download)
        self.is_whole, self.showing = is_whole, "home"
        self.engine: Engine[Any, Any] = ENGINES[next(iter(ENGINES))]  # of the last game that has one
        self.chooser = Chooser(self, self._change_person)
        self._make_pages()
        self.course = Course(self)
        self._rules = RulesPage(self.engine, self.engine.printed_rules)

    def _make_pages(self) -> None:
        """Those that hold nothing but a person's own."""
        self.home = FirstPage(self.engine)
        self.table = TablePage(self, is_kept=self.is_whole)
        self._follow: FollowPage | None = None
        self._better: BetterPage | None = None
        self._watch = StudyWatch()
        self.what_if = WhatIfPage(self, is_kept=self.is_whole)
        self.assistants: dict[str, AssistantPage] = {}  # the pages of games without an engine, by their name

    def _change_person(self) -> None:
        """The new one finds the same kind of page, with nothing of the last one's on it."""
        game, showing = self.game, self.showing
        self.what_if.close()
        self.course.forget_learner()
        self._make_pages()
        self.showing = "home"
        with people.acting(self.chooser.person):
            if showing == "course":
                self.open_course(f"contents/{game}")
            else:
                self.show_page(showing)

    @property
    def page(self) -> Page:
        if self.showing == "follow-setup":
            return FollowSetupPage(self.home)
        table = self.follow or self.table
        own = {"play": table, "what-if": self.what_if, "course": self.course.page, "rules": self._rules}
        if self.showing == "better" and self._better:
            return self._better
        return own.get(self.showing) or self.assistants.get(self.showing) or self.home

    @property
    def follow(self) -> FollowPage | None:
        """A real game that is followed takes the table's place, until another game is begun."""
        return None if self.playback else self._follow

    @property
    def has_table(self) -> bool:
        return bool(self.playback or self.follow)

    @property
    def game(self) -> str:
        return self.page.game or self.engine.name

    @property
    def turn(self) -> str:
        return self.course.turn if self.showing == "course" else self.page.turn

    @property
    def playback(self) -> Playback | None:
        return self.table.playback if self.table.model.has_game else None

    @property
    def origin(self) -> Origin | None:
        """The table's moment, if it is of the game that the pages are about."""
        table = self.follow or self.table
        return table.origin if table.game == self.engine.name else None

    # From page to page

    def show_page(self, name: str) -> None:
        if name == "rules" and isinstance(self.page, AssistantPage):
            return self.page.show_rules()
        if name in assisted() and name not in self.assistants:
            self.open_assistant(name, "")
        elif name == "what-if":
            self.what_if.enter(self.engine, self.origin)
        elif name == "course":
            self.course.open("", self.game)
        elif name == "rules":
            origin = self.origin
            self._rules = RulesPage(
                self.engine, origin.game.state.rules if origin else self.engine.printed_rules
            )
        elif name == "better":
            self._better = BetterPage(self.engine, self._show_review)
        elif name == "follow-setup" and self.engine.spec.following:
            self.home.arrive(self.engine)
        elif not (name in self.assistants or (name == "play" and self.has_table)):
            name = "home"
            self.home.arrive(self.engine)
        return self._go(name)

    def _go(self, name: str) -> None:
        self.showing, self.dialog = name, ""
        if self._follow:
            self._follow.arrive()
        if self.game in ENGINES:
            self.engine = ENGINES[self.game]

    def show_table(self) -> None:
        self._go("play")
        self.dialog = "score" if self.playback and self.playback.is_over else ""

    def show_study(self) -> None:
        self._go("what-if")
        self._settle_study()

    def _settle_study(self) -> None:
        self.what_if.settle()
        if (
            self.is_whole
            and self._watch.look_at(self.what_if.current_study, self.follow)
            and self.table.keeper
        ):
            self.table.keeper.read()

    def _show_review(self, game: Game) -> None:
        """The table keeps its own game."""
        self.what_if.open_game(game)
        self.what_if.current_study.open_tab("review")
        self.show_study()

    def begin(self, game: Game, bots: Sequence[Seat] | None = None, *, is_fresh: bool = False) -> None:
        """Show `game`. Without `bots` or saved seats, the player to move is human and the others are bots."""
        board_of(game.tree.engine.name)  # a broken one is named before the page changes
        if isinstance(game, FollowedGame):
            self._begin_following(game, Autosave() if self.is_whole else None)
        else:
            self.table.begin(game, bots, is_fresh=is_fresh)
        self.show_table()

    def _begin_following(self, game: FollowedGame, file: Autosave | None) -> None:
        self.table, self._follow = TablePage(self, is_kept=self.is_whole), FollowPage(self, game, file)

    def reopen(self, id: str) -> None:
        """Bring an autosave to the table."""
        file, game = Autosave.open(id)
        if isinstance(game, FollowedGame):
            self._begin_following(game, file)
        else:
            self.table.reopen(file, game)

    def open_assistant(self, name: str, address: str) -> AssistantPage:
        spec = GAMES[assisted()[name]]
        self.assistants[name] = spec.load(spec.page)(address, self)
        self._go(name)
        return self.assistants[name]

    def open_course(self, path: str) -> None:
        kind, _, name = path.partition("/")
        if kind == "lesson" and name.endswith("coached-game") and (syllabus := catalogue.syllabus_with(name)):
            self.table.coach(syllabus.coached_game)
            self.show_table()
        else:
            self.course.open(path, self.game)
            self._go("course")

    def open_lesson_file(self, name: str, content: bytes) -> None:
        from mcnb.course.own import kept  # the first page needs no lessons

        self.open_course(f"lesson/{kept.keep(name, content)}")

    def choose_game(self, name: str) -> None:
        """From the course or from Get better to that of the game, and otherwise to its first page."""
        spec = typed.one_of(name, GAMES)
        if self.showing == "course":
            return self.open_course(f"contents/{spec.name}")
        if spec.engine:
            board_of(spec.name)  # a broken one is named before the page changes
            self.engine = ENGINES[spec.name]
        return self.show_page(
            spec.page_name if spec.page else "better" if self.showing == "better" else "home"
        )

    def study(self, tab: str = "") -> None:
        """The table's moment, on the What if page."""
        self.what_if.enter(self.engine, self.origin, afresh=True)
        self.what_if.current_study.open_tab(tab)
        self.show_study()

    def reopen_study(self, id: str) -> None:
        self.what_if.reopen(id, self.origin)
        self.show_study()


def assisted() -> dict[str, str]:
    """The games that have a page of their own, by that page's name."""
    return {spec.page_name: name for name, spec in GAMES.items() if spec.page}
