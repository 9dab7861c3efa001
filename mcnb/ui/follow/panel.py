"""The panel for one hand: the figures, the last entries, and a button for all that may happen next."""

from functools import partial
from itertools import groupby
from typing import Any, NamedTuple

from mcnb.core.errors import IllegalMove
from mcnb.core.events import HIDDEN
from mcnb.core.following.engine import DRAW, Draw
from mcnb.core.following.game import Contradiction, Entry, FollowedGame
from mcnb.core.game import View
from mcnb.core.text import Text
from mcnb.ui import say as ui_say
from mcnb.ui.board import Scene
from mcnb.ui.follow import say
from mcnb.ui.html import Content, Element, classes, el
from mcnb.ui.parts import turn
from mcnb.ui.parts.controls import button, token
from mcnb.ui.parts.hint import hint_box
from mcnb.ui.what_if.advice.job import AdviceJob
from mcnb.ui.what_if.advice.options import best_moves

_RECENT, _NAMED = 8, 3  # entries


class Asking(NamedTuple):
    game: FollowedGame
    correcting: int | None  # the number of the entry that is asked for again
    refusal: IllegalMove | None
    advice: AdviceJob | None


def panel(scene: Scene, asking: Asking) -> Element:
    game, number, refusal, advice = asking
    then = game.before(number) if number else game
    if refusal:
        box = _refused(refusal)
    elif number:
        box = el("p", say("correcting", number=number, text=game.entry(number).text))
    else:
        box = hint_box(advice, scene.board) if advice else _latest(scene, game)
    return el(
        "section.panel.turn.yours",
        _figures(scene, then),
        el(".preview.scrolls", box, aria_live="polite"),
        _question(scene, then, asking) if then.decision else _end(scene, asking),
        el(".buttons", _correction_tools() if number else _tools(asking)),
        cls=classes(correcting=number),
    )


def _figures(scene: Scene, game: FollowedGame) -> Element:
    """What the table's calculator shows."""
    engine, state = game.engine, game.state
    held = engine.accounts(state)
    quotes = [
        el(
            "li",
            el("span", quote.symbol, style=f"color:{quote.colour}"),
            el("strong", quote.price),
            title=quote.name,
            aria_label=say("figure", name=quote.name, number=quote.price),
        )
        for quote in scene.board.prices(state)
    ]
    cash = [
        el(
            "li",
            token(seat, scene.initials[seat]),
            el("strong", HIDDEN if (amount := held[seat]) is None else engine.money(amount)),
            title=name,
        )
        for seat, name in enumerate(scene.names)
    ]
    others = [
        el("li", engine.account_name(account), " ", el("strong", engine.money(amount or 0)))
        for account, amount in held.items()
        if isinstance(account, str)
    ]
    return el(".figures", el("ul", cash), el("ul", quotes), bool(others) and el("ul.note", others))


def entry_button(scene: Scene, entry: Entry) -> Element:
    seat = None if entry.player is None else scene.view.names.index(entry.player)
    label = [
        el("span.token") if seat is None else token(seat, scene.initials[seat]),
        el("span", entry.text),
        el("small", say("correct")),
    ]
    return button(".entry", label, "correct", entry.number)


def _latest(scene: Scene, game: FollowedGame) -> Content:
    """The last entries, each with what the rules have made of it."""
    line, lost, waiting = (
        game.tree.line(game.current),
        [each.text for each in game.dropped],
        game.tree.waiting,
    )
    recent = [
        scene.cached(("entered", n % _RECENT), line[n], partial(_entered, scene, game, n, line[n]))
        for n in range(max(len(line) - _RECENT, 1), len(line))
    ]
    return [
        recent or el("p", say("welcome")),
        bool(lost) and el("p.caution", say("dropped", count=len(lost), entries=lost[:_NAMED])),
        bool(waiting) and el("p.caution", say("waiting", count=len(waiting))),
        el("div", data_reveal=game.current),
    ]


def _entered(scene: Scene, game: FollowedGame, number: int, node: int) -> Element:
    _, *events = (event.seen_by(game.engine.follower) for event in game.tree.nodes[node].events)
    told = [
        el("p", el("strong", event.story.headline, ". "), event.story.detail)
        for event in events
        if not scene.board.is_slight(event)
    ]
    return el("div", entry_button(scene, game.entry(number)), told).reused()


def _refused(refusal: IllegalMove) -> Content:
    number = refusal.earlier.number if isinstance(refusal, Contradiction) else None
    return [
        el("p.caution", refusal.message, role="alert"),
        el(
            ".buttons",
            number and button(".primary", say("correct.number", number=number), "correct", number),
            button("", ui_say("close"), "correct"),
        ),
    ]


def _question(scene: Scene, game: FollowedGame, asking: Asking) -> Content:
    engine, decision, step = game.engine, game.decision, game.state.agenda[-1]
    assert decision
    view = game.seat_view(engine.follower)
    if step.kind == DRAW:
        title, prompt = decision.prompt, None
    else:
        title = say("whose", name=scene.names[step.seat], what=scene.board.decision_title(view))
        prompt = decision.prompt if step.seat == engine.follower else None
    was = asking.game.entry(asking.correcting).move if asking.correcting else None
    hinted = best_moves(asking.advice.advice) if asking.advice else ()

    def key(move: Any, label: Content) -> Element:
        text = game.tree.written(move)
        looks = classes(hinted=text in hinted, barred=text not in decision.options)
        return button(
            ".key", label, "enter", text, cls=looks, data_repeats=True, aria_current=text == was and "true"
        )

    labelled = [(*_label(scene, game, view, move), move) for move in engine.claims(game.state)]
    order = [str(group) for group, _, _ in labelled]
    labelled.sort(key=lambda each: order.index(str(each[0])) if each[0] else len(order))
    rows = [
        el(
            ".keys",
            group and el("span.group", group),
            el("div", [key(move, label) for _, label, move in row]),
        )
        for group, row in groupby(labelled, lambda each: each[0])
    ]
    return [
        el("h2", token(step.seat, scene.initials[step.seat]), el("span", title)),
        prompt and el("p.prompt", prompt),
        el(".pad", rows, data_key=f"{game.current}"),
    ]


def _label(scene: Scene, game: FollowedGame, view: View, move: Any) -> tuple[Text | None, Content]:
    if type(move) is not Draw:
        return scene.board.entry_label(view, move)
    if isinstance(move.card, int):
        return None, scene.names[move.card]
    return None, say("unseen") if move.card == HIDDEN else game.engine.card_names(game.state)[move.card]


def _end(scene: Scene, asking: Asking) -> Content:
    ways_on = turn.review_button(scene), button("", ui_say("score-sheet"), "dialog", "score")
    return [
        el("h2", ui_say("turn.over")),
        not asking.correcting and el(".pad", el(".keys", el("div", ways_on))),
    ]


def _tools(asking: Asking) -> Content:
    game = asking.game
    is_own = game.seat_to_move == game.engine.follower and game.view().moves
    return [
        button("", ui_say("undo"), "undo", disabled=not (game.entry_count or game.tree.jumps)),
        button("", say("entries"), "dialog", "entries", disabled=not game.entry_count),
        button("", say("figures"), "dialog", "figures"),
        button("", say("score"), "dialog", "score"),
        button(
            "", say("advice"), "advice", disabled=not is_own, aria_pressed=str(bool(asking.advice)).lower()
        ),
    ]


def _correction_tools() -> Content:
    return [button("", say("correct.cancel"), "correct"), button("", say("correct.remove"), "enter")]
