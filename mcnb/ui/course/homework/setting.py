"""The teacher's page: tick tasks, get the link, and find what was set earlier. Its name is a game's."""

from collections.abc import Container, Iterable
from typing import Any

import tomli_w

from mcnb.core import files, typed
from mcnb.core.errors import Error, at, quoted
from mcnb.core.formats import Data
from mcnb.core.house_rules import written_rules
from mcnb.core.registry import ENGINES, GAMES
from mcnb.core.text import Text
from mcnb.course import catalogue
from mcnb.course.lessons.steps import Lesson
from mcnb.course.own import kept, lessons
from mcnb.homework import keeping, tasks
from mcnb.homework.assignment import MAX_LETTERS, Assignment
from mcnb.ui import say as ui_say
from mcnb.ui.actions import Action, Form, action
from mcnb.ui.app import App, Dialog, Frame
from mcnb.ui.boards import board_of
from mcnb.ui.course import say as course_say
from mcnb.ui.course.homework import parts, say
from mcnb.ui.html import Content, Element, el
from mcnb.ui.pages.named import NamedPage, join_name, split_name
from mcnb.ui.parts import home
from mcnb.ui.parts.controls import bot_select, button, field, open_button, select
from mcnb.ui.parts.games import game_tabs
from mcnb.ui.setup_form import read_rule_file, read_setup

_NOTED: dict[str, Any] = {"data_change": "form"}  # at once, so that a reload keeps it
_QUESTIONS = 20  # the latest are offered
_MOVES = 30  # of the student, about, in a game that would otherwise go on for hours


class SettingPage(NamedPage):
    def __init__(self, name: str, app: App) -> None:
        game, changed = split_name(name)
        if game not in GAMES:
            raise Error(course_say("no-such-page", path=quoted(f"homework/{game}")))
        super().__init__(game, app)
        self.about = game
        self._engine = ENGINES.get(game)
        self._lessons, self._labs = tasks.lessons_of(game), tasks.labs_of(game)
        self._kinds = practice.kinds if (practice := tasks.practice_of(game)) else {}
        self._questions: dict[str, Lesson] = {}
        self.come_back()
        self._form: dict[str, Any] = {
            key: value == "True" if isinstance(self._usual[key], bool) else value
            for key, value in changed
            if key in self._usual
        }

    def come_back(self) -> None:
        self._offer(kept.recent(_QUESTIONS))

    def _offer(self, questions: Iterable[Lesson]) -> None:
        self._questions |= {each.name: each for each in questions if each.game == self.name}
        self._usual = self._usual_form()

    def _usual_form(self) -> dict[str, Any]:
        boxes: dict[str, Iterable[str]] = {
            "lesson": self._lessons,
            "question": self._questions,
            "prediction": self._labs,
        }
        form: dict[str, Any] = {f"{kind}.{name}": False for kind, names in boxes.items() for name in names}
        form |= {f"practice.{kind}": "0" for kind in self._kinds} | {"title": ""}
        if engine := self._engine:
            is_long = engine.can_be_shortened and not engine.rounds(engine.printed_rules)
            rounds = str(max(_MOVES // engine.decisions_a_round, 3)) if is_long else ""
            form |= home.usual_form(engine) | {"plays": False, "bot": "standard", "last-round": rounds}
        return form

    @property
    def _values(self) -> dict[str, Any]:
        return self._usual | self._form

    def note(self, form: Form) -> None:
        self._form |= {key: value for key, value in form.items() if key in self._usual}

    @property
    def address(self) -> str:
        changed = [(key, value) for key, value in self._form.items() if self._usual.get(key, value) != value]
        return join_name(self.name, changed)

    def is_meant_by(self, name: str) -> bool:
        return name in (self.name, self.address)

    # Actions

    @action("game")
    def _choose_game(self, action: Action) -> None:
        parts.go(self.app, f"homework/{action.value}")

    @action("question")
    def _add_question(self, action: Action) -> None:
        with at(action.value):
            files.check_size(action.size, lessons.MAX_BYTES)
            name = kept.keep(action.value, action.file)
            self._offer(filter(None, [kept.find(name)]))
            if name not in self._questions:
                raise Error(say("set.other-game", game=GAMES[self.name].title))
        self._form[f"question.{name}"] = True

    @action("rule-file")
    def _take_rule_file(self, action: Action) -> None:
        with at(action.value):
            key = action.act.partition("/")[2]
            self._form |= read_rule_file(ENGINES[self.name], key, action.size, action.file)

    @action("no-rule-file")
    def _drop_rule_file(self, action: Action) -> None:
        self._form.pop(f"file-{action.value}", None)

    @action("set", once=True)
    def _set(self, action: Action) -> None:
        title = str(self._values["title"]).strip() or self._usual_title.text(self.app.lang)
        assignment = Assignment.new(title, self.name, self._entries())
        keeping.keep(assignment, keeping.SET)
        self.app.dialog = assignment.key

    @action("assignment-export", once=True)
    def _download(self, action: Action) -> None:
        self.app.download(*keeping.find(action.value).as_file())

    @property
    def _usual_title(self) -> Text:
        return say("set.usual-title", game=GAMES[self.name].title)

    def _entries(self) -> list[Data]:
        form = self._values
        entries: list[Data] = [{"kind": "lesson", "name": name} for name in self._ticked("lesson")]
        for kind, drills in self._kinds.items():
            count = typed.whole_number(form[f"practice.{kind}"], 0, len(drills.drills))
            entries += [{"kind": "practice", "name": f"{kind}/{name}"} for name in drills.drill_names[:count]]
        for name in self._ticked("question"):  # written anew, and so without its comments
            file = tomli_w.dumps(kept.tables(name))
            entries.append({"kind": "question", "name": name.rpartition("-")[0], "file": file})
        entries += [{"kind": "prediction", "name": name} for name in self._ticked("prediction")]
        return entries + ([self._game_entry()] if form.get("plays") else [])

    def _ticked(self, kind: str) -> list[str]:
        keys = [key for key in self._usual if key.startswith(f"{kind}.") and self._form.get(key)]
        return [key.partition(".")[2] for key in keys]

    def _game_entry(self) -> Data:
        form = self._values
        game, _ = read_setup(ENGINES[self.name], board_of(self.name), form)
        with at(say("set.rounds")):
            typed_rounds = str(form["last-round"]).strip()
            rounds = typed.whole_number(typed_rounds, 1, tasks.MAX_ROUNDS) if typed_rounds else None
        rules = written_rules(game.state.rules)
        return {
            "kind": "game",
            "players": len(game.players),
            "bot": form["bot"],
            "rounds": rounds,
            "rules": rules,
        }

    # Drawing

    def draw(self, frame: Frame) -> Content:
        form = self._values
        title = el(
            "input",
            name="title",
            value=form["title"],
            placeholder=self._usual_title,
            maxlength=MAX_LETTERS,
            data_live=True,
            **_NOTED,
        )
        making = el(
            "section.panel.making",
            el("h2", say("set")),
            el("p.note", say("set.about")),
            el(".titled", field(say("set.title"), title), button(".primary", say("set.make"), "set")),
            parts.unsaved(),
        )
        lessons = {name: (each.title, each.about) for name, each in self._lessons.items()}
        labs = {name: (lab.say("title"), lab.say("predict")) for name, lab in self._labs.items()}
        return el(
            "main.homework.setting",
            game_tabs(self.name),
            el(".column", making, self._boxes("lesson", lessons), self._practice(), self._asked()),
            el(".column", self._earlier(), self._boxes("prediction", labs), self._game()),
            data_key=self.name,
        )

    def _box(self, name: str, title: Content, about: Text | None = None) -> Element:
        box = el("input", type="checkbox", name=name, checked=bool(self._form.get(name)), **_NOTED)
        return el("label.check", box, el("span", title), title=about)

    def _boxes(self, kind: str, offers: dict[str, tuple[Text, Text]]) -> Content:
        boxes = [self._box(f"{kind}.{name}", *words) for name, words in offers.items()]
        return bool(boxes) and el("section.panel", el("h2", say(f"set.{kind}")), el(".boxes", boxes))

    def _practice(self) -> Content:
        fields = [
            field(kind.title, select(f"practice.{name}", counts, self._values[f"practice.{name}"], **_NOTED))
            for name, kind in self._kinds.items()
            for counts in [dict[int, Content]((count, count) for count in range(len(kind.drills) + 1))]
        ]
        return bool(fields) and el(
            "section.panel",
            el("h2", say("set.practice")),
            el("p.note", say("set.practice.about")),
            el(".fields", fields),
        )

    def _asked(self) -> Content:
        boxes = [
            self._box(f"question.{name}", each.title, each.steps[0].question)
            for name, each in self._questions.items()
        ]
        adding = open_button("", say("set.question.add"), lessons.MAX_BYTES, "question")
        return self._engine is not None and el(
            "section.panel",
            el(".heading", el("h2", say("set.question")), adding),
            el(".boxes", boxes) if boxes else el("p.note", say("set.question.about")),
        )

    def _game(self) -> Content:
        if not (engine := self._engine):
            return None
        form = self._values
        counts: dict[int, Content] = {count: count for count in home.player_counts(engine)}
        rounds = el(
            "input",
            name="last-round",
            value=form["last-round"],
            placeholder=say("set.rounds.all"),
            inputmode="numeric",
            data_live=True,
            **_NOTED,
        )
        fields = [
            field(ui_say("setup.players"), select("players", counts, form["players"], **_NOTED)),
            field(say("set.bot"), bot_select("bot", tasks.bots_of(engine), form["bot"], **_NOTED)),
            engine.can_be_shortened and field(say("set.rounds"), rounds),
        ]
        return el(
            "section.panel.setup",
            self._box("plays", el("h2", say("set.game"))),
            el("p.note", say("set.game.about")),
            bool(form["plays"])
            and [el(".fields", fields), home.rule_choices(engine, board_of(self.name), form)],
        )

    def _earlier(self) -> Element:
        rows = [
            el(
                "li",
                el("span", el("strong", each.label), el("small", say("set.count", count=len(each.entries)))),
                button("", say("set.link"), "dialog", each.key),
                button("", say("collect"), "course", f"collect/{each.key}"),
            )
            for each in keeping.assignments(keeping.SET)
            if each.game == self.name
        ]
        opened = parts.opened_here()
        return el(
            "section.panel.earlier",
            el(".heading", el("h2", say("set.earlier")), button("", say("collect.any"), "course", "collect")),
            el("ul", rows) if rows else el("p.note", say("set.none")),
            bool(opened) and [el("h3", say("set.opened")), el(".buttons", opened)],
        )

    def draw_dialog(self, frame: Frame) -> Dialog | None:
        if not keeping.is_key(frame.dialog):
            return super().draw_dialog(frame)
        assignment = keeping.find(frame.dialog)
        buttons = [
            button("", say("set.download"), "assignment-export", assignment.key),
            button("", say("set.try"), "course", f"assignment/{assignment.key}"),
            button("", say("collect"), "course", f"collect/{assignment.key}"),
        ]
        words = [
            el("p", say("set.hand-out", count=len(assignment.entries))),
            _needs_course(assignment) and el("p.caution", say("set.needs-course")),
            el(".buttons", buttons),
        ]
        return say("set.dialog", title=assignment.title), self.app.draw_link(assignment.code, words)


def _needs_course(assignment: Assignment) -> bool:
    """Whether it names a lesson, a lab or a rule that a site has only if it was written with the course."""
    own: dict[str, Container[str]] = {"lesson": catalogue.OWN.lessons, "prediction": catalogue.OWN.labs}
    rules = [rule for each in assignment.entries for rule in dict(each.get("rules", {})).values()]
    return any(
        each["name"] in own[each["kind"]] for each in assignment.entries if each["kind"] in own
    ) or any(isinstance(rule, dict) and "rule" in rule for rule in rules)
