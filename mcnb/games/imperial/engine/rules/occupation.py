"""IM-7: armies in foreign home provinces: their stance, and the destruction of factories."""

from mcnb.games.imperial.engine import facts
from mcnb.games.imperial.engine.components import ARMIES_TO_DESTROY, Unit, unit_of
from mcnb.games.imperial.engine.moves import Declare, Destroy, Sacrifice
from mcnb.games.imperial.engine.rules import battles
from mcnb.games.imperial.engine.state import State, Step, step_of, without
from mcnb.games.imperial.engine.world import ABROAD, HOME

HOSTILE, FRIENDLY = Declare(True), Declare(False)


def stances(state: State, step: Step) -> tuple[Declare, ...]:
    """IM-7.1, IM-7.3."""
    return (FRIENDLY,) if state.is_protected(state.actor.region) else (HOSTILE, FRIENDLY)


def declare(state: State, step: Step, move: Declare) -> None:
    """R8: on arrival, before any battle."""
    is_forced = state.is_protected(state.actor.region)
    _turn(state, move.hostile)
    if state.log:
        rule, why = ("IM-7.3", "last-factory") if is_forced else ("IM-7.1", "arrival")
        state.log.add(rule, step.seat, facts.declared(state.actor, why))
    battles.offer(state, step.seat)


def changes(state: State, unit: Unit) -> tuple[Declare, ...]:
    """IM-7.2, IM-7.3."""
    if unit.hostile:
        return (FRIENDLY,)
    return (HOSTILE,) if unit.is_abroad and not state.is_protected(unit.region) else ()


def change_stance(state: State, seat: int, move: Declare) -> None:
    """IM-7.2: the others may then demand a battle."""
    _turn(state, move.hostile)
    if state.log:
        state.log.add("IM-7.2", seat, facts.declared(state.actor, "change"))
    battles.ask_others(state, state.nation)


def _turn(state: State, hostile: bool) -> None:
    if (unit := state.actor).hostile != hostile:
        state.acting = unit_of(unit.nation, unit.kind, unit.region, hostile)
        state.remove_unit(unit)
        state.add_unit(state.acting)


def occupiers(state: State, province: str) -> list[Unit]:
    return [unit for unit in state.units.get(province, ()) if unit.nation == state.nation]


def is_defended(state: State, province: str) -> bool:
    return any(unit.nation == HOME[province] for unit in state.units.get(province, ()))


def destructions(state: State) -> list[Destroy]:
    """IM-7.4, IM-7.5."""
    abroad, held, options = ABROAD[state.nation], [], []
    for unit in state.forces[state.nation]:
        if (province := unit.region) in abroad and province in state.factories:
            held.append(province)
            if held.count(province) == ARMIES_TO_DESTROY and not (
                is_defended(state, province) or state.is_protected(province)
            ):
                options.append(Destroy(province))
    return options


def besiege(state: State, seat: int, province: str) -> None:
    """R9: any three armies. The government says which, if that makes a difference."""
    step = step_of("sacrifice", seat, number=ARMIES_TO_DESTROY, region=province)
    if state.log and _has_choice(state, step):
        state.log.add("IM-7.4", seat, facts.Besieged(state.nation, province))
    _go_on_destroying(state, step)


def sacrifices(state: State, step: Step) -> tuple[Sacrifice, ...]:
    """Those that have moved come first."""
    armies = occupiers(state, step.region)
    kinds = dict.fromkeys(armies)
    return (
        *(Sacrifice(army.hostile, True) for army in kinds if armies.count(army) > state.ready.count(army)),
        *(Sacrifice(army.hostile, False) for army in kinds if army in state.ready),
    )


def sacrifice(state: State, step: Step, move: Sacrifice) -> None:
    army = _give_up(state, step.region, move)
    if state.log:
        state.log.add("IM-7.4", step.seat, facts.Sacrificed(army))
    _go_on_destroying(state, step._replace(number=step.number - 1))


def _has_choice(state: State, step: Step) -> bool:
    return 0 < step.number < len(occupiers(state, step.region)) and len(sacrifices(state, step)) > 1


def _go_on_destroying(state: State, step: Step) -> None:
    if _has_choice(state, step):
        state.schedule(step)
        return
    for _ in range(step.number):
        _give_up(state, step.region, sacrifices(state, step)[0])
    state.factories -= {step.region}
    if state.log:
        state.log.add("IM-7.4", step.seat, facts.Destroyed(state.nation, step.region))


def _give_up(state: State, province: str, move: Sacrifice) -> Unit:
    army = next(unit for unit in occupiers(state, province) if unit.hostile == move.hostile)
    state.remove_unit(army)
    if not move.moved:
        state.ready = without(state.ready, army)
    return army
