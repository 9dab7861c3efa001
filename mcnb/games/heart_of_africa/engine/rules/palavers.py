"""HA-7.1, HA-7.2 and HA-8.1: which palaver comes next."""

from mcnb.core.frozen import few, shared
from mcnb.games.heart_of_africa.engine import facts
from mcnb.games.heart_of_africa.engine.moves import DONE, FaceNeutrals, FaceRival, Move, Play
from mcnb.games.heart_of_africa.engine.rules import functions, neutrals, rivals
from mcnb.games.heart_of_africa.engine.state import State, Step, step_of

_END_PALAVER = Step("end-palaver")
_face_rival, _face_neutrals = shared(FaceRival), few(FaceNeutrals)


def palavers(state: State, step: Step) -> tuple[Move, ...]:
    seat, others, traders = step.seat, state.rivals(step.seat), state.traders
    compulsory: list[Move] = []
    optional: list[Move] = []
    for region in state.listed:
        is_contested = False
        for rival in others:
            if region in traders[rival]:
                compulsory.append(_face_rival(region, rival))
                is_contested = True
        if not is_contested and region in state.neutrals and state.neutrals[region] <= traders[seat][region]:
            optional.append(_face_neutrals(region))
    return (*(compulsory or [DONE]), *optional, *functions.plays(state))


def choose(state: State, step: Step, move: Move) -> None:
    if move == DONE:
        state.listed = ()
        if state.log:
            state.log.add("HA-7.2", step.seat, facts.palavers_ended())
        state.phase = "scoring"
        state.look_at_bonuses(step.seat)
        state.agenda.append(step_of("bonus", step.seat))
        return
    state.agenda.append(step)
    if isinstance(move, Play):
        functions.play(state, move.function)
        return
    state.agenda.append(_END_PALAVER)
    if isinstance(move, FaceRival):
        rivals.face(state, move.region, move.rival)
    elif isinstance(move, FaceNeutrals):
        neutrals.face(state, move.region)


def end_palaver(state: State, step: Step) -> None:
    """HA-7.2: a region that the active player has left is off the list for good."""
    state.palaver = None
    state.listed = tuple(filter(state.traders[state.active].__contains__, state.listed))
