"""What the lab asks the engine: how a price is shared, who wins a palaver, and how bots' games go."""

from functools import cache
from typing import TypeVar, cast

from mcnb.core.game import Game
from mcnb.core.search_model import LongGameModel
from mcnb.games.heart_of_africa.bots.standard import FAVOURITES
from mcnb.games.heart_of_africa.engine import facts
from mcnb.games.heart_of_africa.engine.rules import AUTOMATIC, DECISIONS
from mcnb.games.heart_of_africa.labs.auctions.records import STEPS, Record, record
from mcnb.games.heart_of_africa.tables import acting, player, table
from mcnb.teach import after, engine, prepare, quick

F = TypeVar("F")

_ENGINE = engine("heart-of-africa")
_ATTACKER = 0
_TRADERS = 2  # of each side in the palaver, before the attacker's lead
_RICH = 50


def _outcome(start: Game, kind: type[F], *moves: str) -> F:
    game = start.copy()
    for move in moves:
        game.play(move)
    return next(event.fact for event in game.events if isinstance(event.fact, kind))


@cache
def _auction(players: int) -> Game:
    return prepare(table(*[player(5, _RICH, {})] * players))


@cache
def share(players: int, price: int) -> int:
    """What each loser gets after a turn that was sold at this price, and in which nothing else was spent."""
    bids = f"bid {price}" if price else "pass", *["pass"] * (players - 1)
    return _outcome(_auction(players), facts.PoolShared, *bids, "neutral horn", "done").each


@cache
def _palaver(lead: int) -> Game:
    sides = player(5, _RICH, {"hoggar": _TRADERS + lead}), player(8, _RICH, {"hoggar": _TRADERS})
    return prepare(after(acting(*sides), "done"))


def attacker_wins(lead: int, attack: int, defence: int) -> bool:
    """With these stakes of influence, and `lead` traders more than the defender at the same reputation."""
    return attack >= _least_to_win(lead, defence)


@cache
def _least_to_win(lead: int, defence: int) -> int:
    """A higher stake never does worse, so the search goes on from that against one less."""
    attack = _least_to_win(lead, defence - 1) if defence else 0
    while _winner(lead, attack, defence) != _ATTACKER:
        attack += 1
    return attack


def _winner(lead: int, attack: int, defence: int) -> int | None:
    stakes = f"stake {attack}", "stand", f"stake {defence}", "stand"
    return _outcome(_palaver(lead), facts.Revealed, *stakes).winner


def played(players: int, seed: int) -> Record:
    """A whole game of standard bots. Only the steps that the record needs report their events."""
    state = quick.deal(_ENGINE, seed, players)
    log, by_lot = quick.new_log(_ENGINE, state), cast(LongGameModel, _ENGINE.search_model).by_lot
    plays = {kind: quick.logged(log, AUTOMATIC.get(kind) or DECISIONS[kind][1]) for kind in STEPS}
    _ENGINE.with_steps(plays, options=FAVOURITES).advance(state, [by_lot] * players)
    return record(log.events, players)
