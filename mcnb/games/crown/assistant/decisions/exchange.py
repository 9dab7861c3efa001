"""What may be given to the Crown or taken from it, from Firms to Revenue (JC-2.4)."""

from mcnb.games.crown.assistant.answer import Answer, Deals
from mcnb.games.crown.assistant.facts import Facts
from mcnb.games.crown.assistant.tables import CASH_GIFT
from mcnb.games.crown.assistant.terms import CROWN
from mcnb.games.crown.assistant.work import Work

_GOODS = {"a": "shipyards", "b": "shipyards", "c": "workshops", "d": "workshops", "e": "luxuries"}


def exchange(facts: Facts, *, deals: Deals = ()) -> Answer[None]:
    w = Work(facts, "JC-2.4", deals)
    f = w.facts
    for letter, kind in _GOODS.items():
        for suffix, gain in (("", 1), ("-take", -1)):
            for deal in w.favour(f"JC-2.4{letter}{suffix}"):
                f.holdings.add((kind, CROWN), gain)
                f.holdings.add((kind, deal.player), -gain)
                if letter == "a":
                    f.unfitted.add(CROWN, gain)
                    f.unfitted.add(deal.player, -gain)
                elif letter == "b":
                    w.unsettle("fleet")
                elif letter == "c":
                    f.add("idle_workshops", gain)
                elif letter == "d":
                    w.unsettle("firm_manager", "firm_crown")
    if w.favour("JC-2.4f"):
        w.unsettle("card_votes", "holdings.boroughs")
    f.add("cash", CASH_GIFT * len(w.favour("JC-2.4g")))
    if f.difficulty == "easy":
        w.favour("JC-2.4h", times=(f.round + 1) // 2)
    return w.answer(None)
