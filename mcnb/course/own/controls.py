"""A lab's controls, read from the parameters of its function."""

import inspect
from collections.abc import Callable, Mapping
from typing import Annotated, Any, Literal, NamedTuple, get_args, get_origin

from mcnb.core.errors import Error, at, quoted
from mcnb.core.text import Text
from mcnb.course.labs.lab import Control, Value
from mcnb.course.own import say
from mcnb.course.own.words import worded

MAX_OPTIONS = 200

_ANY_NUMBER = (-(10**9), 10**9)
_TAKEN = (
    "name",
    "lang",
    "layout",
    "guess",
    "revealed",
    "tried",
    "treatment",
    "simulated",
)  # by addresses and calls


class Parameter(NamedTuple):
    control: Control
    label: Text | None


def parameters(function: Callable[..., object]) -> list[Parameter]:
    """Raises `Error`, naming the parameter, for one that can't be a control."""
    found = []
    for name, parameter in inspect.signature(function, eval_str=True).parameters.items():
        with at(name):
            if name in _TAKEN:
                raise Error(say("control.taken"))
            found.append(_parameter(parameter))
    return found


def _parameter(parameter: inspect.Parameter) -> Parameter:
    kind, extras = parameter.annotation, []
    if get_origin(kind) is Annotated:
        kind, *extras = get_args(kind)
    label = next((worded(each) for each in extras if isinstance(each, str | Text | Mapping)), None)
    default = (
        1 if parameter.name == "seed" and parameter.default in (parameter.empty, None) else parameter.default
    )
    offers = [each for each in (*extras, default) if isinstance(each, list | tuple | range)]
    options = offers[0] if offers else get_args(kind) if get_origin(kind) is Literal else ()
    if len(options) > MAX_OPTIONS:
        raise Error(say("too-many", count=len(options), limit=MAX_OPTIONS))
    if options and (default is parameter.empty or isinstance(default, list | tuple | range)):
        default = options[0]
    if default is parameter.empty or parameter.kind is parameter.POSITIONAL_ONLY:
        raise Error(say("control.no-default", name=parameter.name))
    return Parameter(_control(parameter.name, default, list(options), is_fraction=kind is float), label)


def _control(key: str, default: Any, options: list[Any], *, is_fraction: bool) -> Control:
    values: list[Value] = list(dict.fromkeys([*options, default]))
    kinds = {type(each) for each in values}
    if kinds == {bool}:
        return Control(key, default, (False, True))
    if kinds == {str} and options:
        return Control(key, default, values)
    if not kinds <= {int, float}:
        raise Error(say("control.kind", value=quoted(options or default)))
    if is_fraction or float in kinds:
        return Control(key, float(default), sorted(map(float, values)) if options else ())
    numbers = sorted(map(int, values))
    return (
        Control(key, default, numbers, (numbers[0], numbers[-1]))
        if options
        else Control(key, default, (), _ANY_NUMBER)
    )
