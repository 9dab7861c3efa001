"""What a table says about its own rules."""

from mcnb.core.own_rules import describing
from mcnb.core.own_rules.in_play import OwnRules
from mcnb.core.text import Text, joined
from mcnb.ui import say
from mcnb.ui.board import Scene
from mcnb.ui.html import Content, Element, el
from mcnb.ui.parts.controls import button

_NAMED_MOVES = 3


def in_play(own: OwnRules, cls: str = "") -> Element | None:
    """Each one opens its entry."""
    links = [
        button(".rule-link", own.titles[key], "rule", key, title=describing.summary(rule))
        for key, rule in own.items()
    ]
    return el("p.own-rules", el("span", say("own.in-play")), links, cls=cls) if own else None


def barred(scene: Scene) -> Content:
    """The options that they take from the decision at hand. A board needn't draw those."""
    view = scene.view
    if not (view.moves and scene.own_rules.has("allows")):
        return None
    taken: dict[str, list[Text]] = {}
    for move in view.engine.printed_options(view.state):
        if move not in scene.notations and (key := scene.refusal(move).rule) in scene.own_rules:
            taken.setdefault(key, []).append(scene.board.move_title(view, move))
    return [
        el("p.caution", say("own.barred", rule=scene.own_rules.titles[key], moves=_some(moves)))
        for key, moves in taken.items()
    ]


def _some(moves: list[Text]) -> Text:
    more = len(moves) - _NAMED_MOVES
    return joined("; ", *moves[:_NAMED_MOVES], say("own.more", count=more) if more > 0 else None)
