"""Which moves must stand among friends, since they may have shown something."""

from dataclasses import dataclass

import pytest

import mcnb
from mcnb.classroom.friends import secrecy
from mcnb.classroom.friends.secrecy import may_have_shown
from tests.games.heart_of_africa.tables import adas_palavers, player, stake


@pytest.fixture
def without_luck(monkeypatch):
    """As if every other deal happened to look the same."""
    monkeypatch.setattr(secrecy, "_DEALS", 0)


def test_a_stake_can_be_taken_back_while_it_is_sealed_but_not_once_the_rivals_is_known():
    game = adas_palavers(player("kalahari 3"), player("kalahari 3"))
    while game.decision.kind != "stake-influence":
        game.play(game.decision.options[0])
    game.play("stake 2")
    assert not may_have_shown(game, 1, [0, 1])
    own = game.current
    stake(stake(game), 3)
    line = game.tree.line(game.current)
    assert may_have_shown(game, len(line) - line.index(own), [0])


def test_a_card_that_is_bought_face_up_stands_however_likely_it_was(without_luck):
    game = mcnb.new_game("million-club", 2, seed=1)
    for move in ("place industries", "place industries", "place exchange factories"):
        game.play(move)
        assert not may_have_shown(game, 1, [0, 1])
    game.play("place exchange transport")
    while game.decision.kind != "industries":
        game.play("pass")
    game.play(next(move for move in game.decision.options if move.startswith("buy")))
    assert may_have_shown(game, 1, [0, 1])


def test_markers_from_the_stack_and_stones_from_the_bag_stand_whatever_they_are(without_luck):
    game, bot, found = mcnb.new_game("heart-of-africa", 3, seed=1), mcnb.bot("standard", seed=1), set()
    while game.state.round < 8:
        markers, shuffles = len(game.state.stack), len(game.state.chance.orders)
        game.play(bot(game.view()))
        drawn = len(game.state.stack) < markers, len(game.state.chance.orders) > shuffles
        if all(event.audience is None for event in game.node.events) and game.node.move:
            found.add((*drawn, may_have_shown(game, 1, [0])))
    assert {(True, False, True), (False, True, True), (False, False, False)} <= found
    assert all(stands for *drawn, stands in found if any(drawn))


def test_an_own_rules_lot_stands_though_the_unlikely_has_not_happened():
    @dataclass(frozen=True)
    class Windfall(mcnb.Rule):
        """Once in a million rounds, the first player gets 9 from the bank."""

        def round_end(self, table):
            if table.random.random() < 1e-6:
                table.pay(None, table.players[0], 9)

    game = mcnb.new_game("imperial-2030", 2, seed=1, rules={"windfall": Windfall()})
    bot, stands = mcnb.bot("standard", seed=1), []
    while game.state.round < 2:
        game.play(bot(game.view()))
        stands.append(may_have_shown(game, 1, [0, 1]))
    assert stands[-1] and not any(stands[:-1])
