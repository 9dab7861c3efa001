"""The page that takes hand-ins and marks them. Its name is a kept assignment's key, or empty."""

from collections.abc import Iterable, Sequence

from mcnb.analysis.indicators import topics
from mcnb.core import files, saves
from mcnb.core.errors import Error
from mcnb.core.registry import GAMES
from mcnb.core.text import Text
from mcnb.course.own.words import slug
from mcnb.homework import finding, keeping
from mcnb.homework.collection import GAMES as SIMULATED
from mcnb.homework.collection import Collection, LeftOut, assignments_in
from mcnb.homework.finding import Find
from mcnb.homework.pile import Pile
from mcnb.homework.tasks import Match, Prediction
from mcnb.ui.actions import Action, action
from mcnb.ui.app import App, Frame
from mcnb.ui.course.homework import parts, results, say
from mcnb.ui.course.homework.sheets import sheets
from mcnb.ui.course.labs.running import RunningPage
from mcnb.ui.debrief import parts as debrief
from mcnb.ui.debrief import say as debrief_say
from mcnb.ui.export import as_xlsx, as_zip
from mcnb.ui.html import Content, Element, el
from mcnb.ui.pages.named import join_name, split_name
from mcnb.ui.parts.controls import button, field, select

_ON_A_SITE = 64 * files.MEGABYTE  # of a dropped file; a kernel takes no larger message than a save


class CollectingPage(RunningPage):
    """Without an assignment of its own, it marks the one that most students have handed in."""

    def __init__(self, name: str, app: App) -> None:
        key, entries = split_name(name)
        super().__init__(key, app)
        self._own = keeping.find(key) if key else None
        self._choices = {each: dict(entries).get(each, "") for each in ("of", "view", "topic", "round")}
        self._pile, self._pastes, self._is_asking = Pile(key or "any"), 0, False
        self._collection: Collection | None = None
        self._limit = _ON_A_SITE if app.site else saves.MAX_BYTES
        self._follow_pile()

    def _follow_pile(self) -> None:
        finds = self._pile.finds
        self._found = [self._own] if self._own else assignments_in(finds)
        chosen = next((each for each in self._found if each.key == self._choices["of"]), None)
        assignment = chosen or next(iter(self._found), None)
        self._problem: Text | None = None
        self._grid: Element | None = None
        self.is_stopped = False
        self.about = assignment.game if assignment and assignment.game in GAMES else None
        if assignment and self._collection and self._collection.assignment.key == assignment.key:
            self._collection.take(finds)
            return
        self._collection = None
        try:
            self._collection = Collection(assignment, finds) if assignment else None
        except Error as error:
            self._problem = error.message

    @property
    def experiments(self) -> Sequence[Collection]:
        return [self._collection] if self._collection else []

    @property
    def address(self) -> str:
        return join_name(self.name, [each for each in self._choices.items() if each[1]])

    def is_meant_by(self, name: str) -> bool:
        return name in (self.name, self.address)

    def come_back(self) -> None:
        self._pile.refresh()
        self._follow_pile()

    # Actions

    @action("drop")
    def _drop(self, action: Action) -> None:
        if finding.is_clutter(action.value):
            return
        if action.size > self._limit:
            self._add([Find(action.value, say("collect.large", limit=self._limit // files.MEGABYTE))])
        else:
            self._add(finding.in_file(action.value, action.file))

    @action("paste", once=True)
    def _paste(self, action: Action) -> None:
        """What holds no whole code stays in the field."""
        place = say("collect.pasted", number=len(self._pile.finds) + 1).text(self.app.lang)
        finds = list(finding.in_text(place, str(action.form.get("codes", ""))[: finding.MAX_TEXT]))
        if len(finds) == 1 and isinstance(finds[0].found, Text):
            raise Error(finds[0].found)
        self._add(finds)
        self._pastes += 1

    def _add(self, finds: Iterable[Find]) -> None:
        self._pile.add(finds)
        self._follow_pile()

    @action("view", "topic", "round", "of")
    def _choose(self, action: Action) -> None:
        self._choices[action.act] = action.value or str(action.form.get(action.act, ""))
        if action.act == "of":
            self._follow_pile()

    @action("clear", "keep")
    def _ask(self, action: Action) -> None:
        self._is_asking = action.act == "clear"

    @action("really-clear")
    def _clear(self, action: Action) -> None:
        if self._is_asking:
            self._pile.clear()
            self._is_asking = False
            self._follow_pile()

    @action("marks-export", once=True)
    def _export(self, action: Action) -> None:
        if self._collection and self._can_export:
            data, name = sheets(self._collection, self.app.lang), slug(self._collection.assignment.title)
            if action.value == "xlsx":
                self.app.download(f"{name}.xlsx", as_xlsx(data))
            else:
                self.app.download(f"{name}.zip", as_zip(data, self.app.lang))

    @property
    def _can_export(self) -> bool:
        """Once stopped, it goes without the debrief."""
        marks = self._collection
        return bool(marks and marks.is_marked and marks.students and self.delay is None)

    # Drawing

    def draw(self, frame: Frame) -> Content:
        return el("main.homework.collecting", self._intake(), self._results(frame), data_key=self.name)

    def _intake(self) -> Element:
        def picker(label: Text, **kind: bool) -> Content:
            entry = el("input", type="file", hidden=True, data_limit=self._limit, data_upload="drop", **kind)
            return [button("", label, "browse"), entry]

        pickers = [
            picker(say("collect.files"), multiple=True),
            picker(say("collect.folder"), webkitdirectory=True),
        ]
        codes = el("textarea", name="codes", rows=2, spellcheck="false", data_key=self._pastes)
        return el(
            "section.panel.intake",
            el(".heading", self._title(), self._clearing()),
            el(".drop", el("p", say("collect.drop")), el(".buttons", pickers)),
            el(".titled", field(say("collect.codes"), codes), button("", say("collect.add"), "paste")),
            self._problem and el("p.caution", self._problem, role="alert"),
            parts.unsaved(),
        )

    def _title(self) -> Content:
        if len(self._found) < 2:
            titles = [each.label for each in self._found]
            return el("h2", say("collect.of", title=titles[0]) if titles else say("collect.any"))
        options: dict[str, Content] = {each.key: each.label for each in self._found}
        choice = select("of", options, self._choices["of"] or self._found[0].key, data_change="of")
        return el("label.check", el("h2", say("collect")), choice)

    def _clearing(self) -> Content:
        if not self._is_asking:
            return bool(self._pile.finds) and button("", say("collect.clear"), "clear")
        answers = [
            button("", say("collect.clear.yes"), "really-clear"),
            button(".primary", say("collect.clear.no"), "keep"),
        ]
        return el(".buttons", el("span", say("collect.clear.question")), answers, role="alert")

    def _results(self, frame: Frame) -> Content:
        if not (collection := self._collection):
            unread = [LeftOut(place, found) for place, found in self._pile.finds if isinstance(found, Text)]
            return el(
                "section.panel", results.left_out(unread) if unread else el("p.note", say("collect.about"))
            )
        tasks = collection.assignment.tasks
        offered = {
            "students": len(collection.students),
            "rules": 0 if collection.steps else None,
            "predictions": 0 if any(isinstance(each, Prediction) for each in tasks) else None,
            "debrief": 0 if collection.assignment.match else None,
            "left-out": len(collection.left_out),
        }
        views = {
            name: say(f"view.{name}", count=count) for name, count in offered.items() if count is not None
        }
        view = self._choices["view"] if self._choices["view"] in views else "students"
        tabs = [
            button("", label, "view", name, aria_pressed=str(name == view).lower())
            for name, label in views.items()
        ]
        exports = [
            button("", debrief_say(f"debrief.{kind}"), "marks-export", kind, disabled=not self._can_export)
            for kind in ("xlsx", "csv")
        ]
        bar = el(".heading", el("nav.tabs", tabs), self.progress_bar(), el(".buttons", exports))
        return el("section.panel.collected", bar, self._view(view, collection, frame))

    def _view(self, view: str, collection: Collection, frame: Frame) -> Content:
        if view == "left-out":
            return results.left_out(collection.left_out)
        if not collection.is_marked:
            return el("p", say("collect.marking"), role="status")
        if not collection.students:
            return el("p.note", say("collect.about"))
        if view == "rules":
            return results.missed_rules(collection)
        if view == "predictions":
            return results.predictions(collection)
        if view == "debrief" and (match := collection.assignment.match):
            return self._debrief(collection, match, frame)
        self._grid = self._grid or results.grid(collection).reused()
        return self._grid

    def _debrief(self, collection: Collection, match: Match, frame: Frame) -> Content:
        if not (rounds := collection.rounds):
            waiting = debrief_say("debrief.simulating", games=SIMULATED)
            return el("p", collection.failure or (say("debrief.nothing") if self.is_done else waiting))
        engine, offered = match.engine, topics(match.engine)
        topic = self._choices["topic"] if self._choices["topic"] in offered else offered[0]
        round = int(self._choices["round"]) if self._choices["round"] in map(str, rounds) else rounds[-1]
        notes = [say("debrief.tables"), parts.about(match), debrief.method(engine)]
        return el(
            ".debrief",
            el(".heading", debrief.topic_tabs(engine, topic), debrief.round_choice(rounds, round)),
            debrief.findings(engine, topic, collection.comparisons(round), SIMULATED, frame),
            el(".small-print", [el("p.note", each) for each in notes]),
        )
