"""The active player's turn: action points, markers, the palavers to hold, and what it scores."""

from mcnb.games.heart_of_africa.engine import facts, moves, words
from mcnb.games.heart_of_africa.engine.odds import odds
from mcnb.games.heart_of_africa.engine.scoring import tally
from mcnb.games.heart_of_africa.engine.state import State
from mcnb.games.heart_of_africa.ui.icons import icon
from mcnb.games.heart_of_africa.ui.picking import MOVE, PLACE, WHOLESALER, Picking
from mcnb.games.heart_of_africa.ui.pieces import described, neutrals, option, seat_token
from mcnb.games.heart_of_africa.ui.style import percent, say, signed, unless_hidden
from mcnb.games.heart_of_africa.ui.tray.parts import offered, panel, passing, row, table, tools
from mcnb.ui.board import Scene
from mcnb.ui.html import Content, Element, el

_PARTS = ("regions", "neutrals", "heart", "posts", "most_posts", "bonus")
_ROOM = 8  # lines under the title, of which a button takes two


def turn(scene: Scene, picking: Picking) -> Element:
    state: State = scene.view.state
    kind = state.agenda[-1].kind if scene.view.moves else ""
    title: Content = [
        seat_token(scene, state.active),
        say(f"turn.{state.phase}"),
        state.phase == "actions" and el("b", say("action-points", points=state.action_points)),
    ]
    content: Content
    if kind == "action":
        markers = _markers(scene)
        content = [_tools(picking), markers, _outlook(scene, 1 + len(markers)), _done(scene)]
    elif kind == "palaver":
        buttons = [*_palavers(scene), *_markers(scene)]
        content = [buttons, _outlook(scene, len(buttons)), _done(scene)]
    elif buttons := _rivals(scene) or _bonuses(scene):
        content = [buttons, _outlook(scene, len(buttons))]
    else:
        content = [described(state.won, state.components), _outlook(scene, len(state.won))]
    return panel(scene, "turn", title, content)


def _tools(picking: Picking) -> Content:
    shown = (MOVE, WHOLESALER, PLACE) if WHOLESALER in picking.tools else (MOVE, PLACE)
    labels = {tool: say(f"tool.{tool}") for tool in shown}
    return tools(picking, labels, MOVE if picking.is_walking else picking.tool)


def _markers(scene: Scene) -> list[Element]:
    """A marker just won gives its function or its points; a kept one has only its function."""
    state: State = scene.view.state

    def play(function: str) -> Element:
        return option(scene, moves.Play(function), icon(function), words.word(function))

    won = [
        el(
            ".either",
            play(face.function),
            bool(face.points)
            and [say("or"), option(scene, moves.TakePoints(face), say("take-points", points=face.points))],
        )
        for face in state.won
    ]
    just_won = {face.function for face in state.won}
    kept = [
        play(function) for function in dict.fromkeys(state.kept[state.active]) if function not in just_won
    ]
    return [*won, *(el(".offers", kept[first : first + 2]) for first in range(0, len(kept), 2))]


def _palavers(scene: Scene) -> list[Element]:
    state: State = scene.view.state

    def entry(move: moves.FaceRival | moves.FaceNeutrals, piece: Element, note: Content) -> Element:
        name = el("span.name", state.region(move.region).name)
        return option(scene, move, piece, name, el("small", note), cls="line")

    def chance(region: str) -> Content:
        return "odds" not in scene.hidden_parts and say(
            "turn.chance", chance=percent(odds(state, region).win)
        )

    return [
        *(
            entry(move, seat_token(scene, move.rival), say("turn.must"))
            for move in offered(scene, moves.FaceRival)
        ),
        *(
            entry(move, neutrals(state.neutrals[move.region]), chance(move.region))
            for move in offered(scene, moves.FaceNeutrals)
        ),
    ]


def _rivals(scene: Scene) -> list[Element]:
    state: State = scene.view.state
    return [
        option(
            scene,
            move,
            seat_token(scene, move.rival),
            el("span.name", scene.names[move.rival]),
            el("small", say("reputation.short"), " ", state.reputation[move.rival]),
            cls="line",
        )
        for move in offered(scene, moves.Target)
    ]


def _bonuses(scene: Scene) -> list[Element]:
    bonuses = [
        option(scene, move, icon("bonus"), words.bonus(move.bonus))
        for move in offered(scene, moves.ScoreBonus)
    ]
    return [*bonuses, *(option(scene, *each) for each in passing(scene))]


def _done(scene: Scene) -> Element:
    return option(scene, moves.DONE, say(f"done.{scene.view.state.phase}"), cls="final")


def _outlook(scene: Scene, buttons: int) -> Content:
    """What the turn would score as the table lies: part by part, if the buttons leave room."""
    state: State = scene.view.state
    if "tally" in scene.hidden_parts:
        return None
    now = tally(state, state.active)
    parts = _parts(now)
    fits = len(parts) + 2 * buttons <= _ROOM
    return table(
        fits and parts, row(say("tally.now"), say("points", points=now.total), cls="sum"), cls="outlook"
    )


def scoring(scene: Scene, scored: facts.Scored) -> Element:
    title: Content = [seat_token(scene, scene.actor or 0), say("turn.scoring")]
    total = unless_hidden(scene, "tally", say("points", points=scored.tally.total))
    rows = [
        "tally" not in scene.hidden_parts and _parts(scored.tally),
        row(say("tally.total"), total, cls="sum"),
    ]
    sequel = [
        row(say("scoring.points"), [scored.before, " → ", unless_hidden(scene, "tally", scored.after)]),
        row(say("scoring.bid"), scored.winning_bid),
    ]
    return panel(scene, "turn", title, table(rows), table(sequel, cls="aside"))


def _parts(scored: facts.Tally) -> list[Element]:
    return [
        row(say(f"tally.{name}", count=len(scored.values)), signed(points))
        for name in _PARTS
        if (points := getattr(scored, name)) or name == "regions"
    ]
