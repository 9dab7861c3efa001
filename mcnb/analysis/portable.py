"""A function in a form that any executor can send, even if it holds code from a notebook cell."""

import io
import pickle
import sys
from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import Any, TypeVar

import cloudpickle

from mcnb.analysis import say
from mcnb.core.errors import Error, quoted

T = TypeVar("T")
R = TypeVar("R")


def portable(function: Callable[[T], R]) -> Callable[[T], R]:
    """Raises `Error` if `function` holds something that can't travel, such as an open file."""
    try:
        return partial(_unpack_and_call, packed(function))
    except Exception as error:  # pickling runs the user's code
        raise Error(say("pool.unsendable", cause=quoted(error))) from error


def packed(value: object) -> bytes:
    """For `pickle.loads` in another process."""
    buffer = io.BytesIO()
    Pickler(buffer).dump(value)
    return buffer.getvalue()


def _unpack_and_call(data: bytes, argument: Any) -> Any:
    try:
        function = pickle.loads(data)
    except Exception as error:
        raise Error(say("pool.unsendable", cause=quoted(error))) from error
    return function(argument)


class Pickler(cloudpickle.Pickler):  # type: ignore[misc]
    """After `from random import choice`, a copy of the generator would draw the same lots in every game."""

    def reducer_override(self, value: object) -> Any:
        for module in ("random", "numpy.random"):
            if module in sys.modules and value is _shared_generator(module):
                return _shared_generator, (module,)
        return super().reducer_override(value)


def _shared_generator(module: str) -> object:
    return import_module(module).shuffle.__self__
