"""MC-3: the round. Pawns are placed, the discs resolve, everyone rotates once."""

from functools import cache

from mcnb.games.million_club.engine import facts, scoring
from mcnb.games.million_club.engine.components import DISCS, PAWNS, SEAT_DISCS, TYPES
from mcnb.games.million_club.engine.moves import Place
from mcnb.games.million_club.engine.state import PAWN, Pawn, State, Step, a_step

PRIVILEGE = Step("privilege")
_EMPTY_DISCS: dict[str, tuple[Pawn, ...]] = dict.fromkeys(DISCS, ())
_PRIVILEGE_STEPS = dict(
    zip(DISCS, ("lobbyist", "machiavelli", "extra-card", "takeover", "extra-card"), strict=True)
)
_PLACES = tuple(Place(disc, sector) for disc in DISCS for sector in ([""] if disc in SEAT_DISCS else TYPES))


@cache
def _off(disc: str, places: tuple[Place, ...]) -> tuple[Place, ...]:
    return tuple(place for place in places if place.disc != disc)


_PLACES_OFF = {disc: _off(disc, _PLACES) for disc in DISCS}


def begin_round(state: State, step: Step) -> None:
    """MC-3.1."""
    state.phase = "placement"
    state.schedule_all(_steps_of_a_round(state.turn_order()))
    if state.log:
        state.log.add(
            "MC-3.1", None, facts.RoundBegan(state.rules.closed_disc(state.round), state.start_player)
        )


@cache
def _steps_of_a_round(turn_order: tuple[int, ...]) -> tuple[Step, ...]:
    """MC-3.2, MC-3.5."""
    return (
        *(Step("place", seat) for seat in turn_order * PAWNS),
        *(Step(f"resolve-{disc}") for disc in DISCS),
        Step("end-round"),
    )


def placements(state: State, step: Step) -> tuple[Place, ...]:
    """Every place but those on the closed disc and on discs whose seats are all taken."""
    places, seats = _PLACES_OFF[state.rules.closed_disc(state.round)], len(state.cash)
    for disc in SEAT_DISCS:
        if len(state.pawns[disc]) == seats:
            places = _off(disc, places)
    return places


def place(state: State, step: Step, move: Place) -> None:
    """MC-3.3, MC-3.4."""
    state.pawns[move.disc] += (PAWN[step.seat][move.sector],)
    if state.log:
        placed = facts.Placed(move.disc, move.sector, len(state.pawns_in(move.disc, move.sector)))
        state.log.add("MC-3.4" if move.sector else "MC-3.3", step.seat, placed)


def award_privilege(state: State, step: Step) -> None:
    """MC-3.6, for the disc that is resolving, once its pawns have acted."""
    disc = state.phase
    seat = state.privileged(disc)
    if seat is not None:
        state.schedule_one(a_step(_PRIVILEGE_STEPS[disc], seat))
    if state.log and state.rules.has_privilege(disc):
        state.log.add("MC-3.6", seat, facts.Privilege(disc, tuple(state.pawn_counts(disc))))


def end_round(state: State, step: Step) -> None:
    """MC-3.7: one rotation each."""
    state.phase = "round-end"
    state.schedule_all(_last_steps(state.turn_order()))


@cache
def _last_steps(turn_order: tuple[int, ...]) -> tuple[Step, ...]:
    return (*(Step("rotation", seat, left=1) for seat in turn_order), Step("next-round"))


def next_round(state: State, step: Step) -> None:
    """MC-3.7: pawns return and the next player starts. After the set-up, the first round begins."""
    own = state.rules.own
    if own and state.round:
        own.round_end(state)
    state.pawns = _EMPTY_DISCS.copy()
    state.stacked = {}
    if state.round == state.rules.rounds:
        state.schedule_one(a_step("score"))
        return
    if state.round:
        state.start_player = (state.start_player + 1) % state.players
    state.round += 1
    begin_round(state, step)
    if own:
        own.round_start(state)


def score(state: State, step: Step) -> None:
    """MC-9."""
    state.phase = "scoring"
    if state.log:
        scores = scoring.scores(state)
        for part, rule in scoring.PARTS.items():
            if scoring.rests_on_a_guess(state, part):
                continue
            points = tuple(each.parts[part] for each in scores)
            state.log.add(
                rule, None, facts.Scored(part, points, tuple(state.cash), state.rules.cash_per_point)
            )
        totals, ranks = tuple(each.total for each in scores), tuple(each.rank for each in scores)
        result = facts.Finished(totals, tuple(state.cash), ranks, bool(state.guesses), state.estimate)
        state.log.add("MC-9.8", None, result)
