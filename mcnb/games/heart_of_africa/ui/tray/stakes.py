"""A palaver with a rival: both strengths as sums, and the parts of a stake."""

from collections.abc import Sequence
from typing import NamedTuple

from mcnb.core.text import Text
from mcnb.games.heart_of_africa.engine import facts, moves, words
from mcnb.games.heart_of_africa.engine.components import Stake
from mcnb.games.heart_of_africa.engine.rules.rivals import NO_STAKE, strength
from mcnb.games.heart_of_africa.engine.state import State
from mcnb.games.heart_of_africa.ui.icons import icon
from mcnb.games.heart_of_africa.ui.picking import Picking
from mcnb.games.heart_of_africa.ui.pieces import option, seat_token
from mcnb.games.heart_of_africa.ui.style import say, unless_hidden
from mcnb.games.heart_of_africa.ui.tray.parts import (
    numbers,
    offered,
    options,
    palaver_panel,
    passing,
    row,
    table,
)
from mcnb.ui.board import Scene
from mcnb.ui.html import Content, Element, el


class _Side(NamedTuple):
    seat: int
    strength: facts.Strength
    stake: Stake | None  # None while it is secret, or not yet begun
    has_won: bool = False


def with_rival(scene: Scene, picking: Picking) -> Element:
    state: State = scene.view.state
    sides = _staking_sides(state) or _revealed_sides(scene)
    return palaver_panel(scene, picking, bool(sides) and _sums(scene, sides), _choices(scene))


def _staking_sides(state: State) -> list[_Side]:
    waiting = {step.seat for step in state.agenda if step.kind == "stake-influence"}
    return [
        _Side(seat, strength(state, seat, stake or NO_STAKE), None if seat in waiting else stake)
        for seat, stake in zip((state.active, state.under_way.rival), state.under_way.stakes, strict=False)
    ]


def _revealed_sides(scene: Scene) -> list[_Side]:
    """The stakes leave the table at once, but their sums stay in view while the loser withdraws."""
    for event in (scene.event, *reversed(scene.view.events)):
        if event and isinstance(fact := event.fact, facts.Revealed):
            sides = zip(fact.sides, fact.strengths, fact.stakes, strict=True)
            return [_Side(*side, has_won=side[0] == fact.winner) for side in sides]
    return []


def _sums(scene: Scene, sides: Sequence[_Side]) -> Element:
    head, traders, influence, markers, total, outcome = zip(
        *(_sum(scene, each) for each in sides), strict=True
    )
    return table(
        row(None, *head),
        row(say("sums.traders"), *traders),
        row(say("sums.influence"), *influence),
        row(say("sums.markers"), *markers),
        row(say("sums.total"), *total, cls="sum"),
        any(outcome) and row(None, *outcome, cls="outcome"),
        cls="sums",
    )


def _sum(scene: Scene, side: _Side) -> list[Content]:
    each, stake = side.strength, side.stake
    has_won = side.has_won and "strengths" not in scene.hidden_parts
    return [
        el("span", seat_token(scene, side.seat), title=scene.names[side.seat]),
        [
            f"{each.traders} × {each.reputation}",
            each.factor > 1 and [f" × {each.factor}", icon("wholesaler")],
        ],
        f"+ {each.influence if stake else '?'} × {each.per_influence}",
        f"+ {each.markers if stake else '?'} × {each.per_marker}",
        unless_hidden(scene, "strengths", f"= {each.total}" if stake else f"{each.total} + ?"),
        say("sums.retreats") if stake and stake.retreat else has_won and say("sums.wins"),
    ]


def _choices(scene: Scene) -> Content:
    if amounts := offered(scene, moves.StakeInfluence):
        return [
            el("p.aside", say("stake.influence")),
            numbers([option(scene, each, each.amount) for each in amounts]),
        ]
    markers = [
        _staked(move, move.function, words.word(move.function)) for move in offered(scene, moves.StakeMarker)
    ]
    bonuses = [_staked(move, "bonus", words.bonus(move.bonus)) for move in offered(scene, moves.StakeBonus)]
    plain = {moves.KEEP: "keep", moves.STAND: "stand", moves.RETREAT: "retreat", moves.BUY_REPUTATION: "buy"}
    others = [(move, say(f"stake.{key}")) for move, key in plain.items()]
    return options(scene, [*markers, *bonuses, *others, *passing(scene)])


def _staked(move: moves.Move, sign: str, marker: Text) -> tuple[moves.Move, Content]:
    return move, [icon(sign), say("stake.marker", marker=marker)]
