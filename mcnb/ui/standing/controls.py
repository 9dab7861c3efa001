"""The ordinary controls of ipywidgets as HTML. Each shows its value, and none can be changed."""

from contextlib import suppress
from html import escape
from math import log
from typing import Any

from mcnb.ui.html import Content, el, render

State = dict[str, Any]

_SLIDERS = {f"{of}{span}Slider" for of in ("Int", "Float", "Selection") for span in ("", "Range")}
_SLIDERS.add("FloatLogSlider")
_FIELDS = {"Text", "Textarea", "Combobox", "ColorPicker", "IntText", "FloatText"}
_FIELDS |= {"BoundedIntText", "BoundedFloatText"}
_CHOICES = {"RadioButtons", "ToggleButtons", "Select", "SelectMultiple"}


def control(kind: str, state: State, style: State) -> tuple[str, str] | None:
    """The name that standing.css knows it by, and its HTML. None if it is no such control."""
    description, value = state.get("description", ""), state.get("value")
    width = style.get("description_width")
    label = render(el("label", description, style=width and f"width:{width}"), "en") if description else ""
    match kind:
        case "HTML" | "HTMLMath":
            return "words", f"{label}<div>{value}</div>"
        case "Label":
            return "words", f"{label}<span>{escape(value or '')}</span>"
        case "Button" | "ToggleButton" | "FileUpload":
            return "button", _html(el("button", description, disabled=True, cls=value is True and "chosen"))
        case "Play":
            return "words", _html(el("button", "▶", disabled=True))
        case "Checkbox" | "Valid":
            box = el("input", type="checkbox", checked=value, disabled=True)
            return "control", _html(el("span", box, " ", description))
        case "Image":
            is_address = state["format"] == "url" or not isinstance(value, str)
            image = f"data:image/{state['format']};base64,{value}"
            size = {key: state.get(key) or None for key in ("width", "height")}
            return None if is_address else ("words", _html(el("img", src=image, alt="", **size)))
    content = _value(kind, state)
    return None if content is None else ("words" if kind in _CHOICES else "control", label + _html(content))


def _html(content: Content) -> str:
    return render(content, "en")


def _value(kind: str, state: State) -> Content:
    value, labels, index = state.get("value"), state.get("_options_labels", ()), state.get("index")
    if kind in _SLIDERS:
        return _slider(kind, state)
    if kind in _FIELDS:
        return el("span.entry", str(value))
    if kind == "Password":
        return el("span.entry", "•" * 8 * bool(value))
    if kind == "Dropdown":
        return el("span.entry.menu", "" if index is None else labels[index])
    if kind in ("IntProgress", "FloatProgress"):
        return el("progress", value=str(value - state["min"]), max=str(state["max"] - state["min"]))
    if kind in _CHOICES:
        chosen = _listed(index)
        marked = [(label, number in chosen) for number, label in enumerate(labels)]
        entries = [
            el("span", "●" if is_on else "○", " ", label, cls=is_on and "chosen") for label, is_on in marked
        ]
        return el(".choices", entries, cls=kind == "ToggleButtons" and "in-a-row")
    return None


def _listed(value: Any) -> list[Any]:
    return list(value) if isinstance(value, list | tuple) else [value]


def _slider(kind: str, state: State) -> Content:
    if kind.startswith("Selection"):
        places, labels = _listed(state["index"]), state["_options_labels"]
        low, high, readouts = 0, len(labels) - 1, [labels[each] for each in places]
    else:
        values, low, high = _listed(state["value"]), state["min"], state["max"]
        places = [log(each, state["base"]) for each in values] if "Log" in kind else values
        readouts = [_formatted(each, state.get("readout_format") or "") for each in values]
    handles = [el("i", style=f"left:{(each - low) / (high - low or 1):.1%}") for each in places]
    return [el("span.track", handles), state.get("readout", True) and el("output", " – ".join(readouts))]


def _formatted(value: float, form: str) -> str:
    """d3's formats are modelled on Python's, and add a few."""
    with suppress(ValueError):
        return format(value, form)
    return f"{value:g}"
