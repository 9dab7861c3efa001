"""The page of a lab: predict, experiment, read what it shows, and practise."""

import re
from collections.abc import Sequence
from itertools import pairwise

from mcnb.core.errors import Error
from mcnb.core.text import Text
from mcnb.course import catalogue
from mcnb.course.labs.lab import NOTHING_YET, ClassExperiment, Experiment, Lab, Settings
from mcnb.course.labs.memory import Remembered
from mcnb.course.labs.poll import Poll
from mcnb.course.labs.settings import changes, read_field
from mcnb.ui.actions import Action, action
from mcnb.ui.app import App, Frame
from mcnb.ui.course.labs import say
from mcnb.ui.course.labs.address import Address, ClassEntry
from mcnb.ui.course.labs.controls import controls, field_name
from mcnb.ui.course.labs.exhibits import exhibits, findings
from mcnb.ui.course.labs.parts import bullets, byline
from mcnb.ui.course.labs.prediction import prediction
from mcnb.ui.course.labs.running import RunningPage
from mcnb.ui.course.labs.source import Source
from mcnb.ui.export import as_csv
from mcnb.ui.html import Content, Element, el
from mcnb.ui.links.course import lab_link
from mcnb.ui.links.subjects import Link
from mcnb.ui.parts.controls import button


class LabPage(RunningPage):
    """An address with a bad entry opens the lab as it begins, and says what was wrong.

    One whose class can't be read opens the ordinary lab, and says so too.
    """

    def __init__(self, name: str, app: App) -> None:
        name, _, entries = name.partition("/")
        self.lab = catalogue.lab(name)
        super().__init__(self.lab.name, app)
        self.about = catalogue.game_of(self.lab)
        self._afterwards = [each.reused() for each in _afterwards(self.lab)]
        self.problem: Text | None = None
        try:
            address = Address.read(self.lab, entries)
        except Error as error:
            address, self.problem = Address({}, Poll(self.lab)), say("bad-address", cause=error.message)
        self.source: Source | None = None
        try:
            self.source = Source.open(self.lab, address.class_entry) if address.class_entry else None
        except Error as error:
            self.problem = say("no-class", cause=error.message)
        self.poll = address.poll
        self.trial: Experiment | None = None  # settles the prediction
        if address.tried_seed is not None:
            self.trial = Remembered(self.lab, self.lab.trial_settings(address.tried_seed))
        if address.is_revealed:
            self._find_out({**self.lab.defaults, **address.settings}["seed"])
        else:
            self._start(address.settings)

    @property
    def experiments(self) -> Sequence[Experiment]:
        return [self.experiment, self.trial] if self.trial else [self.experiment]

    @property
    def address(self) -> str:
        entry, is_revealed = self.source.entry if self.source else None, self.experiment is self.trial
        tried_seed = self.trial.settings["seed"] if self.trial and not is_revealed else None
        return str(Address(self.experiment.settings, self.poll, is_revealed, entry, tried_seed))

    @property
    def place(self) -> str:
        return f"{self.name}/{ClassEntry(self.source.entry.id)}" if self.source else self.name

    @property
    def link(self) -> str:
        """The address without what is set or voted."""
        return f"{self.name}/{self.source.entry}" if self.source else self.name

    def is_meant_by(self, name: str) -> bool:
        """Also a link that sets nothing, or only whose games are shown."""
        plain = re.sub(r"/treatment=\w+$", "", name)
        return name in (self.name, self.link, self.address) or plain == self.place

    @property
    def can_share(self) -> bool:
        return True

    def shared(self) -> Link:
        return lab_link(self.name, changes(self.lab, self.experiment.settings))

    @property
    def shows_class(self) -> bool:
        return isinstance(self.experiment, ClassExperiment)

    def handle(self, action: Action) -> None:
        if action.act != "tick":
            self.problem = None
        super().handle(action)

    @action("set")
    def _set(self, action: Action) -> None:
        typed = action.form.get(field_name(action.value))
        self._start({**self.experiment.settings, **read_field(self.lab, action.value, typed)})

    @action("reset")
    def _reset(self, action: Action) -> None:
        self._start({})

    @action("source", "treatment")
    def _choose_games(self, action: Action) -> None:
        if not self.source:
            return
        if action.act == "source":
            self.source.is_simulated = action.value == "simulated"
        else:
            self.source.narrow(action.value)
        self._start(self.experiment.settings)

    @action("guess")
    def _guess(self, action: Action) -> None:
        self.poll.pick(action.value)

    @action("hands")
    def _count_hands(self, action: Action) -> None:
        self.poll.count(action.value, action.form.get(f"hands-{action.value}", ""))

    @action("vote")
    def _vote(self, action: Action) -> None:
        self.poll.vote(action.value)

    @action("clear")
    def _clear_votes(self, action: Action) -> None:
        self.poll, self.trial = Poll(self.lab), None

    @action("find-out")
    def _settle_prediction(self, action: Action) -> None:
        self._find_out(self.experiment.settings["seed"])

    @action("export", once=True)
    def _export(self, action: Action) -> None:
        kind = "-class" if self.shows_class else "" if self.experiment.is_done else "-unfinished"
        if rows := self.experiment.result.rows:
            self.app.download(f"{self.lab.name}{kind}.csv", as_csv(rows, self.app.lang))

    def _start(self, settings: Settings) -> None:
        """With a first slice at once, quick work never shows as unfinished."""
        if self.source and not self.source.is_simulated:
            self.experiment: Experiment = ClassExperiment(self.lab, settings, self.source.shown)
        else:
            self.experiment = Remembered(self.lab, settings)
        self.is_stopped = False
        if self.experiment.result is not NOTHING_YET:  # a user's own lab may take long over a step
            self.work_a_little()

    def _find_out(self, seed: int) -> None:
        """A prediction is about what would be, which a class's games can't show."""
        if self.source:
            self.source.is_simulated = True
        self._start(self.lab.trial_settings(seed))
        self.trial = self.experiment

    def draw(self, frame: Frame) -> Content:
        sections = [
            self._question(),
            self._prediction(),
            self._experiment(frame),
            self._findings(),
            el(".afterwards", self._afterwards, self._links()),
        ]
        return el("main.lab", el(".bench", sections), data_key=self.name)

    def _question(self) -> Element:
        lab = self.lab
        return el(
            "section.question",
            el(".heading", el("p", byline(lab)), self._notes()),
            el("h2", lab.say("title")),
            el("p", lab.said("question")),
            lab.needs_code and el("p.needs-code", say("needs-code"), " ", el("code", "mcnb lab")),
        )

    def _notes(self) -> Content:
        return button("", say("teacher"), "course", f"teacher/{self.link}")

    def _prediction(self) -> Content:
        if not self.lab.prediction.options:
            return None
        predict = prediction(self.poll, self.trial, self.experiment is self.trial)
        note = self.source is not None and el("p.note", say("find-out.simulated"))
        return el("section.panel.predict", heading("predict"), predict, note)

    def _experiment(self, frame: Frame) -> Element:
        """On a projector the description is folded, which leaves the room to the chart."""
        words = self.lab.said("class.experiment" if self.shows_class else "experiment")
        description, result, failure = (
            words and el("p", words),
            self.experiment.result,
            self.experiment.failure,
        )
        export = button("", say("export"), "export", disabled=not result.rows)
        reset = button("", say("reset"), "reset", disabled=not changes(self.lab, self.experiment.settings))
        tools = el(".buttons", bool(self.experiment.controls) and reset, export)
        return el(
            "section.panel.experiment",
            el(".heading", heading("experiment"), self.progress_bar(), tools),
            el(".bad-address", failure.message if failure else self.problem, role="alert"),
            self.source.draw() if self.source else None,
            _folded("description", description) if frame.is_projected and words else description,
            controls(self.experiment),
            result is NOTHING_YET and self.delay is not None and el("p.note", say("working"), role="status"),
            exhibits(result.exhibits, frame, votes=self.poll.votes),
        )

    def _findings(self) -> Content:
        result = self.experiment.result
        rules = self.source.house_rules() if self.source and self.shows_class else []
        state = "stopped" if self.is_stopped else "provisional"
        badge = not self.experiment.is_done and el("span.badge", say(state))
        method = [el("p", each) for each in (result.method, *rules) if each]
        if not (result.findings or method or (badge and result.exhibits)):
            return None
        return el(
            "section.panel.shows",
            el(".heading", heading("shows"), badge),
            findings(result.findings),
            bool(method) and _folded("method", method),
        )

    def _links(self) -> Element:
        names = catalogue.lab_names(catalogue.game_of(self.lab))
        following = [after for name, after in pairwise(names) if name == self.name]
        links = [button(".primary", say("next"), "course", self._path_of(name)) for name in following]
        return el(".buttons", button("", say("contents"), "course", ""), links)

    def _path_of(self, name: str) -> str:
        """Another lab opens on the class's games, if it takes them."""
        if self.source and catalogue.lab(name).takes_class_data:
            return f"lab/{name}/{self.source.entry._replace(is_simulated=False)}"
        return f"lab/{name}"


def _afterwards(lab: Lab) -> list[Element]:
    """What no control changes."""
    exercises = [
        el("li", el("p", question), _folded("answer", el("p", answer)))
        for question, answer in lab.exercises()
    ]
    differs = lab.numbered("differs")
    sections = {"exercises": exercises and el("ol", exercises), "differs": differs and bullets(differs)}
    return [el(f"section.panel.{key}", heading(key), content) for key, content in sections.items() if content]


def _folded(key: str, content: Content) -> Element:
    return el("details", el("summary", say(key)), content)


def heading(key: str) -> Element:
    """The style sheet numbers those that a lab has."""
    return el("h2", el("span.step"), say(key))
