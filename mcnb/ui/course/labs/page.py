"""The page of a lab: predict, experiment, read what it shows, and practise."""

from collections.abc import Mapping, Sequence
from typing import Any

from mcnb.core.errors import Error
from mcnb.core.text import Text
from mcnb.course.labs.lab import Experiment, Lab, Settings
from mcnb.course.labs.memory import Remembered
from mcnb.course.labs.poll import Poll
from mcnb.course.labs.settings import changes, read_settings
from mcnb.course.million_club import labs
from mcnb.ui.course.labs.address import Address
from mcnb.ui.course.labs.controls import controls, field_name
from mcnb.ui.course.labs.exhibits import exhibits, findings
from mcnb.ui.course.labs.parts import bullets, byline
from mcnb.ui.course.labs.prediction import prediction
from mcnb.ui.course.labs.running import RunningPage
from mcnb.ui.course.labs.words import say
from mcnb.ui.course.page import Download, Frame
from mcnb.ui.export import as_csv
from mcnb.ui.html import Content, Element, el
from mcnb.ui.pages.parts import button


class LabPage(RunningPage):
    """An address with a bad entry opens the lab as it begins, and says what was wrong."""

    def __init__(self, name: str, download: Download) -> None:
        name, _, entries = name.partition("/")
        self.lab = labs.lab(name)
        super().__init__(self.lab.name, download)
        self._afterwards = _afterwards(self.lab).reused()
        self.problem: Text | None = None
        try:
            address = Address.read(self.lab, entries)
        except Error as error:
            address, self.problem = Address({}, Poll(self.lab)), say("bad-address", cause=error.message)
        self.poll = address.poll
        self.trial: Experiment | None = None  # settles the prediction
        if address.is_revealed:
            self._find_out({**self.lab.defaults, **address.settings}["seed"])
        else:
            self._start(address.settings)

    @property
    def experiments(self) -> Sequence[Experiment]:
        return [self.experiment]

    @property
    def address(self) -> str:
        return str(Address(self.experiment.settings, self.poll, self.experiment is self.trial))

    def act(self, act: str, value: str, form: Mapping[str, Any], lang: str) -> None:
        settings = self.experiment.settings
        if act != "tick":
            self.problem = None
        match act:
            case "set":
                self._start({**settings, **read_settings(self.lab, {value: form.get(field_name(value))})})
            case "reset":
                self._start({})
            case "guess":
                self.poll.pick(value)
            case "hands":
                self.poll.count(value, form.get(f"hands-{value}", ""))
            case "vote":
                self.poll.vote(value)
            case "find-out":
                self._find_out(settings["seed"])
            case "export":
                name = f"{self.lab.name}{'' if self.is_done else '-unfinished'}.csv"
                self.download(name, as_csv(self.experiment.result.rows, lang))
            case _:
                super().act(act, value, form, lang)

    def _start(self, settings: Settings) -> None:
        """With a first slice at once, quick work never shows as unfinished."""
        self.experiment, self.is_stopped = Remembered(self.lab, settings), False
        self.work_a_little()

    def _find_out(self, seed: int) -> None:
        self._start({"seed": seed, **self.lab.prediction.settings})
        self.trial = self.experiment

    def draw(self, frame: Frame) -> Content:
        predict = prediction(self.poll, self.trial, self.experiment is self.trial)
        sections = [
            self._question(),
            el("section.panel.predict", _heading(1, "predict"), predict),
            self._experiment(frame),
            self._findings(),
            self._afterwards,
        ]
        return el("main.lab", el(".bench", sections), data_key=self.name)

    def _question(self) -> Element:
        lab = self.lab
        return el(
            "section.question",
            el(".heading", el("p", byline(lab)), button("", say("teacher"), "course", f"teacher/{lab.name}")),
            el("h2", lab.say("title")),
            el("p", lab.say("question")),
            lab.needs_code and el("p.needs-code", say("needs-code"), " ", el("code", "mcnb lab")),
        )

    def _experiment(self, frame: Frame) -> Element:
        """On a projector the description is folded, which leaves the room to the chart."""
        description = el("p", self.lab.say("experiment"))
        reset = button("", say("reset"), "reset", disabled=not changes(self.lab, self.experiment.settings))
        tools = el(".buttons", reset, button("", say("export"), "export"))
        return el(
            "section.panel.experiment",
            el(".heading", _heading(2, "experiment"), self.progress_bar(), tools),
            el(".bad-address", self.problem, role="alert"),
            _folded("description", description) if frame.is_projected else description,
            controls(self.lab, self.experiment.settings),
            exhibits(self.experiment.result.exhibits, frame, votes=self.poll.votes),
        )

    def _findings(self) -> Element:
        result = self.experiment.result
        badge = not self.is_done and el("span.badge", say("stopped" if self.is_stopped else "provisional"))
        return el(
            "section.panel.shows",
            el(".heading", _heading(3, "shows"), badge),
            findings(result.findings),
            _folded("method", el("p", result.method)),
        )


def _afterwards(lab: Lab) -> Element:
    """What no control changes."""
    exercises = [
        el("li", el("p", question), _folded("answer", el("p", answer)))
        for question, answer in lab.exercises()
    ]
    following = labs.NAMES[labs.NAMES.index(lab.name) + 1 :][:1]
    links = [button(".primary", say("next"), "course", f"lab/{name}") for name in following]
    return el(
        ".afterwards",
        el("section.panel.exercises", _heading(4, "exercises"), el("ol", exercises)),
        el("section.panel.differs", _heading(5, "differs"), bullets(lab.numbered("differs"))),
        el(".buttons", button("", say("contents"), "course", ""), links),
    )


def _folded(key: str, content: Content) -> Element:
    return el("details", el("summary", say(key)), content)


def _heading(number: int, key: str) -> Element:
    return el("h2", el("span.step", number), say(key))
