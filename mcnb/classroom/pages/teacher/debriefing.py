"""The debrief: what the class's markets did, and the way to its data."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from urllib.parse import urlencode

from mcnb.analysis.indicators import topics
from mcnb.classroom import debrief, export, say
from mcnb.classroom.pages.parts import awaiting
from mcnb.classroom.pages.teacher.page import TeacherPage, link
from mcnb.core.errors import Error
from mcnb.core.text import Text
from mcnb.course import catalogue
from mcnb.course.labs.class_data import TREATMENTS
from mcnb.ui.actions import Action, action
from mcnb.ui.app import Dialog, Frame
from mcnb.ui.boards import board_of
from mcnb.ui.debrief.parts import findings, method, round_choice, topic_tabs
from mcnb.ui.export import as_xlsx, as_zip
from mcnb.ui.html import Content, el
from mcnb.ui.parts import dialogs
from mcnb.ui.parts.controls import button


class DebriefPage(TeacherPage):
    @action("topic", timely=True)
    def _choose_topic(self, action: Action) -> None:
        self.room.debrief_topic = action.value

    @action("round", timely=True)
    def _choose_round(self, action: Action) -> None:
        self.room.debrief_round = str(action.form.get("round"))

    @action("export", timely=True, once=True)
    def _export(self, action: Action) -> None:
        lang = self.app.lang
        if not self._has_verdicts():
            raise Error(say("debrief.judging"))
        if not (data := export.sheets(self.room, lang, with_names=bool(action.form.get("names")))):
            raise Error(say("teach.nobody"))
        is_xlsx = action.value == "xlsx"
        content = as_xlsx(data) if is_xlsx else as_zip(data, lang)
        self.app.download(f"class-{date.today()}-{self.room.code}.{'xlsx' if is_xlsx else 'zip'}", content)

    def _has_verdicts(self) -> bool:
        """They are worked out one after the other. One that fails doesn't hold the export up."""
        for question in self.room.questions:
            with suppress(Error):
                if question.answers and not self.server.verdict(question):
                    return False
        return True

    def draw(self, frame: Frame) -> Content:
        tables, chosen = self.room.tables, self.room.debrief_round
        offered = topics(self.room.settings.engine)
        topic = self.room.debrief_topic if self.room.debrief_topic in offered else offered[0]
        reached = [max(table.readings) for table in tables if table.readings]
        rounds = sorted({round for table in tables for round in table.readings})
        content: Content = el("p", say("debrief.nothing"))
        after = None
        if rounds:
            round = int(chosen) if chosen in map(str, rounds) else min(reached)
            after = round_choice(rounds, round)
            content = awaiting(
                lambda: self._findings(topic, round, frame), say("debrief.simulating", games=debrief.GAMES)
            )
        bar = el(
            ".controls-bar",
            topic_tabs(self.room.settings.engine, topic),
            after,
            button("", self._data_title, "dialog", "data"),
        )
        return el("main.debrief", bar, content)

    def draw_dialog(self, frame: Frame) -> Dialog | None:
        return self._data() if frame.dialog == "data" else None

    def _findings(self, topic: str, round: int, frame: Frame) -> Content:
        room = self.room
        if not (samples := self.samples(room.settings)):
            return None
        if not all(round in each for each in samples):
            return el("p", say("debrief.not-both"))
        found = debrief.compare(room.settings, room.tables, samples, round)
        return [
            findings(room.settings.engine, topic, found, debrief.GAMES, frame),
            el(".small-print", [note and el("p.note", note) for note in self._small_print()]),
        ]

    def _small_print(self) -> Sequence[Content]:
        room = self.room
        settings, board = room.settings, board_of(room.settings.game)
        total = sum(table.moves - table.void_moves for table in room.tables)
        own = sum(table.own_moves for table in room.tables)
        makers = say("debrief.all-own" if own == total else "debrief.own", own=own, total=total)
        rules = [
            [
                settings.is_experiment and (say("treatment", name=name), ". "),
                dialogs.house_rules(board, settings.told_rules(index)),
            ]
            for index, name in enumerate(TREATMENTS[: len(settings.treatments)])
        ]
        return [
            *rules,
            say("debrief.rehearsal") if room.is_rehearsal else makers,
            method(settings.engine),
            settings.same_deal and say("debrief.same-deal"),
        ]

    @property
    def _data_title(self) -> Text:
        return say("debrief.data" if catalogue.lab_names(self.room.settings.game) else "debrief.data-only")

    def _data(self) -> Dialog:
        box = el("input", type="checkbox", name="names", checked=bool(self.app.fields.get("names")))
        names = el("label.check", box, say("debrief.names"))
        files = [button(".primary", say(f"debrief.{kind}"), "export", kind) for kind in ("xlsx", "csv")]
        is_ready = any(table.is_over for table in self.room.tables)
        ready = [lab for lab in catalogue.labs(self.room.settings.game) if lab.takes_class_data]
        links = [link(lab.say("title"), f"/class/lab/{lab.name}?lang={self.app.lang}") for lab in ready]
        others = [
            link(lab.say("title"), "/?" + urlencode({"course": f"lab/{lab.name}", "lang": self.app.lang}))
            for lab in catalogue.OWN.labs_of(self.room.settings.game)
            if not lab.takes_class_data
        ]
        return (
            self._data_title,
            [
                el("p", say("debrief.export")),
                names,
                awaiting(lambda: self._has_verdicts() and el(".buttons", files), say("debrief.judging")),
                bool(links) and el("h3", say("debrief.labs")),
                bool(links) and (el(".buttons", links) if is_ready else el("p.note", say("teach.not-over"))),
                bool(others) and [el("h3", say("debrief.own-labs")), el(".buttons", others)],
            ],
        )
