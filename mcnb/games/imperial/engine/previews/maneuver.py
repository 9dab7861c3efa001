"""Previews of a Maneuver: a unit's way and what awaits it, battles, stances and flags."""

from mcnb.core.text import Text
from mcnb.games.imperial.engine import moves, routes, words
from mcnb.games.imperial.engine.components import ARMIES_TO_DESTROY, MAX_FLAGS, TAX_PER_FACTORY, Unit
from mcnb.games.imperial.engine.moves import Move
from mcnb.games.imperial.engine.narration import journey
from mcnb.games.imperial.engine.previews.outlook import Outlook
from mcnb.games.imperial.engine.routes import Route
from mcnb.games.imperial.engine.rules import flags, maneuver
from mcnb.games.imperial.engine.state import State
from mcnb.games.imperial.engine.words import Names, adjective, say, word
from mcnb.games.imperial.engine.world import HOME


def order(state: State, move: Move, names: Names) -> Outlook:
    step = state.agenda[-1]
    match move:
        case moves.Pick():
            orders = maneuver.allowed_orders(state, maneuver.picked(state, move))
            return Outlook([say("preview.pick", count=sum(isinstance(each, moves.Go) for each in orders))])
        case moves.Go(region):
            ways = maneuver.allowed_routes(state, region)
            outlook = _travel(state, ways[0], names)
            return outlook._replace(caution=say("preview.ways", count=len(ways))) if ways[1:] else outlook
        case moves.Via(seas):
            return _travel(state, maneuver.route_of(state, step.region, seas), names)
        case moves.Allow():
            route = maneuver.route_of(state, step.region, step.regions)
            return Outlook([say("preview.allow", unit=words.unit(state.actor), path=words.path(route.path))])
        case moves.Declare(hostile):
            return _stance(state, hostile, is_change=step.kind == "destination")
        case moves.Attack(nation, kind, hostile):
            rule = "IM-6.4" if step.kind == "destination" else "IM-6.2"
            return Outlook(_battle(state, Unit(nation, kind, state.actor.region, hostile)), rule)
        case moves.Fight(kind, hostile):
            return Outlook(_battle(state, Unit(step.nation, kind, state.actor.region, hostile)))
        case moves.Destroy(province):
            site = {"owner": adjective(HOME[province]), "factory": words.factory(province)}
            return Outlook([say("preview.destroy", armies=ARMIES_TO_DESTROY, **site)], "IM-7.4")
        case moves.Sacrifice(_, moved):
            return Outlook([say("preview.sacrifice.moved" if moved else "preview.sacrifice.unmoved")])
        case moves.Stay():
            return Outlook([say("preview.stay")], "IM-5.1")
    return Outlook([say(f"preview.{move.verb}")])


def flag_step(state: State) -> Outlook:
    """What ending the armies' step brings the nation on turn."""
    claims = flags.claims(state)
    won = [word(region) for region, nation in claims.items() if nation == state.nation]
    lost = [region for region in claims if state.flags.get(region) == state.nation]
    spare = MAX_FLAGS - state.flag_count(state.nation) + len(lost)  # R10: those come back first
    line = say("preview.pass.armies.flags", regions=won) if won and spare else say("preview.pass.armies")
    return Outlook([line], "IM-8.1", say("preview.few-flags", spare=spare) if len(won) > spare else None)


def _travel(state: State, route: Route, names: Names) -> Outlook:
    unit, region = state.actor, route.path[-1]
    owners = [(canal, owner) for canal in route.canals if (owner := routes.canal_owner(state, canal))]
    requests = [
        say("preview.canal", canal=word(canal), name=names[state.government[owner]])
        for canal, owner in owners
    ]
    lines = [_arrival(_without(state, unit), unit.nation, region), journey(route)]
    caution = say("preview.canals", requests=requests) if requests else None
    return Outlook(lines, maneuver.rule_of(unit, route), caution)


def _without(state: State, *units: Unit) -> State:
    after = state.copy()
    for unit in units:
        after.remove_unit(unit)
    return after


def _arrival(state: State, nation: str, region: str) -> Text:
    """On a table that the unit has left, since that can unblock a factory (IM-7.3)."""
    if foreigners := state.foreigners(region, nation):
        return say("preview.arrival.foreigners", units=_counted(foreigners))
    if region in HOME:
        key = "home" if HOME[region] == nation else "last-factory" if state.is_protected(region) else "abroad"
        return say(f"preview.arrival.{key}", adjective=adjective(HOME[region]))
    owner = state.flags.get(region)
    if owner == nation:
        return say("preview.arrival.own-flag")
    if region in state.units:
        return say("preview.arrival.held")
    return say("preview.arrival.seize", adjective=adjective(owner)) if owner else say("preview.arrival.claim")


def _counted(units: list[Unit]) -> list[Text]:
    return [
        say("preview.units", count=units.count(unit), unit=words.unit(unit)) for unit in dict.fromkeys(units)
    ]


def _stance(state: State, hostile: bool, is_change: bool) -> Outlook:
    unit = state.actor
    if unit.region in _without(state, unit).blocked:
        line = say("preview.stance.blocked")
    elif hostile:
        key = "factory" if unit.region in state.factories else "hostile"
        line = say(f"preview.stance.{key}", owner=adjective(HOME[unit.region]), tax=TAX_PER_FACTORY)
    else:
        line = say("preview.stance.friendly")
    caution = say("preview.stance.answer") if state.foreigners(unit.region, unit.nation) else None
    return Outlook([line], "IM-7.2" if is_change else "IM-7.1", caution)


def _battle(state: State, other: Unit) -> list[Text]:
    region, after = other.region, _without(state, state.actor, other)
    lines = [say("preview.battle", first=words.unit(state.actor), second=words.unit(other))]
    if region in state.blocked - after.blocked:
        lines.append(say("preview.battle.freed"))
    if region not in HOME and (left := after.alone_in(region)) and state.flags.get(region) != left:
        lines.append(say("preview.battle.flag", adjective=adjective(left)))
    return lines
