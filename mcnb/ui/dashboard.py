"""The dashboard: the actions that lead from page to page, its header and its autosaves."""

from collections.abc import Callable, Mapping, Sequence
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar
from urllib.parse import parse_qsl

from mcnb.analysis import levels
from mcnb.core import links, typed
from mcnb.core.errors import Error, at
from mcnb.core.game import Game
from mcnb.core.loading import new_game
from mcnb.core.registry import GAMES
from mcnb.core.text import Text, joined
from mcnb.course import catalogue, people
from mcnb.course.results import Results
from mcnb.ui import addresses, say
from mcnb.ui.actions import Action, Responder, action
from mcnb.ui.app import Dialog, Download, Frame
from mcnb.ui.better.guard import Guard
from mcnb.ui.charts import Spec
from mcnb.ui.follow.setup import FollowSetupPage
from mcnb.ui.html import Content, el
from mcnb.ui.links.opening import open_link
from mcnb.ui.links.sharing import Sharing
from mcnb.ui.navigation import Navigation
from mcnb.ui.opening import LessonFile, LinkFile, read_upload
from mcnb.ui.parts import header
from mcnb.ui.parts.controls import button, dismissal
from mcnb.ui.what_if.page import has_lines
from mcnb.ui.what_if.play_on import game_to_follow, game_to_play
from mcnb.ui.what_if.question import question_of
from mcnb.ui.what_if.study import Study

P = ParamSpec("P")
R = TypeVar("R")


def _for_its_person(
    method: Callable[Concatenate["DashboardApp", P], R],
) -> Callable[Concatenate["DashboardApp", P], R]:
    """For each way into the app from its host: another tab may have chosen another person since."""

    @wraps(method)
    def acting(app: "DashboardApp", /, *arguments: P.args, **keywords: P.kwargs) -> R:
        with people.acting(app.chooser.person):
            return method(app, *arguments, **keywords)

    return acting


class DashboardApp(Navigation):
    def __init__(self, lang: str, download: Download, *, is_whole: bool) -> None:
        super().__init__(lang, download, is_whole=is_whole)
        self._sharing = Sharing(self)
        self._guard = Guard(self, lambda: self.table if self.table.game == self.engine.name else None)
        self._remark: Text | None = None  # on the file just opened
        self._has_hidden_lines = False  # likewise

    @property
    def inner(self) -> Sequence[Responder]:
        return self.link_box, self._sharing, self.chooser, self._guard, self.page

    def open_fragment(self, fragment: str) -> None:
        if links.is_in(fragment):  # and not what a platform has added to the site's address
            open_link(self, fragment)

    # Actions

    @_for_its_person
    def act(self, action: Action) -> None:
        if self.is_whole and self.chooser.leave_if_erased():
            return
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
        if page == "course":
            noted = dict(parse_qsl(str(action.form.get("address", "")).lstrip("?"))).get("course")
            self.open_course(path if self.course.keeps(path) else noted or path)
        else:
            self.show_page(page)
        if page == "play" and self.follow:
            self.follow.go_back_to(path)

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

    @action("follow-position")
    def _set_up_a_real_table(self, action: Action) -> None:
        self.what_if.new_position(self.engine, self.origin, FollowSetupPage(self.home).position_to_edit())
        self.show_study()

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
        if self.showing == "play" and self.follow and self.follow.place:
            return f"play/{self.follow.place}"
        return f"course/{self.course.place}" if self.showing == "course" else self.showing

    @property
    def address(self) -> dict[str, str]:
        return addresses.address_of(self) if self.is_whole else {}

    def go_to(self, address: Mapping[str, str]) -> None:
        """The reverse of `address`. What can't be opened becomes the notice."""
        self.chooser.recall(address.get("person", ""))
        with people.acting(self.chooser.person):
            addresses.go_to(self, address)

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
