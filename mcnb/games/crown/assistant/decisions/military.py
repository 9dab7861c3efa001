"""New officers and Commanders (JC-9.1, JC-9.3, JC-9.4)."""

from collections.abc import Callable

from mcnb.games.crown.assistant.answer import Answer, Deals
from mcnb.games.crown.assistant.decisions import board
from mcnb.games.crown.assistant.facts import Facts
from mcnb.games.crown.assistant.tables import OFFICER_PLACES
from mcnb.games.crown.assistant.terms import CROWN, PLAYERS, PRESIDENCIES, VACANT
from mcnb.games.crown.assistant.work import Filter, Work

_Army = dict[str, int]


def _draws_level(before: _Army, after: _Army) -> bool:
    return any(
        board.leads(before, rival) and after[rival] == after[CROWN] for rival in before if rival != CROWN
    )


# What an officer would do to an Army, from its pieces before and after.
_CHANGES: dict[str, Callable[[_Army, _Army], bool]] = {
    "new-majority": lambda before, after: board.leads(after) and not board.leads(before),
    "draws-level": _draws_level,
    "kept-majority": lambda before, after: board.leads(before) and board.leads(after),
}


def assign_officers(facts: Facts, *, deals: Deals = ()) -> Answer[tuple[tuple[str, str], ...]]:
    """Each new officer's family and Presidency, in the order in which the Crown assigns them."""
    w = Work(facts, "JC-9.3", deals)
    f, assigned = w.facts, list[tuple[str, str]]()
    waiting = {family: f.new_officers[family] for family in (*f.humans, CROWN)}
    owners = [family for family, count in waiting.items() if count]
    wishes = w.favour("JC-9.3a", limit=sum(waiting.values()), owner=owners, target=PRESIDENCIES)
    while owners := [family for family in waiting if f.new_officers[family]]:
        owner = w.pick_player([family for family in owners if family != CROWN] or [CROWN])
        w.reason("noted", "officer", number=len(assigned) + 1, who=owner)
        if wish := next((deal for deal in wishes if deal.picks[0] == owner), None):
            wishes.remove(wish)
            w.reason("decided", "favour", wish.favour)
            presidency = wish.picks[1]
        else:
            presidency = w.narrow(PRESIDENCIES, [(t, _test(w, t, owner)) for t in OFFICER_PLACES[f.climate]])
        w.tell("assign", officer=w.piece("officer", owner), presidency=presidency)
        f.new_officers.add(owner, -1)
        f.officers.add((owner, presidency), 1)
        assigned.append((owner, presidency))
    for wish in wishes:
        w.void(wish, "not-there")
    if not assigned:
        w.tell("no-officers")
    return w.answer(tuple(assigned))


def _test(w: Work, test: str, owner: str) -> Filter:
    def passes(presidency: str) -> bool:
        w.rests_on("R8")
        before = board.army(w.facts, presidency)
        return _CHANGES[test](before, before | {owner: before[owner] + 1})

    return (lambda among: list(filter(passes, among))) if test in _CHANGES else board.filtering(w, test)


def commanders(facts: Facts) -> Answer[dict[str, str]]:
    """The family of each new Commander, by Presidency, whoever holds Military Affairs."""
    w = Work(facts, "JC-9.4")
    f, appointed = w.facts, dict[str, str]()
    holder = f.office["military"]
    for presidency in PRESIDENCIES:
        old, eligible = f.commander[presidency], _eligible(w, presidency, holder)
        if not eligible:
            continue
        if holder == CROWN and CROWN in eligible:
            new = CROWN
            w.reason("decided", "own-commander", presidency=presidency)
        elif holder in PLAYERS and len(eligible) > 1:
            new = str(w.reply(f"appointed.{presidency}", sorted(eligible, key=holder.__ne__)))
        else:
            new = w.pick_player(eligible)
        w.tell("commander", officer=w.piece("officer", new), presidency=presidency)
        f.commander[presidency] = appointed[presidency] = new
        f.officers.add((new, presidency), -1)
        if old != VACANT:
            f.officers.add((old, presidency), 1)
        if new == CROWN and holder in PLAYERS:
            w.due("JC-9.1a", holder)
    return w.answer(appointed)


def _eligible(w: Work, presidency: str, holder: str) -> list[str]:
    """The families that may give an Army a new Commander; none if it needs none."""
    f = w.facts
    old, pieces = f.commander[presidency], board.army(f, presidency)
    if holder == CROWN and f.oversight and old in PLAYERS and pieces[CROWN]:
        w.reason("decided", "oversight", "JC-12.6", presidency=presidency)
        return [CROWN]
    most = [family for family in pieces if board.has_most(pieces, family)]
    if old in most or not most:
        w.reason("skipped", "keeps-commander" if most else "empty-army", presidency=presidency)
        return []
    w.reason("decided" if len(most) == 1 else "narrowed", "most-pieces", presidency=presidency, families=most)
    return most
