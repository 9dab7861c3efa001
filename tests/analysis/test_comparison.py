"""One position under two sets of house rules: the pairs, and the verdict that is made from them."""

import random

import pytest

import mcnb
from mcnb.analysis.comparison import Comparison, Pair, Pairing
from mcnb.analysis.findings import Figure, Finding, conclusions, difference
from mcnb.core.registry import ENGINES
from mcnb.core.text import joined
from tests.games.tables import complaint, place, player, table

IDLE = "exchange factories"


def compare(game, first, second, **keys):
    options = {"games": 8, "expert_games": 8, "playouts": 4, "seed": 1, "jobs": 1}
    return mcnb.compare_rules(game, first, second, **options | keys)


def rich_and_poor(**first):
    """Only Blue's last rotation is left. Yellow has 60 M; Blue has no cash, but 33 points."""
    poor = player("factories:2 raw-materials:2 transport:2 " * 3, cash=0)
    return place(table(player("", cash=60, **first), poor, round=9), IDLE, IDLE, IDLE, IDLE)


def test_a_change_that_decides_the_game_holds_for_both():
    comparison = compare(rich_and_poor(), {}, {"cash_per_point": 1})
    rows = comparison.table.set_index(["measure", "of", "bot"])
    for bot in ("standard", "expert"):
        assert rows.loc["points", "Yellow", bot][["first", "second", "change"]].tolist() == [15, 60, 45]
        assert rows.loc["win", "Blue", bot][["pairs", "first", "second", "verdict"]].tolist() == [
            8,
            1,
            0,
            "both",
        ]
    assert str(comparison.verdict).startswith(
        "For both standard and expert play: Yellow wins more often, Blue"
    )
    assert "Gelb gewinnt öfter" in comparison.verdict.text("de")


def test_a_rule_that_cannot_matter_any_more_changes_no_pair():
    comparison = compare(rich_and_poor(), {"racket": 0}, {"racket": 9})
    assert not comparison.table.change.any()
    assert "made no difference: in all 16 pairs" in str(comparison.verdict)


def test_the_pairs_are_the_games_of_a_sweep():
    game = table(player("factories:2"), player("transport:1"), round=9)
    rows = compare(game, {}, {"colony_cost": 9}, expert_games=1).table
    swept = mcnb.simulate(game, ["standard"] * 2, games=8, seed=1, sweep={"colony_cost": [2, 9]}, jobs=1)
    own = rows[(rows.measure == "points") & (rows.bot == "standard")]
    means = swept.groupby(["seat", "colony_cost"]).points.mean().unstack()
    assert own[["first", "second"]].values.tolist() == means.values.tolist()


def test_there_is_a_result_at_every_step_and_stopping_keeps_it():
    plan = Pairing.read(rich_and_poor(), {}, {"cash_per_point": 1}, 20, 2, 4, seed=1)
    comparison, shares = Comparison(plan, jobs=1), []
    assert comparison.table.empty and "at least 8 pairs" in str(comparison.verdict)
    for _ in range(12):
        comparison.step()
        shares.append(comparison.progress)
    comparison.stop()
    assert shares == sorted(set(shares)) and shares[-1] < 1 and comparison.is_done
    assert comparison.table.groupby("bot").pairs.max().to_dict() == {"expert": 1, "standard": 11}
    assert "expert games are too few" in str(comparison.verdict)

    resumed, whole = Comparison(plan, known=comparison.results, jobs=1), Comparison(plan, jobs=1)
    resumed.run(), whole.run()
    assert resumed.table.equals(whole.table)


def test_it_draws_itself_with_names_as_text_and_says_how_hard_the_expert_thought():
    html = compare(rich_and_poor(name="<i>Ann"), {}, {"cash_per_point": 1})._repr_html_()
    assert "&lt;i&gt;Ann wins more often" in html and "<i>Ann" not in html
    assert "Millions for a point: 4 → 1" in html and "4 playouts a move instead of" in html


def undecided(standard, expert, rules):
    """Each player wins every other pair under the second rules only, with 2 points more."""
    plan = Pairing.read(rich_and_poor(), {}, rules, 20, 20, 4, seed=1)
    games = (1, 0, 12, 10, 1, 1, 1), (0, 1, 10, 12, 1, 1, 1)
    counts = {"standard": standard, "expert": expert}
    known = {Pair(bot, i): [games[i % 2], games[1 - i % 2]] for bot in counts for i in range(counts[bot])}
    return Comparison(plan, known=known, jobs=1)


@pytest.mark.parametrize(
    ("expert", "words"),
    [(0, "expert bot has not finished a pair"), (2, "only 2 of the 8 pairs"), (8, "With expert play no")],
)
def test_without_a_finding_it_says_what_is_still_possible_and_who_has_too_few_pairs(expert, words):
    first, second = map(str, undecided(20, expert, {"racket": 0}).conclusions)
    # Student's 2.093 for 19 degrees of freedom, over the root of 19, is 0.48.
    assert "With standard play no" in first and "48 percentage points, and a score by up to 1.0" in first
    assert words in second


def test_it_warns_of_rules_that_the_expert_was_not_fitted_on():
    comparison = undecided(8, 8, {"cash_per_point": 1})
    assert "not fitted on these house rules: cash_per_point" in str(comparison.verdict)
    assert "house rules: “Millions for a point”" in comparison._repr_html_()
    assert undecided(8, 8, {"reverse_cycle": True}).caution is None


def finding(standard, expert):
    changes = {"standard": standard, "expert": expert}
    differences = {bot: difference([0] * len(each), each) for bot, each in changes.items() if each}
    return Finding(Figure("points", "Ann", joined("", "Ann")), differences)


def around(centre, spread=1, pairs=20):
    return [centre - spread, centre + spread] * (pairs // 2)


@pytest.mark.parametrize(
    ("standard", "expert", "verdict", "words"),
    [
        (around(3), around(1), "both", "For both standard and expert play: Ann scores more."),
        (
            around(-3),
            around(5),
            "opposite",
            "standard play: Ann scores less. With expert play it is the other",
        ),
        (
            around(3),
            around(0),
            "one",
            "standard play: Ann scores more. With expert play that effect is smaller",
        ),
        (around(0), around(-3), "one", "With expert play: Ann scores less. With standard play that"),
        (around(3), around(0, spread=20), "open", "expert games are too few"),
        (around(3), around(3, pairs=6), "open", "expert games are too few"),
        (around(3), [], "open", "expert games are too few"),
        (around(0.6), around(0), "weak", None),
        (around(0.3), around(0.3), "none", None),
        (around(9, pairs=6), around(9, pairs=6), "none", None),
    ],
)
def test_the_verdict_follows_from_the_two_intervals(standard, expert, verdict, words):
    found = finding(standard, expert)
    sentences = conclusions([found], ["standard", "expert"], ENGINES["million-club"])
    assert found.verdict == verdict
    assert [words in str(each) for each in sentences] == ([True] if words else [])


def test_a_few_pairs_without_a_change_do_not_prove_that_there_is_none():
    assert difference([0] * 8, [0] * 8).change.high > 0.3


def test_chance_alone_seldom_gets_a_sentence_among_eleven_figures():
    lots = random.Random(1)

    def noise(pairs):
        return [lots.gauss(0, 5) for _ in range(pairs)]

    runs = [[finding(noise(60), noise(24)) for _ in range(11)] for _ in range(100)]
    assert sum(bool(conclusions(run, ["standard", "expert"], ENGINES["million-club"])) for run in runs) <= 15


@pytest.mark.parametrize(
    ("game", "second", "keys", "message"),
    [
        ("million-club", {"racket": 0}, {}, "needs a game or a view"),
        (None, {"racket": 3}, {}, "are the same"),
        (None, {"rakket": 0}, {}, 'Did you mean "racket"?'),
        (None, {"roles": True}, {}, "acts only at the set-up"),
        (None, {"racket": 0}, {"expert_games": 0}, "expert_games: "),
        (None, {"racket": 0}, {"playouts": 0}, "playouts: "),
    ],
)
def test_a_mistake_is_named(game, second, keys, message):
    assert message in complaint(compare, game or rich_and_poor(), {}, second, **keys)
