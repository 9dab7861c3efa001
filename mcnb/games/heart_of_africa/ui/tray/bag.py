"""A palaver with neutrals: the bag, its exact odds, and the stones drawn."""

from collections.abc import Sequence
from fractions import Fraction

from mcnb.games.heart_of_africa.engine import moves, words
from mcnb.games.heart_of_africa.engine.components import Stone
from mcnb.games.heart_of_africa.engine.odds import odds, wins
from mcnb.games.heart_of_africa.engine.state import State
from mcnb.games.heart_of_africa.ui.icons import icon
from mcnb.games.heart_of_africa.ui.picking import Picking
from mcnb.games.heart_of_africa.ui.style import percent, say
from mcnb.games.heart_of_africa.ui.tray.parts import options, palaver_panel, row, table
from mcnb.ui.board import Scene
from mcnb.ui.html import Content, Element, classes, el


def with_neutrals(scene: Scene, picking: Picking) -> Element:
    state: State = scene.view.state
    stones = state.under_way.stones
    is_open = not stones or state.agenda[-1].kind == "stone"
    answers = [
        (moves.PAY, say("bag.pay" if stones and any(stones[-1]) else "bag.accept")),
        (moves.REDRAW, say("bag.redraw")),
        (moves.REFUSE, say("bag.refuse")),
    ]
    drawn = bool(stones) and _drawn(stones)
    return palaver_panel(scene, picking, drawn, options(scene, answers), is_open and _bag(scene))


def _drawn(stones: Sequence[Stone]) -> Element:
    *rejected, last = stones
    return el(
        ".drawn",
        _stone(last, "last"),
        el("strong", words.stone(last)),
        [_stone(each, "struck") for each in rejected[-2:]],
    )


def _bag(scene: Scene) -> Content:
    state: State = scene.view.state
    region, _, _, stones = state.under_way
    chances, is_told = odds(state, region), "odds" not in scene.hidden_parts
    if not chances.draws:
        return el("p.aside", say("bag.last"))
    faces = [
        el(
            "li",
            el("small", f"{copies}×"),
            _stone(face, classes(struck=is_told and not wins(state, state.active, region, face))),
        )
        for face, copies in chances.bag
    ]
    rows = [
        row(say("bag.win"), *_chance(chances.win)),
        row(say("bag.no-trader"), *_chance(chances.no_trader_lost)),
        row(say("bag.no-loss"), *_chance(chances.no_loss)),
    ]
    key = ("bag.redraws" if stones else "bag.draws") if is_told else "bag"
    caption = say(key, stones=chances.stones, draws=chances.draws)
    return [el("p.aside", caption), el("ul.stones", faces), is_told and table(rows, cls="odds")]


def _chance(chance: Fraction) -> tuple[Content, Content]:
    return el("small", chance.denominator > 1 and str(chance)), percent(chance)


def _stone(face: Stone, cls: str) -> Element:
    losses: Content = [
        [count, icon(name)] for count, name in zip(face, ("trader", "influence"), strict=True) if count
    ]
    return el("span.stone", losses or "0", cls=cls, role="img", title=words.stone(face))
