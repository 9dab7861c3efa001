"""Advice at once, and sharper the longer the search runs."""

import math
import time

from mcnb.analysis import playing_on, say
from mcnb.analysis.advice import Advice
from mcnb.analysis.bots import MAX_PLAYOUTS, checked_playouts
from mcnb.analysis.differences import Ledger
from mcnb.analysis.job import Job
from mcnb.analysis.search import MIN_DEALS
from mcnb.core.chance import checked_seed
from mcnb.core.errors import Error, quoted
from mcnb.core.game import View
from mcnb.core.garbage import seldom_collected

SECONDS, MAX_SECONDS = 3, 3600
FEWEST_DEALS = 8
PLANNING = 4000  # playouts at most, in the last round
_UNWATCHED = 8  # batches in a step that no page or clock waits for: the evaluator is quicker on many tables
_LONGEST_STEP = 192  # playouts: beyond them, its numbers outgrow a processor's cache


class Advisor(Job):
    """Shares `playouts` evenly among the options, with `FEWEST_DEALS` for each at least."""

    def __init__(
        self, view: View, playouts: int, seed: int, planning: int = PLANNING, batches: int = 1
    ) -> None:
        if not isinstance(view, View):
            raise Error(say("advice.needs-view"))
        if not view.moves:
            view.check_drawn()
            is_own = view.decision and view.decision.player == view.player
            raise Error(
                say("advice.unseen" if is_own else "advice.not-to-move" if view.decision else "advice.over")
            )
        self._search = search = playing_on.search_of(view, seed)
        self._step = min(batches * search.batch, _LONGEST_STEP)
        self._deals = max(playouts // len(search.lines), FEWEST_DEALS)
        self._planning, self._is_planning = search.plan(planning), search.is_last_round
        self._ledgers: dict[int, tuple[object, Ledger]] = {}
        self._advice: Advice | None = None
        with seldom_collected():
            self._extend()

    @property
    def advice(self) -> Advice:
        self._advice = self._advice or Advice(self._search, self._ledgers)
        return self._advice

    @property
    def progress(self) -> float:
        return 0.0 if self._is_planning else len(self._search.lines[0].outcomes) / self._deals

    def step(self) -> None:
        self._advice = None
        if self._is_planning:
            self._is_planning = next(self._planning, None) is not None
        else:
            self._extend()

    def stop_planning(self) -> None:
        self._is_planning = False

    def _extend(self) -> None:
        lines, batch = self._search.lines, self._step
        fewest = MIN_DEALS if len(lines) <= 2 * batch else 1  # a long list of options mustn't hold up a page
        deals = min(max(batch // len(lines), fewest), self._deals - len(lines[0].outcomes))
        self._search.extend(lines, deals)


def advise(
    view: View, *, seconds: float | None = None, playouts: int | None = None, seed: int | None = None
) -> Advice:
    """Rate every option of the player whose `view` it is, for `seconds` (3 by default) or `playouts`.

    With `playouts` and a `seed` the answer is always the same.
    """
    if seconds is not None and playouts is not None:
        raise Error(say("advice.two-limits"))
    if playouts is not None:
        advisor = Advisor(view, checked_playouts(playouts), checked_seed(seed), batches=_UNWATCHED)
        advisor.run()
        return advisor.advice
    limit, start = _checked_seconds(SECONDS if seconds is None else seconds), time.monotonic()
    advisor = Advisor(view, MAX_PLAYOUTS, checked_seed(seed))
    advisor.run(start + limit / 2 - time.monotonic())
    advisor.stop_planning()
    advisor.run(start + limit - time.monotonic())
    return advisor.advice


def _checked_seconds(seconds: object) -> float:
    try:
        number = float(str(seconds))
    except ValueError:
        number = math.nan
    if not 0 < number <= MAX_SECONDS:
        raise Error(say("advice.seconds", value=quoted(seconds), limit=MAX_SECONDS))
    return number
