"""A search for a page: its answer holds still long enough to be read and clicked."""

from mcnb.analysis.bots import MAX_PLAYOUTS
from mcnb.analysis.job import Job
from mcnb.core.game import View

_SEED = 0  # not the game's, which would tie the answer to the hidden cards
_LONGEST_WAIT = 1000  # playouts


class AdviceJob(Job):
    """`advice` is renewed whenever the playouts have doubled or grown by a thousand, and at the end.

    A game whose playouts take longer gets fewer.
    """

    def __init__(self, view: View, playouts: int) -> None:
        from mcnb.analysis.advisor import Advisor  # NumPy is slow to import

        self._cost = view.engine.search_model.playout_cost
        self._goal = self._helping = playouts // self._cost
        self._advisor = Advisor(view, MAX_PLAYOUTS, _SEED, planning=self._goal)
        self.advice = self._advisor.advice
        self._search = self.advice.search

    @property
    def progress(self) -> float:
        is_planning = not self._advisor.progress
        return 0 if is_planning else min(self._search.playouts / self._goal, 1)

    def go_on(self) -> None:
        """For as many playouts again as at first, once it is done."""
        if self.is_done:
            self._goal += self._helping

    def step(self) -> None:
        self._advisor.step()
        shown = self.advice.playouts
        if self.is_done or self._search.playouts >= shown + min(shown, _LONGEST_WAIT // self._cost):
            self.advice = self._advisor.advice
