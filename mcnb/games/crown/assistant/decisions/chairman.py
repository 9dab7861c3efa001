"""A Crown Chairman's debt, budget and dividends (JC-6.3, JC-6.4, JC-11.1)."""

from collections import Counter

from mcnb.games.crown.assistant.answer import Answer, Deals
from mcnb.games.crown.assistant.decisions import board
from mcnb.games.crown.assistant.facts import Facts
from mcnb.games.crown.assistant.tables import BUDGET, DEBT_TEST, LOAN, RESERVE, Allotment
from mcnb.games.crown.assistant.terms import CROWN, MAX_DEBT, PRESIDENCIES, TREASURIES, VACANT, numbers
from mcnb.games.crown.assistant.words import say
from mcnb.games.crown.assistant.work import Work


def debt(facts: Facts, *, deals: Deals = ()) -> Answer[int]:
    """The steps of debt that the Crown takes."""
    w = Work(facts, "JC-6.3", deals)
    f = w.facts
    test = DEBT_TEST[f.climate]
    places = board.counting_vacant(w, board.passing(w, test))
    if places:
        w.reason("decided", "debt", test=say(f"test.{test}"), places=places)
    else:
        w.reason("skipped", "no-debt", test=say(f"test.{test}"))
    wanted = len(places) + sum(deal.favour == "JC-6.3a" for deal in w.deals)
    room = MAX_DEBT - f.debt if wanted else MAX_DEBT
    if len(places) > room:
        w.reason("decided", "debt-limit", debt=f.debt)
        w.rests_on("R7")
    steps = min(len(places), room)
    steps += len(more := w.favour("JC-6.3a", limit=room - steps))
    steps -= len(w.favour("JC-6.3b", limit=steps))
    if more:
        w.rests_on("R7")
    f.add("debt", steps)
    f.add("balance", steps * LOAN)
    if steps:
        w.tell("debt", steps=steps, debt=f.debt, amount=steps * LOAN)
    else:
        w.tell("no-debt")
    return w.answer(steps)


def budget(facts: Facts, *, deals: Deals = ()) -> Answer[dict[str, int]]:
    """The pounds for each office. They add up to the Balance."""
    w = Work(facts, "JC-6.4", deals)
    f = w.facts
    steps, allotted = BUDGET[f.climate], Counter[str]()
    requests = w.favour(
        "JC-6.4a",
        is_open=f.balance > 0,
        office=TREASURIES,
        amount=("3", "2", "1"),
        before=numbers(len(steps) + 1),
    )

    def pay(office: str, amount: int) -> int:
        amount = min(amount, f.balance)
        allotted[office] += amount
        f.balance -= amount
        return amount

    for number, step in enumerate([*steps, None], 1):
        for deal in (deal for deal in requests if int(deal.picks[2]) == number):
            if paid := pay(deal.picks[0], int(deal.picks[1])):
                w.reason("decided", "request", "JC-6.4a", amount=paid, office=_purse(w, deal.picks[0]))
            else:
                w.void(deal, "spent")
        if step is None:
            break
        title = w.say("why.allotment", number=number, amount=step.amount, test=say(f"allot.{step.test}"))
        if not f.balance or not (offices := _receivers(w, step)):
            w.reason("skipped", "no-receiver" if f.balance else "spent", step=title)
            continue
        if f.balance < step.amount * len(offices) and len(set(offices)) > 1:
            offices = w.ai_order(offices)
            w.reason("tie", "short", order=offices)
            w.rests_on("R9")
        sums = [
            w.say("why.sum", office=_purse(w, office), amount=pay(office, step.amount)) for office in offices
        ]
        w.reason("decided", "pays", step=title, sums=sums)
    if f.balance:
        w.reason("decided", "rest", amount=pay("shipping", f.balance))
    for office in TREASURIES:
        if allotted[office]:
            w.tell("allot", amount=allotted[office], office=_purse(w, office))
            f.treasury.add(office, allotted[office])
            if f.office[office] == VACANT:
                w.rests_on("R9")
    if not allotted.total():
        w.tell("no-budget")
    if f.governor_general:
        w.unsettle("treasury.director")  # it has an income of its own
    return w.answer({office: allotted[office] for office in TREASURIES})


def _purse(w: Work, office: str) -> object:
    return office if office in PRESIDENCIES else w.office(office)


def _receivers(w: Work, step: Allotment) -> list[str]:
    f = w.facts
    match step.test:
        case "director":
            return ["director"]
        case "crown-general":
            return ["director"] if f.governor_general and f.office["director"] == CROWN else []
        case "shipping-per-zone":
            return ["shipping"] * len(board.passing(w, "few-ships"))
        case "crown-most-ships":
            tied = board.passing(w, "most-ships", board.passing(w, "crown-presidency"))
            return [w.first(tied)] if tied else []
    return board.passing(w, step.test)


def dividends(facts: Facts, *, deals: Deals = ()) -> Answer[int]:
    """How many dividends the Crown pays from the Balance after expenses."""
    w = Work(facts, "JC-11.1", deals)
    f = w.facts
    balance, cost, reserve = f.balance, sum(board.held(f, "shares").values()), RESERVE[f.climate]
    most = balance // cost if cost else 0
    count = min(max((balance - reserve) // cost, 1), most) if cost else 0
    w.reason("noted", "dividend", cost=cost, climate=f.climate, reserve=reserve)
    for number in range(1, count + 1):
        w.reason("decided", "pays-dividend", number=number, left=balance - number * cost)
    if count < most:
        w.reason("skipped", "reserve", number=count + 1, left=balance - (count + 1) * cost, reserve=reserve)
    else:
        w.reason("skipped", "no-dividend", number=count + 1, left=balance - count * cost)
    count += len(w.favour("JC-11.1b", limit=most - count))
    count -= len(w.favour("JC-11.1a", limit=count))
    f.balance -= count * cost
    earned = count * f.holdings["shares", CROWN]
    f.add("cash", earned)
    if count:
        w.tell("dividends", count=count, cost=count * cost, left=f.balance)
        w.tell("crown-earns", amount=earned)
    else:
        w.tell("no-dividend")
    w.unsettle("standing")
    return w.answer(count)
