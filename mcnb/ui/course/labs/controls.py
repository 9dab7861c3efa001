"""The fields that set an experiment."""

from mcnb.course.labs.lab import Control, Experiment, Lab, Settings
from mcnb.course.labs.settings import control_label, option_label
from mcnb.ui.course.labs import say
from mcnb.ui.html import Content, Element, el
from mcnb.ui.parts.controls import field, select


def controls(experiment: Experiment) -> Content:
    """Each field sends the action "set" with its key, and is named as `field_name` says."""
    lab, settings = experiment.lab, experiment.settings
    fields = [_choice(lab, control, settings) for control in experiment.controls]
    if experiment.needs_seed:
        fields.append(_seed(lab, settings))
    return bool(fields) and el(".lab-controls", fields)


def field_name(key: str) -> str:
    return f"lab-{key}"


def _choice(lab: Lab, control: Control, settings: Settings) -> Element:
    """A number that was set by code or in the address takes its place among the options."""
    key = control.key
    if not control.options:
        return field(control_label(lab, key), _typed(key, settings))
    offered = (
        sorted({*control.options, settings[key]}) if settings[key] not in control.options else control.options
    )
    options: dict[object, Content] = {str(each): option_label(lab, key, each) for each in offered}
    choice = select(field_name(key), options, settings[key], data_change="set", data_value=key)
    return field(control_label(lab, key), choice)


def _seed(lab: Lab, settings: Settings) -> Element:
    number = _typed("seed", settings, inputmode="numeric", title=say("seed.why"))
    return field(control_label(lab, "seed"), number)


def _typed(key: str, settings: Settings, **attributes: object) -> Element:
    name, value = field_name(key), str(settings[key])
    return el("input", type="text", name=name, value=value, data_change="set", data_value=key, **attributes)
