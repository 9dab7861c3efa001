"""Why a move is not among the options, with the rule that stops it."""

from mcnb.core.errors import IllegalMove
from mcnb.core.text import joined
from mcnb.games.imperial.engine import moves, obstacles, prompts, words
from mcnb.games.imperial.engine.components import (
    ARMIES_TO_DESTROY,
    ARMY,
    FLEET,
    FREE_STEPS,
    IMPORT_COST,
    MAX_STEPS,
    UNIT_LIMITS,
    Unit,
    made_in,
)
from mcnb.games.imperial.engine.moves import Move
from mcnb.games.imperial.engine.obstacles import refuse
from mcnb.games.imperial.engine.rules import building, investor, maneuver, occupation, rondel
from mcnb.games.imperial.engine.rules.money import shortfall
from mcnb.games.imperial.engine.state import State, Step
from mcnb.games.imperial.engine.words import Names, say, where, word
from mcnb.games.imperial.engine.world import HOME, PORTS


def refusal(state: State, move: Move | None, names: Names) -> IllegalMove:
    step = state.agenda[-1]
    asked = say("refusal.asked", name=names[step.seat], prompt=prompts.prompt(state, names))
    if move is None:
        return IllegalMove(asked, prompts.rule(state))
    found = _specific(state, step, move, names)
    return found or IllegalMove(joined(" ", say("refusal.not-now"), asked), prompts.rule(state))


def _specific(state: State, step: Step, move: Move, names: Names) -> IllegalMove | None:
    match move, step.kind:
        case moves.Rondel(space), "rondel":
            return _rondel(state, step, space)
        case moves.Build(province, gift), "factory":
            if province in state.factories and HOME[province] == state.nation:
                return refuse("IM-4.1", "has-factory", where=where(province))
            return _site(state, province, "IM-4.1") or _gift(state, step, state.rules.factory_cost, gift)
        case moves.Produce(province), "production":
            return _production(state, step, province)
        case moves.Import(kind, province, gift), "import":
            if kind == FLEET and province in HOME and province not in PORTS:
                return refuse("IM-4.3", "no-harbour", region=word(province))
            found = _site(state, province, "IM-4.3") or _limit(state, kind)
            return found or _gift(state, step, IMPORT_COST, gift)
        case moves.Pick(), "fleets" | "armies":
            return _pick(state, step, maneuver.picked(state, move))
        case moves.Go() | moves.Via(), "fleets" | "armies":
            return refuse("IM-5.1", "pick-first")
        case moves.Destroy(province), "fleets" | "armies":
            return (
                refuse("IM-5.1", "fleets-first") if step.kind == "fleets" else _destruction(state, province)
            )
        case moves.Go(region), "destination":
            return obstacles.on_the_way(state, state.actor, region)
        case moves.Via(seas), "route":
            return obstacles.on_the_convoy(state, state.actor, seas, step.region)
        case moves.Declare(hostile), "destination":
            return _stance(state.actor, hostile)
        case moves.Attack(nation, kind, hostile), "destination" | "battle":
            if nation == state.nation:
                return refuse("IM-6.1", "own-unit")
            return _absent(state, Unit(nation, kind, state.actor.region, hostile), "IM-6.2")
        case moves.Fight(kind, hostile), "defence":
            return _absent(state, Unit(step.nation, kind, state.actor.region, hostile), "IM-6.2")
        case moves.Sacrifice(), "sacrifice":
            return refuse("IM-7.4", "no-such-army", where=where(step.region))
        case moves.Flag(region), "flag":
            return refuse("IM-8.1", "no-claim", where=where(region))
        case moves.Buy(), "draft" | "invest":
            return _investment(state, step, move, names)
        case moves.Upgrade(), "invest":
            return _investment(state, step, move, names)
    return None


def _rondel(state: State, step: Step, space: int) -> IllegalMove:
    nation = state.nation
    steps = rondel.steps_to(state, nation, space)
    if space == state.marker[nation]:
        return refuse("IM-3.4", "must-advance", most=MAX_STEPS)
    if steps > MAX_STEPS:
        return refuse("IM-3.4", "too-far", space=words.space(space), steps=steps, most=MAX_STEPS)
    sums = {
        "paid": steps - FREE_STEPS,
        "factor": state.factor(nation),
        "fee": rondel.fee(state, nation, space),
    }
    return refuse("IM-3.4", "fee", space=words.space(space), steps=steps, cash=state.cash[step.seat], **sums)


def _site(state: State, province: str, rule: str) -> IllegalMove | None:
    if HOME.get(province) != state.nation:
        return refuse(rule, "not-home", region=word(province), adjective=words.adjective(state.nation))
    return refuse(rule, "blocked", region=word(province)) if province in state.blocked else None


def _limit(state: State, kind: str) -> IllegalMove | None:
    if building.supply(state, state.nation)[kind]:
        return None
    limit = UNIT_LIMITS[state.nation][kind]
    return refuse("IM-1.3", f"limit.{kind}", limit=limit, adjective=words.adjective(state.nation))


def _gift(state: State, step: Step, cost: int, gift: int) -> IllegalMove:
    short, cash = shortfall(state, cost), state.cash[step.seat]
    sums = {"cost": cost, "treasury": state.treasury[state.nation], "short": short, "cash": cash}
    if short > cash:
        return refuse(prompts.rule(state), "too-poor", **sums)
    return refuse("IM-3.6", "gift" if short else "no-gift", **sums)


def _production(state: State, step: Step, province: str) -> IllegalMove | None:
    if not province:
        return refuse("IM-4.4", "not-all")
    if found := _site(state, province, "IM-4.2"):
        return found
    if province not in state.factories:
        return refuse("IM-4.2", "no-factory", where=where(province))
    if province not in step.regions:
        return refuse("IM-4.2", "has-produced", where=where(province))
    return _limit(state, made_in(province))


def _absent(state: State, unit: Unit, rule: str) -> IllegalMove:
    if unit._replace(hostile=True) in state.units.get(unit.region, ()):
        return refuse(rule, "say-hostile", where=where(unit.region))
    return refuse(rule, "no-unit", unit=words.unit(unit), where=where(unit.region))


def _pick(state: State, step: Step, unit: Unit) -> IllegalMove:
    if unit not in state.forces[unit.nation]:
        return _absent(state, unit, "IM-5.1")
    if (unit.kind == ARMY) != (step.kind == "armies"):
        return refuse("IM-5.1", "fleets-first" if unit.kind == ARMY else "fleets-done")
    if unit not in state.ready:
        return refuse("IM-5.1", "has-acted", unit=words.unit_in(unit))
    return refuse("IM-5.4", "stranded", unit=words.unit_in(unit))


def _stance(unit: Unit, hostile: bool) -> IllegalMove:
    if not unit.is_abroad:
        return refuse("IM-7.1", "no-stance")
    if unit.hostile == hostile:
        return refuse("IM-7.2", "same-stance", stance=word("hostile" if hostile else "friendly"))
    return refuse("IM-7.3", "last-factory", where=where(unit.region))


def _destruction(state: State, province: str) -> IllegalMove:
    if province not in state.factories or HOME[province] == state.nation:
        return refuse("IM-7.4", "no-foreign-factory", where=where(province))
    if state.is_protected(province):
        return refuse("IM-7.5", "indestructible", where=where(province))
    if (armies := len(occupation.occupiers(state, province))) < ARMIES_TO_DESTROY:
        return refuse("IM-7.4", "few-armies", where=where(province), armies=armies, needed=ARMIES_TO_DESTROY)
    return refuse("IM-7.4", "defended", where=where(province))


def _investment(state: State, step: Step, move: moves.Buy | moves.Upgrade, names: Names) -> IllegalMove:
    rule, nation, returned = prompts.rule(state), move.nation, investor.returned_by(move)
    bond = words.bond(nation, move.price)
    if step.kind == "draft" and nation != step.nation:
        return refuse(rule, "other-nation", adjective=words.adjective(step.nation))
    if returned and state.bonds[nation].get(returned) != step.seat:
        return refuse(rule, "not-held", bond=words.bond(nation, returned), name=names[step.seat])
    if move.price <= returned:
        return refuse(rule, "not-dearer")
    if move.price in state.bonds[nation]:
        return refuse(rule, "sold", bond=bond, name=names[state.bonds[nation][move.price]])
    return refuse(rule, "too-dear", cost=move.price - returned, cash=state.cash[step.seat])
