"""The program that a user's bot runs in. It is sent views and nothing else: no game, and no seed."""

import os
import pickle
import random
import sys
import textwrap
import traceback
from pathlib import Path
from types import ModuleType

import numpy as np

from mcnb import analysis
from mcnb.analysis.contestants import Contestant, Function
from mcnb.analysis.pool import serve
from mcnb.arena import say
from mcnb.arena.entrants import Code, printable
from mcnb.arena.messages import SEATING, Answer, Seating, Unpacker, receive, send
from mcnb.core.attributes import Choice
from mcnb.core.game import View

_MODULE = "entrant"
_LIBRARY_FOLDERS = {"site-packages", "dist-packages"}
_MAX_MOVE = 1000  # characters


class Host:
    def __init__(self) -> None:
        self.function: Function
        self._modules: set[str] = set()  # those that were there before the first bot

    def seat(self, seating: Seating) -> Answer:
        """A bot that remembered its last game would know the cards of this one, if the deal is the same."""
        spec = seating.engine.spec
        spec.load(spec.view)  # now, and not in the time for a move
        self._modules = self._modules or set(sys.modules)
        for name in sys.modules.keys() - self._modules:
            if _is_users_own(name):
                del sys.modules[name]
        random.seed(seating.lot)
        np.random.seed(seating.lot)
        function = _loaded(seating.code)
        if not callable(function):
            return Answer(fault="loading", cause=say("fault.no-bot"))
        self.function = Contestant("", function).seeded(seating.lot).function
        return Answer()

    def ask(self, view: View) -> Answer:
        move: object = self.function(view)
        if isinstance(move, Choice):
            move = move.move
        if isinstance(move, str):
            return Answer(move[:_MAX_MOVE])
        return Answer(fault="illegal", cause=analysis.say("contestant.no-text", value=_one_line(repr(move))))


def _is_users_own(module: str) -> bool:
    file, package = Path(getattr(sys.modules[module], "__file__", None) or ""), module.partition(".")[0]
    is_library = package == "mcnb" or package in sys.stdlib_module_names or _LIBRARY_FOLDERS & {*file.parts}
    return file.suffix == ".py" and not is_library


def _loaded(code: Code) -> object:
    if not code.path:
        return pickle.loads(code.content)
    if (folder := str(Path(code.path).parent)) not in sys.path:
        sys.path.append(folder)  # at the end, or an entrant called "random" would hide the library
    module = sys.modules[_MODULE] = ModuleType(_MODULE)
    module.__file__ = code.path
    exec(compile(code.content, code.path, "exec"), vars(module))
    return getattr(module, "bot", None)


def _fault(error: BaseException) -> Answer:
    """With the last line that it passed in the bot's own file or cell."""
    if isinstance(error, SystemExit):
        return Answer(fault="exit", cause=say("fault.sys-exit"))
    frames = [each for each in traceback.extract_tb(error.__traceback__) if each.filename != __file__]
    what = _one_line(f"{type(error).__name__}: {error}").rstrip(":.")
    if not frames:
        return Answer(fault="error", cause=analysis.say("contestant.raised", error=what))
    own = [each for each in frames if each.filename == frames[0].filename][-1]
    cause = analysis.say("contestant.raised-at", error=what, line=own.lineno, function=own.name)
    return Answer(fault="error", cause=cause)


def _one_line(text: str) -> str:
    return textwrap.shorten(printable(text[:1000]), 200, placeholder=" ...")


def main(referee: int) -> None:
    """The pipes move to new numbers, out of reach of the bot's `print` and `input`."""
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    for stream in (0, 1):
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)
    serve(referee)
    host, unpacker = Host(), Unpacker()
    while data := receive(requests):
        try:
            if data.startswith(SEATING):
                unpacker = Unpacker()
                answer = host.seat(unpacker.unpack(data.removeprefix(SEATING)))
            else:
                answer = host.ask(unpacker.unpack(data))
        except BaseException as error:
            answer = _fault(error)
        send(answers, answer.dump())


if __name__ == "__main__":
    main(int(sys.argv[1]))
