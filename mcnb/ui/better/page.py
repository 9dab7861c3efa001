"""The page Get better."""

from collections.abc import Callable
from typing import Any

from mcnb.analysis import levels
from mcnb.core.engine import Engine
from mcnb.core.game import Game
from mcnb.core.text import Text, joined
from mcnb.course.people import People
from mcnb.course.progress import Progress
from mcnb.course.rating import level_ratings
from mcnb.course.results import Result, Results
from mcnb.course.weaknesses import Skills, Weakness
from mcnb.ui import say as page_say
from mcnb.ui.actions import Action, action
from mcnb.ui.app import SOON, Frame, Page
from mcnb.ui.autosave import time_text
from mcnb.ui.better import charts, say
from mcnb.ui.better.parts import change_mark, level_number, rating_text
from mcnb.ui.better.reviewing import RECENT, Reviewing, game_of
from mcnb.ui.html import Content, Element, el
from mcnb.ui.parts.controls import button, seat_label
from mcnb.ui.parts.games import game_tabs

_LISTED = 10


class BetterPage(Page):
    """Of one game, for the current person. `show_review` gets a finished game."""

    def __init__(self, engine: Engine[Any, Any], show_review: Callable[[Game], None]) -> None:
        self._engine, self._show_review = engine, show_review
        self._results, self._skills = Results(engine.name), Skills(engine.name)
        self._lists_all = False
        self._begin_reviews()

    def _read(self) -> None:
        from mcnb.course.puzzles.own import OwnPuzzles  # the first page needs no puzzles

        self._puzzles_to_do = OwnPuzzles(Progress(self._results.person), self.game).count_to_do()
        self._games, self._rating = self._results.games, self._results.rating
        self._suggestion, self._problem = self._results.suggestion, self._results.problem

    @property
    def game(self) -> str:
        return self._engine.name

    @property
    def turn(self) -> str:
        return "better"

    @property
    def delay(self) -> int | None:
        return None if self._is_stopped or self._job.is_done else SOON

    @action("review-all")
    def _go_on(self, action: Action) -> None:
        self._begin_reviews()

    def _begin_reviews(self) -> None:
        self._read()
        self._job, self._is_stopped = Reviewing(self._results), False

    @action("tick")
    def _tick(self, action: Action) -> None:
        if self.delay:
            left, self._is_stopped = self._job.left, True  # work that fails is not tried again
            self._job.tick()
            self._is_stopped = False
            if self._job.left != left:
                self._read()

    @action("stop")
    def _stop(self, action: Action) -> None:
        self._is_stopped = True

    @action("all-games")
    def _list_all(self, action: Action) -> None:
        self._lists_all = True

    @action("review", once=True)
    def _review(self, action: Action) -> None:
        for each in self._games:
            if str(each.number) == action.value:
                self._show_review(game_of(each))

    # Drawing

    def draw(self, frame: Frame) -> Content:
        return el(
            "main.better",
            game_tabs(self.game),
            self._problem and el("p.caution", self._problem, role="alert"),
            self._rating_panel(frame),
            self._next_panel(),
            self._losses_panel(frame),
            self._games_panel(),
            data_key=self.game,
        )

    def _rating_panel(self, frame: Frame) -> Element:
        name, ratings = People().named(self._results.person), level_ratings(self.game)
        title = say("rating.of", name=name) if name else say("rating")
        rated = [each for each in self._games if each.rating]
        if not (self._rating and rated):
            empty = el("p.empty", say("rating.none" if ratings else "rating.never"))
            return el("section.panel.charted", el("h2", title), empty)
        low, high = (round(self._rating.value + side * self._rating.margin) for side in (-1, 1))
        figure = el("p.figure", el("strong", rating_text(self._rating)), " ", change_mark(rated[-1].change))
        frame.specs["rating"] = charts.rating_chart(rated, ratings, frame.lang)
        return el(
            "section.panel.charted",
            el(".heading", el("h2", title), figure),
            el("p.note", say("rating.about", low=low, high=high, count=len(rated))),
            el(".chart", data_chart="rating", role="img", aria_label=title),
        )

    def _next_panel(self) -> Element:
        (level, reason), weakness = self._suggestion, self._skills.weakest(self._games)
        number = level_number(level)
        about = say(f"next.{reason}", number=number)
        steps = [_step(about, button(".primary", say("next.play", number=number), "play-now", level))]
        if weakness:
            steps.append(_lesson_step(weakness))
        elif self._engine.spec.syllabus and not self._games:
            steps.append(_step(say("next.rules"), button("", say("next.learn"), "course", "lesson")))
        count = self._puzzles_to_do
        puzzles = say("next.puzzles.due", count=count) if count else say("next.puzzles.about")
        steps.append(_step(puzzles, button("", say("next.puzzles"), "course", f"puzzles/{self.game}")))
        return el("section.panel.next", el("h2", say("next")), el("ul", steps))

    def _losses_panel(self, frame: Frame) -> Element:
        title, recent = say("losses"), self._games[-RECENT:]
        if any(each.lost is not None for each in recent):
            frame.specs["losses"] = charts.loss_chart(recent, self._skills, frame.lang)
            body = el(".chart", data_chart="losses", role="img", aria_label=title)
        else:
            body = el("p.empty", say("losses.none"))
        heading = el(".heading", el("h2", title), self._work())
        return el("section.panel.charted", heading, el("p.note", say("losses.about")), body)

    def _work(self) -> Content:
        if self._job.is_done:
            return None
        if self._is_stopped:
            return button("", say("work.go-on", count=self._job.left), "review-all")
        label = say("work", count=self._job.left)
        bar = el("progress", max=100, value=int(100 * self._job.progress), aria_label=label)
        return el(".reviewing", el("small", label), bar, button("", say("work.stop"), "stop"))

    def _games_panel(self) -> Element:
        listed = self._games if self._lists_all else self._games[-_LISTED:]
        more = len(listed) < len(self._games) and el("li", button("", say("games.all"), "all-games"))
        body = (
            el("ul", [*map(_entry, reversed(listed))], more) if listed else el("p.empty", say("games.none"))
        )
        return el("section.panel.past", el("h2", say("games")), body)


def _step(words: Text, way: Content) -> Element:
    return el("li", el("span", words), way)


def _lesson_step(weakness: Weakness) -> Element:
    cost = say("next.weakness", skill=weakness.skill, lost=100 * weakness.lost, count=weakness.games)
    if not (lesson := weakness.lesson):
        return _step(cost, None)
    way = button("", say("next.learn"), "course", f"lesson/{lesson.name}")
    return _step(joined(" ", cost, say("next.lesson", title=lesson.title)), way)


def _entry(result: Result) -> Element:
    place = say("games.place", number=result.number, rank=result.rank, count=len(result.ranks))
    rivals = [
        say("level", number=level_number(bot)) if bot in levels.NAMES else seat_label(bot)
        for bot in dict.fromkeys(filter(None, result.bots))
    ]
    rating: Content = (
        [round(result.rating.value), " ", change_mark(result.change)]
        if result.rating
        else el("small", say("games.unrated"))
    )
    spoken = say("games.review", number=result.number)
    return el(
        "li",
        el("span", el("strong", place), el("small", joined(", ", *rivals), " · ", time_text(result.time))),
        el("span.result", rating),
        button("", page_say("review"), "review", result.number, aria_label=spoken),
    )
