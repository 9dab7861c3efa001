"""The bot `standard` plays as it did in the release 697f0bd, so that seeded results stay as they were."""

import hashlib

import pytest

import mcnb

RECORDED = [
    (4, 1, {}, "f23f7bcf6dc9"),
    (4, 2, {}, "c6fc6ad8f2bc"),
    (2, 3, {}, "1ae24c2e1ee9"),
    (3, 4, {"open_colonies": True, "reverse_cycle": True}, "736bb61d20e6"),
    (5, 5, {"privileges": False, "colony_cost": 0}, "59ede9202224"),
    (6, 6, {"roles": True}, "5ce14cbf4dc8"),
]


@pytest.mark.parametrize(("players", "seed", "rules", "digest"), RECORDED)
def test_it_plays_a_recorded_game_move_for_move(players, seed, rules, digest):
    game = mcnb.new_game("million-club", players, seed=seed, rules=rules)
    bot, moves = mcnb.bot("standard", seed=seed), []
    while game.decision:
        moves.append(bot(game.view()))
        game.play(moves[-1])
    assert hashlib.sha256("\n".join(moves).encode()).hexdigest()[:12] == digest
