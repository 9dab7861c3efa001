"""A number between − and +."""

from mcnb.core.text import Text
from mcnb.ui.html import Element, el
from mcnb.ui.what_if.editor import say
from mcnb.ui.what_if.tab import Tab

Limits = tuple[int, int | None]


def field_name(verb: str, value: str) -> str:
    """Of the field that sends this action."""
    return "-".join(["position", verb, *value.split()])


def counter(
    tab: Tab,
    what: Text,
    action: str,
    number: int | str,
    limits: Limits = (0, None),
    shown: Element | None = None,
) -> Element:
    """The buttons send `action`, a verb and perhaps more words, followed by -1 or 1."""
    (verb, *place), (low, high) = action.split(), limits

    def step(sign: str, amount: int, limit: int | None, key: str) -> Element:
        is_stuck, value = isinstance(number, str) or number == limit, " ".join([*place, str(amount)])
        return tab.button("", sign, verb, value, disabled=is_stuck, aria_label=say(key, what=what))

    return el(
        ".counter", step("−", -1, low, "less"), shown or el("output", number), step("+", 1, high, "more")
    )


def number_field(tab: Tab, label: Text, place: str, number: int | str, limits: Limits = (0, None)) -> Element:
    """It sends "add" with `place` and the amount, or when typed in "set" with `place`."""
    typed = el(
        "input",
        name=field_name("set", place),
        value=number,
        aria_label=label,
        inputmode="numeric",
        autocomplete="off",
        **tab.typing("set", place),
    )
    return el(".field", el("span", label), counter(tab, label, f"add {place}", number, limits, typed))
