"""Long work in other processes, so that no table waits for it."""

import asyncio
import logging
import os
from collections.abc import Callable, Hashable
from concurrent.futures import BrokenExecutor, Future
from pathlib import Path
from typing import Any, TypeVar

from mcnb.analysis import pool
from mcnb.classroom import say
from mcnb.core.errors import Error
from mcnb.core.own_rules.hooks import RuleError
from mcnb.course.catalogue import OWN
from mcnb.course.own.folder import add_course

T = TypeVar("T")

_WORKERS = 2
_KEPT = 12  # results


class Background:
    """A page asks for a result each time that it is drawn; `on_done` has it drawn again."""

    def __init__(self, on_done: Callable[[], None], workers: int = _WORKERS) -> None:
        self._on_done, self._count = on_done, workers
        self._workers: Any = None
        self._jobs: dict[Hashable, Future[Any]] = {}  # the one asked for last comes last

    def result(self, function: Callable[..., T], *arguments: Hashable) -> T | None:
        """None until it is there. Raises `Error` if the work has failed; `retry` forgets that."""
        key = (function, arguments)
        job = self._jobs.pop(key) if key in self._jobs else self._start(function, arguments)
        self._jobs[key] = job
        if len(self._jobs) > _KEPT:
            self._jobs.pop(next(iter(self._jobs))).cancel()
        if not job.done():
            return None
        if error := job.exception():
            if isinstance(error, RuleError):
                raise RuleError(error.message)
            raise Error(say("work.failed", error=type(error).__name__))
        result: T = job.result()
        return result

    def _start(self, function: Callable[..., Any], arguments: tuple[Hashable, ...]) -> Future[Any]:
        loop, self._workers = asyncio.get_running_loop(), self._workers or pool.workers(self._count)
        try:
            with pool.deaf_to_interrupts():
                job: Future[Any] = self._workers.submit(_in_worker, OWN.folder, function, *arguments)
        except BrokenExecutor:  # an idle worker has died
            self.close()
            return self._start(function, arguments)
        job.add_done_callback(lambda _: loop.is_closed() or loop.call_soon_threadsafe(self._finished, job))
        return job

    def _finished(self, job: Future[Any]) -> None:
        error = None if job.cancelled() else job.exception()
        if self._workers and error and not isinstance(error, RuleError):
            logging.getLogger("mcnb").error("work in the background failed", exc_info=error)
            self.close()
        self._on_done()

    def retry(self) -> None:
        self._jobs = {key: job for key, job in self._jobs.items() if not (job.done() and job.exception())}

    def close(self) -> None:
        workers, self._workers = self._workers, None
        if workers:
            workers.shutdown(kill_workers=True)


def _in_worker(course: Path | None, function: Callable[..., T], *arguments: Hashable) -> T:
    """At a low priority, and with the server's course."""
    if hasattr(os, "nice") and os.nice(0) < 10:
        os.nice(10)
    if course != OWN.folder and course:
        add_course(course)
    return function(*arguments)
