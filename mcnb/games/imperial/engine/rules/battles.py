"""IM-6: a battle takes one unit from each of two nations, if either wants it."""

from functools import cache

from mcnb.games.imperial.engine import facts
from mcnb.games.imperial.engine.components import NATIONS, Unit, unit_of
from mcnb.games.imperial.engine.moves import PASS, Attack, Fight, Move, Pass
from mcnb.games.imperial.engine.rules import flags
from mcnb.games.imperial.engine.state import State, Step, step_of

_AFTER = {nation: NATIONS[index + 1 :] + NATIONS[:index] for index, nation in enumerate(NATIONS)}


def targets(state: State, unit: Unit) -> list[Attack]:
    """IM-6.3: in a province, fleets in harbour count too."""
    attacks, last = [], None
    for other in state.units[unit.region]:
        if other.nation != unit.nation and other != last:
            attacks.append(_attack(last := other))
    return attacks


@cache
def _attack(unit: Unit) -> Attack:
    return Attack(unit.nation, unit.kind, unit.hostile)


def offer(state: State, seat: int) -> None:
    """IM-6.2: a unit that arrives among foreign ones has the first word."""
    if not state.alone_in(state.actor.region):
        state.agenda.append(step_of("battle", seat))


def attacks(state: State, step: Step) -> tuple[Move, ...]:
    return (*targets(state, state.actor), PASS)


def attack_or_pass(state: State, step: Step, move: Attack | Pass) -> None:
    if isinstance(move, Attack):
        return attack(state, move, "IM-6.2")
    if state.log:
        state.log.add("IM-6.2", step.seat, facts.passed(step.kind, state.nation))
    return ask_others(state, state.nation)


def attack(state: State, move: Attack, rule: str) -> None:
    _fight(state, state.actor, unit_of(move.nation, move.kind, state.actor.region, move.hostile), rule)


def ask_others(state: State, last_asked: str) -> None:
    """R5: the next nation present, in nation order after the mover."""
    present = {unit.nation for unit in state.units[state.actor.region]}
    for nation in _AFTER[last_asked]:
        if nation == state.nation:
            return
        if nation in present:
            state.schedule(step_of("defence", state.government[nation], nation))
            return


def defences(state: State, step: Step) -> tuple[Move, ...]:
    own = dict.fromkeys(unit for unit in state.units[state.actor.region] if unit.nation == step.nation)
    return (*(Fight(unit.kind, unit.hostile) for unit in own), PASS)


def defend(state: State, step: Step, move: Fight | Pass) -> None:
    """IM-6.1."""
    if isinstance(move, Fight):
        unit = unit_of(step.nation, move.kind, state.actor.region, move.hostile)
        return _fight(state, unit, state.actor, "IM-6.1")
    if state.log:
        state.log.add("IM-6.1", step.seat, facts.passed(step.kind, step.nation))
    return ask_others(state, step.nation)


def _fight(state: State, attacker: Unit, defender: Unit, rule: str) -> None:
    state.remove_unit(attacker)
    state.remove_unit(defender)
    state.acting = None
    if state.log:
        state.log.add(rule, state.government[attacker.nation], facts.Fought(attacker, defender))
    flags.after_battle(state, attacker.region)
