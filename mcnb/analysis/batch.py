"""A job that consists of many games, each played wherever there is room."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor
from contextlib import contextmanager
from typing import Generic, TypeVar

from mcnb.analysis import say
from mcnb.analysis.job import Job
from mcnb.analysis.meter import meter, tell
from mcnb.analysis.pool import Pool
from mcnb.core.errors import Error
from mcnb.core.text import joined

T = TypeVar("T")
R = TypeVar("R")

MAX_GAMES = 10**9


class Batch(Job, Generic[T, R]):
    """`results` has what `play` made of each of the `count` tasks that is finished."""

    games_per_task = 1

    def __init__(
        self,
        play: Callable[[T], R],
        tasks: Iterable[T],
        count: int,
        *,
        jobs: int | None = None,
        executor: Executor | None = None,
        background: bool = False,
    ) -> None:
        self.count = count
        self.results: dict[T, R] = {}
        self.is_stopped = False
        self._pool = Pool(
            play,
            tasks,
            self.results.__setitem__,
            count=count,
            jobs=jobs,
            executor=executor,
            background=background,
        )

    @property
    def games(self) -> int:
        return self.count * self.games_per_task

    @property
    def finished_games(self) -> int:
        return len(self.results) * self.games_per_task

    @property
    def is_complete(self) -> bool:
        return len(self.results) == self.count

    @property
    def progress(self) -> float:
        return 1.0 if self.is_stopped else len(self.results) / self.count

    def step(self) -> None:
        try:
            self._pool.step()
        except BaseException:
            self.stop()
            raise
        if self.is_complete:
            self.stop()

    def stop(self) -> None:
        self.is_stopped = True
        self._pool.close()

    @contextmanager
    def kept_in_errors(self, results: Callable[[], object]) -> Iterator[None]:
        """Give any `Error` raised inside the `results` of the finished games, and let it say so."""
        try:
            yield
        except Error as error:
            vars(error)["results"] = results()
            if games := self.finished_games:
                error.cause = joined(" ", error.cause, say("batch.kept", games=games))
            raise

    def finish(self, *, progress: bool = True, lang: str = "en") -> None:
        """Play to the end, or until a `KeyboardInterrupt`. That goes on up only if nothing has finished."""
        try:
            with meter(self.games, lang, visible=progress) as update:
                while not self.is_done:
                    self.step()
                    update(self.finished_games, self.progress)
        except KeyboardInterrupt:
            self.stop()
            if not self.results:
                raise
        finally:
            self.stop()
        if not self.is_complete:
            tell(say("meter.stopped", done=self.finished_games, games=self.games), lang)
