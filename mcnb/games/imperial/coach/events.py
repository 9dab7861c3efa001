"""What the coach says about the first event of each kind, with that event's numbers."""

from functools import partial

from mcnb.core.game import View
from mcnb.course.coach import Remark
from mcnb.games.imperial.coach.words import remark
from mcnb.games.imperial.engine import facts, words
from mcnb.games.imperial.engine.components import FLEET, FREE_STEPS, INTEREST, power_factor
from mcnb.games.imperial.engine.facts import total
from mcnb.games.imperial.engine.state import NOBODY, State


def on_event(view: View) -> Remark | None:
    topics = (_on_the_game, _on_building, _on_a_maneuver, _on_investing, _on_taxation)
    return next(filter(None, (topic(view) for topic in topics)), None)


def _teller(view: View) -> partial[Remark]:
    """Any text may name the event's player, and the nation on turn."""
    name = view.spoken_names[view.events[-1].seat or 0]
    return partial(remark, name=name, nation=words.the(view.state.nation))


def _on_the_game(view: View) -> Remark | None:
    state: State = view.state
    event, seat, tell = view.events[-1], view.seat or 0, _teller(view)
    match event.fact:
        case facts.RoundBegan() if state.round == 1:
            *nations, last = map(words.the, state.governed_by(seat))
            values = {"name": view.spoken_names[seat], "rounds": state.rules.round_limit}
            return tell("welcome", "IM-2.4", "IM-1.6", "IM-3.1", nations=nations, last=last, **values)
        case facts.Advanced(steps=steps, factor=factor, payments=paid) if paid:
            return tell("fee", "IM-3.4", extra=steps - FREE_STEPS, factor=factor, fee=total(paid, "fee"))
        case facts.Scored(cash, holdings) if event.seat == seat:
            bonds = sum(interest * factor for _, interest, factor in holdings)
            return tell("score", "IM-11.2", "IM-11.1", cash=cash, bonds=bonds, total=cash + bonds)
    return None


def _on_building(view: View) -> Remark | None:
    tell = _teller(view)
    match view.events[-1].fact:
        case facts.Built(payments=paid) | facts.Imported(payments=paid) if total(paid, "gift"):
            return tell("gift", "IM-3.6", gift=total(paid, "gift"))
        case facts.Built(province=province, payments=paid):
            return tell("factory", "IM-4.1", where=words.where(province), cost=total(paid, "factory"))
        case facts.Produced(units=units):
            return tell("production", "IM-4.2", count=len(units))
        case facts.Imported():
            return tell("import", "IM-4.3")
    return None


def _on_a_maneuver(view: View) -> Remark | None:
    event, tell = view.events[-1], _teller(view)
    match event.fact:
        case facts.Moved(unit, route):
            is_by_rail = event.rule == "IM-5.5"
            topic = (
                "fleet"
                if unit.kind == FLEET
                else "convoy"
                if route.seas
                else "rail"
                if is_by_rail
                else "army"
            )
            told = tell(topic, event.rule, unit=words.unit(unit), path=words.path(route.path))
            return told.covering("army") if topic == "rail" else told
        case facts.CanalAnswered(canal=canal, owner=owner):
            return tell("canal", "IM-5.7", canal=words.word(canal), owner=words.the(owner))
        case facts.Declared(unit, why):
            topic = why if why != "arrival" else "hostile" if unit.hostile else "friendly"
            return tell(topic, event.rule, province=words.word(unit.region))
        case facts.Fought(attacker, defender):
            sides = {"attacker": words.unit(attacker), "defender": words.unit(defender)}
            return tell("battle", "IM-6.1", where=words.where(attacker.region), **sides)
        case facts.Destroyed(province=province):
            return tell("destruction", "IM-7.4", where=words.where(province))
        case facts.FlagPlaced(nation, region):
            return tell("flag", "IM-8.1", adjective=words.adjective(nation), where=words.where(region))
        case facts.FlagRemoved(nation, region):
            return tell("flag-lost", "IM-8.2", adjective=words.adjective(nation), where=words.where(region))
    return None


def _on_investing(view: View) -> Remark | None:
    event, names, tell = view.events[-1], view.spoken_names, _teller(view)
    match event.fact:
        case facts.InterestPaid(treasury=treasury, due=due, payments=paid) if treasury < sum(due):
            return tell("short", "IM-9.3", treasury=treasury, due=sum(due), cover=total(paid, "cover"))
        case facts.InterestPaid(due=due):
            return tell("interest", "IM-9.2", shares=words.by_name(due, names))
        case facts.InvestorPaid(paid):
            return tell("card", "IM-9.4", "IM-9.1", income=total(paid, "investor"))
        case facts.Invested(nation, price, returned) if returned:
            return tell(
                "upgrade", "IM-9.4", bond=words.bond(nation, returned), price=price, cost=price - returned
            )
        case facts.Invested(nation, price):
            return tell(
                "bond", "IM-9.4", bond=words.bond(nation, price), price=price, interest=INTEREST[price]
            )
        case facts.GovernmentFormed(nation, ousted, credits) if ousted != NOBODY:
            values = {"rival": names[ousted], "credit": max(credits), "rivals": credits[ousted]}
            return tell("takeover", "IM-9.6", nation=words.the(nation), **values)
        case facts.SwissBank(opened=True):
            return tell("swiss", "IM-9.7", "IM-9.5")
        case facts.Stopped():
            return tell("stop", "IM-9.9")
    return None


def _on_taxation(view: View) -> Remark | None:
    tell = _teller(view)
    match view.events[-1].fact:
        case facts.Taxed(factories=factories, flags=flags, payments=paid):
            return tell(
                "revenue", "IM-10.1", factories=factories, flags=flags, revenue=total(paid, "revenue")
            )
        case facts.PowerGained(before=before, after=after) if power_factor(after) > power_factor(before):
            return tell("factor", "IM-1.5", "IM-10.2", power=after, factor=power_factor(after))
        case facts.PowerGained(revenue=revenue, before=before, after=after) if after > before:
            return tell("power", "IM-10.2", revenue=revenue, gain=after - before)
        case facts.UnitsPaid(units=units, payments=paid):
            return tell("pay", "IM-10.3", units=units, pay=total(paid, "pay"))
        case facts.BonusPaid(revenue=revenue, due=due, payments=paid):
            return tell("bonus", "IM-10.4", revenue=revenue, due=due, bonus=total(paid, "bonus"))
    return None
