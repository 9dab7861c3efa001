"""Games to share, and what their links hold."""

from functools import cache

import mcnb
from mcnb.core import game_links, links

SITE = "https://example.org/mcnb/"


@cache
def _played(name, players, seed, moves, bot, rules):
    game, player = mcnb.new_game(name, players, seed=seed, rules=dict(rules)), mcnb.bot(bot, seed=seed)
    return play_on(game, player, moves)


def played(name="million-club", players=4, seed=1, moves=110, bot="standard", **rules):
    return _played(name, players, seed, moves, bot, tuple(rules.items())).copy()


def play_on(game, bot, moves):
    for _ in range(moves):
        if game.decision:
            game.play(bot(game.view()))
    return game


def link(*arguments, **keywords):
    return mcnb.link(*arguments, site=SITE, **keywords)


def decoded(text):
    return links.unpack(game_links.KIND, text)


def known(game, player):
    """A seat's log, the table with what it remembers, and its options."""
    view = game.view(player)
    return [each.text() for each in view.events], view.position(), view.options
