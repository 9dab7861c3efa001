"""The offices that a player holds: what the Crown pays or asks for, and what may change meanwhile."""

from mcnb.games.crown.assistant.answer import Answer, Deals
from mcnb.games.crown.assistant.decisions import board
from mcnb.games.crown.assistant.decisions.envoys import open_china
from mcnb.games.crown.assistant.facts import Facts
from mcnb.games.crown.assistant.favours import price
from mcnb.games.crown.assistant.tables import REWARDED_SUM
from mcnb.games.crown.assistant.terms import CROWN, NONE, PRESIDENCIES, TREASURIES
from mcnb.games.crown.assistant.work import Work


def _begin(facts: Facts, rule: str, deals: Deals, office: str) -> tuple[Work, list[str]]:
    w = Work(facts, rule, deals)
    holder = w.facts.office[office]
    w.tell_player(holder, "your-office", office=w.office(office))
    return w, [holder]


def _crown_purses(f: Facts) -> int:
    return sum(f.office[office] == CROWN for office in TREASURIES)


def chairman(facts: Facts, *, deals: Deals = ()) -> Answer[None]:
    w, holder = _begin(facts, "JC-6.2", deals, "chairman")
    w.due("JC-6.2a", holder[0])
    w.favour("JC-6.2c", by=holder, is_open=bool(w.favour("JC-6.2b", limit=1, by=holder)))
    label = w.say("favour.JC-6.2d.sum", amount=REWARDED_SUM[w.facts.climate])
    w.favour("JC-6.2d", by=holder, label=label, is_open=_crown_purses(w.facts) > 0)
    w.unsettle("balance", "debt", "treasury")
    return w.answer(None)


def director(facts: Facts, *, deals: Deals = ()) -> Answer[None]:
    w, holder = _begin(facts, "JC-7.1", deals, "director")
    f = w.facts
    if price("JC-7.1a", f.climate):
        w.favour("JC-7.1a", by=holder, is_open=any(f.writers[CROWN, p] for p in board.crown_presidencies(f)))
    w.favour("JC-7.1b", limit=1, by=holder)
    if not f.china_open and w.happened("opened"):
        open_china(w)
    w.unsettle("treasury.director", "closed", "route", "port_open", "ships", "fleet", "writers")
    return w.answer(None)


def governor_general(facts: Facts, *, deals: Deals = ()) -> Answer[None]:
    w, holder = _begin(facts, "JC-7.4", deals, "director")
    w.favour("JC-7.4a", by=holder, is_open=_crown_purses(w.facts) > 0)
    for favour in ("JC-7.4b", "JC-7.4c"):
        w.favour(favour, by=holder, is_open=bool(board.crown_presidencies(w.facts)))
    w.unsettle("treasury", "balance", "regiments", "ships", "fleet")
    return w.answer(None)


def manager_of_shipping(facts: Facts, *, deals: Deals = ()) -> Answer[None]:
    w, holder = _begin(facts, "JC-8.1", deals, "shipping")
    f = w.facts
    w.favour("JC-8.1a", by=holder)
    has_port = bool(board.crown_presidencies(f)) or (f.china_open and f.office["china"] == CROWN)
    w.favour("JC-8.1b", by=holder, is_open=has_port)
    w.unsettle("treasury.shipping", "unfitted", "ships", "fleet")
    return w.answer(None)


def military_affairs(facts: Facts) -> Answer[None]:
    w = Work(facts, "JC-9.1")
    w.tell_player(w.facts.office["military"], "your-military")
    w.facts.reset("new_officers")
    w.unsettle("officers", "regiments")
    return w.answer(None)


def governor(facts: Facts, region: str, *, deals: Deals = ()) -> Answer[None]:
    w = Work(facts, "JC-10.2", deals)
    f = w.facts
    holder, presidency = f.governor[region], f.control[region]
    w.tell_player(holder, "your-office", office=w.say("office.governor", region=region))
    if presidency != NONE and f.office[presidency] == CROWN:
        for favour, counted in (("JC-10.2a", "taxed"), ("JC-10.2c", "reinforced")):
            if not f[key := f"{counted}.{presidency}"] and w.favour(favour, limit=1, by=[holder]):
                f[key] = True
        w.favour("JC-10.2b", by=[holder])
    if presidency != NONE:
        w.unsettle(*(f"{name}.{presidency}" for name in ("treasury", "regiments", "ships", "fleet")))
    w.unsettle("balance", f"governor.{region}")
    return w.answer(None)


def commander(facts: Facts, presidency: str, *, deals: Deals = ()) -> Answer[None]:
    w = Work(facts, "JC-10.4", deals)
    f = w.facts
    holder = [f.commander[presidency]]
    w.tell_player(holder[0], "your-office", office=w.say("office.commander", presidency=presidency))
    w.favour("JC-10.4b", by=holder)
    if f.office[presidency] == CROWN:
        w.favour("JC-10.4a", by=holder)
        w.favour("JC-10.4c", by=holder, is_open=f.writers[CROWN, presidency] > 0)
    w.unsettle(*(f"{name}.{presidency}" for name in ("treasury", "officers", "commander")))
    w.unsettle("closed", "strength", "route", "port_open", "cash")
    if w.happened("conquered"):
        w.unsettle("control", "next_to")
    return w.answer(None)


def president(facts: Facts, presidency: str) -> Answer[None]:
    w = Work(facts, "JC-10.8")
    holder = w.facts.office[presidency]
    w.tell_player(holder, "your-trade", presidency=presidency)
    w.due("JC-10.8c", holder, times=int(w.reply("writers_placed")))
    w.unsettle(f"treasury.{presidency}", "balance", "cash", "holdings.writers-on-orders")
    w.unsettle(*(f"trade_value.{other}" for other in PRESIDENCIES))
    return w.answer(None)


def superintendent(facts: Facts) -> Answer[None]:
    w, _ = _begin(facts, "JC-10.9", (), "china")
    w.unsettle("balance")
    return w.answer(None)
