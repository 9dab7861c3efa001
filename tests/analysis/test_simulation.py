"""What a simulation's rows say, and what it refuses."""

import random
from functools import partial

import numpy as np
import pytest

import mcnb
from tests.games.tables import ODD_RULES, complaint, play_until, player, random_steps, table

SHORT = {"closed_discs": [1, 2]}


def simulate(bots=("standard", "random"), game="million-club", **keys):
    return mcnb.simulate(game, bots, **{"games": 4, "seed": 1, "rules": SHORT, "jobs": 1} | keys)


def first(view):
    return view.options[0]


def idle(view):
    return "place exchange factories"


def played_by_first(seed):
    """The game, and its prices at the start and after each round."""
    game, prices = mcnb.new_game("million-club", 3, seed=seed, rules=SHORT), {}
    while game.decision:
        game.play(first(game.view()))
    for row in mcnb.price_history(game):
        prices[row["round"]] = row
    return game, prices


def test_a_players_row_is_the_score_of_the_game_with_that_seed():
    results = simulate([first] * 3)
    assert len(results) == 4 * 3
    for row in results.to_dict("records"):
        game, _ = played_by_first(row["seed"])
        score, holdings = game.scores()[row["player"]], game.position()["players"][row["seat"] - 1]
        assert (row["points"], row["rank"], row["cash"]) == (score.total, score.rank, holdings["cash"])
        assert {part: row[part] for part in score.parts} == score.parts
        assert (
            row["factories_value"] + row["raw_materials_value"] + row["transport_value"] == row["industries"]
        )


def test_prices_are_those_at_the_start_and_at_each_rounds_end():
    prices = simulate([first] * 3, table="prices", games=2)
    assert prices["round"].tolist() == [0, 1, 2] * 2
    for row in prices.to_dict("records"):
        expected = played_by_first(row.pop("seed"))[1][row["round"]]
        assert row == {key: expected[key] for key in row if key != "game"} | {"game": row["game"]}


def test_events_are_the_games_own_in_the_language_asked_for():
    events = simulate([first] * 3, table="events", games=1, lang="de")
    game, _ = played_by_first(1)
    assert events.text.tolist() == [event.text("de") for event in game.events]
    assert events.rule.tolist() == [event.rule for event in game.events]
    assert events.bot.notna().tolist() == [event.player is not None for event in game.events]


@pytest.mark.parametrize("seats", [2, 3, 4, 5, 6])
def test_each_bot_sits_in_each_seat_equally_often(seats):
    results = simulate([first, *["random"] * (seats - 1)], games=seats, rules={"closed_discs": [1]})
    assert sorted(results[results.bot == "first"].seat) == list(range(1, seats + 1))


def test_without_rotation_the_bots_sit_as_listed():
    assert simulate(rotate=False).bot.tolist() == ["standard", "random"] * 4


def test_a_rows_seed_plays_that_game_again():
    results = simulate(["standard", "random", first]).drop(columns="game")
    third = results.iloc[6:9].reset_index(drop=True)
    again = simulate(["standard", "random", first], games=1, seed=third.seed[0])
    assert again.drop(columns="game").equals(third)


def test_neighbouring_seeds_share_no_game_and_the_largest_seed_works():
    seeds = [set(simulate(seed=seed).seed) for seed in (1, 2, 2**63 - 1, None, None)]
    assert len(set.union(*seeds)) == 5 * 4


def test_those_who_share_first_place_share_one_win():
    level = table(player(), player(), player(cash=0), round=9, rules={"privileges": False})
    results = simulate([idle] * 3, level, rules={}, games=1)
    assert results.win.tolist() == [0.5, 0.5, 0]


def test_bots_are_named_after_their_functions_or_by_a_dict():
    bots = [first, first, lambda view: view.options[0], lambda view: view.options[-1], partial(first)]
    assert simulate(bots, games=1, rotate=False).bot.tolist() == [
        "first",
        "first",
        "lambda",
        "lambda 2",
        "first 2",
    ]
    assert set(simulate({"Ann": first, "Ben": "standard"}).bot) == {"Ann", "Ben"}


def test_a_built_in_bot_takes_its_seed_from_the_game():
    assert simulate([mcnb.bot("random"), mcnb.bot("random")]).equals(simulate(["random", "random"]))


@pytest.mark.parametrize("choose", [random.choice, lambda options: np.random.choice(options)])
def test_a_function_that_draws_lots_is_repeatable_and_leaves_the_generators_alone(choose):
    def lucky(view):
        return choose(view.options)

    once = simulate([lucky, lucky])
    expected = random.Random(5).random(), np.random.RandomState(5).rand()
    random.seed(5), np.random.seed(5)
    assert simulate([lucky, lucky]).equals(once)
    assert (random.random(), np.random.rand()) == expected


def test_a_sweep_plays_the_same_deals_under_each_value():
    swept = simulate(sweep={"Start cash": np.array([0, 20]), "takeovers": [True, False]}, games=2)
    assert swept.game.nunique() == 8
    for (cash, takeovers), rows in swept.groupby(["start_cash", "takeovers"]):
        alone = simulate(rules=SHORT | {"start_cash": cash, "takeovers": takeovers}, games=2).drop(
            columns="game"
        )
        assert rows[alone.columns].reset_index(drop=True).equals(alone)


def test_playing_on_keeps_the_position_and_shuffles_what_is_to_come():
    game = table(player("factories:4 factories:4"), player("transport:1", name="Ben"), round=7)
    before = game.as_save()
    prices = simulate(["standard"] * 2, game, rules={}, table="prices", games=6)
    assert prices["round"].tolist() == [6, 7, 8, 9] * 6
    assert set(prices[prices["round"] == 6].factories) == {8}
    assert len(prices[prices["round"] == 9].drop_duplicates(["factories", "transport"])) > 1
    assert game.as_save() == before


def test_bots_that_play_on_remember_what_their_seat_has_seen():
    game = play_until(mcnb.new_game("million-club", 2, seed=1), lambda game: game.state.round == 9)
    views = []
    simulate([lambda view: views.append(view) or first(view)] * 2, game, rules={}, games=1)
    assert list(map(str, views[0].events)) == list(map(str, game.view().events))


def test_from_a_view_the_unseen_cards_are_dealt_afresh_for_each_game():
    views = [table(player("", "asia"), player("", secret), round=9).view() for secret in ("asia", "india")]
    one, other = (simulate([idle] * 2, view, rules={}, games=20) for view in views)
    assert one.equals(other)
    assert set(one[one.seat == 1].dominance) == {0, 1}  # the rival has Asia too, or not


@pytest.mark.parametrize("rules", ODD_RULES)
def test_any_decision_plays_on_under_other_rules(rules):
    changes = {
        key: value for key, value in rules.items() if key not in ("roles", "start_cash", "closed_discs")
    }
    game = mcnb.new_game("million-club", 3, seed=2, rules={"closed_discs": [5, 3], "roles": True})
    for step, _ in enumerate(random_steps(game)):
        results = simulate(["random"] * 3, game.view() if step % 2 else game, rules=changes, games=1)
        assert results.win.sum() == pytest.approx(1)


def test_an_interrupt_keeps_the_finished_games(capsys):
    games = []

    def impatient(view):
        games.extend([view] * (len(view.events) < 5))
        if len(games) == 4:
            raise KeyboardInterrupt
        return first(view)

    kept = simulate({"a": impatient, "b": first}, games=50)
    assert kept.equals(simulate({"a": first, "b": first}, games=3))
    assert capsys.readouterr().err.startswith("Stopped after 3 of 50 games; their results are kept.\n")


def late_crash(view):
    return view.options[1 // (2 - view.position()["round"])]


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        (
            late_crash,
            f"by zero (line {late_crash.__code__.co_firstlineno + 1}, in late_crash)",
        ),
        (lambda view: "place lobby factories", 'It played "place lobby factories"'),
        (lambda view: None, "It returned None, not a move"),
        (lambda view: exit(), "SystemExit"),
    ],
)
def test_a_failing_bot_is_named_with_its_seed_and_position(bot, cause):
    with pytest.raises(mcnb.Error) as caught:
        simulate({"mine": bot, "theirs": "standard"}, seed=7)
    game, message = caught.value.game, str(caught.value)
    assert (
        f'"mine" failed as Blue in the game with seed 7, in round {game.position()["round"]} at move'
        in message
    )
    assert cause in message
    assert (game.seed, game.decision.player) == (7, "Blue")
    assert "als Blau" in caught.value.text("de")


OVER = table(player(), player(), finished=True)
LATE = table(player(), player(), round=8)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"game": "milion-club"}, 'Did you mean "million-club"?'),
        ({"bots": "standard"}, 'bots: "standard" is not a list'),
        ({"bots": ["standard"]}, "bots: Million Club is for 2 to 6 players, not 1"),
        ({"bots": ["standart", "random"]}, 'Did you mean "standard"?'),
        ({"games": 0}, 'games: "0" is not a whole number'),
        ({"seed": "x"}, "seed: "),
        ({"jobs": 0}, "jobs: "),
        ({"executor": 4}, "client.get_executor()"),
        ({"table": "price"}, 'Did you mean "prices"?'),
        ({"lang": "fr"}, "no language"),
        ({"rules": {"rackett": 1}}, 'Did you mean "racket"?'),
        ({"sweep": {"racket": 3}}, "needs a list of values"),
        ({"sweep": {"racket": [1, -1]}}, 'racket: "-1" is not a whole number'),
        ({"sweep": {"closed_discs": [[1]]}}, "also among the fixed rules"),
        ({"game": OVER}, "The game is over"),
        ({"game": LATE, "bots": ["random"] * 3}, "needs 2 bots, not 3"),
        ({"game": LATE}, "closed_discs: The game would end after round"),
        ({"game": LATE, "rules": {"start_cash": 9}}, "acts only at the set-up"),
    ],
)
def test_a_mistake_is_named(keys, message):
    assert message in complaint(simulate, **keys)
