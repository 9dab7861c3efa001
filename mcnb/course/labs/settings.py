"""A lab's settings: reading what people type, and saying what is set."""

from collections.abc import Mapping
from contextlib import suppress
from math import isfinite, nan

from mcnb.core import typed
from mcnb.core.chance import MAX_SEED
from mcnb.core.errors import Error, at, quoted
from mcnb.core.text import Text
from mcnb.course.labs.lab import Control, Lab, Settings, Value
from mcnb.course.labs.words import say


def read_settings(lab: Lab, given: Mapping[str, object]) -> dict[str, Value]:
    """The settings that are `given`, checked. Raises `Error` with the nearest name or the allowed values."""
    settings: dict[str, Value] = {}
    for key, value in typed.table(given, lab.defaults).items():
        with at(key):
            settings[key] = _read_setting(lab, key, value)
    return settings


def read_field(lab: Lab, key: str, value: object) -> dict[str, Value]:
    """One setting from its field on the screen. An `Error` names the field by its label."""
    key = typed.one_of(key, tuple(lab.defaults))
    with at(control_label(lab, key)):
        return {key: _read_setting(lab, key, value)}


def read_seed(value: object) -> int:
    try:
        return typed.whole_number(value, 0, MAX_SEED)
    except Error:
        raise Error(say("no-seed", value=quoted(value))) from None


def _read_setting(lab: Lab, key: str, value: object) -> Value:
    control = next((each for each in lab.controls if each.key == key), None)
    return _read(control, value) if control else read_seed(value)


def _read(control: Control, value: object) -> Value:
    if isinstance(control.default, bool):
        return typed.flag(value)
    if isinstance(control.default, str):
        return typed.one_of(value, [str(option) for option in control.options])
    if isinstance(control.default, float):
        return _read_fraction(control, value)
    if control.limits:
        return typed.whole_number(value, *control.limits)
    with suppress(Error):
        if (number := typed.whole_number(value, -MAX_SEED, MAX_SEED)) in control.options:
            return number
    raise Error(say("no-option", value=quoted(value), options=[str(each) for each in control.options]))


def _read_fraction(control: Control, value: object) -> float:
    """With a decimal point or a decimal comma."""
    try:
        number = float(str(value).replace(",", ".").replace("−", "-"))
    except ValueError:
        number = nan
    if not isfinite(number):
        raise Error(say("no-number", value=quoted(value)))
    if control.options and not min(control.options) <= number <= max(control.options):  # type: ignore[operator]
        raise Error(say("no-option", value=quoted(value), options=[str(each) for each in control.options]))
    return number


def changes(lab: Lab, settings: Settings) -> dict[str, Value]:
    """Those that differ from the defaults."""
    return {key: value for key, value in settings.items() if value != lab.defaults[key]}


def control_label(lab: Lab, key: str) -> Text:
    return say("seed") if key == "seed" else lab.say(f"control.{key}")


def option_label(lab: Lab, key: str, option: Value) -> Text:
    own = f"control.{key}.{str(option).lower()}"
    if isinstance(option, str) or own in lab.say.templates:
        return lab.say(own)
    if isinstance(option, bool):
        return say("yes" if option else "no")
    shared = f"control.{key}.number"
    return lab.say(shared, number=option) if shared in lab.say.templates else say("number", number=option)


def in_words(lab: Lab, settings: Settings) -> list[Text]:
    """Each as "control: option". A seed that plays no part is left out."""
    return [
        say("setting", control=control_label(lab, key), option=option_label(lab, key, value))
        for key, value in settings.items()
        if key != "seed" or lab.needs_seed
    ]
