"""What a learner predicts about money, power and government, with its arithmetic and the likely slips."""

from mcnb.games.imperial.engine import facts
from mcnb.games.imperial.engine.components import (
    ARMY,
    FREE_STEPS,
    PAY_PER_UNIT,
    TAX_PER_FACTORY,
    power_factor,
    tax_row,
)
from mcnb.games.imperial.engine.state import State
from mcnb.games.imperial.engine.words import by_name, where, word
from mcnb.games.imperial.lessons.outcomes import amount, credit, received
from mcnb.games.imperial.lessons.words import reading, say
from mcnb.teach import Outcome, Reader, Reading


def interest_in_all(outcome: Outcome) -> Reading:
    paid: facts.InterestPaid = outcome.event.fact
    own = paid.due[outcome.seat]
    slips = {"prices": sum(outcome.after.credits(paid.nation)), "own": own}
    terms = [each for each in paid.due if each]
    return reading("interest", amount(paid.payments), slips, nation=word(paid.nation), terms=terms, own=own)


def government(nation: str) -> Reader:
    def measure(outcome: Outcome) -> Reading:
        state: State = outcome.after
        seat, credits, names = state.government[nation], state.credits(nation), outcome.names
        rival = max((each for each in range(state.players) if each != seat), key=credits.__getitem__)
        values = {
            "nation": word(nation),
            "name": names[seat],
            "credit": credit(state, nation, seat),
            "rival": names[rival],
            "rivals": credit(state, nation, rival),
        }
        key = "government.tie" if credits[rival] == credits[seat] else "government"
        return Reading(seat, say(key, **values), {rival: say(f"{key}.rival", **values)})

    return measure


def score(outcome: Outcome) -> Reading:
    scored: facts.Scored = outcome.event.fact
    state: State = outcome.after
    seat, cash, holdings = outcome.seat, scored.cash, scored.holdings
    bonds = sum(interest * factor for _, interest, factor in holdings)
    slips = {
        "no-cash": bonds,
        "prices": cash + sum(state.credits(nation)[seat] * factor for nation, _, factor in holdings),
        "power": cash + sum(interest * state.power[nation] for nation, interest, _ in holdings),
        "treasury": cash + bonds + sum(state.treasury[nation] for nation in state.governed_by(seat)),
    }
    terms = [
        say("score.term", nation=word(id), interest=each, factor=factor) for id, each, factor in holdings
    ]
    return reading("score", cash + bonds, slips, cash=cash, terms=terms)


def winner(outcome: Outcome) -> Reading:
    end: facts.Finished = outcome.event.fact
    seat, names = end.ranks.index(1), outcome.names
    why = say("winner", name=names[seat], totals=by_name(end.totals, names))
    losers = [each for each in range(len(names)) if each != seat]
    return Reading(
        seat, why, {each: say("winner.other", name=names[each], total=end.totals[each]) for each in losers}
    )


def armies_produced(outcome: Outcome) -> Reading:
    units = outcome.event.fact.units
    armies = [where(unit.region) for unit in units if unit.kind == ARMY]
    ports = [word(unit.region) for unit in units if unit.kind != ARMY]
    return reading(
        "produced", len(armies), {"fleet": len(units)}, armies=armies[:-1], last=armies[-1], ports=ports
    )


def fee(outcome: Outcome) -> Reading:
    moved: facts.Advanced = outcome.event.fact
    steps, factor, extra = moved.steps, moved.factor, moved.steps - FREE_STEPS
    slips = {"no-factor": extra, "no-one": extra * factor, "all": steps * (1 + factor), "once": 1 + factor}
    values = {
        "steps": steps,
        "extra": extra,
        "factor": factor,
        "name": outcome.names[outcome.event.seat or 0],
    }
    return reading("fee", amount(moved.payments), slips, **values)


def income(outcome: Outcome) -> Reading:
    state: State = outcome.after
    got, interest = received(outcome), state.interest(state.nation)[outcome.seat]
    slips = {"both": got + interest, "interest": interest, "nothing": 0}
    return reading("income", got, slips, nation=word(state.nation))


def liability(outcome: Outcome) -> Reading:
    paid: facts.InterestPaid = outcome.event.fact
    own, change = paid.due[outcome.seat], received(outcome)
    terms = [each for seat, each in enumerate(paid.due) if each and seat != outcome.seat]
    slips = {
        "nothing": 0,
        "first": min(own, paid.treasury),
        "full": own,
        "sign": -change,
        "own-too": paid.treasury - sum(paid.due),
    }
    return reading(
        "liable", change, slips, terms=terms, others=sum(terms), treasury=paid.treasury, gap=-change
    )


def revenue(outcome: Outcome) -> Reading:
    taxed: facts.Taxed = outcome.event.fact
    total, units = amount(taxed.payments), len(outcome.after.forces[taxed.nation])
    slips = {
        "one-each": taxed.factories + taxed.flags,
        "no-flags": TAX_PER_FACTORY * taxed.factories,
        "net": total - PAY_PER_UNIT * units,
        "savings": outcome.after.treasury[taxed.nation],
    }
    return reading("revenue", total, slips, factories=taxed.factories, flags=taxed.flags)


def power(outcome: Outcome) -> Reading:
    gained: facts.PowerGained = outcome.event.fact
    gain = gained.after - gained.before
    slips = {"gain": gain, "revenue": gained.before + gained.revenue}
    factors = {"old": power_factor(gained.before), "new": power_factor(gained.after)}
    return reading(
        "power", gained.after, slips, revenue=gained.revenue, before=gained.before, gain=gain, **factors
    )


def left_after_pay(outcome: Outcome) -> Reading:
    paid: facts.UnitsPaid = outcome.event.fact
    state: State = outcome.before
    before, wages = state.treasury[paid.nation], amount(paid.payments)
    slips = {"pay": wages, "armies": before - PAY_PER_UNIT * state.unit_count(paid.nation, ARMY)}
    return reading("pay", paid.treasury, slips, before=before, units=paid.units, pay=wages)


def bonus(outcome: Outcome) -> Reading:
    paid: facts.BonusPaid = outcome.event.fact
    got, units = amount(paid.payments), len(outcome.after.forces[paid.nation])
    values = {"revenue": paid.revenue, "due": paid.due, "units": units, "left": paid.treasury}
    if got < paid.due:
        return reading("bonus.short", got, {"due": paid.due}, **values)
    slips = {"power": tax_row(paid.revenue).power, "all": paid.treasury + got}
    return reading("bonus", got, slips, **values)


def points_from_power(outcome: Outcome) -> Reading:
    gained: facts.PowerGained = outcome.event.fact
    state: State = outcome.after
    interest, lent = state.interest(gained.nation)[outcome.seat], state.credits(gained.nation)[outcome.seat]
    old, new = power_factor(gained.before), power_factor(gained.after)
    slips = {
        "nothing": 0,
        "total": interest * new,
        "prices": lent * (new - old),
        "power": interest * (gained.after - gained.before),
    }
    return reading(
        "factor", interest * (new - old), slips, interest=interest, old=old, new=new, rise=new - old
    )
