"""Advice, `expert` and reviews in Imperial 2030 and Heart of Africa."""

from random import Random

import pytest

import mcnb
from mcnb.analysis import quick
from mcnb.analysis.advisor import Advisor
from mcnb.analysis.lines import compare
from mcnb.analysis.playouts import playout_runner
from mcnb.core.registry import ENGINES
from tests.analysis.long_games import each_game, each_race, other_box, palaver, race_to_bid, race_to_tax
from tests.games.heart_of_africa import tables as africa
from tests.games.imperial import tables as imperial
from tests.games.tables import play


def advice_on(game, playouts=1):
    return mcnb.advise(game.view(), playouts=playouts, seed=1)


def played_out(game):
    bot = mcnb.bot("standard", seed=1)
    while game.decision:
        game.play(bot(game.view()))
    return game


@each_race
def test_a_sure_win_and_a_sure_loss_show_as_such(race, winning, losing):
    advice = advice_on(race())
    assert advice[winning].win == 1 and advice[winning].is_best
    assert advice[losing[0]].win == 0 and not advice[losing[0]].is_best


@each_race
def test_the_expert_takes_the_win(race, winning, losing):
    game = race()
    game.play(mcnb.bot("expert", seed=1)(game.view()))
    mover = race().decision.player
    assert played_out(game).scores()[mover].rank == 1


@each_race
def test_a_review_finds_the_win_that_was_thrown_away(race, winning, losing):
    mover = race().decision.player
    review = mcnb.review(played_out(play(race(), *losing)), mover)
    (mistake,) = review.mistakes
    assert (mistake.played.move, mistake.played.loss.value) == (losing[0], 1)
    assert mistake.accepts(winning) and not mistake.accepts(losing[0])
    assert review.chances.query("player == @mover").win.iloc[-1] == 0


@each_race
def test_two_lines_part_at_the_race_and_are_compared_at_their_ends(race, winning, losing):
    game = race()
    fork, seat = game.current, game.seat_to_move
    won = played_out(play(game, winning)).current
    game.go_to(fork)
    comparison = compare(game.tree, won, played_out(play(game, *losing)).current)
    assert comparison.fork.node == fork
    assert [game.tree.engine.scores(end.state)[seat].rank for end in comparison.finishes] == [1, 2]


def test_a_review_names_one_slip_of_a_turn_and_not_each_step_of_it():
    """Ada buys action points to walk to and fro."""
    game = africa.adas_turn(africa.player("cape 2"), africa.player("lower-nile 2"), round=3)
    play(game, *["move cape to kalahari", "move kalahari to cape"] * 3)
    moves = [each.played.move for each in mcnb.review(game, "Ada").mistakes]
    assert len([move for move in moves if move.startswith("move")]) == 1


def test_a_game_without_chance_has_no_luck_and_one_with_stones_has():
    assert mcnb.review(play(race_to_tax(), "rondel taxation"), "Ann").luck.empty
    ada, ben = africa.player("lake-chad 2"), africa.player("cape")

    def luck(*stones):
        game = africa.adas_palavers(ada, ben, neutrals="lake-chad 2", stones=stones, rules={"round_limit": 1})
        return mcnb.review(played_out(game), "Ada").luck_of(0).points.value

    assert luck((0, 0)) > 0 > luck((2, 0))  # the neutrals leave for nothing, or want both her traders


def test_the_why_of_imperial_speaks_of_bonds_and_of_the_nation():
    """At 25 power Russia's factor is 5, and China's stays 4."""
    assert "Russian bonds +4.0" in str(advice_on(race_to_tax())["rondel taxation"].why)
    game = play(imperial.table(russia={"treasury": 5}, rules={"round_limit": 1}), "rondel factory")
    why = advice_on(game)["pass"].why
    assert "Treasury of Russia +5.0 M" in str(why) and "Tax revenue of Russia −2.0 M" in str(why)
    assert "Staatskasse für Russland +5,0 Millionen" in why.text("de")


def test_the_why_of_heart_of_africa_speaks_of_the_auction():
    """A bid of 8 takes 2 of Ada's points, which lift Ben to 42."""
    advice = advice_on(race_to_bid())
    why = str(advice["bid 8"].why_beside(advice["bid 4"]))
    assert "Auctions −2.0" in why and "Ben +2.0" in why


def test_a_rivals_secret_stake_and_bonus_marker_change_nothing():
    games = [
        palaver(0, bonuses=["gold"], retreat=True),
        palaver(9, bonuses=["gold"]),
        palaver(4, bonuses=["ivory"]),
    ]
    assert len({game.state.palaver.stakes[0] for game in games}) == 3
    expert = mcnb.bot("expert", seed=1)
    answers = [
        (advice_on(game).rows(), expert(game.view()), str(expert.explain(game.view()))) for game in games
    ]
    assert answers[0] == answers[1] == answers[2]


def test_the_order_of_the_stack_and_the_bag_changes_nothing():
    players = africa.player("lake-chad 2", influence=2), africa.player("cape 2", influence=2)
    games = [africa.table(*players, neutrals="lake-chad", queue=["1, 2"], seed=seed) for seed in (1, 2)]
    for game in games:
        game.state.queue = games[0].state.queue
    assert advice_on(games[0]).rows() == advice_on(games[1]).rows()


def test_in_a_playout_each_seat_goes_by_what_it_sees():
    engine, kinds = ENGINES[africa.GAME], set()
    for seed in range(4):
        for state, options, _ in quick.VETERAN.moments(engine, quick.deal(engine, seed)):
            seen = engine.mask(state, state.agenda[-1].seat)
            assert engine.search_model.ratings(seen, options) == engine.search_model.ratings(state, options)
            kinds.add(state.agenda[-1].kind)
    assert {"bid", "stake-influence", "stake-retreat", "stone", "bonus"} <= kinds


@pytest.mark.parametrize(("name", "rules"), [(imperial.GAME, {"draft": True}), (africa.GAME, {})])
def test_every_kind_of_decision_that_comes_up_gets_advice_in_both_languages(name, rules):
    game, bot, random = mcnb.new_game(name, 3, seed=1, rules=rules), mcnb.bot("standard", seed=1), Random(1)
    kinds = set()
    while game.decision:
        view = game.view()
        if view.decision.kind not in kinds:
            kinds.add(view.decision.kind)
            advice = Advisor(view, 1, seed=1).advice
            assert {row["move"] for row in advice.rows("de")} == set(view.options)
            assert advice.assumes.text("de") != str(advice.assumes) and advice.caution is None
            later = advice.moves[-1].continuation()
            assert later.decision is None or later.state.round > view.state.round
        game.play(random.choice(view.options) if random.random() < 0.1 else bot(view))
    assert len(kinds) >= 10


def test_the_expert_leaves_a_small_decision_to_standard_and_searches_a_large_one():
    expert, standard = mcnb.bot("expert", seed=1, playouts=100), mcnb.bot("standard", seed=1)
    game = imperial.table(russia={"armies": ["moscow"], "rondel": "production-1"})
    assert "playouts" in str(expert.explain(game.view()))
    view = play(game, "rondel maneuver-1").view()
    assert (expert(view), str(expert.explain(view))) == (standard(view), str(standard.explain(view)))


@pytest.mark.parametrize(
    ("name", "rules", "named"),
    [
        (imperial.GAME, {"round_limit": 8, "power_to_end": 15, "extra_cash": 5}, None),
        (imperial.GAME, {"factory_cost": 9, "round_limit": 8}, "factory_cost"),
        (imperial.GAME, {"extra_cash": 50}, "extra_cash"),
        (africa.GAME, {"target_score": 60, "fixed_layout": True}, None),
        (africa.GAME, {"target_score": 100}, "target_score"),
        (africa.GAME, {"components": other_box(target_score=50)}, "components"),
    ],
)
def test_the_advisor_says_what_its_weights_were_not_fitted_on(name, rules, named):
    caution = Advisor(mcnb.new_game(name, 2, seed=1, rules=rules).view(), 1, seed=1).advice.caution
    assert (caution and caution.values["rules"]) == (named and [named])


@each_game
def test_the_evaluator_prefers_the_seat_that_has_more(name):
    if name == imperial.GAME:
        poor = imperial.player("china 9, india 2", 2)
        game = imperial.table(poor, imperial.player("russia 12, usa 12, brazil 12", 20), round=8)
    else:
        game = africa.table(africa.player("cape", points=5), africa.player("heart 3, lake-chad 2", points=30))
    wins, points = playout_runner(ENGINES[name]).evaluator([game.state])
    assert wins[0][1] > 0.8 and points[0][1] > max(points[0][0], game.scores()["Ben"].total)


def test_the_luck_of_a_position_is_that_of_the_markers_that_really_came():
    game = mcnb.load(
        {
            "game": "heart-of-africa",
            "seed": 5,
            "players": [{"points": 5, "influence": 9, "bonuses": ["?"]}] * 3,
        }
    )
    engine = game.tree.engine
    assert engine.has_guesses(game.state)
    for seed in range(5):
        real = engine.search_model.with_draws_of(game.open_view().imagined_state(seed), game.state)
        assert real.stack == game.state.stack
