"""A user's bot in a process of its own, since only a process can be stopped whatever it does.

It is a plain subprocess: the workers of some executors, such as Dask's, may not use `multiprocessing`.
"""

import os
import subprocess
import sys
import threading
from contextlib import suppress
from queue import Empty, SimpleQueue

import psutil

from mcnb.analysis.pool import ONE_THREAD
from mcnb.arena import say
from mcnb.arena.messages import SEATING, Answer, Packer, Seating, receive, send
from mcnb.core.game import View

SECONDS_TO_LOAD = 60.0

# A set's order is the same in every run, and any letter can be printed.
_ENVIRONMENT = ONE_THREAD | {"PYTHONHASHSEED": "0", "PYTHONIOENCODING": "utf-8:replace"}


class BotProcess:
    """It is stopped by a bot that hangs or exits, and is then of no more use."""

    def __init__(self) -> None:
        path = os.pathsep.join(each or os.curdir for each in map(str, sys.path))
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "mcnb.arena.host", str(os.getpid())],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | _ENVIRONMENT | {"PYTHONPATH": path},
        )
        self.is_stopped, self._packer = False, Packer()
        self._requests, self._answers = SimpleQueue[bytes](), SimpleQueue[bytes]()
        threading.Thread(target=self._exchange, daemon=True).start()

    def _exchange(self) -> None:
        """In a thread, because Windows can't wait for a pipe with a time limit."""
        requests, answers = self._process.stdin, self._process.stdout
        assert requests and answers
        with suppress(OSError), requests, answers:
            while request := self._requests.get():
                send(requests, request)
                self._answers.put(receive(answers))
        self._answers.put(b"")

    def seat(self, seating: Seating) -> Answer:
        """Load the bot afresh."""
        self._packer = Packer()
        return self._answer(SEATING + self._packer.pack(seating), SECONDS_TO_LOAD)

    def ask(self, view: View, seconds: float) -> Answer:
        return self._answer(self._packer.pack(view), seconds)

    def _answer(self, request: bytes, seconds: float) -> Answer:
        self._requests.put(request)
        try:
            return Answer.load(self._answers.get(timeout=seconds))
        except Empty:
            self.stop()
            return Answer(fault="time", cause=say("fault.time", seconds=seconds))
        except ValueError:
            self.stop()
            return Answer(fault="exit", cause=say("fault.ended"))

    def stop(self) -> None:
        """With all processes that the bot has started."""
        if self.is_stopped:
            return
        self.is_stopped, started = True, []
        with suppress(psutil.Error):
            started = psutil.Process(self._process.pid).children(recursive=True)
        self._process.kill()
        for each in started:
            with suppress(psutil.Error):
                each.kill()
        self._process.wait()
        self._requests.put(b"")
