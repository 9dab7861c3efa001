"""A Crown Governor General (JC-7.5) and Crown Governors (JC-10.3)."""

from collections import Counter
from itertools import cycle

from mcnb.games.crown.assistant import dice
from mcnb.games.crown.assistant.answer import Answer, Deals
from mcnb.games.crown.assistant.decisions import board
from mcnb.games.crown.assistant.facts import Facts
from mcnb.games.crown.assistant.tables import GOVERN_DICE, GOVERN_RESULT, GOVERNOR_MINIMUM, TAX
from mcnb.games.crown.assistant.terms import CROWN, NONE, PRESIDENCIES, REGIONS, RESULTS
from mcnb.games.crown.assistant.work import Work


def govern(facts: Facts, *, deals: Deals = (), roll: int | None = None, attempt: int = 0) -> Answer[int]:
    """The dice that a Crown Governor General rolls next; 0 if it can't pay for them."""
    w = Work(facts, "JC-7.5", deals)
    f = w.facts
    count = w.needed_dice(GOVERN_DICE[f.climate], "JC-7.5a", roll is None)
    cash = f.treasury["director"]
    w.reason("decided" if cash >= count else "skipped", "pays-dice", cash=cash, dice=count)
    if cash < count:
        w.tell("no-governing")
        return w.answer(0)
    f.treasury.add("director", -count)
    w.tell("govern", dice=count)
    outcome = w.roll(count, roll, "office.director")
    if outcome == dice.SUCCESS:
        _govern_all(w)
    elif outcome == dice.FAILURE and f.treasury["director"] >= count:
        w.rests_on("R14")
        w.then("govern", attempt=attempt + 1, keeping="JC-7.5a")
    return w.answer(count)


def _usual_and_others(w: Work) -> tuple[str, list[str]]:
    usual = GOVERN_RESULT[w.facts.climate]
    w.reason("decided", "result", climate=w.facts.climate, result=usual)
    return usual, [result for result in RESULTS if result != usual]


def _govern_all(w: Work) -> None:
    f = w.facts
    usual, others = _usual_and_others(w)
    results = dict.fromkeys(board.company_regions(f), usual)
    for deal in w.favour("JC-7.5b", limit=len(results), region=list(results), result=others):
        results[deal.picks[0]] = deal.picks[1]
    if not results:
        w.tell("no-regions")
    counts = Counter(results.values())
    if taxes := counts.pop("tax", 0):
        receivers = board.crown_presidencies(f)
        each = taxes // len(receivers) if receivers else 0
        for presidency in receivers:
            _collect(w, TAX * each, presidency)
        _collect(w, TAX * (taxes - each * len(receivers)), NONE)
    if counts:
        _deal_out(w, [result for result in results.values() if result != "tax"])


def _deal_out(w: Work, pieces: list[str]) -> None:
    """Ships and regiments go round the Crown's Presidencies, or round all three (R20)."""
    w.rests_on("R20")
    order = board.crown_presidencies(w.facts) or list(PRESIDENCIES)
    if len(order) > 1:
        order = w.ai_order(order)
        w.reason("tie", "in-turn", order=order)
    for (result, presidency), count in Counter(zip(pieces, cycle(order))).items():
        _raise(w, result, presidency, count)


def _collect(w: Work, amount: int, presidency: str) -> None:
    if amount and presidency == NONE:
        w.tell("tax.balance", amount=amount)
        w.facts.add("balance", amount)
    elif amount:
        w.tell("tax.presidency", amount=amount, presidency=presidency)
        w.facts.treasury.add(presidency, amount)


def _raise(w: Work, result: str, presidency: str, count: int = 1) -> None:
    w.tell(f"result.{result}", count=count, presidency=presidency)
    if result == "regiment":
        w.facts.regiments.add(presidency, count)
    else:
        w.unsettle(f"ships.{presidency}", f"fleet.{presidency}")


def administer(
    facts: Facts, region: str, *, deals: Deals = (), roll: int | None = None, attempt: int = 0
) -> Answer[int]:
    """The dice that the Crown's Governor of `region` rolls next; 0 if it stops."""
    w = Work(facts, "JC-10.3", deals)
    f, region = w.facts, board.place_named(region, REGIONS)
    minimum = w.needed_dice(GOVERNOR_MINIMUM[f.climate], "JC-10.3a", roll is None)
    pool = max(f.governor_dice[region] - attempt, 0)
    w.reason("decided" if pool >= minimum else "skipped", "pool", pool=pool, minimum=minimum)
    if pool < minimum or w.favour("JC-10.3b", limit=1, is_open=roll is None):
        w.tell("no-administering", region=region)
        return w.answer(0)
    w.tell("administer", region=region, dice=pool)
    outcome = w.roll(pool, roll, f"governor.{region}")
    if outcome == dice.SUCCESS:
        usual, others = _usual_and_others(w)
        result = next((deal.picks[0] for deal in w.favour("JC-10.3c", limit=1, result=others)), usual)
        presidency = f.control[region]
        if result == "tax":
            _collect(w, TAX, presidency if presidency != NONE and f.office[presidency] == CROWN else NONE)
        elif presidency == NONE:
            w.tell("result.unplaced", result=result, region=region)
        else:
            _raise(w, result, presidency)
        w.unsettle("cash")
    if outcome and pool > minimum:
        w.then("administer", region, attempt + 1, keeping="JC-10.3a")
    return w.answer(pool)
