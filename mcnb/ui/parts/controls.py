"""Small pieces used all over a page."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from mcnb.analysis.contestants import Contestant
from mcnb.core.engine import LEVEL_NAMES
from mcnb.core.explanations import Preview
from mcnb.core.own_rules.hooks import RuleError
from mcnb.core.own_rules.in_play import NO_OWN_RULES, OwnRules
from mcnb.core.text import Text
from mcnb.ui import say, theme
from mcnb.ui.board import Scene
from mcnb.ui.charts import shortened
from mcnb.ui.html import Content, Element, classes, el
from mcnb.ui.playback import Seat


def button(selector: str, label: Content, act: str, value: object = None, **attributes: object) -> Element:
    return el(f"button{selector}", label, type="button", data_act=act, data_value=value, **attributes)


def dismissal() -> Element:
    return button(".close", "×", "dismiss", aria_label=say("close"))


def notice(text: Text) -> Element:
    return el(".notice", el("span", text), dismissal(), role="alert")


def rule_link(rule: str, own: OwnRules = NO_OWN_RULES) -> Element | None:
    """One of the `own` rules goes by its title."""
    if rule in own:
        return button(".rule-link.own", own.titles[rule], "rule", rule, title=say("open-rule"))
    return _printed_rule_link(rule) if rule else None


@lru_cache(maxsize=256)
def _printed_rule_link(rule: str) -> Element:
    return button(".rule-link", rule, "rule", rule, title=say("open-rule")).reused()


def select(name: str, options: dict[Any, Content], chosen: object, **attributes: object) -> Element:
    return el("select", _options(options, chosen), name=name, **attributes)


def _options(options: dict[Any, Content], chosen: object) -> list[Element]:
    return [
        el("option", label, value=key, selected=str(key) == str(chosen)) for key, label in options.items()
    ]


def field(label: Text, control: Element, wide: bool = False) -> Element:
    return el("label.field", el("span", label), control, cls=wide and "wide")


def seat_label(name: str) -> Text:
    """For "human" or a bot."""
    if name in LEVEL_NAMES:
        return say("seat.level", number=LEVEL_NAMES.index(name) + 1)
    return say(f"seat.{name}") if f"seat.{name}" in say.templates else say("seat.bot", name=name)


def bot_select(name: str, bots: Sequence[str], chosen: object, **attributes: object) -> Element:
    return el("select", _bot_groups(bots, chosen), name=name, **attributes)


def _bot_groups(bots: Sequence[str], chosen: object) -> list[Element]:
    """The levels stand apart from the other bots, which have no order of strength."""
    groups: dict[str, dict[str, Content]] = {"levels": {}, "others": {}}
    for each in bots:
        groups["levels" if each in LEVEL_NAMES else "others"][each] = seat_label(each)
    return [
        el("optgroup", _options(options, chosen), label=say(f"seat.group.{key}"))
        for key, options in groups.items()
    ]


def seat_select(
    name: str, bots: list[str], chosen: Seat, own: Contestant | None = None, **attributes: object
) -> Element:
    """Human, one of the bots, or the user's `own`."""
    options: dict[str, Content] = {"human": seat_label("human")}
    if own:
        options["own"] = say("seat.own", name=shortened(own.name, 32))
    key = "own" if isinstance(chosen, Contestant) else chosen or "human"
    return el("select", _options(options, key), _bot_groups(bots, key), name=name, **attributes)


def open_button(selector: str, label: Text, limit: int, act: str | None = None) -> Content:
    picker = el("input", type="file", hidden=True, data_limit=limit, data_upload=act)
    return [button(selector, label, "browse"), picker]


def open_anything(label: Text, limit: int) -> Content:
    """Opens the dialog for a file or a link. Its "browse" button uses the picker here."""
    return [button("", label, "dialog", "open"), el("input", type="file", hidden=True, data_limit=limit)]


def pawn(
    seat: int, letter: Content, x: float = 12, y: float = 12, radius: float = 11, cls: str = ""
) -> Element:
    """A pawn inside a drawing."""
    return el(
        "g.pawn",
        el("circle", cx=x, cy=y, r=radius, fill=theme.PAWNS[seat]),
        el("text", letter, x=x, y=y, fill=theme.PAWN_INKS[seat], font_size=radius * 1.1),
        cls=cls,
    )


def token(seat: int, letter: Content) -> Element:
    """A pawn in a line of text. A game with other colours sets the variables in its CSS."""
    fill, ink = f"var(--seat-{seat},{theme.PAWNS[seat]})", f"var(--on-seat-{seat},{theme.PAWN_INKS[seat]})"
    style = f"background:{fill};color:{ink}"
    return el("span.token", letter, style=style, aria_hidden="true")


def preview_box(preview: Preview, own: OwnRules = NO_OWN_RULES) -> Element:
    return el(
        "div",
        el(".preview-title", el("strong", preview.title), rule_link(preview.rule, own)),
        [el("p", line) for line in preview.lines],
        preview.caution and el("p.caution", preview.caution),
    )


def choice(scene: Scene, move: Any, cls: str = "") -> dict[str, object]:
    """The attributes of something that stands for `move`: lit with its preview, or barred with the reason."""
    view, notation = scene.view, scene.notations.get(move)
    if notation is None:
        refusal = scene.refusal(move)
        preview = Preview(scene.board.move_title(view, move), [], refusal.rule, refusal.reason)
        action: dict[str, object] = {"aria_disabled": "true"}
    else:
        try:
            preview = scene.board.preview(view, move)
        except RuleError as error:
            preview = Preview(scene.board.move_title(view, move), [], "", error.message)
        if "previews" in scene.hidden_parts:
            preview = Preview(preview.title, [], preview.rule)
        action = {"data_act": "move", "data_value": notation}
    is_hinted = notation == scene.hinted or notation in scene.also_hinted
    state = classes(lit=notation, barred=not notation, hinted=is_hinted)
    return action | {
        "cls": f"{cls} {state}",
        "role": "button",
        "tabindex": 0,
        "aria_label": preview.title,
        "data_preview": preview_box(preview, scene.own_rules),
    }


def selection(value: str, label: Text, is_selected: bool) -> dict[str, object]:
    """The attributes of something that is the first of two clicks."""
    return {
        "cls": classes(selectable=True, selected=is_selected),
        "role": "button",
        "tabindex": 0,
        "aria_label": label,
        "aria_pressed": str(is_selected).lower(),
        "data_act": "select",
        "data_value": value,
    }
