"""Games that have as little as a game can, or one thing more."""

from dataclasses import dataclass

import mcnb
from mcnb import Step


@dataclass
class Heap(mcnb.BaseState):
    sticks: int = 9
    winner: int | None = None


def take_sticks(heap, step, count):
    heap.sticks -= count
    if heap.sticks:
        heap.schedule(Step("take", (step.seat + 1) % heap.players))
    else:
        heap.winner = step.seat


class Nim(mcnb.Engine):
    """No house rules, figures, reports or wording. Its moves are numbers, and its options a range."""

    max_players = 3
    automatic = {"begin": lambda heap, step: heap.begin_round("")}
    decisions = {"take": (lambda heap, step: range(1, min(heap.sticks, 3) + 1), take_sticks)}

    def setup(self, players, rules, chance):
        return Heap(players, rules, chance, agenda=[Step("take", 0), Step("begin")])

    def scores(self, state):
        return mcnb.Score.ranked({"won": int(seat == state.winner)} for seat in range(state.players))


@dataclass(frozen=True)
class BetRules:
    rounds: int = mcnb.limited(3, 1, 9)


@dataclass
class Bets(mcnb.BaseState):
    cash: list[int]
    bets: list[int | None]


def next_round(table, step):
    if table.round < table.rules.rounds:
        table.begin_round("")
        table.schedule(*(Step("bet", seat) for seat in range(table.players)), Step("roll"), step)


def bet(table, step, move):
    table.bets[step.seat] = int(move[-1])
    table.report("", "{player} bets on {face}", seat=step.seat, secret=True, face=table.bets[step.seat])


def roll(table, step):
    face = table.chance.order(f"die/{table.round}", 3)[0] + 1
    table.cash = [cash + face * (own == face) for cash, own in zip(table.cash, table.bets, strict=True)]
    table.bets = [0] * table.players
    table.report("", "The die shows {face}", face=face)


class Dice(mcnb.Engine):
    """Secret bets on a die. Its moves are texts."""

    printed_rules = BetRules()
    seat_names = ("North", "South", "West")
    automatic = {"next-round": next_round, "roll": roll}
    decisions = {"bet": (lambda table, step: ("bet 1", "bet 2", "bet 3"), bet)}

    def setup(self, players, rules, chance):
        return Bets(players, rules, chance, [0] * players, [0] * players, agenda=[Step("next-round")])

    def scores(self, state):
        return mcnb.Score.ranked({"money": cash} for cash in state.cash)

    def assets(self, state, seat):
        return {"cash": state.cash[seat]}

    def prompt(self, state, names):
        return "Which {face} will come up?"

    def mask(self, state, seat):
        masked = super().mask(state, seat)
        masked.bets = [None if face and other != seat else face for other, face in enumerate(state.bets)]
        return masked

    def dealer(self, masked, events):
        def deal(chance, key):
            table = masked.copy()
            faces = [chance.order(f"{key}/{seat}", 3)[0] + 1 for seat in range(table.players)]
            table.chance = chance
            table.bets = [faces[seat] if own is None else own for seat, own in enumerate(masked.bets)]
            return table

        return deal


def added(engine, **entries):
    """Register it, and return its name."""
    mcnb.register(mcnb.GameSpec(engine.__name__.lower(), engine.__name__, engine, **entries))
    return engine.__name__.lower()
