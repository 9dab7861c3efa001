"""IM-3: whose turn it is, and the move on the rondel, which a Swiss bank may cut short (IM-9.9)."""

from functools import cache

from mcnb.core.payments import BANK
from mcnb.games.imperial.engine import facts
from mcnb.games.imperial.engine.components import FREE_STEPS, INVESTOR, MAX_STEPS, NATIONS, RONDEL
from mcnb.games.imperial.engine.moves import PASS, STOP, Move, Pass, Rondel, Stop
from mcnb.games.imperial.engine.rules import building, ending, investor, maneuver, taxation
from mcnb.games.imperial.engine.rules.money import pay
from mcnb.games.imperial.engine.state import NOBODY, OFF_RONDEL, State, Step, step_of

_NEXT_TURN = Step("next-turn")
_PASSED_INVESTOR = Step("passed-investor")
_FROM = {nation: NATIONS[index:] for index, nation in enumerate(NATIONS)}
_AFTER = {nation: later[1:] for nation, later in _FROM.items()}
_SPACES = range(len(RONDEL))
# From a marker to each space: 0 for a nation's first move (IM-3.3), and 8 for the space that it stands on.
_STEPS = {marker: [(space - marker - 1) % len(RONDEL) + 1 for space in _SPACES] for marker in _SPACES}
_STEPS[OFF_RONDEL] = [0] * len(RONDEL)
_ACTIONS = {
    "investor": investor.land,
    "import": building.begin_import,
    "production": building.begin_production,
    "maneuver": maneuver.begin,
    "taxation": taxation.tax,
    "factory": building.begin_factory,
}


def next_round(state: State, step: Step) -> None:
    own = state.rules.own
    if own and state.round:
        own.round_end(state)
    if 0 < state.rules.round_limit <= state.round:
        ending.end(state, None)
        return
    state.round, state.nation = state.round + 1, NATIONS[0]
    begin_round(state, step)
    if own:
        own.round_start(state)


def begin_round(state: State, step: Step) -> None:
    """The round's first turn, or the one that a position file names."""
    state.phase = "rondel"
    if state.log:
        state.log.add("IM-3.1", None, facts.round_began(tuple(state.governed_by(NOBODY))))
    _begin_turn(state, _FROM[state.nation])


def next_turn(state: State, step: Step) -> None:
    _begin_turn(state, _AFTER[state.nation])


def _begin_turn(state: State, nations: tuple[str, ...]) -> None:
    """IM-3.1: for the first of them that has a government."""
    for nation in nations:
        if (seat := state.government[nation]) != NOBODY:
            state.nation, state.phase = nation, "rondel"
            state.agenda += _NEXT_TURN, step_of("rondel", seat)
            return
    state.agenda.append(step_of("next-round"))


def steps_to(state: State, nation: str, space: int) -> int:
    return _STEPS[state.marker[nation]][space]


def fee(state: State, nation: str, space: int) -> int:
    return fees(state.marker[nation], state.factor(nation))[space]


@cache
def fees(marker: int, factor: int) -> tuple[int, ...]:
    """IM-3.4, by space."""
    return tuple(max(0, steps - FREE_STEPS) * (1 + factor) for steps in _STEPS[marker])


def passes_investor(state: State, nation: str, space: int) -> bool:
    return INVESTOR < space < state.marker[nation]


def spaces(state: State, step: Step) -> tuple[Rondel, ...]:
    """IM-3.3, IM-3.4: the spaces that the government can pay for, the nearest first."""
    reach = FREE_STEPS + state.cash[step.seat] // (1 + state.factor(state.nation))
    return _spaces(state.marker[state.nation], reach if reach < MAX_STEPS else MAX_STEPS)


@cache
def _spaces(marker: int, reach: int) -> tuple[Rondel, ...]:
    reach = len(RONDEL) if marker == OFF_RONDEL else reach
    return tuple(Rondel((marker + steps) % len(RONDEL)) for steps in range(1, reach + 1))


def possible_stoppers(state: State, space: int) -> tuple[int, ...]:
    """IM-9.9, R13: the Swiss banks that are asked about this move, in their order."""
    nation = state.nation
    if not (passes_investor(state, nation, space) and state.rules.forced_stop):
        return ()
    banks = state.swiss_banks()
    return banks if banks and state.treasury[nation] >= sum(state.interest(nation)) else ()


def announce(state: State, step: Step, move: Rondel) -> None:
    """IM-3.5."""
    nation, banks = state.nation, possible_stoppers(state, move.space)
    if not banks:
        return _advance(state, move.space)
    if state.log:
        announced = facts.Announced(nation, move.space, state.treasury[nation], sum(state.interest(nation)))
        state.log.add("IM-9.9", step.seat, announced)
    return state.schedule(step_of("forced-stop", banks[0], number=move.space))


def stop_options(state: State, step: Step) -> tuple[Move, ...]:
    return STOP, PASS


def answer_stop(state: State, step: Step, move: Stop | Pass) -> None:
    """IM-9.9."""
    if isinstance(move, Stop):
        if state.log:
            state.log.add("IM-9.9", step.seat, facts.Stopped(state.nation, step.number))
        return _advance(state, INVESTOR)
    if state.log:
        state.log.add("IM-9.9", step.seat, facts.passed(step.kind, state.nation))
    banks = state.swiss_banks()
    if later := banks[banks.index(step.seat) + 1 :]:
        return state.schedule(step._replace(seat=later[0]))
    return _advance(state, step.number)


def _advance(state: State, space: int) -> None:
    """IM-3.5: pay, move, act, and then the investor steps if Investor was passed over."""
    nation, seat = state.nation, state.government[state.nation]
    steps, passes = steps_to(state, nation, space), passes_investor(state, nation, space)
    paid = pay(state, seat, BANK, fee(state, nation, space), "fee") if steps > FREE_STEPS else ()
    state.marker[nation], state.phase = space, RONDEL[space]
    if state.log:
        advanced = facts.advanced(nation, space, steps, state.factor(nation), passes, paid)
        state.log.add("IM-3.4" if steps else "IM-3.3", seat, advanced)
    if passes:
        state.agenda.append(_PASSED_INVESTOR)
    _ACTIONS[state.phase](state, seat)


def first_choice(state: State, action: str) -> tuple[list[Move], list[Move]]:
    """What own rules would allow and forbid at first in a Factory, a Production or an Import.

    Both are empty if there is nothing that they could forbid, and neither has the pass.
    """
    own = state.rules.own
    if action not in ("factory", "production", "import") or not own.has("allows"):
        return [], []
    after = state.copy()
    after.phase = action
    _ACTIONS[action](after, state.government[state.nation])
    printed = own.engine.printed_options(after)
    allowed = own.options(after, printed)
    return [move for move in allowed if move != PASS], [move for move in printed[:-1] if move not in allowed]
