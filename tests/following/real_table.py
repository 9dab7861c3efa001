"""A game between bots that stands in for a real table, and a player who enters what they see of it."""

from collections import Counter
from typing import NamedTuple

import mcnb
from mcnb.games.imperial.engine import facts as imperial_facts
from mcnb.games.million_club.engine import facts

NAMES = ("Ann", "Ben", "Cy", "Di", "Eve", "Flo")


class Turn(NamedTuple):
    """A move, chosen or forced, with the whole table before it."""

    table: object
    move: object


def played(title, seed, players=4, bots=("standard",), rules=None):
    game = mcnb.new_game(title, NAMES[:players], seed=seed, rules=rules)
    seated = [mcnb.bot(bots[seat % len(bots)], seed=seed) for seat in range(players)]
    while game.decision:
        game.play(seated[game.seat_to_move](game.view()))
    return game


def turns_of(game):
    tree, engine = game.tree, game.tree.engine
    nodes = [tree.nodes[number] for number in tree.line(game.current)]
    state, turns = tree.start.copy(), []
    for move in (move for node in nodes for move in (node.move, *node.forced) if move is not None):
        while state.agenda[-1].kind in engine.automatic:
            engine.automatic[state.agenda[-1].kind](state, state.agenda.pop())
        turns.append(Turn(state.copy(), move))
        engine.decisions[state.agenda[-1].kind][1](state, state.agenda.pop(), move)
    return [*turns, Turn(game.state, None)]


class Witness:
    """Answers each question of a followed game with what its seat has seen of the `real` one."""

    def __init__(self, real, seat):
        self.real, self.seat, self.turns = real, seat, turns_of(real)
        self.events = real.seat_view(seat).events

    def turn(self, followed):
        """The next one of the real game."""
        tree = followed.tree
        nodes = (tree.nodes[number] for number in tree.line(followed.current))
        moves = [move for node in nodes for move in (node.move, *node.forced) if move is not None]
        return self.turns[sum(move[-1] != "draw" for move in moves)]

    def entry(self, followed):
        table, move = self.turn(followed)
        step = followed.state.agenda[-1]
        if step.kind == "draw":
            is_imperial = self.real.tree.engine.name == "imperial-2030"
            return f"draw {self._nation(step) if is_imperial else self._card(followed.state, step, table)}"
        text = self.real.tree.written(move)
        if step.seat == self.seat or not self.real.tree.engine.has_secrets:
            return text
        verb, is_open = (
            text.split()[0],
            table.rules.open_colonies or getattr(step, "rival", None) == self.seat,
        )
        if step.kind == "swap-colony" and verb == "swap" and not is_open:
            return "swap ? for ?"
        is_colony = step.kind in ("colonies", "acquisition", "buy-contract", "choose-colony")
        return f"{verb} ?" if verb == "discard" or (is_colony and verb != "pass" and not is_open) else text

    def _facts(self, kind, seat):
        return [each for each in self.events if isinstance(each.fact, kind) and each.seat == seat]

    def _nation(self, step):
        if self.real.state.rules.draft:
            return self.real.players[self.turns[0].table.agenda[-1].seat]
        return self._facts(imperial_facts.CardDealt, step.seat)[0].fact.nation

    def _card(self, known, step, table):
        match step.sector:
            case "role":
                return self._facts(facts.RoleDealt, step.seat)[0].fact.role
            case "industry":
                return self._facts(facts.Seated, step.seat)[0].fact.industries[0].type
            case "colony":
                return self._facts(facts.Seated, step.seat)[0].fact.colonies[0]
            case "machiavelli":
                drawn = self._facts(facts.Machiavelli, step.seat)
                return next(each.fact.intrigue for each in drawn if each.round == known.round)
            case "hand":
                return min(Counter(table.hand) - Counter(known.hand))
        return min(Counter(table.colonies[step.seat]) - Counter(known.colonies[step.seat]))


def follow(real, seat=0, rules=None, until=lambda game: False):
    """The followed game, entered up to the end or `until` that is true."""
    witness, title = Witness(real, seat), real.tree.engine.name
    game = mcnb.new_game(title, real.players, rules=rules, follow=real.players[seat])
    while game.decision and not until(game):
        game.play(witness.entry(game))
    return game
