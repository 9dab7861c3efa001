"""Classes for the labs: small prepared games, and odd ones played by lot."""

from random import Random

import mcnb
from mcnb.course.labs.class_data import ClassData, ClassTable
from mcnb.games.million_club.labs.prepared import prepared


def a_class(*games, treatments="", title="7b", is_rehearsal=False):
    tables = [
        ClassTable(number, treatment, game)
        for number, (game, treatment) in enumerate(zip(games, treatments or "A" * len(games), strict=True), 1)
    ]
    return ClassData("c-1", title, is_rehearsal, tables)


def player(cash, *industries):
    return {"cash": cash, "industries": list(industries)}


def scripted(players, *moves, bots=None, closed=(2,), round=1, start_player="Yellow", **rules):
    """After `moves` everyone passes. By default it has one round, with Intrigue closed."""
    rules["closed_discs"] = list(closed)
    game = prepared(players=players, round=round, start_player=start_player, rules=rules)
    for move in moves:
        game.play(move)
    while game.decision:
        game.play("pass")
    game.bots = bots
    return game


def by_lot(game, seed=0, bots=None):
    lots = Random(seed)
    while game.decision:
        game.play(lots.choice(game.decision.options))
    game.bots = bots
    return game


def dealt(seed, players=4, rounds=3, bots=None, **rules):
    rules.setdefault("closed_discs", [1, 2, 3, 4, 5, 4, 3, 2, 1][:rounds])
    return by_lot(mcnb.new_game("million-club", players, seed=seed, rules=rules), seed, bots)


def with_a_takeover(bots=None):
    """Factories stand at 8 and the others at 1, so a pawn earns 7 on factories and loses 7 on transport.

    Yellow earns 14 with two pawns, and Blue 7 with one. Red, with 3 M, loses 7 with one. Blue and Red have
    the other pawn in the Lobby, and pass there. Yellow takes over Blue's factory for 6, and at last
    withdraws from the factory of value 4.
    """
    players = [
        player(0, "factories:4"),
        player(0, "factories:2", "raw-materials:1"),
        player(3, "factories:2", "transport:1"),
    ]
    places = ["exchange factories", "exchange factories", "exchange transport"]
    places += ["exchange factories", "lobby factories", "lobby factories"]
    moves = ["pass", "pass", "takeover Blue factories:2", "withdraw factories:4"]
    return scripted(players, *(f"place {each}" for each in places), *moves, bots=bots)
