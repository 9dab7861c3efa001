"""A Crown Governor General (JC-7.5) and Crown Governors (JC-10.3)."""

from collections import Counter

from mcnb.games.crown import dice
from mcnb.games.crown.answer import Answer, Deals
from mcnb.games.crown.decisions import board
from mcnb.games.crown.facts import Facts
from mcnb.games.crown.tables import GOVERN_DICE, GOVERN_RESULT, GOVERNOR_MINIMUM, TAX
from mcnb.games.crown.terms import CROWN, NONE, REGIONS, RESULTS
from mcnb.games.crown.work import Work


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
    taxes = TAX * Counter(results.values())["tax"]
    receivers = board.crown_presidencies(f) if taxes else []
    each = taxes // len(receivers) if receivers else 0
    for presidency in receivers:
        _collect(w, each, presidency)
    _collect(w, taxes - each * len(receivers), NONE)
    for region, result in results.items():
        if result != "tax":
            _raise(w, result, region)


def _collect(w: Work, amount: int, presidency: str) -> None:
    if amount and presidency == NONE:
        w.tell("tax.balance", amount=amount)
        w.facts.add("balance", amount)
    elif amount:
        w.tell("tax.presidency", amount=amount, presidency=presidency)
        w.facts.treasury.add(presidency, amount)


def _raise(w: Work, result: str, region: str) -> None:
    w.tell(f"result.{result}", region=region)
    if (presidency := w.facts.control[region]) == NONE:
        return
    if result == "regiment":
        w.facts.regiments.add(presidency, 1)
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
        if result == "tax":
            presidency = f.control[region]
            _collect(w, TAX, presidency if presidency != NONE and f.office[presidency] == CROWN else NONE)
        else:
            _raise(w, result, region)
        w.unsettle("cash")
    if outcome and pool > minimum:
        w.then("administer", region, attempt + 1, keeping="JC-10.3a")
    return w.answer(pool)
