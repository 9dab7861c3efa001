"""What a learner's move on the rondel or among the bonds is to achieve, and what came of it."""

from mcnb.games.imperial.engine import facts, scoring
from mcnb.games.imperial.engine.components import ARMY, FLEET, INTEREST, RONDEL, made_in
from mcnb.games.imperial.engine.state import State
from mcnb.games.imperial.engine.words import bond, by_name, space, the, where, word
from mcnb.games.imperial.lessons.outcomes import amount, credit, received
from mcnb.games.imperial.lessons.words import say
from mcnb.teach import Outcome, Reader, Reading


def _missed(key: str, /, **values: object) -> Reading:
    return Reading(False, say(key, **values))


def buys(nation: str, price: int) -> Reader:
    def measure(outcome: Outcome) -> Reading:
        if not (bought := outcome.found(facts.Invested)):
            return _missed("invest.passed")
        if (bought.nation, bought.price) != (nation, price):
            return _missed("lent.other", bond=bond(bought.nation, bought.price), wanted=bond(nation, price))
        before, after = outcome.before.treasury[nation], outcome.after.treasury[nation]
        return Reading(True, say("lent", nation=word(nation), price=price, before=before, after=after))

    return measure


def best_bond(outcome: Outcome) -> Reading:
    before, after = (scoring.totals(state)[outcome.seat] for state in (outcome.before, outcome.after))
    if not (bought := outcome.found(facts.Invested)):
        return Reading(after, say("invest.passed"))
    values = {
        "bond": bond(bought.nation, bought.price),
        "cost": amount(bought.payments),
        "interest": INTEREST[bought.price] - INTEREST.get(bought.returned, 0),
        "factor": outcome.after.factor(bought.nation),
    }
    return Reading(after, say("best-bond", before=before, after=after, **values))


def takes_over(nation: str) -> Reader:
    def measure(outcome: Outcome) -> Reading:
        bought = outcome.found(facts.Invested)
        if bought and bought.nation != nation:
            return _missed("contest.elsewhere", bond=bond(bought.nation, bought.price), nation=the(nation))
        return _contest(outcome, bought)

    return measure


def any_government(outcome: Outcome) -> Reading:
    return _contest(outcome, outcome.found(facts.Invested))


def _contest(outcome: Outcome, bought: facts.Invested | None) -> Reading:
    if not bought:
        return _missed("invest.passed")
    state: State = outcome.after
    nation, rival = bought.nation, outcome.before.government[bought.nation]
    is_won = state.government[nation] == outcome.seat
    key = "contest.lost" if not is_won else "contest.upgraded" if bought.returned else "contest.won"
    why = say(
        key,
        nation=the(nation),
        credit=credit(state, nation, outcome.seat),
        rival=outcome.names[rival],
        rivals=credit(state, nation, rival),
        price=bought.price,
        returned=bought.returned,
        cost=amount(bought.payments),
    )
    return Reading(is_won, why)


def most_interest(outcome: Outcome) -> Reading:
    key = "stop.landed" if outcome.found(facts.Stopped) else "stop.passed"
    return Reading(received(outcome), say(key, nation=word(outcome.before.nation), amount=received(outcome)))


def lands_on(action: str) -> Reader:
    def measure(outcome: Outcome) -> Reading:
        moved: facts.Advanced = outcome.event.fact
        is_there = RONDEL[moved.space] == action
        values = {"nation": word(moved.nation), "steps": moved.steps, "space": space(moved.space)}
        return Reading(is_there, say("landed" if is_there else "landed.other", wanted=word(action), **values))

    return measure


def armaments_factory(outcome: Outcome) -> Reading:
    if not (built := outcome.found(facts.Built)):
        return _missed("built.nothing")
    if made_in(built.province) != ARMY:
        return _missed("built.shipyard", province=word(built.province))
    before, after = (state.treasury[built.nation] for state in (outcome.before, outcome.after))
    values = {"where": where(built.province), "before": before, "cost": before - after, "after": after}
    return Reading(True, say("built", **values))


def fleet_without_shipyard(outcome: Outcome) -> Reading:
    if not (imported := outcome.found(facts.Imported)):
        return _missed("imported.nothing")
    unit = imported.unit
    if unit.kind != FLEET:
        return _missed("imported.army")
    if unit.region in outcome.after.factories:
        return _missed("imported.shipyard", province=word(unit.region))
    return Reading(True, say("imported", province=word(unit.region), cost=amount(imported.payments)))


def wins(outcome: Outcome) -> Reading:
    end, gained = outcome.found(facts.Finished), outcome.found(facts.PowerGained)
    if not (end and gained):
        state: State = outcome.before
        return _missed("end.not-yet", nation=word(state.nation), power=state.power[state.nation])
    values = {"nation": word(gained.nation), "revenue": gained.revenue, "power": gained.after}
    return Reading(
        end.ranks[outcome.seat] == 1, say("end", totals=by_name(end.totals, outcome.names), **values)
    )
