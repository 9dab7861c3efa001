"""The cues of placing a pawn, and of moving one as the Lobbyist."""

from collections.abc import Sequence
from functools import lru_cache

from mcnb.core.intuition import Cue
from mcnb.games.million_club.components import TYPES
from mcnb.games.million_club.intuition import glance
from mcnb.games.million_club.intuition.glance import LAST, clip, purse
from mcnb.games.million_club.moves import Place, Relocate
from mcnb.games.million_club.state import Pawn, State, Step

Cues = tuple[Cue, ...]

_LATER = (0, 1, 2, 2, 3, 3, 3, 4, 4, 4, 4, 4)  # by the number of pawns that are placed after this one
_LOBBYIST = -1


def placements(state: State, step: Step, options: Sequence[Place]) -> list[Cues]:
    players = len(state.cash)
    later = 2 * players - 1 - sum(map(len, state.pawns.values()))
    places = _places(state, step.seat, _LATER[later], again=later >= players)
    return [places[move.disc, move.sector] for move in options]


def relocations(state: State, step: Step, options: Sequence[object]) -> list[Cues]:
    places = _places(state, step.seat, _LOBBYIST, again=False)
    return [places[m.disc, m.sector] if isinstance(m, Relocate) else (("stay",),) for m in options]


def _places(state: State, seat: int, later: int, *, again: bool) -> dict[tuple[str, str], Cues]:
    """The cues of each open disc and sector. `again` is whether the seat has another pawn to place."""
    rules, pawns, players = state.rules, state.pawns, len(state.cash)
    closed, stage = rules.closed_disc(state.round), glance.stage(state)
    own = glance.holding(state.industries[seat])
    income = sum([state.margin(sector) for owner, sector in pawns["exchange"] if owner == seat])
    spare = glance.spare_cash(state, seat)
    funds = purse(spare + income)
    in_lobby = _sectors(pawns["lobby"], seat)
    places: dict[tuple[str, str], Cues] = {}

    if closed != "lobby" and later != _LOBBYIST:
        race = _race("lobby", pawns["lobby"], seat, later, again, players)
        exposure = glance.exposure(state, seat)
        for type in TYPES:
            mine, others = in_lobby[type]
            room = min(own.room[type], 6) if own.cards[type] else -1
            places["lobby", type] = (
                *race,
                ("lobby-room", mine, others, room, again),
                ("lobby-funds", room > 0, stage, funds),
                ("lobby-price", exposure[type], mine + others, room > 1),
            )
    if closed != "exchange":
        race = _race("exchange", pawns["exchange"], seat, later, again, players)
        is_ahead = _standing(pawns["exchange"], seat)[2]
        for type in TYPES:
            margin, rise = state.margin(type), 0
            if later != _LOBBYIST:
                rise = clip(sum(in_lobby[type]) - sum(in_lobby[rules.supplier(type)]), -2, 2)
            if margin < -4:
                places["exchange", type] = (("exchange-loss", funds > 0, is_ahead, rise),)
                continue
            places["exchange", type] = (
                *race,
                ("exchange-margin", min(margin, 20), stage == LAST),
                ("exchange-funds", min(margin, 9) // 3, funds, stage),
                ("exchange-rise", rise, later),
                ("exchange-takeover", is_ahead and purse(spare + income + margin), stage),
            )
    if closed != "intrigue":
        places["intrigue", ""] = (
            *_race("intrigue", pawns["intrigue"], seat, later, again, players),
            ("intrigue-funds", funds, stage),
            ("intrigue-players", players, len(pawns["intrigue"])),
        )
    if closed != "colonies":
        colonies = state.colonies[seat]
        cards = _affordable(spare + max(income, 0) * (spare < state.cash[seat]), rules.colony_cost)
        places["colonies", ""] = (
            *_race("colonies", pawns["colonies"], seat, later, again, players),
            ("colonies-funds", cards, stage, again),
            ("colonies-owned", min(len(colonies), 8), len(set(colonies)), cards > 0),
            ("colonies-players", players, cards, _standing(pawns["colonies"], seat)[2]),
        )
    if closed != "industries":
        cards = _affordable(spare + income, rules.industry_cost)
        leads = glance.leads([*map(glance.holding, state.industries)], seat)
        bonus = max([own.cards[type] + 1 if lead == 0 else lead > 0 for type, lead in leads.items()])
        one_missing = list(own.cards.values()).count(own.sets) == 1
        places["industries", ""] = (
            *_race("industries", pawns["industries"], seat, later, again, players),
            ("industries-funds", cards, stage, again),
            ("industries-room", min(own.all_room, 9) // 2, stage, cards > 0),
            ("industries-bonus", min(bonus, 4), one_missing, min(stage, 2), cards > 0),
            ("industries-players", players, cards, _standing(pawns["industries"], seat)[2]),
        )
    return places


def _affordable(cash: int, cost: int) -> int:
    return clip(cash // cost, 0, 3) if cost else 3


@lru_cache(maxsize=16384)
def _standing(pawns: tuple[Pawn, ...], seat: int) -> tuple[int, int, bool]:
    """The seat's pawns on a disc, the most that a rival has, and whether one more would lead."""
    seats = [pawn.seat for pawn in pawns]
    mine, most = seats.count(seat), max([seats.count(other) for other in seats if other != seat], default=0)
    return mine, most, mine >= most


def _race(disc: str, pawns: tuple[Pawn, ...], seat: int, later: int, again: bool, players: int) -> Cues:
    """The race for a disc's privilege."""
    mine, most, is_ahead = _standing(pawns, seat)
    return (("race", disc, mine, most, later, again, players > 2),) if is_ahead else (("behind", disc),)


@lru_cache(maxsize=16384)
def _sectors(pawns: tuple[Pawn, ...], seat: int) -> dict[str, tuple[int, int]]:
    """By sector: the seat's pawns, and the rivals'."""
    mine = {type: pawns.count(Pawn(seat, type)) for type in TYPES}
    return {type: (own, min(sum(p.sector == type for p in pawns) - own, 3)) for type, own in mine.items()}
