"""The two transfers of a Crown Director (JC-7.3), and those of its Military Affairs (JC-9.2)."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from mcnb.core.text import Text
from mcnb.games.crown.assistant.answer import Answer, Deal, Deals
from mcnb.games.crown.assistant.decisions.board import passing
from mcnb.games.crown.assistant.facts import Facts
from mcnb.games.crown.assistant.tables import ARMY_TRANSFERS, TRANSFERS, Transfer
from mcnb.games.crown.assistant.terms import CROWN, PARTNER, PLAYERS, PRESIDENCIES, SHIPS, ZONES
from mcnb.games.crown.assistant.words import say
from mcnb.games.crown.assistant.work import Work

_TURNS = ("1", "2")
_TRADE_PIECES = ("ship", "crown-writer", "player-writer")
_ARMY_PIECES = ("regiment", "crown-officer", "player-officer")

_Pick = Callable[[list[str]], str]  # among owners, or among kinds of `SHIPS` in their order


class Move(NamedTuple):
    piece: str
    origin: str
    target: str

    @property
    def reverse(self) -> "Move":
        return Move(self.piece, self.target, self.origin)


def transfers(facts: Facts, *, deals: Deals = ()) -> Answer[tuple[Move, ...]]:
    """The ships and writers that a Crown Director moves."""
    w = Work(facts, "JC-7.3", deals)
    zones = ZONES if w.facts.china_open else PRESIDENCIES
    orders = _orders(w, "JC-7.3a", "JC-7.3b", _TRADE_PIECES, zones)
    return _two_transfers(w, TRANSFERS[w.facts.climate], orders, from_the_top=False)


def army_transfers(facts: Facts, *, deals: Deals = ()) -> Answer[tuple[Move, ...]]:
    """The regiments and officers that the Crown moves."""
    w = Work(facts, "JC-9.2", deals)
    steps = [Transfer(piece, *ARMY_TRANSFERS[w.facts.climate]) for piece in _ARMY_PIECES]
    orders = _orders(w, "JC-9.2b", "JC-9.2a", _ARMY_PIECES, PRESIDENCIES)
    return _two_transfers(w, steps, orders, from_the_top=True)


def _orders(
    w: Work, cancel: str, dictate: str, pieces: Sequence[str], zones: Sequence[str]
) -> dict[str, Deal]:
    """By turn, the deal that cancels or dictates that transfer."""
    is_open = sum(deal.favour in (cancel, dictate) for deal in w.deals) < len(_TURNS)
    deals = [
        *w.favour(cancel, is_open=is_open, turn=_TURNS),
        *w.favour(dictate, is_open=is_open, turn=_TURNS, piece=pieces, origin=zones, target=zones[::-1]),
    ]
    orders: dict[str, Deal] = {}
    for deal in deals:
        if deal.picks[0] in orders:
            w.void(deal, "turn-taken")
            w.void(orders[deal.picks[0]], "turn-taken")
        orders.setdefault(deal.picks[0], deal)
    return orders


def _two_transfers(
    w: Work, steps: Sequence[Transfer], orders: dict[str, Deal], from_the_top: bool
) -> Answer[tuple[Move, ...]]:
    moves: list[Move] = []
    remaining = list(enumerate(steps, 1))
    w.rests_on("R11")
    for turn in _TURNS:
        deal = orders.get(turn)
        if deal and len(deal.picks) > 1:
            move, pick = _dictated(w, deal, moves), partial(_payers_pick, w, deal)
        else:
            pick = partial(_crowns_pick, w)
            move = _next_on_the_list(w, remaining, moves)
            if from_the_top and move:
                remaining = list(enumerate(steps, 1))
            if deal and move:
                w.reason("skipped", "cancelled", deal.favour)
                continue
            if deal:
                w.void(deal, "nothing-to-cancel")
        if move:
            _carry_out(w, move, pick)
            moves.append(move)
    if not moves:
        w.tell("no-transfer")
    return w.answer(tuple(moves))


def _dictated(w: Work, deal: Deal, moves: list[Move]) -> Move | None:
    move = Move(*deal.picks[1:])
    if move.origin == move.target or (move.piece != "ship" and "china" in move):
        w.void(deal, "no-way")
    elif not _stocks(w.facts, move.piece, move.origin):
        w.void(deal, "not-there")
    elif move.reverse in moves:
        w.void(deal, "undoes")
    else:
        w.reason("decided", "favour", deal.favour)
        return move
    return None


def _next_on_the_list(w: Work, remaining: list[tuple[int, Transfer]], moves: list[Move]) -> Move | None:
    """Use up steps until one can be made."""
    while remaining:
        number, step = remaining.pop(0)
        tests = {"origin": say(f"test.{step.origin}"), "target": say(f"test.{step.target}")}
        title = w.say("why.transfer", number=number, piece=step.piece, **tests)
        if move := _by_step(w, step, title, moves):
            return move
    return None


def _by_step(w: Work, step: Transfer, title: Text, moves: list[Move]) -> Move | None:
    def targets(origin: str) -> list[str]:
        others = [place for place in PRESIDENCIES if place != origin]
        return ["china"] if step.target == "china" else passing(w, step.target, others)

    def allowed(origin: str) -> list[str]:
        return [target for target in targets(origin) if Move(step.piece, target, origin) not in moves]

    if step.target == "china" and not w.facts.china_open:
        w.reason("skipped", "china-closed", step=title)
    elif not (origins := passing(w, step.origin)):
        w.reason("skipped", "no-origin", step=title)
    elif not (linked := [origin for origin in origins if targets(origin)]):
        w.reason("skipped", "no-target", step=title)
    elif not (stocked := [origin for origin in linked if _stocks(w.facts, step.piece, origin)]):
        w.reason("skipped", "no-piece", step=title, places=linked)
    elif not (free := [origin for origin in stocked if allowed(origin)]):
        w.reason("skipped", "undoes", step=title)
    else:
        if len(stocked) < len(linked):
            w.reason("narrowed", "only-stocked", tied=linked, places=stocked)
        origin = w.first(free)
        target = w.first(allowed(origin))
        w.reason("decided", "moves", step=title, origin=origin, target=target)
        if step.piece == "ship":
            w.reason("noted", "which-ship")
        return Move(step.piece, origin, target)
    return None


def _stocks(f: Facts, piece: str, place: str) -> dict[str, str]:
    """By owner, the fact that counts such pieces, for those who have one in `place`."""
    side, _, kind = piece.rpartition("-")
    if side:
        stocks = {owner: f"{kind}s.{owner}" for owner in ([CROWN] if side == CROWN else f.humans)}
    else:
        stocks = {"any": f"{kind}s"}
    return {owner: stock for owner, stock in stocks.items() if f[f"{stock}.{place}"]}


def _crowns_pick(w: Work, kinds: list[str]) -> str:
    """The first kind. Where both players have such a piece, the Button decides."""
    owner, dash, state = kinds[0].partition("-")
    if owner in PLAYERS:
        owner = w.pick_player([player for player in PLAYERS if player + dash + state in kinds])
    return owner + dash + state


def _payers_pick(w: Work, deal: Deal, kinds: list[str]) -> str:
    """Whoever dictates a transfer also says which piece moves; until then it is their own."""
    if len(kinds) == 1:
        return kinds[0]
    own_first = sorted(kinds, key=lambda kind: not kind.startswith(deal.player))
    return str(w.reply(f"transferred.{deal.picks[0]}", own_first))


def _carry_out(w: Work, move: Move, pick: _Pick) -> None:
    f = w.facts
    stocks = _stocks(f, move.piece, move.origin)
    owner = pick(list(stocks))
    kind = move.piece.rpartition("-")[2]
    moved = _which_ship(w, move, pick) if kind == "ship" else w.piece(kind, owner)
    w.tell("move", piece=moved, origin=move.origin, target=move.target)
    f.add(f"{stocks[owner]}.{move.origin}", -1)
    f.add(f"{stocks[owner]}.{move.target}", 1)


def _which_ship(w: Work, move: Move, pick: _Pick) -> Text:
    f = w.facts
    kinds = [kind for kind in SHIPS if f.players == 2 or PARTNER not in kind]
    there = [kind for kind in kinds if move.origin != "china" and f.fleet[move.origin, kind]]
    if not there:
        return w.piece("ship", "any")
    kind = pick(there)
    f.fleet.add((move.origin, kind), -1)
    if move.target != "china":
        f.fleet.add((move.target, kind), 1)
    owner, _, state = kind.partition("-")
    ship = w.piece("ship", owner)
    return say("piece.fatigued", ship=ship) if state else ship
