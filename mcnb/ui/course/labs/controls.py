"""The fields that set an experiment."""

from mcnb.course.labs.lab import Control, Lab, Settings
from mcnb.course.labs.settings import control_label, option_label
from mcnb.ui.course.labs.words import say
from mcnb.ui.html import Content, Element, el
from mcnb.ui.pages.parts import field, select


def controls(lab: Lab, settings: Settings) -> Element:
    """Each field sends the action "set" with its key, and is named as `field_name` says."""
    return el(
        ".lab-controls",
        [_choice(lab, control, settings) for control in lab.controls],
        lab.needs_seed and _seed(lab, settings),
    )


def field_name(key: str) -> str:
    return f"lab-{key}"


def _choice(lab: Lab, control: Control, settings: Settings) -> Element:
    key = control.key
    options: dict[object, Content] = {str(each): option_label(lab, key, each) for each in control.options}
    choice = select(field_name(key), options, settings[key], data_change="set", data_value=key)
    return field(control_label(lab, key), choice)


def _seed(lab: Lab, settings: Settings) -> Element:
    number = el(
        "input",
        type="text",
        inputmode="numeric",
        name=field_name("seed"),
        value=settings["seed"],
        title=say("seed.why"),
        data_change="set",
        data_value="seed",
    )
    return field(control_label(lab, "seed"), number)
