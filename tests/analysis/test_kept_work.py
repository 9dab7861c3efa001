"""Work that a search keeps gives what working it out again would give."""

import gc
import random
from dataclasses import replace
from itertools import product

import pytest

import mcnb
from mcnb.analysis import planning, quick
from mcnb.analysis.playout_policy import PlayoutPolicy, noise
from mcnb.analysis.playouts import playout_runner
from mcnb.analysis.search import Search
from mcnb.core.frozen import Lookup
from mcnb.games.million_club.bots import standard
from mcnb.games.million_club.bots.rater import Rater
from mcnb.games.million_club.engine.components import Industry
from mcnb.games.million_club.engine.moves import Boost
from mcnb.games.million_club.engine.state import Pawn, Step
from mcnb.games.million_club.labs.prepared import first_table, payout_events
from mcnb.teach import events_of
from tools.training.playout_policy import move_features


def test_a_table_that_was_met_before_is_liked_as_its_features_say():
    for seed in range(4):
        game = mcnb.new_game("million-club", 3, seed=seed, rules={"reverse_cycle": bool(seed % 2)})
        policy, choose = playout_runner(game.tree.engine).policy, random.Random(seed).choice
        while game.decision:
            options = tuple(game.node.options.values())
            by_option = move_features(policy.search_model, game.state, options)
            expected = pytest.approx(
                [sum(policy.weights[each] for each in features) for features in by_option]
            )
            assert (
                [*policy.likings(game.state, options)] == [*policy.likings(game.state, options)] == expected
            )
            game.play(choose(game.decision.options))


def test_options_whose_weights_add_up_alike_are_tied_and_the_first_is_chosen():
    assert 0.1 + 0.2 > 0.3  # as floats
    engine = mcnb.new_game("million-club").tree.engine
    weights = {("boost", 1): 0.3, ("boost", 2): 0.1, ("boost-pays", 1): 0.2}
    table, policy = quick.deal(engine, 1), PlayoutPolicy(engine.search_model, weights)
    table.pawns["exchange"] = (Pawn(0, "factories"),)
    table.schedule(Step("capital-increase", 0))
    options = [Boost(Industry("transport", 1)), Boost(Industry("factories", 2))]
    one, other = policy.likings(table, options)
    assert one == other == pytest.approx(0.3)
    assert [policy.choose(table, each) for each in (options, options[::-1])] == options


def test_some_places_in_any_order_are_liked_as_they_are_among_all():
    engine, lots = mcnb.new_game("million-club").tree.engine, random.Random(1)
    policy, kinds = playout_runner(engine).policy.for_whole_games, set()
    for state, options, _ in quick.VETERAN.moments(engine, quick.deal(engine, 2)):
        liking = dict(zip(options, policy.likings(state, options), strict=True))
        some = lots.sample(options, lots.randint(1, len(options)))
        assert policy.likings(state, some) == [liking[move] for move in some]
        kinds.add(state.agenda[-1].kind)
    assert {"place", "lobbyist", "takeover"} <= kinds


def test_a_table_that_fills_itself_stays_small():
    squares = Lookup(lambda number: number**2)
    assert [squares[number] for number in range(10_000)] == [number**2 for number in range(10_000)]
    assert len(squares) <= 4096


def test_a_deal_goes_without_noise_only_where_noise_would_change_nothing():
    game, quiet = mcnb.new_game("million-club", 3, seed=1, rules={"roles": True, "closed_discs": [5, 2]}), 0
    while game.decision:
        search = Search(game.view(), 1)
        deal, line = search.deal(1), search.lines[0]
        assert search.play_out(deal, line) == search.play_out(deal._replace(noise=noise("1/1")), line)
        quiet += not deal.noise
        game.play(game.decision.options[0])
    assert quiet


@pytest.mark.parametrize("players", [2, 5])
def test_the_evaluator_judges_a_table_among_many_as_it_does_alone(players):
    engine = mcnb.new_game("million-club").tree.engine
    evaluator, tables = playout_runner(engine).evaluator, [quick.deal(engine, n, players) for n in range(71)]
    together = evaluator(tables)
    for number in (0, 9, 63, 64, 70):
        wins, points = evaluator([tables[number]])
        assert (*together.wins[number], *together.points[number]) == pytest.approx((*wins[0], *points[0]))


@pytest.mark.parametrize("kind", ["place", "lobbyist"])
def test_a_table_that_differs_in_one_thing_is_not_taken_for_the_last(kind):
    engine = mcnb.new_game("million-club").tree.engine
    policy, moments = playout_runner(engine).policy, quick.VETERAN.moments(engine, quick.deal(engine, 1))
    table, options, _ = next(
        each
        for each in moments
        if each.state.agenda[-1].kind == kind
        and {"colonies", "industries"} <= {getattr(move, "disc", None) for move in each.options}
    )
    seat = table.agenda[-1].seat
    table.cash[seat] = 9
    richer, larger, wider, later, dearer = changed = [table.copy() for _ in range(5)]
    richer.cash[seat] += 9
    larger.add_industry(seat, Industry("transport", 3))
    wider.add_colony(seat, "oceania")
    later.round = 8
    dearer.rules = replace(table.rules, industry_cost=30)
    for other in changed:
        before = policy.likings(table, options)
        fresh = engine.search_model.habits(policy.weights)[kind](other, options)
        assert policy.likings(other, options) == fresh != before


def test_the_labs_miss_no_payout_and_no_forgiven_debt():
    engine, rules = mcnb.new_game("million-club").tree.engine, set()
    careless = quick.QuickBot("careless", lambda engine, state, options: options[len(options) // 2])
    for bot, seed in product((quick.BEGINNER, careless), range(4)):
        everything = events_of(bot, engine, quick.deal(engine, seed))
        expected = [event for event in everything if event.rule in ("MC-7.2", "MC-7.3")]
        assert payout_events(bot, seed) == expected
        rules |= {(event.rule, event.round == 9) for event in expected}
    assert {("MC-7.2", True), ("MC-7.3", False)} <= rules


def test_a_lab_s_game_ends_as_one_that_stops_by_at_each_move():
    engine, bots = mcnb.new_game("million-club").tree.engine, [quick.VETERAN, *[quick.BEGINNER] * 2]
    end, watched = first_table(5, 3).copy(), quick.deal(engine, 5, 3)
    quick.play_out(engine, end, bots)
    assert first_table(5, 3).cash == watched.cash and not any(first_table(5, 3).pawns.values())
    list(quick.moments(engine, watched, bots))
    assert replace(end, chance=watched.chance) == watched


def test_a_plan_is_kept_only_if_whole_playouts_bear_it_out():
    game = mcnb.new_game("million-club", 2, seed=1, rules={"closed_discs": [3]})
    search, changed = Search(game.view(), 1), 0
    runner, deals = search.playout_runner, [search.deal(number) for number in range(search.planning_deals)]
    for line in search.lines[:4]:
        planner = planning.Planner(runner, deals, line.move)
        list(planner.steps())
        before, after = (
            sum(
                each.merit
                for each in runner.outcomes([runner.play_out(d, line.move, plan) for d in deals], search.seat)
            )
            for plan in ({}, planner.plan)
        )
        assert after > before if planner.plan else after == before
        changed += bool(planner.plan)
    assert changed


@pytest.mark.parametrize(
    ("title", "every"), [("million-club", 11), ("heart-of-africa", 9), ("imperial-2030", 90)]
)
def test_a_playout_that_takes_over_earlier_work_ends_as_one_that_makes_each_move(title, every):
    rules = {"reverse_cycle": True} if title == "million-club" else {"round_limit": 8}
    game, bot = mcnb.new_game(title, 3, seed=2, rules=rules), mcnb.bot("standard", seed=1)
    while game.decision:
        if game.current % every == 0:
            search = Search(game.view(), 1)
            for deal, line in product(map(search.deal, range(4)), search.lines[:3]):
                play_out = search.playout_runner.play_out
                assert search.play_out(deal, line) == (end := play_out(deal, line.move, {}, record=[]))
                if title == "million-club":  # with a plan, it stops at each of its own decisions
                    assert play_out(deal, line.move, {("no", "such decision", 0): None}) == end
        game.play(bot(game.view()))


def test_the_garbage_collector_is_left_as_it_was_even_by_a_bot_that_fails():
    before = gc.get_threshold()
    with pytest.raises(mcnb.Error):
        mcnb.simulate("million-club", [lambda view: 1 / 0, "random"], games=1, seed=1, jobs=1)
    assert gc.get_threshold() == before


def test_standard_does_without_its_memory_only_where_that_changes_nothing():
    remembered = set()
    for seed in range(4):
        game = mcnb.new_game("million-club", 3, seed=seed)
        while game.decision:
            view = game.view()
            liked = list(standard.best_moves(view))
            assert liked == standard.best(view.options, Rater(view.state).ratings(view.moves.values()))
            if view.state.colonies != view.in_sight().colonies:
                remembered.add(view.decision.kind)
            game.play(liked[0])
    assert {"place", "rotation", "intrigue", "industries"} <= remembered
