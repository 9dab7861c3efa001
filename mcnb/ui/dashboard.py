"""The dashboard: its pages, and the ways from one to another."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar
from urllib.parse import parse_qsl

from mcnb.analysis import levels
from mcnb.core import links, typed
from mcnb.core.engine import Engine
from mcnb.core.errors import Error, at
from mcnb.core.following.game import FollowedGame
from mcnb.core.game import Game
from mcnb.core.loading import new_game
from mcnb.core.registry import ENGINES, GAMES
from mcnb.core.text import Text, joined
from mcnb.course import catalogue, people
from mcnb.course.results import Results
from mcnb.ui import say
from mcnb.ui.actions import Action, Responder, action
from mcnb.ui.app import App, Dialog, Download, Frame, Page
from mcnb.ui.autosave import Autosave
from mcnb.ui.better.guard import Guard
from mcnb.ui.better.page import BetterPage
from mcnb.ui.better.studies import StudyWatch
from mcnb.ui.boards import board_of
from mcnb.ui.charts import Spec
from mcnb.ui.course.routes import Course
from mcnb.ui.follow.page import FollowPage
from mcnb.ui.follow.setup import FollowSetupPage
from mcnb.ui.html import Content, el
from mcnb.ui.links.opening import open_link
from mcnb.ui.links.sharing import Sharing
from mcnb.ui.opening import LessonFile, LinkFile, read_upload
from mcnb.ui.pages.first import FirstPage, RulesPage
from mcnb.ui.pages.named import AssistantPage
from mcnb.ui.pages.table import TablePage
from mcnb.ui.parts import header
from mcnb.ui.parts.controls import button, dismissal
from mcnb.ui.people import Chooser
from mcnb.ui.playback import Playback, Seat
from mcnb.ui.what_if.page import WhatIfPage, has_lines
from mcnb.ui.what_if.play_on import game_to_follow, game_to_play
from mcnb.ui.what_if.question import question_of
from mcnb.ui.what_if.study import Origin, Study

P = ParamSpec("P")
R = TypeVar("R")

_OF_A_GAME = ("home", "rules", "follow-setup", "better")  # the pages whose address names their game


def _for_its_person(
    method: Callable[Concatenate["DashboardApp", P], R],
) -> Callable[Concatenate["DashboardApp", P], R]:
    """For each way into the app from its host: another tab may have chosen another person since."""

    @wraps(method)
    def acting(app: "DashboardApp", /, *arguments: P.args, **keywords: P.kwargs) -> R:
        with people.acting(app.chooser.person):
            return method(app, *arguments, **keywords)

    return acting


class DashboardApp(App):
    """If `is_whole`, it has the first page and autosaves. `showing` is the name of the page on the screen."""

    def __init__(self, lang: str, download: Download, *, is_whole: bool) -> None:
        super().__init__(lang, download)
        self.is_whole, self.showing = is_whole, "home"
        self.engine: Engine[Any, Any] = ENGINES[next(iter(ENGINES))]  # of the last game that has one
        self.chooser = Chooser(self, self._change_person)
        self._make_pages()
        self.course = Course(self)
        self._rules = RulesPage(self.engine, self.engine.printed_rules)
        self._sharing = Sharing(self)
        self._guard = Guard(self, lambda: self.table if self.table.game == self.engine.name else None)
        self._remark: Text | None = None  # on the file just opened
        self._has_hidden_lines = False  # likewise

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

    @property
    def inner(self) -> Sequence[Responder]:
        return self.link_box, self._sharing, self.chooser, self._guard, self.page

    # From page to page

    def open_fragment(self, fragment: str) -> None:
        if links.is_in(fragment):  # and not what a platform has added to the site's address
            open_link(self, fragment)

    def show_page(self, name: str) -> None:
        if name == "rules" and isinstance(self.page, AssistantPage):
            return self.page.show_rules()
        if name in _assisted() and name not in self.assistants:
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
        spec = GAMES[_assisted()[name]]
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

    # Actions

    @_for_its_person
    def act(self, action: Action) -> None:
        self.table.model.sync()
        before = self.turn
        super().act(action)
        if self.turn != before:
            self.selected = ""

    def handle(self, action: Action) -> None:
        if not self._guard.holds_back(action):
            super().handle(action)
        if self.showing == "what-if":
            self._settle_study()

    def clear_notices(self) -> None:
        self.notice, self._remark, self._has_hidden_lines = None, None, False
        self._sharing.forget_problem()
        self.chooser.clear()

    @action("game")
    def _choose_game(self, action: Action) -> None:
        self.choose_game(action.value)

    @action("course")
    def _open_course(self, action: Action) -> None:
        self.open_course(action.value)

    @action("place")
    def _go_back(self, action: Action) -> None:
        """The browser gives the address that it had there too, for a page that a reload has forgotten."""
        page, _, path = action.value.partition("/")
        if page != "course":
            return self.show_page(page)
        noted = dict(parse_qsl(str(action.form.get("address", "")).lstrip("?"))).get("course")
        return self.open_course(path if self.course.keeps(path) else noted or path)

    @action("projector")
    def _project(self, action: Action) -> None:
        self.is_projected = not self.is_projected

    @action("play-now", timely=True, once=True)
    def _play_now(self, action: Action) -> None:
        name = self.engine.name
        level = action.value or self.home.take_level() or Results(name).suggestion.level
        game, bot = new_game(name), typed.one_of(level, levels.NAMES)
        self.begin(game, [None, *[bot] * (len(game.players) - 1)], is_fresh=True)

    @action("watch", timely=True, once=True)
    def _watch_bots(self, action: Action) -> None:
        game = new_game(self.engine.name)
        self.begin(game, ["standard"] * len(game.players))

    @action("start", timely=True, once=True)
    def _start(self, action: Action) -> None:
        self.begin(*self.home.game_to_play(), is_fresh=not self.home.has_seed)

    @action("play-on", timely=True, once=True)
    def _play_on(self, action: Action) -> None:
        if self.showing == "what-if" and not self.what_if.curtain:
            self.begin(*game_to_play(self.what_if.current_study, action.form))

    @action("follow", timely=True, once=True)
    def _follow_from_the_set_up(self, action: Action) -> None:
        self.begin(FollowSetupPage(self.home).game_to_follow())

    @action("follow-here", timely=True, once=True)
    def _follow_from_a_position(self, action: Action) -> None:
        if self.showing == "what-if" and not self.what_if.curtain:
            self.begin(game_to_follow(self.what_if.current_study, action.form))

    @action("question-export", timely=True, once=True)
    def _make_question(self, action: Action) -> None:
        if self.showing == "what-if" and not self.what_if.curtain:
            name, content = question_of(self.what_if.current_study, action.form, self.lang)
            self.store()  # so that a reload of the lesson leads back to the study as it is now
            self.download(name, content)
            self.open_lesson_file(name, content)

    @action("reopen", once=True)
    def _reopen(self, action: Action) -> None:
        self.reopen(action.value)
        self.show_table()

    @action("what-if")
    def _study(self, action: Action) -> None:
        self.study(action.value)

    @action("reopen-what-if")
    def _reopen_study(self, action: Action) -> None:
        self.reopen_study(action.value)

    @action("new-position")
    def _new_position(self, action: Action) -> None:
        self.what_if.new_position(self.engine, self.origin)
        self.show_study()

    @action("show-lines")
    def _show_lines(self, action: Action) -> None:
        if self.showing != "what-if":
            self.study()
        self.what_if.show_real_lines()

    @action("open")
    def _open_file(self, action: Action) -> None:
        with at(action.value):
            opened = read_upload(action.value, action.file, action.size)
            if isinstance(opened, LinkFile):
                open_link(self, opened.text)
            elif isinstance(opened, LessonFile):
                self.open_lesson_file(*opened)
        if isinstance(opened, Game):
            self.open_game(opened, None, is_studied=self.showing == "what-if")

    def open_study(self, study: Study, remark: Text | None) -> None:
        self.what_if.open_study(study)
        self._remark = remark
        self.show_study()

    def open_game(self, game: Game, remark: Text | None, *, is_studied: bool) -> None:
        """One from a file or a link."""
        seat, self._remark = game.seat_to_move, remark
        if game.followed_by is not None:
            self.begin(game)
            return
        if is_studied:
            self.what_if.open_game(game)
            self.show_study()
        else:
            if game.bots is None and seat is not None:
                self._remark = joined(" ", remark, say("seats.unknown", name=game.tree.narrator.names[seat]))
            self.begin(game)
        if has_lines(game) and (not is_studied or self.what_if.current_study.study.is_imagined):
            self._remark = joined(
                " ", self._remark, say.of(game.tree.engine, "lines" if seat is None else "lines.secret")
            )
            self._has_hidden_lines, self.dialog = True, ""

    # Drawing

    @_for_its_person
    def draw(self) -> tuple[str, dict[str, Spec]]:
        return super().draw()

    def header(self) -> Content:
        spec = GAMES[self.game]
        offered = {
            "play": self.has_table and spec.engine,
            spec.page_name: spec.page,
            "course": (self.is_whole or self.course.page) and catalogue.has_course(spec.name),
            "what-if": spec.engine,
            "rules": spec.engine,
            "home": self.is_whole,
        }
        own = {spec.page_name: spec.word("page"), "home": say("page.games")} if spec.page else {}
        links = {
            name: own.get(name) or say(f"page.{name}") for name, is_offered in offered.items() if is_offered
        }
        tools = header.projector_switch(self.is_projected) if self.showing == "course" else self.page.tools()
        has_room = self.showing in ("home", "course", "better") and self.is_whole
        person = has_room and self.chooser.button(even_alone=self.showing != "course")
        return header.header(
            spec.title,
            links,
            self.showing,
            self.lang,
            self.page.rounds(),
            [tools, self._sharing.button()],
            person,
        )

    def draw_dialog(self, frame: Frame) -> Dialog | None:
        return (
            self._sharing.draw(frame.dialog)
            or self.chooser.draw(frame.dialog)
            or self._guard.draw(frame.dialog)
            or super().draw_dialog(frame)
        )

    def notices(self) -> Content:
        if self.notice or not self._remark:
            return super().notices()
        show = self._has_hidden_lines and button(".primary", say("lines.show"), "show-lines")
        return el(".notice.offer", el("span", self._remark), show, dismissal(), role="status")

    def attributes(self) -> dict[str, object]:
        return super().attributes() | {"cls": self.is_projected and self.showing == "course" and "projected"}

    # Reloading

    @property
    def place(self) -> str:
        return f"course/{self.course.place}" if self.showing == "course" else self.showing

    @property
    def address(self) -> dict[str, str]:
        if not self.is_whole:
            return {}
        return {
            **self.table.address,
            **(self.follow.address if self.follow else {}),
            "person": self.chooser.person,
            "what-if": self.what_if.id,
            "page": "" if self.showing == "play" else self.showing,
            "course": self.course.path if self.showing == "course" else "",
            **dict.fromkeys(_assisted(), ""),
            **{name: page.address for name, page in self.assistants.items()},
            "play": self.engine.name if self.showing in _OF_A_GAME else "",
            "form": self.home.address,
            "chart": self.tab,
            "review": "",
            "lang": self.lang,
            "projector": "1" if self.is_projected else "",
        }

    def go_to(self, address: Mapping[str, str]) -> None:
        """The reverse of `address`. What can't be opened becomes the notice."""
        self.chooser.recall(address.get("person", ""))
        self._open_address(address)

    @_for_its_person
    def _open_address(self, address: Mapping[str, str]) -> None:
        page = address.get("page", "")
        self.is_projected, self.tab = "projector" in address, address.get("chart", "")
        with self._reporting():
            self.table.go_to(address)
            if "game" in address:
                self.reopen(address["game"])
        with self._reporting():
            if "what-if" in address and page != "what-if":
                self.what_if.reopen(
                    address["what-if"], self.table.origin if self.playback else None, is_shown=False
                )
        for name in _assisted().keys() & address.keys():
            with self._reporting():
                self.open_assistant(name, address[name])
                page = page or ("" if self.playback else name)
        self.show_page("home")
        if self.has_table and page not in _OF_A_GAME:
            self.show_table()
        with self._reporting():
            if "play" in address and self.showing == "home":
                self.choose_game(address["play"])
            self.home.recall(address.get("form", ""))
            if "course" in address or page == "course":
                self.open_course(address.get("course", ""))
            elif "review" in address and self.playback:
                self.study("review")
            elif "what-if" in address and page == "what-if":
                self.reopen_study(address["what-if"])
            elif page in ("rules", "follow-setup", "better") or page in _assisted():
                self.show_page(page)

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except Error as error:
            self.notice = self.notice or error.message

    # Autosaves

    @property
    def is_unsaved(self) -> bool:
        return (self.follow or self.table).is_unsaved or (
            self.showing == "what-if" and self.what_if.is_unsaved
        )

    @_for_its_person
    def store(self) -> bool:
        """Autosave whatever has changed. Returns whether the page must be drawn again."""
        before = self._stored_facts
        try:
            (self.follow or self.table).store()
            if self.showing == "what-if":
                self.what_if.store()
        except Error as error:
            self.notice = error.message
            return True
        return self._stored_facts != before

    @property
    def _stored_facts(self) -> object:
        """What the page shows of the files."""
        keeper = self.table.keeper
        return (
            (self.follow or self.table).address,
            self.what_if.id,
            keeper and (keeper.status, keeper.problem),
        )


def _assisted() -> dict[str, str]:
    """The games that have a page of their own, by that page's name."""
    return {spec.page_name: name for name, spec in GAMES.items() if spec.page}
