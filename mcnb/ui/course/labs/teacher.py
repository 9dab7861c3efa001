"""The teacher's notes for a lab, to print. The result to expect is computed like the lab's own."""

from collections.abc import Sequence
from functools import cached_property
from itertools import accumulate, pairwise

from mcnb.core.text import Text, joined
from mcnb.course import catalogue
from mcnb.course.labs.exhibits import Exhibit
from mcnb.course.labs.lab import Experiment, Settings
from mcnb.course.labs.memory import Remembered
from mcnb.course.labs.settings import changes
from mcnb.ui.app import Frame
from mcnb.ui.course.labs import say
from mcnb.ui.course.labs.exhibits import exhibits, findings
from mcnb.ui.course.labs.page import LabPage
from mcnb.ui.course.labs.parts import bullets, byline, settings_line
from mcnb.ui.course.labs.running import RunningPage
from mcnb.ui.html import Content, Element, el
from mcnb.ui.parts.controls import button


class TeacherPage(RunningPage):
    """It goes by the settings of the lab's `page`, and shares its address."""

    def __init__(self, page: LabPage) -> None:
        super().__init__(page.name, page.app)
        self._page, self.lab, self.about = page, page.lab, page.about
        settings = page.experiment.settings
        tried = self.lab.trial_settings(settings["seed"])
        self.opening = self._experiment({"seed": settings["seed"]} if settings == tried else settings)
        self.trial = self._experiment(tried) if self.lab.prediction.options else self.opening

    def _experiment(self, settings: Settings) -> Experiment:
        """The lab's own, as far as it has come, if it has such a one."""
        own = (each for each in self._page.experiments if isinstance(each, Remembered))
        return next((each for each in own if each.settings == settings), None) or Remembered(
            self.lab, settings
        )

    @property
    def experiments(self) -> Sequence[Experiment]:
        return [self.opening, self.trial]

    @property
    def address(self) -> str:
        return self._page.address

    @property
    def place(self) -> str:
        return self._page.place

    def draw(self, frame: Frame) -> Content:
        """Of the exhibits it shows the first that the prediction's settings change."""
        tools = el(
            ".notes-tools.screen-only",
            button("", say("notes.back"), "course", f"lab/{self._page.link}"),
            self.progress_bar(),
            button(".primary", say("notes.print"), "print", disabled=self.delay is not None),
        )
        paper = frame._replace(is_projected=False)
        pairs = list(zip(self.opening.result.exhibits, self.trial.result.exhibits, strict=False))
        shown = [pair for pair in pairs if pair[0] != pair[1]][:1] or pairs[:1]
        results = self._opening([before for before, _ in shown], paper)
        if self.lab.prediction.options:
            results = el(".columns", results, self._trial([after for _, after in shown], paper))
        return el(
            "main.lab-notes", tools, el("article", self._lesson, results, self._debrief), data_key=self.name
        )

    def _opening(self, shown: Sequence[Exhibit], frame: Frame) -> Element:
        return self._expected(
            "own" if changes(self.lab, self.opening.settings) else "opening",
            self.opening,
            settings_line(self.lab, self.opening.settings),
            exhibits(shown, frame, "opening"),
            findings(self.opening.result.findings),
        )

    def _trial(self, shown: Sequence[Exhibit], frame: Frame) -> Element:
        """Findings that the opening result has too are left out."""
        lab, result, known = self.lab, self.trial.result, self.opening.result
        verdict = say("outcome.noise")
        if result.answer:
            verdict = say("outcome", option=lab.say(f"predict.{result.answer}"))
        return self._expected(
            "trial",
            self.trial,
            settings_line(lab, {**lab.prediction.settings, **changes(lab, self.trial.settings)}),
            exhibits(shown, frame, "trial"),
            el("p", lab.say("predict"), " ", el("b", verdict)),
            findings([each for each in result.findings if each not in known.findings]),
            known.method and el("p.note", el("b", say("method"), ":"), " ", known.method),
        )

    def _expected(self, key: str, experiment: Experiment, *content: Content) -> Element:
        state = "stopped" if self.is_stopped else "provisional"
        if experiment.failure:
            content = (el("p", experiment.failure.message, role="alert"),)
        return _section(say(f"notes.{key}"), not experiment.is_done and el("p.badge", say(state)), content)

    @cached_property
    def _lesson(self) -> Content:
        lab = self.lab
        aims = _listed("notes.aims", lab.numbered("aim"))
        prior = _listed("notes.prior", lab.numbered("prior"))
        stretches = [
            el("tr", el("th", say("notes.stretch", start=start, end=end)), el("td", text))
            for (start, end), text in zip(
                pairwise(accumulate(lab.plan, initial=0)), lab.numbered("plan"), strict=True
            )
        ]
        plan = bool(stretches) and _section(say("notes.plan"), el("table.plan", el("tbody", stretches)))
        return [
            el(
                ".heading", el("h2", lab.say("title")), el("p.note", joined(" · ", say("notes"), byline(lab)))
            ),
            el("p", lab.said("question")),
            el(".columns", el("div", aims, prior), plan),
        ]

    @cached_property
    def _debrief(self) -> Element:
        lab, setting = self.lab, catalogue.setting(catalogue.game_of(self.lab))
        discussion = [
            (question, lab.said(f"discuss.{number}.answer"))
            for number, question in enumerate(lab.numbered("discuss"), start=1)
        ]
        return el(
            ".flowing",
            _answered("notes.answers", lab.exercises()),
            _answered("notes.discuss", discussion),
            _listed("differs", lab.numbered("differs")),
            setting and _section(setting.title, el("p", setting.note), bullets(setting.questions)),
        ).reused()


def _section(title: Text, *content: Content) -> Element:
    return el("section", el("h3", title), content)


def _listed(key: str, texts: Sequence[Text]) -> Content:
    return bool(texts) and _section(say(key), bullets(texts))


def _answered(key: str, questions: Sequence[tuple[Text, Text | None]]) -> Content:
    entries = [el("li", el("p.asked", question), el("p", answer)) for question, answer in questions]
    return bool(entries) and _section(say(key), el("ol", entries))
