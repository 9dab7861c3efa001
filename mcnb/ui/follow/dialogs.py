"""The entries of a round, and the figures that can be set right."""

from mcnb.core.following.game import FollowedGame
from mcnb.core.set_right import Figure
from mcnb.core.text import say as core_say
from mcnb.ui import say as ui_say
from mcnb.ui.board import Scene
from mcnb.ui.follow import say
from mcnb.ui.follow.panel import entry_button
from mcnb.ui.html import Content, Element, el
from mcnb.ui.parts.controls import button, field, select


def entries(game: FollowedGame, scene: Scene, round: int | None) -> Content:
    """Newest first. Without a `round`, those of the last entry's."""
    made = game.entries
    if not made:
        return el("p", say("welcome"))
    first, last = made[0].round, made[-1].round
    round = last if round is None else min(max(round, first), last)
    rounds = el(
        ".heading",
        button("", "←", "round", round - 1, disabled=round == first, aria_label=say("round.earlier")),
        el("strong", ui_say("round-number", number=round)),
        button("", "→", "round", round + 1, disabled=round == last, aria_label=say("round.later")),
    )
    listed = [entry_button(scene, each) for each in reversed(made) if each.round == round]
    return [el("p.note", say("entries.about")), rounds, el(".follow-entries.scroll", listed)]


def figures(game: FollowedGame, group: str) -> Content:
    """Those of one group, or else of the first."""
    listed = game.figures_to_set()
    if not listed:
        return el("p", core_say("set.not-now"))
    groups: dict[str, Content] = {str(each.group): each.group for each in listed}
    group = group if group in groups else next(iter(groups))
    rows = [_stepper(each, place) for place, each in enumerate(listed) if str(each.group) == group]
    return [
        el("p.note", say("figures.about")),
        field(say("figures.group"), select("group", groups, group, data_change="group")),
        el(".follow-figures.scroll", rows),
    ]


def _stepper(figure: Figure, place: int) -> Element:
    def step(sign: str, number: int, key: str) -> Element:
        is_off = not figure.low <= number <= figure.high
        return button(
            "", sign, "figure", f"{place}/{number}", disabled=is_off, aria_label=say(key, what=figure.label)
        )

    typed = el(
        "input",
        name=f"figure-{place}",
        value=figure.value,
        inputmode="numeric",
        aria_label=figure.label,
        data_change="figure",
        data_value=place,
    )
    less, more = step("−", figure.value - 1, "figures.less"), step("+", figure.value + 1, "figures.more")
    return el(".figure", el("span", figure.label), less, typed, more, cls=figure.value and "held")
