"""The local alliances that a Crown Commander buys (JC-10.5)."""

from mcnb.core.text import Text
from mcnb.games.crown.assistant.answer import Answer, Deals
from mcnb.games.crown.assistant.decisions import board
from mcnb.games.crown.assistant.facts import Facts
from mcnb.games.crown.assistant.tables import ALLIANCE, ALLIANCE_FROM
from mcnb.games.crown.assistant.terms import CROWN, NONE, PLAYERS, VACANT, numbers
from mcnb.games.crown.assistant.work import Work


def ready_pieces(f: Facts, presidency: str) -> dict[str, int]:
    """Officers by family, then regiments, without those that are exhausted."""
    pieces = board.officers(f, presidency) | {"regiments": f.regiments[presidency]}
    return {kind: max(count - f.exhausted[presidency, kind], 0) for kind, count in pieces.items()}


def ready_allies(f: Facts, presidency: str) -> dict[str, int]:
    """The strength of each alliance that is bought and not exhausted, by its number."""
    ready = [n for n in numbers(f.alliances[presidency]) if f.alliance[presidency, n] == "ready"]
    return {n: f.alliance_strength[presidency, n] for n in ready}


def alliances(facts: Facts, presidency: str, *, deals: Deals = ()) -> Answer[tuple[int, ...]]:
    """The numbers of the alliances that the Crown's Commander buys."""
    w = Work(facts, "JC-10.5", deals)
    f, presidency = w.facts, board.place_named(presidency)
    president, bought = f.office[presidency], list[int]()
    for_sale = [n for n in numbers(f.alliances[presidency]) if f.alliance[presidency, n] == "for-sale"]

    def described(n: str) -> Text:
        cost, strength = f.alliance_cost[presidency, n], f.alliance_strength[presidency, n]
        return w.say("piece.alliance.priced", number=int(n), cost=cost, strength=strength)

    def buy(n: str) -> None:
        w.tell("alliance", alliance=described(n), presidency=presidency)
        f.treasury.add(presidency, -f.alliance_cost[presidency, n])
        f.alliance[presidency, n] = "ready"
        bought.append(int(n))

    def propose(n: str, payer: str | None) -> None:
        """Only a player who hasn't paid for the purchase may refuse it, and earns a cube by consenting."""
        if president in PLAYERS and president != payer:
            w.tell_player(president, "asks-alliance", alliance=described(n))
            if w.reply("consent", ("yes", "no")) == "no":
                return
            w.due("JC-10.5e", president)
        buy(n)

    if president == VACANT:
        w.reason("skipped", "no-president")
    elif wish := _wish(w, presidency, for_sale):
        propose(*wish)
    further = [n for n in for_sale if int(n) not in bought and president != VACANT]
    for deal in w.favour("JC-10.5a", limit=len(further), alliance=further):
        if int(n := deal.picks[0]) in bought or f.alliance_cost[presidency, n] > f.treasury[presidency]:
            w.void(deal, "not-there" if int(n) in bought else "spent")
        else:
            propose(n, deal.player)
    if not bought:
        w.tell("no-alliance")
    if f.climate == "stag" and president == CROWN:
        w.rests_on("R15")
    return w.answer(tuple(bought))


def _wish(w: Work, presidency: str, for_sale: list[str]) -> tuple[str, str | None] | None:
    """The alliance that it wants, and the player, if any, who has paid for that."""
    f = w.facts
    taste = ALLIANCE[f.climate]
    if taste == NONE:
        w.reason("skipped", "no-taste", climate=f.climate)
        return None
    costs = {n: f.alliance_cost[presidency, n] for n in for_sale}
    affordable = [n for n in costs if costs[n] <= f.treasury[presidency]]
    if not affordable:
        w.reason("skipped", "no-affordable-alliance")
        return None
    strength = sum(ready_pieces(f, presidency).values()) + sum(ready_allies(f, presidency).values())
    is_strong = strength >= ALLIANCE_FROM[taste]
    w.rests_on("R12")
    w.reason(
        "noted" if is_strong else "skipped", "army-strength", strength=strength, least=ALLIANCE_FROM[taste]
    )
    if not is_strong or (f.office[presidency] == CROWN and w.favour("JC-10.5d", limit=1)):
        return None
    wish = (min if taste == "cheapest" else max)(affordable, key=costs.__getitem__)
    w.reason("decided", f"alliance.{taste}", cash=f.treasury[presidency], cost=costs[wish])
    others = [n for n in affordable if costs[n] != costs[wish]]
    for deal in w.favour("JC-10.5b" if taste == "cheapest" else "JC-10.5c", limit=1, alliance=others):
        w.reason("decided", "favour", deal.favour)
        return deal.picks[0], deal.player
    return wish, None
