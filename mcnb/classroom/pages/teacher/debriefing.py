"""The debrief: what the class's markets did, and the way to its data."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from urllib.parse import urlencode

from mcnb.analysis.indicators import topics
from mcnb.classroom import debrief, export, say
from mcnb.classroom.pages.teacher.distribution import distribution
from mcnb.classroom.pages.teacher.page import TeacherPage, awaiting, difference_text, link
from mcnb.core.errors import Error
from mcnb.core.text import Text
from mcnb.course import catalogue
from mcnb.course.labs.class_data import TREATMENTS
from mcnb.ui.actions import Action, action
from mcnb.ui.app import Dialog, Frame
from mcnb.ui.boards import board_of
from mcnb.ui.html import Content, Element, el
from mcnb.ui.parts import dialogs
from mcnb.ui.parts.controls import button, select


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
        content = export.as_xlsx(data) if is_xlsx else export.as_zip(data, lang)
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
        tabs = [
            button(
                "",
                say.of(self.room.settings.engine, f"topic.{each}"),
                "topic",
                each,
                aria_pressed=str(each == topic).lower(),
            )
            for each in offered
        ]
        content: Content = el("p", say("debrief.nothing"))
        after = None
        if rounds:
            round = int(chosen) if chosen in map(str, rounds) else min(reached)
            after = select(
                "round",
                {n: say("debrief.after", round=n) for n in rounds},
                round,
                data_change="round",
                aria_label=say("debrief.when"),
            )
            content = awaiting(
                lambda: self._findings(topic, round, frame), say("debrief.simulating", games=debrief.GAMES)
            )
        bar = el(".controls-bar", el(".tabs", tabs), after, button("", self._data_title, "dialog", "data"))
        return el("main.debrief", bar, content)

    def draw_dialog(self, frame: Frame) -> Dialog | None:
        return self._data() if frame.dialog == "data" else None

    def _findings(self, topic: str, round: int, frame: Frame) -> Content:
        room = self.room
        if not (samples := self.samples(room.settings)):
            return None
        if not all(round in each for each in samples):
            return el("p", say("debrief.not-both"))
        found = [
            each
            for each in debrief.compare(room.settings, room.tables, samples, round)
            if each.indicator.topic == topic and each.varies
        ]
        return [
            el(
                "p.lead",
                say.of(room.settings.engine, f"topic.{topic}.about"),
                " ",
                say("debrief.key", games=debrief.GAMES),
            ),
            el(".comparisons", [_figure(each, frame) for each in found]),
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
            say("debrief.method" if settings.engine.search_model.is_fitted else "debrief.method-plain"),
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


def _figure(comparison: debrief.Comparison, frame: Frame) -> Element:
    indicator = comparison.indicator
    frame.specs[indicator.key] = distribution(comparison, frame.lang)
    chart = el(".chart", data_chart=indicator.key, role="img", aria_label=indicator.name)
    return el(
        "section.panel", el("h2", indicator.name), chart, _conclusion(comparison), data_key=indicator.key
    )


def _conclusion(comparison: debrief.Comparison) -> Content:
    form = comparison.indicator.form
    if len(comparison.groups) == 1:
        (group,) = comparison.groups
        low, high = group.usual
        usual = say("debrief.usual", mean=group.mean and group.mean.value, low=low, high=high, form=form)
        unusual = group.unusual
        return el(
            "p",
            usual,
            " ",
            say("debrief.unusual", count=len(unusual), tables=unusual)
            if unusual
            else say("debrief.all-usual"),
        )
    expected = say("debrief.expected", difference=difference_text(comparison.simulated_difference, form))
    if not (difference := comparison.difference):
        gap = comparison.gap
        own = gap is not None and (say("debrief.difference", difference=difference_text(gap, form)), " ")
        return el("p", own, say("debrief.too-few"), " ", expected)
    verdict = say(("debrief.noise", "debrief.higher", "debrief.lower")[difference.sign])
    return el(
        "p",
        el("strong", verdict),
        " ",
        say("debrief.difference", difference=difference_text(difference, form)),
        " ",
        expected,
    )
