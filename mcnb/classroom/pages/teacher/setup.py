"""Setting up a class, and the classes that are kept."""

import secrets
from collections.abc import Sequence
from typing import Any

from mcnb.classroom import copies, debrief, say
from mcnb.classroom.pages import house_rules
from mcnb.classroom.pages.parts import awaiting, confirmation
from mcnb.classroom.pages.teacher import form, sources
from mcnb.classroom.pages.teacher.page import TeacherPage
from mcnb.classroom.repository import MAX_TITLE, Entry
from mcnb.classroom.settings import MAX_ROUNDS, SECONDS, Settings, bots_of, last_round
from mcnb.core.errors import Error
from mcnb.core.game import Game
from mcnb.core.registry import ENGINES
from mcnb.course.labs.class_data import TREATMENTS
from mcnb.ui import say as ui_say
from mcnb.ui.actions import Action, Form, Responder, action
from mcnb.ui.app import Dialog, Frame
from mcnb.ui.autosave import time_text
from mcnb.ui.boards import board_of, offered_games
from mcnb.ui.debrief.parts import difference_text
from mcnb.ui.html import Content, Element, el
from mcnb.ui.parts.controls import bot_select, button, field, select
from mcnb.ui.parts.house_rules import rule_field


class SetupPage(TeacherPage):
    needs_room = False

    @property
    def form(self) -> dict[str, Any]:
        return self.app.fields

    @property
    def position(self) -> str | None:
        return self.server.positions.get(self.form.get("position", ""))

    def note(self, fields: Form) -> None:
        before = self.form.get("game", Settings.game)
        self.form.update(fields)
        if self.form.get("game", before) != before:
            self._forget("size", "rounds", "fresh", *TREATMENTS)

    @property
    def inner(self) -> Sequence[Responder]:
        return [sources.PositionSources(self._take_position)]

    def _take_position(self, game: Game) -> None:
        if game.decision is None:
            raise Error(say("ask.over"))
        self._start_from(copies.nameless_save(copies.from_here(game)))
        self.app.dialog = ""

    def fill_in_the_open_class(self) -> None:
        self._start_from(self.room.settings.position)
        self.form.update(form.fields_of(self.room), keep=True)

    @action("fresh", timely=True, once=True)
    def _drop_position(self, action: Action) -> None:
        self._start_from(None)
        self.form["fresh"], self.app.dialog = bool(action.value), ""

    @action("create", "rehearse", timely=True, once=True)
    def _open_class(self, action: Action) -> None:
        self._create(is_rehearsal=action.act == "rehearse")

    @action("enter", timely=True)
    def _submit(self, action: Action) -> None:
        if self._is_in_session:
            self.app.dialog = "leave/create/"
        else:
            self._create(is_rehearsal=False)

    @action("resume", timely=True, once=True)
    def _resume_class(self, action: Action) -> None:
        self.server.classes.resume(action.value)
        self._show_tables()

    @action("shelve", timely=True, once=True)
    def _close_class(self, action: Action) -> None:
        self.server.classes.close()
        self.app.dialog = ""

    @action("delete", timely=True, once=True)
    def _delete_class(self, action: Action) -> None:
        self.server.classes.delete(action.value)
        self.app.dialog = ""

    def _show_tables(self) -> None:
        self.server.projected, self.app.chosen, self.app.dialog = "", "tables", ""

    @property
    def _is_in_session(self) -> bool:
        room = self.server.room
        return bool(room and room.roster and not (room.is_over or room.is_rehearsal))

    def _leaving(self, selector: str, label: Content, act: str, value: str = "") -> Element:
        """A button that closes the open class, and so asks first while students are in it."""
        if self._is_in_session:
            act, value = "dialog", f"leave/{act}/{value}"
        return button(selector, label, act, value)

    def _start_from(self, position: str | None) -> None:
        """It brings its own game, seats and house rules."""
        self._forget("position", *TREATMENTS)
        if position:
            self.form["position"] = key = secrets.token_hex(8)
            self.server.positions[key] = position
            basics = form.read_basics(self.form, position)
            if basics.game != self.form.get("game", Settings.game):
                self._forget("rounds")
            self.form.update(game=basics.game, size=str(basics.size))

    def _forget(self, *fields: str) -> None:
        self.app.fields = {key: value for key, value in self.form.items() if key.split("-")[0] not in fields}

    def _create(self, *, is_rehearsal: bool) -> None:
        settings, count = form.read_settings(self.form, self.position), form.read_students(self.form)
        if settings.is_experiment and settings.rules[0] == settings.rules[1]:
            raise Error(say("setup.same-rules"))
        lang, before = self.app.lang, self.server.room
        title = str(self.form.get("title", "")).strip() or (
            say("setup.rehearsal").text(lang) if is_rehearsal else ""
        )
        is_kept = self.form.pop("keep", False) and before and not (is_rehearsal or before.is_rehearsal)
        room = self.server.classes.create(title, settings, before.roster if before and is_kept else ())
        if is_rehearsal:
            with room.store.together():
                for number in range(1, count + 1):
                    room.roster.add(say("setup.simulated", number=number).text(lang), None)
        self._show_tables()

    def draw(self, frame: Frame) -> Content:
        return el("main.home.classes", self._form(), el(".column", self._summary(), self._kept_classes()))

    def draw_dialog(self, frame: Frame) -> Dialog | None:
        kind, _, rest = frame.dialog.partition("/")
        if kind == "delete":
            title = next((each.title for each in self.server.classes.entries if each.id == rest), "")
            question = say("classes.delete.question", title=title or say("title"))
            return confirmation(
                question, say("classes.delete.consequence"), say("classes.delete"), "delete", rest
            )
        if kind == "leave":
            act, _, value = rest.partition("/")
            words = say("setup.leave.question"), say("setup.leave.consequence"), say("setup.leave.yes")
            return confirmation(*words, act, value)
        return (say("setup.position"), self._starts()) if kind == "position" else None

    def _starts(self) -> Content:
        engine = form.read_basics(self.form, self.position).engine
        if engine.short_game_from == 1:
            return sources.choices(engine.name)
        buttons = [
            button("", say("setup.start.take-fresh"), "fresh", "set-up"),
            button("", say("setup.start.take-opening", round=engine.short_game_from), "fresh"),
        ]
        return [el(".buttons", buttons), sources.choices(engine.name)]

    def _form(self) -> Element:
        values, basics = self.form, form.read_basics(self.form, self.position)
        engine, live = basics.engine, {"data_change": "form"}
        sizes = range(engine.min_players, len(engine.seat_names) + 1)
        longest = min(last_round(engine, basics.start.rules) - basics.first_round + 1, MAX_ROUNDS)
        rounds = range(1, max(longest, basics.rounds) + 1)
        seconds: dict[int, Content] = {
            n: say("setup.seconds.some" if n else "setup.seconds.any", seconds=n) for n in SECONDS
        }
        deals: dict[str, Content] = {each: say.of(engine, f"setup.deal.{each}") for each in ("own", "same")}
        titles: dict[str, Content] = {
            spec.name: spec.title
            for spec in offered_games()[0]
            if spec.engine and ENGINES[spec.name].can_be_shortened
        }
        title = el(
            "input",
            name="title",
            value=values.get("title"),
            maxlength=MAX_TITLE,
            placeholder=say("setup.title.example"),
            data_enter="enter",
        )
        students = el(
            "input",
            name="students",
            value=values.get("students", form.STUDENTS),
            inputmode="numeric",
            data_enter="enter",
            data_live=True,
            **live,
        )
        is_fixed, has_deals = (
            bool(self.position),
            engine.has_chance and (engine.has_secrets or not basics.position),
        )
        fields = [
            field(say("setup.title"), title),
            field(say("setup.game"), select("game", titles, basics.game, disabled=is_fixed, **live)),
            field(say("setup.students"), students),
            field(
                say("setup.size"),
                select("size", {n: n for n in sizes}, basics.size, disabled=is_fixed, **live),
            ),
            field(say("setup.rounds"), select("rounds", {n: n for n in rounds}, basics.rounds, **live)),
            field(say("setup.seconds"), select("seconds", seconds, basics.seconds, **live)),
            field(say("setup.bot"), bot_select("bot", bots_of(engine), basics.bot, **live)),
            has_deals
            and field(
                say.of(engine, "setup.deal"),
                select("deal", deals, values.get("deal", "own"), **live),
                wide=True,
            ),
            el(".field", el("span", say("setup.start")), self._start(basics)),
        ]
        return el(
            "section.panel.setup",
            el("h2", say("setup.heading")),
            el(".fields", fields, data_key=basics.game),
            self._check("experiment", say("setup.experiment")),
            self._rules(basics),
        )

    def _check(self, name: str, label: Content) -> Element:
        box = el("input", type="checkbox", name=name, checked=bool(self.form.get(name)), data_change="form")
        return el("label.check", box, label, data_key=name)

    def _start(self, basics: Settings) -> Element:
        if not self.position:
            key = "setup.start.opening" if basics.position else "setup.start.fresh"
            return button("", say(key, round=basics.first_round), "dialog", "position")
        return button(
            "", say("setup.start.position", round=basics.first_round), "fresh", title=say("setup.start.undo")
        )

    def _rules(self, basics: Settings) -> Content:
        live = {"data_change": "form", "data_live": True, "data_enter": "enter"}
        start = hash((basics.game, basics.position))

        def policies(group: str) -> Content:
            drawn = house_rules.rule_fields(basics, group).draw(self.form, **live)
            return drawn and el("div", drawn, data_key=start)

        def fields(group: str) -> Element:
            controls = [
                rule_field(board_of(basics.game), key, usual, self.form.get(name, usual), name=name, **live)
                for key, usual in house_rules.offered_rules(basics).items()
                for name in [f"{group}-{key}"]
            ]
            return el(".house-rules", controls, data_key=start)

        if not self.form.get("experiment"):
            printed = el("details", el("summary", ui_say("setup.house-rules")), fields(TREATMENTS[0]))
            return [printed, policies(TREATMENTS[0])]
        groups = [
            el("fieldset", el("legend", say("treatment", name=each)), policies(each), fields(each))
            for each in TREATMENTS
        ]
        return el(".treatments", groups)

    def _summary(self) -> Element:
        room = self.server.room
        try:
            forecast = self._forecast(
                form.read_settings(self.form, self.position), form.read_students(self.form)
            )
        except Error as error:
            forecast = el("p.caution", error.message)
        count = len(room.roster) if room and not room.is_rehearsal else 0
        buttons = [
            self._leaving(".primary", say("setup.open"), "create"),
            self._leaving("", say("setup.rehearse"), "rehearse"),
        ]
        return el(
            "section.panel.setup",
            el(".forecast", forecast, aria_live="polite"),
            count > 0 and self._check("keep", say("setup.keep", count=count)),
            el(".buttons", buttons),
            el("p.note", say("setup.replaces" if room else "setup.rehearse.about")),
        )

    def _forecast(self, settings: Settings, students: int) -> Content:
        tables = settings.tables_for(students)
        bots = tables * settings.size - students
        return [
            el("h2", say("setup.minutes", minutes=settings.minutes)),
            el("p", say("setup.tables", tables=tables, bots=bots, decisions=settings.decisions)),
            self._about_the_start(settings),
            settings.is_experiment
            and awaiting(lambda: self._prospect(settings, tables), say("setup.simulating")),
        ]

    def _about_the_start(self, settings: Settings) -> Content:
        round = settings.engine.short_game_from
        if settings.first_round + settings.rounds_to_play <= round:
            return el("p.caution", say("setup.too-early", round=round))
        return bool(settings.position and not self.position) and el("p", say("setup.opening", round=round))

    def _prospect(self, settings: Settings, tables: int) -> Content:
        if settings.rules[0] == settings.rules[1]:
            return el("p.caution", say("setup.same-rules"))
        if not (samples := self.samples(settings)):
            return None
        if not (prospect := debrief.prospect(settings, samples, tables)):
            return el("p.caution", say("power.none", games=debrief.GAMES))
        indicator, is_enough = prospect.indicator, prospect.chance >= debrief.POWER
        effect = difference_text(prospect.effect, indicator.form)
        verdict = say(
            "power.enough" if is_enough else "power.too-small",
            first=tables - tables // 2,
            second=tables // 2,
            chance=prospect.chance,
            needed=max(prospect.tables_needed, tables + 2),
        )
        return [
            el("p", say("power.effect", name=indicator.name, effect=effect)),
            el("p", verdict, cls=not is_enough and "caution"),
        ]

    def _kept_classes(self) -> Element:
        entries = [self._entry(entry) for entry in self.server.classes.entries]
        listed = el("ul", entries) if entries else el("p.note", say("classes.empty"))
        return el("section.panel.resume", el("h2", say("classes.title")), listed)

    def _entry(self, entry: Entry) -> Element:
        room = self.server.room
        is_open = bool(room and room.id == entry.id)
        students, tables = (
            (len(room.roster), len(room.tables)) if room and is_open else (entry.students, entry.tables)
        )
        about = entry.problem or say(
            "classes.about", time=time_text(entry.created), students=students, tables=tables
        )
        buttons = [
            self._leaving("", say("classes.close"), "shelve")
            if is_open
            else self._leaving("", say("classes.resume"), "resume", entry.id),
            button("", say("classes.delete"), "dialog", f"delete/{entry.id}"),
        ]
        is_rehearsal = room.is_rehearsal if room and is_open else entry.is_rehearsal
        mark = is_rehearsal and (say("setup.rehearsal"), " · ")
        title = entry.title or say("title")
        words = el("span", el("strong", title), el("small", mark, about))
        return el("li", words, el(".buttons", buttons), data_key=entry.id)
