"""The Crown and the players' firms (JC-4.4, JC-4.5, JC-11.3)."""

from mcnb.games.crown.assistant.answer import Answer, Deals
from mcnb.games.crown.assistant.decisions import board
from mcnb.games.crown.assistant.facts import Facts
from mcnb.games.crown.assistant.tables import INVESTMENTS
from mcnb.games.crown.assistant.terms import CROWN, numbers
from mcnb.games.crown.assistant.work import Work

_FIRMS = ("firm_manager", "firm_crown", "firm_value", "weak_shares", "holdings.shares")


def firms(facts: Facts, *, deals: Deals = ()) -> Answer[None]:
    w = Work(facts, "JC-4.4", deals)
    w.tell("firms")
    for favour in ("JC-4.4a", "JC-4.4b", "JC-4.4c"):
        w.favour(favour)
    if facts.players == 2:
        w.favour("JC-4.4d", by=[facts.button], count=numbers(9))
    w.unsettle(*_FIRMS, "ships", "fleet", "unfitted")
    return w.answer(None)


def investment(facts: Facts, *, deals: Deals = ()) -> Answer[str | None]:
    """The player in whose firm the Crown invests, if any."""
    w = Work(facts, "JC-4.5", deals)
    f = w.facts
    managers, chosen = _open_firms(w), None
    if managers and INVESTMENTS[f.climate]:
        w.reason("decided", "seeks-investment", climate=f.climate)
        if f.players == 1 and w.favour("JC-4.5b", limit=1, times=f.firm_value[managers[0]]):
            w.reason("decided", "favour", "JC-4.5b")
        else:
            chosen = w.pick_player(managers)
    elif managers:
        w.reason("skipped", "seeks-none", climate=f.climate)
        for deal in w.favour("JC-4.5a", limit=1, by=managers):
            chosen = deal.player if deal.player in managers else None
    if chosen:
        _invest(w, chosen)
    else:
        w.tell("invests-nothing")
    return w.answer(chosen)


def _open_firms(w: Work) -> list[str]:
    """The managers of the firms that the Crown may invest in."""
    f = w.facts
    managers = [player for player in f.humans if f.firm_manager[player]]
    if not managers:
        w.reason("skipped", "no-firm")
    elif not board.has_share_majority(w):
        w.reason("skipped", "no-share-majority")
    elif not (managers := [player for player in managers if _has_room(f, player)]):
        w.reason("skipped", "firm-majority")
    elif not _means(f):
        w.reason("skipped", "no-means")
    else:
        return managers
    return []


def _has_room(f: Facts, manager: str) -> bool:
    return f.firm_crown[manager] < f.firm_manager[manager]


def _means(f: Facts) -> str | None:
    if f.holdings["shares", CROWN] and not f.weak_shares:
        return "share"
    return "workshop" if f.idle_workshops else None


def _invest(w: Work, manager: str) -> None:
    f = w.facts
    means = _means(f)
    w.reason("decided", f"invests.{means}", "JC-4.5")
    w.tell(f"invest.{means}", firm=w.piece("firm", manager))
    f.add("holdings.shares.crown" if means == "share" else "idle_workshops", -1)
    f.firm_crown.add(manager, 1)


def firm_revenue(facts: Facts, *, deals: Deals = ()) -> Answer[int]:
    """How many emergency investments the Crown makes: none but for favours."""
    w = Work(facts, "JC-11.3", deals)
    f = w.facts
    managers, made = [player for player in f.humans if f.firm_manager[player]], 0
    if not managers:
        return w.answer(made)
    w.tell("firm-revenue")
    for deal in w.favour("JC-11.3a", by=managers):
        if not _has_room(f, deal.player):
            w.void(deal, "firm-majority")
        elif not _means(f):
            w.void(deal, "no-means")
        else:
            _invest(w, deal.player)
            made += 1
    if partners := [player for player in managers if f.firm_crown[player]]:
        most = min(max(f.firm_crown[player] for player in partners), 3)
        paid = [deal.player for deal in w.deals if deal.favour == "JC-11.3b"]
        unpaid = [player for player in partners if player not in paid]
        for deal in w.favour("JC-11.3b", limit=len(partners), by=unpaid, count=numbers(most)[::-1]):
            if int(deal.picks[0]) > f.firm_crown[deal.player]:
                w.void(deal, "not-there")
    w.unsettle("cash")
    return w.answer(made)
