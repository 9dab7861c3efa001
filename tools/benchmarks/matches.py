"""Whole games of any title, played as a user's script would play them."""

import random
from collections.abc import Mapping, Sequence

import mcnb


def random_play(title: str, seed: int) -> int:
    """Play a four-player game, with its events and its tree. Returns its number of real choices."""
    game, choose, decisions = mcnb.new_game(title, 4, seed=seed), random.Random(seed).choice, 0
    while decision := game.decision:
        game.play(choose(decision.options))
        decisions += 1
    return decisions


def played(
    title: str, bots: Sequence[str], seed: int, rules: Mapping[str, object] | None = None
) -> mcnb.Game:
    game = mcnb.new_game(title, len(bots), seed=seed, rules=rules)
    seated = {name: mcnb.bot(bot, seed=seed) for name, bot in zip(game.players, bots, strict=True)}
    while decision := game.decision:
        game.play(seated[decision.player](game.view()))
    return game


def beats_random(title: str, seed: int, rules: Mapping[str, object] | None = None) -> bool:
    """Whether `standard` wins alone against three random players. Its seat goes round with the seed."""
    game = played(title, ["standard" if seat == seed % 4 else "random" for seat in range(4)], seed, rules)
    return [name for name, score in game.scores().items() if score.rank == 1] == [game.players[seed % 4]]
