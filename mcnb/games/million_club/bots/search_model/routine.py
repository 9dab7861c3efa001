"""Rotations in playouts. A seat's turn goes by its own cash and industries alone, so it is played once."""

from collections.abc import Sequence
from functools import lru_cache

from mcnb.core.chance import Chance
from mcnb.core.engine import Engine
from mcnb.core.search_model import Chooser
from mcnb.games.million_club.engine.components import DISCS, HouseRules, Industry
from mcnb.games.million_club.engine.moves import PASS, Move
from mcnb.games.million_club.engine.state import Pawn, State, a_step


def after_rotations(
    engine: Engine[State, Move], state: State, options: Sequence[Move], choose: Chooser, waiting: int | None
) -> Move:
    """Does the turns that come in a row, in the Lobby or at the round's end. A pass is left to be played."""
    if state.rules.own:
        move: Move = choose(state, options)
        return move
    agenda, first = state.agenda, state.agenda[-1]
    pawns = tuple(state.pawns.values()) if state.phase == "lobby" else ()  # later they have all acted
    setting = _setting(engine, choose, state.rules, len(state.cash), state.round, state.phase, pawns)
    while (step := agenda[-1]).kind in ("rotation", "lobby-turn") and (seat := step.seat) != waiting:
        agenda.pop()  # its fields are a quicker key than the step
        turn = _turn(
            setting, step.kind, seat, step.sector, step.left, state.cash[seat], state.industries[seat]
        )
        state.cash[seat], state.industries[seat], changes = turn
        for type, change in changes:
            state.prices[type] += change
    agenda.append(first)
    return PASS


class _Setting:
    """A table without cards or cash, at which single turns are played."""

    def __init__(
        self,
        engine: Engine[State, Move],
        choose: Chooser,
        rules: HouseRules,
        players: int,
        round: int,
        phase: str,
        pawns: tuple[tuple[Pawn, ...], ...],
    ) -> None:
        self.engine, self.choose, self.table = engine, choose, State.empty(players, rules, Chance(0))
        self.table.round, self.table.phase = round, phase
        self.table.pawns.update(zip(DISCS, pawns, strict=False))


_setting = lru_cache(maxsize=1024)(_Setting)


@lru_cache(maxsize=4096)
def _turn(
    setting: _Setting,
    kind: str,
    seat: int,
    sector: str,
    left: int,
    cash: int,
    industries: tuple[Industry, ...],
) -> tuple[int, tuple[Industry, ...], list[tuple[str, int]]]:
    """The seat's cash and industries afterwards, and the changes of prices."""
    table, engine = setting.table.copy(), setting.engine
    table.cash[seat], table.industries[seat] = cash, industries
    table.schedule_one(a_step(kind, seat, sector, left))
    options = engine.advance(table)
    while options:
        options = engine.play(table, setting.choose(table, options))
    return table.cash[seat], table.industries[seat], [each for each in table.prices.items() if each[1]]
