"""Quick whole games on bare states."""

import pytest

import mcnb
from mcnb.analysis import quick
from mcnb.core.chance import Chance
from mcnb.core.registry import ENGINES
from mcnb.core.scores import win_shares
from mcnb.games.million_club.engine.components import HouseRules

ENGINE = ENGINES["million-club"]
each_bot = pytest.mark.parametrize("bot", quick.BOTS.values(), ids=quick.BOTS)


@each_bot
def test_a_quick_game_is_a_legal_game_on_the_cards_of_its_seed(bot):
    game, state = mcnb.new_game("million-club", seed=5), quick.deal(ENGINE, 5)
    for moment in bot.moments(ENGINE, state):
        game.play(ENGINE.write_move(moment.move, tuple(game.players)))
    assert game.decision is None
    assert list(game.scores().values()) == ENGINE.scores(state)


@each_bot
def test_a_copy_from_mid_game_ends_as_the_game_itself_does(bot):
    state = quick.deal(ENGINE, 3)
    kept = [moment.state.copy() for moment in bot.moments(ENGINE, state)][-40]
    before = kept.copy()
    assert bot.finish(ENGINE, kept) == state
    assert kept == before != state


@each_bot
def test_a_bot_ignores_the_cards_that_its_seat_cannot_see(bot):
    for moment in bot.moments(ENGINE, quick.deal(ENGINE, 8)):
        masked = ENGINE.mask(moment.state, moment.state.agenda[-1].seat)
        masked.chance = Chance(8, {f"industries/{round}/0": range(39) for round in range(10)})
        assert bot.choose(ENGINE, masked, moment.options) == moment.move


@pytest.mark.parametrize("players", range(2, 7))
def test_the_beginner_finishes_games_of_any_size_with_roles(players):
    for seed in quick.seeds(players, 4):
        table = quick.deal(ENGINE, seed, players, HouseRules(roles=True))
        assert quick.BEGINNER.finish(ENGINE, table).phase == "scoring"


def test_one_veteran_mostly_beats_three_beginners():
    wins = 0
    for number, seed in enumerate(quick.seeds(1, 20)):
        state, seat = quick.deal(ENGINE, seed), number % 4
        bots = [quick.VETERAN if each == seat else quick.BEGINNER for each in range(4)]
        list(quick.moments(ENGINE, state, bots))
        wins += win_shares(ENGINE.scores(state))[seat]
    assert wins > 12


def test_more_games_begin_with_the_same_ones_and_another_seed_shares_none():
    assert quick.seeds(1, 50)[:20] == quick.seeds(1, 20)
    assert not set(quick.seeds(1, 50)) & set(quick.seeds(2, 50))


def test_a_lab_s_own_steps_take_notes_and_leave_the_rules_as_they_were():
    rounds = []

    def note_the_round(state, step):
        rounds.append(state.round)
        ENGINE.automatic["next-round"](state, step)

    watched = quick.deal(ENGINE, 2)
    plain = quick.BEGINNER.finish(ENGINE, table := watched.copy())
    quick.play_out(ENGINE, watched, [quick.BEGINNER] * 4, {"next-round": note_the_round})
    assert watched == plain == quick.BEGINNER.finish(ENGINE, table)
    assert rounds == [*range(1, 10)]


def test_a_game_with_events_leaves_no_log_on_its_table():
    table = quick.deal(ENGINE, 2)
    assert quick.play_out_with_events(ENGINE, table, quick.BEGINNER)[-1].rule == "MC-9.8"
    assert table.log is None
