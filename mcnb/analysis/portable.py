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
    packed = io.BytesIO()
    try:
        _Pickler(packed).dump(function)
    except Exception as error:  # pickling runs the user's code
        raise Error(say("pool.unsendable", cause=quoted(error))) from error
    return partial(_unpack_and_call, packed.getvalue())


def _unpack_and_call(packed: bytes, argument: Any) -> Any:
    try:
        function = pickle.loads(packed)
    except Exception as error:
        raise Error(say("pool.unsendable", cause=quoted(error))) from error
    return function(argument)


class _Pickler(cloudpickle.Pickler):  # type: ignore[misc]
    """After `from random import choice`, a copy of the generator would draw the same lots in every game."""

    def reducer_override(self, value: object) -> Any:
        for module in ("random", "numpy.random"):
            if module in sys.modules and value is _shared_generator(module):
                return _shared_generator, (module,)
        return super().reducer_override(value)


def _shared_generator(module: str) -> object:
    return import_module(module).shuffle.__self__
