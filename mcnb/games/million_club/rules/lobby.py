"""MC-4: the Lobby."""

from mcnb.games.million_club import facts
from mcnb.games.million_club.components import TYPES
from mcnb.games.million_club.moves import PASS, Move, Pass, Relocate
from mcnb.games.million_club.rules.rounds import placements
from mcnb.games.million_club.state import Pawn, State, Step, without


def resolve(state: State, step: Step) -> None:
    """MC-4.1: players in turn order, each taking their sectors in the order of the types."""
    if pawns := state.pawns["lobby"]:
        state.phase = "lobby"
        turns = [
            Step("lobby-turn", seat, sector)
            for seat in state.turn_order()
            for sector in TYPES
            if (seat, sector) in pawns
        ]
        state.schedule(*turns, Step("privilege"))


def grant_rotations(state: State, step: Step) -> None:
    """MC-4.1: each own pawn gives as many rotations as there are pawns in its sector."""
    owners = state.pawns_in("lobby", step.sector)
    own = owners.count(step.seat)
    state.schedule(Step("rotation", step.seat, step.sector, own * len(owners)))
    if state.log:
        cards = sum(industry.type == step.sector for industry in state.industries[step.seat])
        state.log.add("MC-4.1", step.seat, facts.LobbyRotations(step.sector, own, len(owners), cards))


def relocations(state: State, step: Step) -> tuple[Move, ...]:
    origins = [sector for sector in TYPES if (step.seat, sector) in state.pawns["lobby"]]
    places = [place for place in placements(state, step) if place.disc != "lobby"]
    return (*(Relocate(origin, place.disc, place.sector) for origin in origins for place in places), PASS)


def relocate(state: State, step: Step, move: Relocate | Pass) -> None:
    """MC-4.2: the Lobbyist's pawn acts and counts again on another disc."""
    if isinstance(move, Pass):
        if state.log:
            state.log.add("MC-4.2", step.seat, facts.Passed(step.kind))
        return
    state.pawns["lobby"] = without(state.pawns["lobby"], Pawn(step.seat, move.origin))
    state.pawns[move.disc] += (Pawn(step.seat, move.sector),)
    if state.log:
        number = len(state.pawns_in(move.disc, move.sector))
        state.log.add("MC-4.2", step.seat, facts.Placed(move.disc, move.sector, number, move.origin))
