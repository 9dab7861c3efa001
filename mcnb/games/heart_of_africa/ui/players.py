"""Each player's points, influence, reputation, supply and markers."""

from collections import Counter

from mcnb.core.text import Text
from mcnb.games.heart_of_africa.engine.state import State
from mcnb.games.heart_of_africa.ui.icons import icon
from mcnb.games.heart_of_africa.ui.pieces import bonus_marker, kept_marker, seat_token
from mcnb.games.heart_of_africa.ui.style import marked, say
from mcnb.ui.board import Scene
from mcnb.ui.html import Content, Element, classes, el


def players(scene: Scene) -> Element:
    return el(".players.hoa-players", [_player(scene, seat) for seat in range(len(scene.names))])


def _player(scene: Scene, seat: int) -> Element:
    state: State = scene.view.state
    inputs = (
        (state.rules, state.points[seat], state.standings.index(seat), state.influence[seat]),
        (state.reputation[seat], state.supply(seat), bool(state.wholesalers[seat])),
        (state.kept[seat], state.bonuses[seat], seat == scene.actor),
        (scene.view.names, bool(scene.bots), scene.face_up, scene.marks),
    )
    return scene.cached((seat, seat == scene.view.seat), inputs, lambda: _panel(scene, seat).reused())


def _panel(scene: Scene, seat: int) -> Element:
    state: State = scene.view.state
    is_own, name = seat == scene.view.seat and not scene.face_up, scene.names[seat]
    points, target, rank = state.points[seat], state.rules.target, state.standings.index(seat) + 1
    heading = el(
        "h3",
        seat_token(scene, seat),
        el("span.name", name, title=name),
        is_own and bool(scene.bots) and el("span.tag", say("you")),
        el("span.rank", say(f"rank.{rank}"), title=say("rank")),
        el("strong", points, el("small", say("of-target", target=target))),
    )
    kept = [kept_marker(function, state.components, n) for function, n in Counter(state.kept[seat]).items()]
    track, level = state.components.reputation, state.reputation[seat]
    has_wholesaler = state.components.supply.wholesalers_per_player and not state.wholesalers[seat]
    stock = [
        _figure(
            say("influence", count=state.influence[seat]),
            icon("influence"),
            el("b", state.influence[seat]),
            el("small", say("influence.short")),
        ),
        _figure(
            say("reputation", level=level, top=track.max),
            el("small", say("reputation.short")),
            el("b", level),
        ),
        _figure(
            say("supply.wholesaler" if has_wholesaler else "supply", count=state.supply(seat)),
            icon("trader"),
            el("b", state.supply(seat)),
            bool(has_wholesaler) and icon("wholesaler"),
        ),
    ]
    return el(
        "section.panel.player",
        heading,
        el("p.stock", stock, kept, [bonus_marker(each) for each in state.bonuses[seat]]),
        cls=f"of-{seat} {classes(active=seat == scene.actor, own=is_own)} {marked(scene, f'player {seat}')}",
        style=f"--way:{min(1, points / target):.0%}",
    )


def _figure(meaning: Text, *content: Content) -> Element:
    return el("span.figure", content, role="img", title=meaning)
