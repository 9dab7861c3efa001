"""Own rules in Heart of Africa."""

import pytest

import mcnb
from mcnb.testing import check_game
from mcnb.ui.boards import board_of
from tests.games.heart_of_africa.tables import GAME, all_pass, influence, player, position
from tests.games.own_rules import Income, Storm, Tax, ban, noting, previewed, rule
from tests.games.tables import open_save, options, play, play_out, play_until, save_data, told

CAP = rule(allows=lambda self, table, player, move: not move.startswith("bid") or int(move[4:]) <= 2)


def table(own, *players, **keys):
    """Ben bids first, then any others, and Ada last."""
    players = players or (player("cape"), player("horn"), player("niger-delta"))
    return mcnb.load(position(*players, queue=["1, 1"], **keys), rules={"own rule": own})


def idle_turn(game):
    return play(game, "neutral atlas-coast", "done")


def standard(game):
    return mcnb.bot("standard", seed=1).choose(game.view())


def test_each_round_begins_and_ends_once():
    calls = []
    play_out(mcnb.new_game(GAME, 2, seed=1, rules={"round_limit": 2, "noting": noting(calls)}))
    assert calls == [("start", 1), ("end", 1), ("start", 2), ("end", 2)]


def test_a_game_that_a_bid_ends_has_its_round_end():
    calls = []
    game = table(
        noting(calls), player("cape", influence=0), player("horn", points=41), rules={"target_score": 42}
    )
    assert (play(game, "pass", "bid 1").decision, calls) == (None, [("end", 1)])


def test_a_game_that_a_scoring_ends_has_its_round_end():
    calls = []
    ada = player("cape", points=41)
    game = table(noting(calls), ada, player("horn"), prices={"africa": 1}, rules={"target_score": 42})
    assert (idle_turn(play(game, "bid 1", "pass")).decision, calls) == (None, [("end", 1)])


def test_a_basic_income_comes_out_of_the_box_and_a_position_has_had_it():
    game = table(Income(2))
    assert influence(game) == [12, 12, 12]
    idle_turn(all_pass(game))
    assert (influence(game), told(game, "own rule")[0]) == ([14, 14, 14], "Ada receives 2 influence. Income.")
    assert influence(mcnb.load(game.position(), rules={"own rule": Income})) == [14, 14, 14]


def test_the_box_pays_until_a_thousand_are_on_the_table_so_that_files_still_open():
    game = idle_turn(all_pass(table(Income(900))))
    assert influence(game) == [912, 12 + 64, 12]
    assert told(game, "own rule")[1].endswith(
        "The box owes 900 influence, but has no more. The rest is forgiven."
    )
    assert influence(open_save(save_data(game))) == [912, 76, 12]
    assert influence(mcnb.load(game.position(), rules={"own rule": Income})) == [912, 76, 12]


def test_a_payout_is_a_share_of_the_pool_and_the_pool_is_an_account():
    game = play(table(Tax(50, "pool")), "bid 9")
    assert previewed(game, "pass")[1] == "Then: Cy pays 2 influence to Pool. Tax."
    idle_turn(play(game, "pass", "pass"))
    assert (influence(game), game.view().pool) == ([12 + 4 - 2, 12 - 9, 12 + 4 - 2], 1 + 2 + 2)
    assert list(mcnb.rounds(game).income_own_rule) == [-2, 0, -2]
    bars = {bar.name: list(bar.x) for bar in mcnb.africa_chart(game, "pool").data}
    assert (bars["Own rules"], bars["Palavers"]) == ([-2, 0, -2], [0, 0, 0])


def test_a_payer_who_is_short_pays_no_victory_points():
    fine = rule(round_end=lambda self, table: table.pay("Ben", None, 20))
    game = idle_turn(all_pass(table(fine)))
    assert (influence(game), game.view().seats["Ben"].points) == ([12, 0, 12], 20)


def test_a_rule_sees_no_stake_and_no_bonus_marker():
    seen = set()

    def allows(self, table, player, move):
        if table.palaver:
            seen.add((move, *table.palaver.stakes.values(), *table.cash.values()))

    game = all_pass(table(rule(allows=allows), player("cape", bonuses=["gold:2"]), player("cape")))
    play(
        idle_turn(game) if game.decision.kind == "neutral" else game, "stake 7", "stake bonus gold:2", "stand"
    )
    assert {each[1:] for each in seen} == {(None, None, 12, 12)}
    assert {move for move, *_ in seen if "bonus" in move} == {"stake bonus ?"}


def test_a_cap_on_bids_holds_in_previews_and_for_standard():
    game = table(CAP)
    assert options(game) == {"pass", "bid 1", "bid 2"}
    assert standard(game)[0] == "bid 2"
    view = game.view()
    cautions = [board_of(GAME).preview(view, view.moves[move]).caution for move in ("bid 1", "bid 2")]
    assert (str(cautions[0]), cautions[1]) == ("Can still outbid you: Cy, Ada.", None)


def test_standard_says_when_a_rule_forbids_what_it_likes():
    game = play(
        all_pass(table(ban("done"), player("cape", influence=3), player("horn"), rules={"round_limit": 1})),
        "neutral atlas-coast",
    )
    reasons = []
    while game.decision and game.decision.kind == "action":
        move, reason = standard(game)
        reasons.append(str(reason))
        game.play(move)
    assert "An own rule forbids what it would rather do." in reasons


def test_a_round_whose_first_bid_is_forced_still_begins_a_position():
    game = table(rule(allows=lambda self, table, player, move: player != "Ben" or move == "pass"))
    assert (game.decision.player, "partial" in game.position()) == ("Cy", False)
    assert play(game, "pass").position()["partial"]


def test_a_rule_that_refuses_everything_plays_the_game_to_its_end():
    assert mcnb.new_game(GAME, 3, seed=1, rules={"ban": ban(""), "round_limit": 6}).decision is None


def test_a_game_under_a_rule_with_every_hook_passes_the_checks():
    check_game(GAME, players=3, rules={"storm": Storm("pool"), "round_limit": 4})


@pytest.fixture(scope="module")
def played():
    game = mcnb.new_game(GAME, 3, seed=2, rules={"storm": Storm("pool")})
    return play_until(game, lambda game: game.state.round == 5 and game.decision.kind == "bid")


def test_a_save_opens_without_the_class(played):
    game = open_save(save_data(played))
    assert (told(game), options(game)) == (told(played), options(played))
    assert mcnb.ledger(game).equals(mcnb.ledger(played))
    assert all(previewed(game, move) for move in options(game))


def test_advice_covers_the_options_that_the_rule_leaves(played):
    advice = mcnb.advise(played.view(), playouts=8, seed=1)
    assert {each.move for each in advice.moves} == options(played)
