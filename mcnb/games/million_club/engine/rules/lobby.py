"""MC-4: the Lobby."""

from functools import cache

from mcnb.games.million_club.engine import facts
from mcnb.games.million_club.engine.components import TYPES
from mcnb.games.million_club.engine.moves import PASS, Move, Pass, Place, Relocate
from mcnb.games.million_club.engine.rules.rounds import PRIVILEGE, placements
from mcnb.games.million_club.engine.state import PAWN, Pawn, State, Step, a_step, without


def resolve(state: State, step: Step) -> None:
    """MC-4.1: players in turn order, each taking their sectors in the order of the types."""
    if pawns := state.pawns["lobby"]:
        state.phase = "lobby"
        state.schedule_one(PRIVILEGE)
        placed = set(pawns)
        state.schedule_all([turn for pawn, turn in _turns(state.turn_order()) if pawn in placed])


@cache
def _turns(turn_order: tuple[int, ...]) -> tuple[tuple[Pawn, Step], ...]:
    """Every pawn that can stand in the Lobby, with the turn that it brings."""
    return tuple(
        (PAWN[seat][sector], a_step("lobby-turn", seat, sector)) for seat in turn_order for sector in TYPES
    )


def grant_rotations(state: State, step: Step) -> None:
    """MC-4.1: each own pawn gives as many rotations as there are pawns in its sector."""
    owners = state.pawns_in("lobby", step.sector)
    own = owners.count(step.seat)
    state.schedule_one(a_step("rotation", step.seat, step.sector, own * len(owners)))
    if state.log:
        cards = sum(industry.type == step.sector for industry in state.industries[step.seat])
        state.log.add("MC-4.1", step.seat, facts.LobbyRotations(step.sector, own, len(owners), cards))


def relocations(state: State, step: Step) -> tuple[Move, ...]:
    origins = frozenset([pawn.sector for pawn in state.pawns["lobby"] if pawn.seat == step.seat])
    return _relocations_from(origins, placements(state, step))


@cache
def _relocations_from(sectors: frozenset[str], available: tuple[Place, ...]) -> tuple[Move, ...]:
    origins = [sector for sector in TYPES if sector in sectors]
    places = [place for place in available if place.disc != "lobby"]
    return (*(Relocate(origin, place.disc, place.sector) for origin in origins for place in places), PASS)


def relocate(state: State, step: Step, move: Relocate | Pass) -> None:
    """MC-4.2: the Lobbyist's pawn acts and counts again on another disc."""
    if isinstance(move, Pass):
        if state.log:
            state.log.add("MC-4.2", step.seat, facts.Passed(step.kind))
        return
    state.pawns["lobby"] = without(state.pawns["lobby"], PAWN[step.seat][move.origin])
    state.pawns[move.disc] += (PAWN[step.seat][move.sector],)
    if state.log:
        number = len(state.pawns_in(move.disc, move.sector))
        state.log.add("MC-4.2", step.seat, facts.Placed(move.disc, move.sector, number, move.origin))
