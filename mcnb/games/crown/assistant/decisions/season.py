"""The deregulation vote and the London Season (JC-3)."""

from itertools import combinations_with_replacement

from mcnb.games.crown.assistant.answer import Answer, Deals
from mcnb.games.crown.assistant.cards import CARDS
from mcnb.games.crown.assistant.decisions.parliament import enterprise_votes
from mcnb.games.crown.assistant.facts import Facts
from mcnb.games.crown.assistant.tables import PRIZES, VOTE_LIMIT, Prize
from mcnb.games.crown.assistant.terms import CROWN, numbers
from mcnb.games.crown.assistant.work import Work


def deregulation_vote(facts: Facts) -> Answer[int]:
    """The pounds that the Crown spends against deregulation, when the players' votes stand at `tally`."""
    w = Work(facts, "JC-3.1")
    f = w.facts
    tally, votes = f.tally, enterprise_votes(w)
    w.rests_on("R2")
    w.tell("against-deregulation", votes=votes)
    needed, paid = tally - votes + 1, 0
    if needed <= 0:
        w.reason("decided", "fails-anyway", tally=tally - votes)
    else:
        limit = VOTE_LIMIT[f.climate]
        paid = needed if needed <= min(limit, f.cash) else 0
        w.reason("decided" if paid else "skipped", "buy-votes", needed=needed, limit=limit, cash=f.cash)
    if paid:
        w.tell("buy-votes", paid=paid)
        f.cash -= paid
    f.deregulated = needed > paid
    if f.deregulated:
        w.unsettle("debt", "standing", "extra_action")
    w.tell("deregulated" if f.deregulated else "regulated", tally=tally - votes - paid)
    return w.answer(paid)


def season_opens(facts: Facts, *, deals: Deals = ()) -> Answer[None]:
    w = Work(facts, "JC-3.5", deals)
    w.tell("attrition")
    _take_cash(w, "JC-3.5a", w.facts.season_gift)
    w.unsettle("office", "governor", "pensioners", "specials", "special_cost", "special_points")
    return w.answer(None)


def _take_cash(w: Work, favour: str, amount: int) -> None:
    f = w.facts
    for deal in w.favour(favour, label=w.say(f"favour.{favour}.sum", amount=amount)):
        if f.cash < amount:
            w.void(deal, "no-cash", cash=f.cash)
        else:
            f.cash -= amount
            w.tell_player(deal.player, "take-cash", amount=amount)


def retirements(facts: Facts, *, final: bool = False, deals: Deals = ()) -> Answer[tuple[Prize, ...]]:
    """The prizes that the Crown's pensioners retire to. `final` is the last retirement of the game."""
    w = Work(facts, "JC-3.2", deals)
    f = w.facts
    is_lavish = final and f.difficulty in ("hard", "expert")
    if f.pensioners and f.discount:
        w.reason("noted", "discount", discount=f.discount)
    prizes = [] if not f.pensioners else _all_it_can(w) if is_lavish else _one_by_one(w, final)
    for index, prize in enumerate(prizes):
        w.tell("retire", prize=prize.cost, paid=_cost(f, prize, index), points=prize.points)
        f.add("upkeep", prize.upkeep)
        f.holdings.add(("prizes", CROWN), 1)
    if f.pensioners:
        w.rests_on("R3")
    else:
        w.reason("skipped", "no-pensioner")
    if not prizes:
        w.tell("retires-nobody")
    elif f.pensioners > len(prizes):
        w.tell("pensioners-left", count=f.pensioners - len(prizes))
    f.pensioners -= len(prizes)
    has_retired = (f.deregulated and _special(w)) or bool(prizes)
    f.earned_card = has_retired and not final
    _take_cash(w, "JC-3.5b", 1)
    w.unsettle("holdings.windows", "holdings.prizes.you", "holdings.prizes.partner")
    return w.answer(tuple(prizes))


def _cost(f: Facts, prize: Prize, earlier: int) -> int:
    """The discount holds once a season, so not after `earlier` retirements (R3)."""
    return prize.cost if earlier else max(prize.cost - f.discount, 0)


def _one_by_one(w: Work, final: bool) -> list[Prize]:
    f, prizes = w.facts, list[Prize]()
    for number in range(1, f.pensioners + 1):
        limit = (f.cash + 1) // 2
        within = [prize for prize in PRIZES if _cost(f, prize, len(prizes)) <= limit]
        if not within or ((prizes or final) and within[-1] == PRIZES[0]):
            w.reason("skipped", "no-card" if within else "no-prize", number=number, cash=f.cash, limit=limit)
            break
        w.reason("decided", "prize", number=number, cash=f.cash, limit=limit, prize=within[-1].cost)
        f.cash -= _cost(f, within[-1], len(prizes))
        prizes.append(within[-1])
    return prizes


def _all_it_can(w: Work) -> list[Prize]:
    f = w.facts
    cash = f.cash
    ranked = [
        (cost, sum(prize.points for prize in prizes), prizes)
        for count in range(f.pensioners + 1)
        for prizes in combinations_with_replacement(PRIZES[::-1], count)  # the dearest gets the discount
        if prizes.count(PRIZES[0]) <= 1
        and (cost := sum(_cost(f, prize, index) for index, prize in enumerate(prizes))) <= cash
    ]
    cost, _, best = max(ranked, key=lambda each: each[:2])
    w.reason("decided", "lavish", cost=cost, cash=cash)
    f.cash -= cost
    return list(best)


def _special(w: Work) -> bool:
    f = w.facts
    offered = {n: (f.special_points[n], -f.special_cost[n]) for n in numbers(f.specials)}
    affordable = [n for n in offered if f.special_cost[n] <= f.cash]
    if not affordable:
        w.reason("skipped", "no-special")
        return False
    best = max(affordable, key=offered.__getitem__)
    w.reason("decided", "special", cash=f.cash)
    w.tell("special", cost=f.special_cost[best], points=f.special_points[best])
    f.cash -= f.special_cost[best]
    return True


def prestige_card(facts: Facts, *, deals: Deals = ()) -> Answer[int | None]:
    """Which of the three cards on display the Crown takes, from the left, if it has `earned_card`."""
    w = Work(facts, "JC-3.4", deals)
    f = w.facts
    taken = None
    if not f.earned_card:
        w.reason("skipped", "no-retirement")
    else:
        slot, there = CARDS[f.card].slot, [int(n) for n in numbers(3) if f.on_display[n]]
        taken = min(there, key=lambda place: (place - slot) % 3, default=None)
        w.reason("decided" if taken == slot else "skipped", "slot", card=f.card, slot=slot)
        if taken not in (slot, None):
            w.reason("decided", "next-slot", slot=taken)
    if taken:
        w.tell(f"prestige.{taken}")
        w.tell("prestige.use")
        w.unsettle("discount", "card_votes")
    else:
        w.tell("prestige.none")
    f.earned_card = False
    for favour in ("JC-3.5c", "JC-3.5d"):
        for deal in w.favour(favour):
            w.tell_player(deal.player, favour)
            w.unsettle("card_votes")
    w.unsettle("holdings.boroughs")
    return w.answer(taken)
