"""The order within a Presidency, and trade in India and China (JC-10.1, JC-10.8, JC-10.9)."""

from typing import NamedTuple

from mcnb.games.crown.assistant import dice
from mcnb.games.crown.assistant.answer import Answer, Deals
from mcnb.games.crown.assistant.decisions import board
from mcnb.games.crown.assistant.facts import SEQUENCES, Facts
from mcnb.games.crown.assistant.tables import CHINA_MINIMUM, SPARE_DICE, TRADE_MINIMUM
from mcnb.games.crown.assistant.terms import CROWN, REGIONS, VACANT, numbers
from mcnb.games.crown.assistant.work import Work


class Trade(NamedTuple):
    value: int
    extra_regions: int
    spent: int
    dice: int


def presidency_order(facts: Facts, presidency: str, *, deals: Deals = ()) -> Answer[tuple[str, ...]]:
    """Who acts when: the regions of the Governors, "commander" and "trade"."""
    w = Work(facts, "JC-10.1", deals)
    f, presidency = w.facts, board.place_named(presidency)
    president = f.office[presidency]
    governed = [region for region in board.regions_of(f, presidency) if f.governor[region] != VACANT]
    if len(governed) > 1:
        governed.sort(key=lambda region: f.seniority[region])
    parts = {
        "g": governed,
        "c": ["commander"] * (f.commander[presidency] != VACANT),
        "t": ["trade"] * (president != VACANT),
    }
    order = [part for letter in SEQUENCES[0] for part in parts[letter]]
    if len(order) > 1 and president != VACANT:
        present = {letter for letter in parts if parts[letter]}
        sequences = [each for each in SEQUENCES if set(each) == present]
        sequence = str(w.reply("sequence", sequences, is_the_crowns=president == CROWN))
        order = [part for letter in sequence for part in parts[letter]]
    if len(order) > 1 and president == CROWN:
        w.reason("decided", "usual-order")
        for deal in w.favour("JC-10.1a", part=tuple(order), position=numbers(len(order))):
            order.remove(deal.picks[0])
            order.insert(int(deal.picks[1]) - 1, deal.picks[0])
    if len(order) > 1:
        titles = [w.say("office.governor", region=part) if part in REGIONS else part for part in order]
        w.tell("order", parts=titles)
    for part in order:
        for kind in _STEPS.get(part, ("administer",)):
            w.then(kind, part if part in REGIONS else presidency)
    return w.answer(tuple(order))


_STEPS = {"commander": ("alliances", "deploy"), "trade": ("trade",)}


def trade(
    facts: Facts, presidency: str, *, deals: Deals = (), roll: int | None = None, attempt: int = 0
) -> Answer[Trade | None]:
    """A Crown President's route. `trade_value` is the best one for each number of regions beyond home."""
    w = Work(facts, "JC-10.8", deals)
    f, presidency = w.facts, board.place_named(presidency)
    minimum = w.needed_dice(TRADE_MINIMUM[f.climate], "JC-10.8a", roll is None)
    cash, routes = f.treasury[presidency], dict[int, int]()
    for extra in range(len(REGIONS)):
        if minimum + extra > cash:
            key = "route-too-dear" if extra else "home-too-dear"
            w.reason("skipped", key, extra=extra, cost=minimum + extra, cash=cash)
            break
        if not (value := f.trade_value[presidency, str(extra)]):
            w.reason("skipped", "no-route" if extra else "no-home-route", extra=extra)
            break
        routes[extra] = value
    if not routes:
        w.tell("no-trade", presidency=presidency)
        return w.answer(None)
    extra = max(routes, key=routes.__getitem__)
    if list(routes.values()).count(routes[extra]) > 1:
        w.reason("tie", "nearer")
    spare = min(cash - minimum - extra, SPARE_DICE)
    plan = Trade(routes[extra], extra, minimum + extra + spare, minimum + spare)
    w.reason(
        "decided", "route", value=plan.value, minimum=minimum, extra=extra, spare=spare, spent=plan.spent
    )
    route = w.say("do.route" if extra else "do.route.home", value=plan.value, extra=extra)
    w.tell("trade", spent=plan.spent, route=route, dice=plan.dice)
    f.treasury.add(presidency, -plan.spent)
    outcome = w.roll(plan.dice, roll, f"office.{presidency}")
    if outcome == dice.SUCCESS:
        _fill_orders(w, plan)
    elif outcome == dice.FAILURE and f.treasury[presidency] >= minimum:
        w.rests_on("R14")
        w.then("trade", presidency, attempt + 1, keeping="JC-10.8a")
    return w.answer(plan)


def _fill_orders(w: Work, plan: Trade) -> None:
    w.tell("fill-orders", value=plan.value)
    w.tell("own-writers")
    w.reason("noted", "equal-orders")
    if w.facts.players == 2:
        w.tell_player(w.chooser(), "writer-order")
    for deal in w.favour("JC-10.8b"):
        w.tell_player(deal.player, "JC-10.8b")
    w.facts.add("balance", plan.value)
    w.unsettle("cash", "trade_value", "holdings.writers-on-orders")


def china_trade(facts: Facts, *, deals: Deals = (), roll: int | None = None) -> Answer[int]:
    """The dice that a Crown Superintendent rolls; 0 if it doesn't trade."""
    w = Work(facts, "JC-10.9", deals)
    f = w.facts
    minimum, ships = w.needed_dice(CHINA_MINIMUM[f.climate], "JC-10.9a", roll is None), f.ships["china"]
    w.reason("decided" if ships >= minimum else "skipped", "china-ships", ships=ships, minimum=minimum)
    if ships < minimum:
        w.tell("no-china-trade")
        return w.answer(0)
    w.tell("china-trade", dice=ships)
    if w.roll(ships, roll, "office.china") == dice.SUCCESS:
        w.tell("china-pays")
        w.unsettle("balance", "cash")
    return w.answer(ships)
