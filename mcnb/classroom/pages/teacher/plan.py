"""A game's lesson plan, on one page to print. Its words are in the game's wording, under "lesson-plan"."""

from mcnb.classroom import say
from mcnb.classroom.pages.app import ClassApp
from mcnb.classroom.pages.teacher.page import TeacherPage
from mcnb.core.registry import GAMES
from mcnb.core.spec import GameSpec
from mcnb.core.text import Text
from mcnb.course import catalogue
from mcnb.ui.app import Frame
from mcnb.ui.course.labs.parts import bullets
from mcnb.ui.html import Content, Element, el
from mcnb.ui.parts.controls import button


class PlanPage(TeacherPage):
    """That of the open class's game, or else of the first game that has one."""

    def __init__(self, app: ClassApp) -> None:
        super().__init__(app)
        self._usual = next(filter(_has_plan, GAMES.values()), None)

    @property
    def _game(self) -> GameSpec | None:
        """A plan counts on a primer and labs, so a class at a game without a course gets no other's."""
        if not self.server.room:
            return self._usual
        spec = self.room.settings.engine.spec
        return spec if _has_plan(spec) else self._usual if spec.has_course else None

    @property
    def is_offered(self) -> bool:
        return self._game is not None

    def draw(self, frame: Frame) -> Content:
        if not (spec := self._game):
            return None
        words = spec.words_under("lesson-plan")
        rows = [
            el(
                "tr",
                el("th", words[f"{key}.minutes"]),
                el("td", el("strong", words[f"{key}.title"]), " ", step),
            )
            for key, step in _numbered(words, "step").items()
        ]
        questions = [
            el("li", el("p.asked", question), el("p", words[f"{key}.answer"]))
            for key, question in _numbered(words, "discuss").items()
        ]
        setting = catalogue.setting(spec.name)
        article = el(
            "article",
            el("h2", words["title"]),
            el("p", words["aim"]),
            _section("before", bullets([*_numbered(words, "before").values()])),
            _section("lesson", el("table.plan", el("tbody", rows))),
            _section("discuss", el("ol", questions)),
            _section("trouble", bullets([*_numbered(words, "trouble").values()])),
            setting and el("section", el("h3", setting.title), el("p", setting.note)),
        )
        tools = el(".notes-tools.screen-only", button(".primary", say("plan.print"), "print"))
        return el("main.lab-notes.lesson-plan", tools, article)


def _has_plan(spec: GameSpec) -> bool:
    return spec.has_word("lesson-plan.title")


def _numbered(words: dict[str, Text], group: str) -> dict[str, Text]:
    return {key: text for key, text in words.items() if key.removeprefix(f"{group}.").isdecimal()}


def _section(key: str, *content: Content) -> Element:
    return el("section", el("h3", say(f"plan.{key}")), content)
