"""One function over many inputs: in this process, on the local cores, or on any executor."""

import os
import signal
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Executor, Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from itertools import islice
from typing import Any, Generic, TypeVar

from mcnb.analysis import say
from mcnb.core import typed
from mcnb.core.errors import Error, at, quoted

T = TypeVar("T")
R = TypeVar("R")

MAX_JOBS = 10_000

_EXECUTOR_JOBS = 128  # an executor doesn't say how many workers it has
_PATIENCE = 0.05  # seconds
# Else NumPy in each worker would try to use all cores.
ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")


class Pool(Generic[T, R]):
    """Hands `receive` each input with its result, as they finish. Only a few are under way at a time.

    Without an `executor` it starts `jobs` processes of its own, by default one for each core. A single
    job runs in this process instead, unless it must stay in the `background`. Where there are no worker
    processes, as in a browser, every job runs in this one.
    """

    def __init__(
        self,
        function: Callable[[T], R],
        inputs: Iterable[T],
        receive: Callable[[T, R], None],
        *,
        count: int,
        jobs: int | None = None,
        executor: Executor | None = None,
        background: bool = False,
    ) -> None:
        if not isinstance(executor, Executor | None):
            raise Error(say("pool.executor", value=quoted(executor)))
        with at("jobs"):
            jobs = None if jobs is None else typed.whole_number(jobs, 1, MAX_JOBS)
        if executor is None and (jobs != 1 or background) and not _has_workers():
            jobs, background = 1, False
        self.jobs = min(jobs or (_EXECUTOR_JOBS if executor else _cores()), count)
        self.window = self.jobs * (8 if background else 2)  # a page takes its steps further apart
        self.is_local = executor is None and self.jobs == 1 and not background
        shares_memory = self.is_local or isinstance(executor, ThreadPoolExecutor)
        if not shares_memory:
            from mcnb.analysis.portable import portable  # a browser has no cloudpickle

            function = portable(function)
        self.function = function
        self.inputs, self.receive, self.executor = iter(inputs), receive, executor
        self.workers: Any = None
        self.under_way: dict[Future[R], T] = {}

    def step(self) -> None:
        """Do one input here, or else wait a moment for the workers. Raises what the function raised."""
        if self.is_local:
            for each in islice(self.inputs, 1):
                self.receive(each, self.function(each))
            return
        try:
            for each in islice(self.inputs, self.window - len(self.under_way)):
                self.under_way[self._submit(each)] = each
            for future in wait(self.under_way, _PATIENCE, FIRST_COMPLETED).done:
                self.receive(self.under_way[future], future.result())
                del self.under_way[future]
        except BrokenExecutor as error:
            raise Error(say("pool.broken")) from error

    def _submit(self, each: T) -> Future[R]:
        if executor := self.executor or self.workers:
            return executor.submit(self.function, each)
        self.workers = workers(self.jobs)
        with deaf_to_interrupts():
            return self._submit(each)

    def close(self) -> None:
        """Take what has finished, and drop the rest. An executor that was handed in stays open."""
        under_way, self.under_way, self.inputs = self.under_way, {}, iter(())
        if self.workers:
            self.workers.shutdown(kill_workers=True)
            self.workers = None
        for future, each in under_way.items():
            if not future.cancel() and future.done() and not future.exception():
                self.receive(each, future.result())


def workers(jobs: int) -> Any:
    """An executor whose processes, unlike those of `multiprocessing`, never run the user's script again."""
    import loky

    context = loky.backend.get_context("loky")
    return loky.ProcessPoolExecutor(
        jobs, context=context, initializer=serve, initargs=(os.getpid(),), env=ONE_THREAD
    )


def _has_workers() -> bool:
    try:
        import loky  # noqa: F401
    except ImportError:
        return False
    return True


def _cores() -> int:
    """Those that this process may use, which in a container are fewer than the machine's."""
    import multiprocessing

    import loky

    return 1 if multiprocessing.current_process().daemon else int(loky.cpu_count())


@contextmanager
def deaf_to_interrupts() -> Iterator[None]:
    """Processes that start in here inherit that, and so print no traceback for a Ctrl-C while they load."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


def serve(parent: int) -> None:
    """Make a worker leave Ctrl-C to its parent, and end with it even if that is killed."""
    import psutil

    def follow() -> None:
        try:
            psutil.Process(parent).wait()
        finally:
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=follow, daemon=True).start()
