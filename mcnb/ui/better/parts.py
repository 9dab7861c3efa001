"""The rating and the levels, as other pages show them."""

from mcnb.analysis import levels
from mcnb.core.text import Text
from mcnb.course.rating import Rating
from mcnb.course.results import Suggestion
from mcnb.ui.better import say
from mcnb.ui.better.scorekeeper import Scorekeeper
from mcnb.ui.html import Content, Element, classes, el
from mcnb.ui.parts.controls import button


def level_number(name: str) -> int:
    return levels.NAMES.index(name) + 1


def rating_text(rating: Rating) -> Text:
    return say("value", value=round(rating.value), margin=round(rating.margin))


def change_mark(change: float | None) -> Content:
    if change is None:
        return None
    return el("span.change", say("change", change=round(change)), cls=classes(up=change > 0, down=change < 0))


def level_picker(chosen: str, suggestion: Suggestion) -> Element:
    """Unless another is `chosen`, the suggested one is lit."""
    picks = [
        button(
            "",
            level_number(name),
            "level",
            name,
            aria_pressed=str(name == (chosen or suggestion.level)).lower(),
            aria_label=say("level", number=level_number(name)),
        )
        for name in levels.NAMES
    ]
    advice = say(f"level.{suggestion.reason}", number=level_number(suggestion.level))
    label = say("level.of-bots")
    return el(
        ".levels", el("span", label), el("div", picks, role="group", aria_label=label), el("small", advice)
    )


def status_line(keeper: Scorekeeper, cls: str = "") -> Content:
    status = keeper.status
    return status and el("p.rated", status, cls=f"{cls} {classes(counts=keeper.is_rated)}".strip())


def outcome(keeper: Scorekeeper) -> Content:
    """For the final score."""
    result = keeper.counted
    if result and result.rating:
        label = say("outcome.first" if result.change is None else "outcome")
        words = el(
            "span", label, " ", el("strong", rating_text(result.rating)), " ", change_mark(result.change)
        )
    else:
        words = el("span.note", keeper.status)
    return keeper.is_against_bots and [
        el(".outcome", words, button("", say("title"), "page", "better")),
        keeper.problem and el("p.caution", keeper.problem, role="alert"),
    ]
