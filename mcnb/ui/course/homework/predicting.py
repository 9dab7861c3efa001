"""A lab as a task. Its experiment shows once the student has settled on a prediction."""

from mcnb.homework.hand_in import Answer, guess_in
from mcnb.homework.keeping import Work
from mcnb.homework.tasks import Prediction
from mcnb.ui.actions import Action, action
from mcnb.ui.app import App, Frame
from mcnb.ui.course.homework import say
from mcnb.ui.course.homework.working import WorkPage
from mcnb.ui.course.labs.page import LabPage, heading
from mcnb.ui.course.labs.prediction import own_prediction
from mcnb.ui.html import Content, Element, el

_SETTLED = ("find-out", "")


class PredictionPage(LabPage, WorkPage):
    def __init__(self, work: Work, index: int, task: Prediction, rest: str, app: App) -> None:
        self._is_settled = False
        super().__init__(f"{task.lab.name}/{rest}", app)
        self.enter(work, app, index)
        self._recall()
        if self._is_settled and not self.trial:
            self._find_out(self.lab.first_seed)

    def _recall(self) -> None:
        answer = self.work.answer(self.index)
        self.poll.guess = guess if (guess := guess_in(answer)) in self.lab.prediction.options else None
        self._is_settled = bool(self.poll.guess) and _SETTLED in answer.tries

    @action("guess")
    def _guess(self, action: Action) -> None:
        self._recall()
        if not self._is_settled:
            self.poll.pick(action.value)
            self._note()

    @action("find-out")
    def _settle_prediction(self, action: Action) -> None:
        self._recall()
        if self.poll.guess:
            self._is_settled = True
            self._note()
            self._find_out(self.lab.first_seed)

    def _note(self) -> None:
        tries = (("guess", self.poll.guess or ""), *[_SETTLED] * self._is_settled)
        self.work.record(self.index, 0, Answer(tries=tries), is_solved=True)

    @property
    def can_share(self) -> bool:
        return False

    @property
    def place(self) -> str:
        return self.name

    @property
    def address(self) -> str:
        return f"{self.name}/{super().address.partition('/')[2]}".rstrip("/")

    @property
    def delay(self) -> int | None:
        return super().delay if self._is_settled else None

    def draw(self, frame: Frame) -> Content:
        if self._is_settled:
            return [self.bar(), super().draw(frame)]
        waiting = el(
            "section.panel.experiment", el(".heading", heading("experiment")), el("p", say("predict-first"))
        )
        return [self.bar(), el("main.lab", el(".bench", self._question(), self._prediction(), waiting))]

    def _notes(self) -> Content:
        return None

    def _prediction(self) -> Content:
        trial = self.trial if self._is_settled else None
        predict = own_prediction(self.poll, trial, is_on_screen=self.experiment is trial)
        return el("section.panel.predict", heading("predict"), predict, self._is_settled and self.onward())

    def _links(self) -> Element:
        return el(".buttons", self.onward())
