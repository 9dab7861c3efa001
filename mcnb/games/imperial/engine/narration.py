"""Events in words. Every number comes from the event's fact, so the words can't disagree with the result."""

from collections.abc import Callable

from mcnb.core.events import Event, Story
from mcnb.core.text import Text, joined
from mcnb.games.imperial.engine import facts, words
from mcnb.games.imperial.engine.components import (
    FREE_STEPS,
    INTEREST,
    MAIN_BOND,
    MAX_FLAGS,
    MINOR_BOND,
    MINOR_NATION,
    PAY_PER_UNIT,
    TAX_PER_FACTORY,
    power_factor,
    tax_row,
)
from mcnb.games.imperial.engine.facts import Payments, total
from mcnb.games.imperial.engine.routes import Route
from mcnb.games.imperial.engine.state import NOBODY
from mcnb.games.imperial.engine.words import Names, adjective, say, where, whither, word
from mcnb.games.imperial.engine.world import HOME

Teller = Callable[..., Story]


def tell(event: Event, names: Names) -> Story:
    fact, name = event.fact, None if event.seat is None else names[event.seat]
    known: dict[str, object] = {"name": name, **fact._asdict()}
    if nation := getattr(fact, "nation", None):
        known |= {"nation": word(nation), "the": words.the(nation), "adjective": adjective(nation)}

    def story(key: str, *extras: Text | None, **values: object) -> Story:
        """The wording under `key` and its "why", which may use the fact's own fields too."""
        values = known | values
        why = say(f"event.{key}.why", **values) if f"event.{key}.why" in say.templates else None
        return Story(say(f"event.{key}", **values), joined(" ", why, *extras) if why or any(extras) else None)

    told = _turns(event, names, story) or _money(event, names, story) or _maneuver(event, story)
    if told is None:
        raise TypeError(f"no wording for {fact!r}")
    return told


def _turns(event: Event, names: Names, story: Teller) -> Story | None:
    """The set-up, the rondel, governments and the end."""
    match fact := event.fact:
        case facts.Funded(payments):
            return story("funded", cash=payments[0].amount)
        case facts.CardDealt(nation):
            main, minor = words.bond(nation, MAIN_BOND), words.bond(MINOR_NATION[nation], MINOR_BOND)
            return story("card", main=main, minor=minor, cost=total(fact.payments, "bond"))
        case facts.Seated(_, bonds, governs):
            held = [words.bond(*bond) for bond in bonds] or say("nothing")
            return story("seated", bonds=held, governs=[*map(word, governs)] or say("nothing"))
        case facts.DraftRepeated():
            return story("draft-repeated")
        case facts.RoundBegan(skipped):
            note = say("event.round.skipped", nations=[*map(word, skipped)]) if skipped else None
            return story("round", note, round=event.round)
        case facts.Announced(_, space):
            return story("announced", space=words.space(space))
        case facts.Stopped(_, space):
            return story("stopped", space=words.space(space))
        case facts.Advanced(_, space, steps, _, passes_investor, payments):
            key = "advanced.paid" if payments else "advanced" if steps else "advanced.first"
            note = say("event.advanced.passes") if passes_investor else None
            return story(
                key, note, space=words.space(space), paid=steps - FREE_STEPS, fee=total(payments, "fee")
            )
        case facts.Passed(decision, _, had_choice):
            return story(f"passed.{decision}" if had_choice else f"unable.{decision}")
        case facts.Prevented(decision, _, cause):
            why = say(f"event.prevented.{cause}", **fact._asdict())
            return story(f"unable.{decision}", why)
        case facts.GovernmentFormed(_, ousted, credits):
            before = None if ousted == NOBODY else names[ousted]
            return story(
                "takeover" if before else "government", ousted=before, credits=words.by_name(credits, names)
            )
        case facts.SwissBank(opened):
            return story("swiss-bank" if opened else "swiss-bank.closed")
        case facts.InvestorCardTaken(left_of):
            return story("investor-card", neighbour=names[left_of])
        case facts.Ended(nation):
            return story("ended" if nation else "ended.limit", round=event.round)
        case facts.Scored(cash, holdings):
            terms = [say("event.scored.term", nation=word(n), interest=i, factor=f) for n, i, f in holdings]
            points = cash + sum(interest * factor for _, interest, factor in holdings)
            return story("scored", terms=[say("event.scored.cash", cash=cash), *terms], points=points)
        case facts.Finished(totals, ranks, tie_break):
            winners = [name for name, rank in zip(names, ranks, strict=True) if rank == 1]
            note = say("event.won.tie-break", adjective=adjective(tie_break)) if tie_break else None
            return story(
                "won" if len(winners) == 1 else "won.shared", note, winners=winners, points=max(totals)
            )
    return None


def _money(event: Event, names: Names, story: Teller) -> Story | None:
    """Factory, Production, Import, Investor and Taxation."""
    match fact := event.fact:
        case facts.Built(_, province, payments):
            site = {"factory": words.factory(province), "where": where(province)}
            return story("built", _gift(payments, names), cost=total(payments, "factory"), **site)
        case facts.Produced(_, units):
            made = [say("unit-in", unit=word(unit.kind), where=where(unit.region)) for unit in units]
            return story("produced", count=len(units), units=made)
        case facts.Imported(unit, payments):
            bought = {
                "adjective": adjective(unit.nation),
                "kind": word(unit.kind),
                "where": where(unit.region),
            }
            return story("imported", _gift(payments, names), cost=total(payments, "import"), **bought)
        case facts.InterestPaid(_, _, due, payments):
            paid = total(payments, "interest")
            return story("interest", *_interest_lines(due, payments, names), paid=paid, due=sum(due))
        case facts.InvestorPaid(payments):
            return story("income", amount=total(payments, "investor"))
        case facts.Invested(nation, price, returned):
            bonds = {"bond": words.bond(nation, price), "interest": INTEREST[price], "cost": price - returned}
            return story("upgraded" if returned else "bought", before=INTEREST.get(returned), **bonds)
        case facts.Taxed(_, _, blocked, _, payments):
            note = say("event.taxed.blocked", blocked=blocked) if blocked else None
            return story("taxed", note, each=TAX_PER_FACTORY, revenue=total(payments, "revenue"))
        case facts.PowerGained(_, revenue, before, after):
            gain, chart, factor = after - before, tax_row(revenue).power, power_factor(after)
            capped = say("event.power.capped", power=after) if gain < chart else None
            rises = say("event.power.factor", factor=factor) if factor > power_factor(before) else None
            return story("power" if gain else "power.none", capped, rises, gain=gain, chart=chart)
        case facts.UnitsPaid(_, units, _, payments):
            paid, wages = total(payments, "pay"), units * PAY_PER_UNIT
            short = say("event.pay.short") if paid < wages else None
            return story("pay", short, paid=paid, due=wages, each=PAY_PER_UNIT)
        case facts.BonusPaid():
            paid = total(fact.payments, "bonus")
            return story("bonus", say("event.bonus.short") if paid < fact.due else None, paid=paid)
    return None


def _maneuver(event: Event, story: Teller) -> Story | None:
    match event.fact:
        case facts.Picked(unit):
            return story("picked", unit=words.unit_in(unit))
        case facts.Stayed(unit):
            return story("stayed", unit=words.unit(unit), where=where(unit.region))
        case facts.Headed(unit, region):
            return story("headed", unit=words.unit_in(unit), whither=whither(region))
        case facts.CanalAsked(unit, route):
            return story("canal-asked", unit=words.unit_in(unit), path=words.path(route.path))
        case facts.CanalAnswered(unit, canal, owner, allowed):
            key = "canal-allowed" if allowed else "canal-refused"
            return story(key, unit=words.unit(unit), canal=word(canal), owner=adjective(owner))
        case facts.Moved(unit, route):
            mover = {"adjective": adjective(unit.nation), "kind": word(unit.kind)}
            return story("moved", journey(route), whither=whither(route.path[-1]), **mover)
        case facts.Declared(unit, why):
            stance = "hostile" if unit.hostile else "friendly"
            note = say(f"event.declared.{'last-factory' if why == 'last-factory' else stance}")
            key = "declared.change" if why == "change" else "declared"
            return story(
                key, note, adjective=adjective(unit.nation), where=where(unit.region), stance=word(stance)
            )
        case facts.Fought(attacker, defender):
            sides = {"attacker": words.unit(attacker), "defender": words.unit(defender)}
            return story("fought", where=where(attacker.region), **sides)
        case facts.Besieged(_, province):
            return story("besieged", where=where(province))
        case facts.Sacrificed(unit):
            return story("sacrificed", unit=words.unit_in(unit))
        case facts.Destroyed(_, province):
            site = {"factory": words.factory(province), "where": where(province)}
            return story("destroyed", owner=adjective(HOME[province]), **site)
        case facts.FlagPlaced(_, region):
            return story("flag", where=where(region), most=MAX_FLAGS)
        case facts.OutOfFlags(_, region):
            return story("out-of-flags", where=where(region), most=MAX_FLAGS)
        case facts.FlagRemoved(_, region, occupier):
            return story("flag-removed", where=where(region), occupier=adjective(occupier))
    return None


def journey(route: Route) -> Text:
    """The regions on the way, and the means if it is more than a step."""
    by_rail = len(route.before) > 1 or len(route.after) > 1
    key = ("rail-and-convoy" if by_rail else "convoy") if route.seas else "rail" if by_rail else "step"
    return say(f"journey.{key}", path=words.path(route.path), fleets=len(route.seas))


def _interest_lines(due: tuple[int, ...], payments: Payments, names: Names) -> list[Text]:
    """What each creditor gets, and who makes up for a short treasury."""
    got = [sum(payment.amount for payment in payments if payment.payee == seat) for seat in range(len(due))]
    lines = [say("event.interest.shares", shares=words.interest_shares(got, due, names))]
    if payer := next((words.account(each.payer, names) for each in payments if each.source == "cover"), None):
        lines.append(say("event.interest.cover", name=payer, amount=total(payments, "cover")))
    return lines


def _gift(payments: Payments, names: Names) -> Text | None:
    payer, _, amount, reason, _ = payments[0]
    return say("event.gift", name=words.account(payer, names), amount=amount) if reason == "gift" else None
