"""The frame of a game: set-up, phases without a decision, the Crown's bills, the end (JC-11, JC-13)."""

from typing import NamedTuple

from mcnb.games.crown.assistant.answer import Answer, Deals
from mcnb.games.crown.assistant.decisions import board
from mcnb.games.crown.assistant.facts import Facts
from mcnb.games.crown.assistant.tables import LOAN, SCENARIOS
from mcnb.games.crown.assistant.terms import CROWN, MAX_DEBT, PRESIDENCIES, YOU
from mcnb.games.crown.assistant.work import Work


class Payment(NamedTuple):
    from_cash: int
    from_balance: int
    loans: int


def set_up(facts: Facts) -> Answer[None]:
    w = Work(facts, "JC-2.2")
    f = w.facts
    w.tell("set-up", scenario=f.scenario, round=f.round)
    w.tell(f"cubes.{f.players}", crown=f.crown_cubes, each=f.cubes[YOU])
    w.tell(f"deck.{f.deck}")
    if f.players == 2:
        w.tell("pass-button", to=f.button)
    w.reason("decided", "cubes", difficulty=f.difficulty)
    if f.deregulated:
        w.tell("starts-deregulated")
    w.rests_on("R17")
    f.reset("exhausted")
    return w.answer(None)


def bonuses(facts: Facts) -> Answer[None]:
    w = Work(facts, "JC-1.1")
    w.tell("bonuses")
    w.unsettle("cash")
    return w.answer(None)


def expenses(facts: Facts) -> Answer[None]:
    w = Work(facts, "JC-11.2")
    w.tell("expenses")
    w.tell("royal-protection" if w.facts.office["chairman"] == CROWN else "your-dividends")
    w.unsettle("cash", "balance", "debt", "standing")
    return w.answer(None)


def events(facts: Facts) -> Answer[None]:
    w = Work(facts, "JC-11.4")
    w.tell("events")
    if commanded := board.passing(w, "crown-commander"):
        w.tell_player(w.chooser(), "crisis", presidencies=commanded)
    w.unsettle("ships", "fleet", "unfitted", "route", "port_open", "trade_value", "standing")
    w.unsettle("control", "closed", "strength", "next_to", "governor", "officers", "commander")
    return w.answer(None)


def tax(facts: Facts) -> Answer[Payment]:
    """How the Crown pays `tax_due`."""
    w = Work(facts, "JC-13.1")
    w.tell("resolve-law")
    payment = _pay(w, int(w.reply("tax_due")))
    w.unsettle("prime_minister", "extra_action", "cash")
    return w.answer(payment)


def upkeep(facts: Facts, *, deals: Deals = ()) -> Answer[Payment]:
    """How the Crown pays the `upkeep` of its prizes."""
    w = Work(facts, "JC-13.1", deals)
    f = w.facts
    payment = _pay(w, f.upkeep)
    if not f.upkeep:
        w.tell("no-upkeep")
    if f.players == 1:
        w.favour("JC-13.2a", limit=sum(f.writers[YOU, p] > 0 for p in board.crown_presidencies(f)))
    w.tell("refresh")
    f.reset("exhausted", "alliance", "taxed", "reinforced", "holdings.writers-on-orders")
    w.unsettle("ships", "balance", *(f"trade_value.{presidency}" for presidency in PRESIDENCIES))
    return w.answer(payment)


def _pay(w: Work, bill: int) -> Payment:
    f = w.facts
    if not bill:
        return Payment(0, 0, 0)
    from_cash, loans = min(bill, f.cash), 0
    w.reason("decided", "bill", bill=bill, cash=f.cash)
    f.cash -= from_cash
    if from_cash:
        w.tell("pay", amount=from_cash)
    if short := bill - from_cash:
        loans = max(-((f.balance - short) // LOAN), 0)
        w.reason("decided", "privilege", short=short, balance=f.balance)
        if loans:
            w.tell("loans", count=loans, amount=loans * LOAN)
            if f.office["chairman"] == CROWN:
                w.tell("royal-protection")
            if f.debt + loans > MAX_DEBT:
                w.tell("may-fail")
            f.add("debt", loans)
            w.unsettle("standing")
        w.tell("privilege", amount=short)
        f.balance += loans * LOAN - short
    return Payment(from_cash, short, loans)


def game_end(facts: Facts) -> Answer[int]:
    """The points that a solo player loses because the Company has `failed`."""
    w = Work(facts, "JC-13.3")
    f, lost = w.facts, 0
    w.tell("score")
    if f.players == 1:
        w.tell("first-in-power")
        if f.failed:
            scenario = SCENARIOS[f.scenario]
            lost = scenario.penalties[
                min(max(f.round - scenario.first_round, 0), len(scenario.penalties) - 1)
            ]
            w.reason("decided", "failed", scenario=f.scenario, round=f.round, points=lost)
            w.tell("lose-points", points=lost)
    else:
        w.reason("skipped", "solo-only")
    return w.answer(lost)
