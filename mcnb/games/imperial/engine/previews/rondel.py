"""Previews of the rondel's spaces, and of building, producing and importing."""

from collections.abc import Sequence

from mcnb.core.own_rules.describing import foretold
from mcnb.core.text import Text
from mcnb.games.imperial.engine import scoring, words
from mcnb.games.imperial.engine.components import (
    ARMY,
    FLEET,
    FREE_STEPS,
    IMPORT_COST,
    INVESTOR,
    MAX_IMPORTS,
    RONDEL,
    TAX_PER_FACTORY,
    made_in,
    tax_row,
)
from mcnb.games.imperial.engine.previews.outlook import Outlook
from mcnb.games.imperial.engine.previews.titles import title
from mcnb.games.imperial.engine.rules import building, investor, rondel, taxation
from mcnb.games.imperial.engine.state import State
from mcnb.games.imperial.engine.words import Names, say, where, word


def advance(state: State, space: int, names: Names) -> Outlook:
    """The action, the fee, and what passing Investor sets off."""
    nation = state.nation
    lines, rule, caution = _action(_after_fee(state, space), RONDEL[space], names)
    steps, fee = rondel.steps_to(state, nation, space), rondel.fee(state, nation, space)
    key = "fee" if fee else "free" if steps else "first"
    lines.append(
        say(f"preview.{key}", steps=steps, paid=steps - FREE_STEPS, factor=state.factor(nation), fee=fee)
    )
    ends_game = RONDEL[space] == "taxation" and taxation.ends_game(state, nation)
    if rondel.passes_investor(state, nation, space) and not ends_game:
        lines.append(say("preview.passes", name=names[state.investor]))
    if banks := rondel.possible_stoppers(state, space):
        caution = say("preview.may-stop", banks=[names[seat] for seat in banks])
    return Outlook(lines, rule, caution)


def _action(state: State, action: str, names: Names) -> Outlook:
    outlook, (allowed, forbidden) = _ACTIONS[action](state, names), rondel.first_choice(state, action)
    if not forbidden:
        return outlook
    if not allowed:
        return Outlook([say("preview.forbidden.all")], outlook.rule)
    outlook.lines.append(say("preview.forbidden", moves=[*map(title, forbidden)]))
    return outlook


def stop(state: State, announced: int, names: Names) -> Outlook:
    lines = _interest(_after_fee(state, INVESTOR), names).lines
    return Outlook([*lines, say("preview.stop", space=words.space(announced))])


def _after_fee(state: State, space: int) -> State:
    after = state.copy()
    after.cash[state.government[state.nation]] -= rondel.fee(state, state.nation, space)
    return after


def _interest(state: State, names: Names) -> Outlook:
    nation, government = state.nation, state.government[state.nation]
    due, from_treasury, from_government = investor.payout(state, nation)
    own = state.rules.own
    got = [paid + covered for paid, covered in zip(from_treasury, from_government, strict=True)]
    treasury, cover = state.treasury[nation], sum(from_government)
    lines = [
        say("preview.interest", shares=words.interest_shares(got, due, names)),
        say("preview.interest.treasury", due=sum(due), before=treasury, after=treasury - sum(from_treasury)),
        *(foretold(own.tried(state, investor.pay_interest, names)[1]) if own.has("after_payout") else ()),
        say("preview.interest.then", name=names[state.investor]),
    ]
    caution = say("preview.interest.cover", name=names[government], amount=cover) if cover else None
    return Outlook(lines, "IM-9.2" if treasury >= sum(due) else "IM-9.3", caution)


def _taxation(state: State, names: Names) -> Outlook:
    nation, after = state.nation, state.copy()
    due = taxation.assess(state, nation)
    taxation.settle(after, state.government[nation])
    sums = {**due._asdict(), "each": TAX_PER_FACTORY}
    lines = [
        say("preview.tax", before=state.power[nation], after=after.power[nation], **sums),
        say("preview.tax.money", before=state.treasury[nation], after=after.treasury[nation], **sums),
    ]
    if after.factor(nation) > state.factor(nation):
        lines.append(say("preview.tax.factor", before=state.factor(nation), after=after.factor(nation)))
    if taxation.ends_game(state, nation):
        if (own := state.rules.own).has("round_end"):
            after, payments = own.tried(after, own.round_end, names)
            lines += foretold(payments)
        totals = zip(names, scoring.totals(after), strict=True)
        scores = [say("name-number", name=name, number=total) for name, total in totals]
        lines.append(say("preview.tax.end", scores=scores))
    return Outlook(lines, "IM-10.2")


def _factory(state: State, names: Names) -> Outlook:
    nation, cost = state.nation, state.rules.factory_cost
    sites, short = building.free_sites(state, nation), max(0, cost - state.treasury[nation])
    if not sites:
        return Outlook([say("preview.factory.no-site")], "IM-4.1")
    line = say("preview.factory", cost=cost, treasury=state.treasury[nation], sites=[*map(word, sites)])
    key = "short" if short <= state.cash[state.government[nation]] else "too-poor"
    return Outlook([line], "IM-4.1", say(f"preview.factory.{key}", short=short) if short else None)


def _production(state: State, names: Names) -> Outlook:
    kinds = [made_in(province) for province in state.working_factories(state.nation)]
    left = building.supply(state, state.nation)
    armies, fleets = (min(kinds.count(kind), left[kind]) for kind in (ARMY, FLEET))
    caution = say("preview.production.limit") if armies + fleets < len(kinds) else None
    return Outlook([say("preview.production", armies=armies, fleets=fleets)], "IM-4.2", caution)


def _import(state: State, names: Names) -> Outlook:
    line = say("preview.imports", most=MAX_IMPORTS, cost=IMPORT_COST, treasury=state.treasury[state.nation])
    return Outlook([line], "IM-4.3")


def _maneuver(state: State, names: Names) -> Outlook:
    armies, fleets = (state.unit_count(state.nation, kind) for kind in (ARMY, FLEET))
    key = "preview.maneuver" if armies or fleets else "preview.maneuver.no-units"
    return Outlook([say(key, armies=armies, fleets=fleets)], "IM-5.1")


_ACTIONS = {
    "investor": _interest,
    "import": _import,
    "production": _production,
    "maneuver": _maneuver,
    "taxation": _taxation,
    "factory": _factory,
}


def build(state: State, province: str, gift: int) -> Outlook:
    before = taxation.assess(state, state.nation).revenue
    after = before + TAX_PER_FACTORY
    gain = say(
        "preview.build",
        factory=words.factory(province),
        kind=word(made_in(province)),
        before=before,
        after=after,
        power=tax_row(after).power,
    )
    return Outlook([gain, _price(state, state.rules.factory_cost, gift)])


def produce(provinces: Sequence[str]) -> Outlook:
    units = [say("unit-in", unit=word(made_in(province)), where=where(province)) for province in provinces]
    return Outlook([say("preview.produce", units=units), say("preview.upkeep")])


def import_unit(state: State, kind: str, gift: int) -> Outlook:
    left = say("preview.supply", left=building.supply(state, state.nation)[kind] - 1)
    return Outlook([_price(state, IMPORT_COST, gift), say("preview.upkeep"), left])


def _price(state: State, cost: int, gift: int) -> Text:
    treasury = state.treasury[state.nation]
    if gift:
        return say("preview.price.gift", cost=cost, treasury=treasury, gift=gift)
    return say("preview.price", cost=cost, before=treasury, after=treasury - cost)
