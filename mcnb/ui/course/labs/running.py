"""A page whose work, such as a lab's experiments, goes on a slice at a time and can be stopped."""

from abc import abstractmethod
from collections.abc import Sequence

from mcnb.analysis.job import Job
from mcnb.ui.actions import Action, action
from mcnb.ui.app import SOON
from mcnb.ui.course.labs import say
from mcnb.ui.html import Element, el
from mcnb.ui.pages.named import NamedPage
from mcnb.ui.parts.controls import button


class RunningPage(NamedPage):
    is_stopped = False

    @property
    @abstractmethod
    def experiments(self) -> Sequence[Job]:
        """Those on the page, in the order in which they are worked on."""

    @property
    def is_done(self) -> bool:
        return all(each.is_done for each in self.experiments)

    @property
    def delay(self) -> int | None:
        return None if self.is_done or self.is_stopped else SOON

    @action("tick")
    def _tick(self, action: Action) -> None:
        self.work_a_little()

    @action("stop", "go-on")
    def _stop(self, action: Action) -> None:
        self.is_stopped = action.act == "stop"

    def work_a_little(self) -> None:
        if self.delay:
            next(each for each in self.experiments if not each.is_done).tick()

    def progress_bar(self) -> Element:
        """Keeps its place when all is done, so that nothing jumps."""
        if self.is_done:
            return el(".lab-progress")
        percent = int(100 * sum(each.progress for each in self.experiments) / len(self.experiments))
        act = "go-on" if self.is_stopped else "stop"
        is_known = any(each.progress for each in self.experiments)  # a user's own lab need not say
        bar = el("progress", max=100, value=percent if is_known else None, aria_label=say("progress"))
        return el(".lab-progress", bar, button("", say(act), act))
