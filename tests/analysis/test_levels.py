"""The bots `level-1` to `level-8`. tools/benchmarks/levels.py measures their strength."""

import subprocess
import sys
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

import pytest

import mcnb
from mcnb.analysis.levels import NAMES, rating_of
from mcnb.core.levels import quick_levels
from mcnb.core.registry import ENGINES
from mcnb.core.text import LANGUAGES
from mcnb.games.heart_of_africa.engine import moves as africa
from mcnb.games.imperial.engine import moves as imperial
from mcnb.games.imperial.engine.components import INTEREST
from mcnb.games.imperial.engine.rules import rondel
from mcnb.homework.tasks import bots_of
from tests.games.tables import player, table
from tests.ui.desk import Desk
from tools.benchmarks import levels as benchmark

SHORT = {
    "million-club": {"closed_discs": [1, 1], "roles": True},
    "imperial-2030": {"round_limit": 2, "draft": True},
    "heart-of-africa": {"round_limit": 4},
}
each_game = pytest.mark.parametrize("title", SHORT)


@cache
def decisions(title, name):
    """The views of a whole game between four of that bot, each with its move and its reason."""
    game, bot, made = mcnb.new_game(title, 4, seed=3), mcnb.bot(name, seed=1), []
    while game.decision:
        view = game.view()
        move, reason = bot.choose(view)
        made.append((view, view.moves[move], reason))
        game.play(move)
    return made


def of_kind(kind, title, name):
    found = [(view, move) for view, move, _ in decisions(title, name) if view.decision.kind == kind]
    assert found
    return found


def reasons(title, name):
    return " ".join(str(reason) for _, _, reason in decisions(title, name))


@each_game
def test_each_quick_level_ends_a_game_and_gives_its_reasons_in_both_languages(title):
    for name in quick_levels(ENGINES[title]):
        for _, _, reason in decisions(title, name):
            english, german = (reason.text(lang) for lang in LANGUAGES)
            assert english != german and "whim" not in english


@each_game
def test_a_level_shares_its_rating_only_with_a_bot_that_makes_the_same_moves(title):
    views = [view for view, _, _ in decisions(title, "level-4")]
    for name, level in benchmark.SAME[title].items():
        for view in views[-2:] if name == "expert" else views[::3]:
            assert mcnb.bot(level, seed=5).choose(view) == mcnb.bot(name, seed=5).choose(view)
        assert rating_of(title, name) == rating_of(title, level)


@dataclass(frozen=True)
class NoPassing(mcnb.Rule):
    def allows(self, table, player, move):
        return move not in ("pass", "done") and not move.startswith("discard")


@each_game
@pytest.mark.parametrize("own", [{}, {"strict": NoPassing()}], ids=["house rules", "own rules"])
def test_the_levels_play_at_the_smallest_and_the_largest_table(title, own):
    most = len(ENGINES[title].seat_names)
    for names in (NAMES[:most], NAMES[-3:-1]):
        bots = [mcnb.bot(name, seed=1) for name in names]
        game = mcnb.new_game(title, len(bots), seed=1, rules=SHORT[title] | own)
        while game.decision:
            move, reason = bots[game.seat_to_move].choose(game.view())
            assert reason.text("de")
            game.play(move)


def test_a_level_that_forgets_a_privilege_neither_goes_for_it_nor_names_it():
    won = ("the Hostile Takeover,", "the Lobbyist,", "Machiavelli,", "the Acquisition,", "the Opportunity,")

    def sought(name):
        return [each for each in won if f"win {each}" in reasons("million-club", name)]

    assert sought("level-1") == [] and sought("level-2") == [*won[:1]] and sought("level-3") == [*won[:2]]


def test_a_level_that_forgets_the_final_scoring_likes_every_card_alike():
    def purchases(name, view):
        return {mcnb.bot(name, seed=seed)(view) for seed in range(20)}

    offers = [
        (view, {move for move in view.moves if move.startswith("buy")})
        for view, move in of_kind("industries", "million-club", "level-4")
    ]
    assert all(purchases("level-2", view) == cards for view, cards in offers if cards)
    assert any(purchases("level-3", view) < cards for view, cards in offers)


def test_level_5_places_its_first_pawn_as_standard_and_its_second_by_habit():
    for view, _ in of_kind("place", "million-club", "level-5"):
        is_first = not any(pawn.seat == view.seat for pawns in view.state.pawns.values() for pawn in pawns)
        model = mcnb.bot("standard" if is_first else "veteran", seed=1)
        assert mcnb.bot("level-5", seed=1).choose(view) == model.choose(view)


@pytest.mark.parametrize(("name", "reach"), [("level-1", 2), ("level-2", 2), ("level-3", 3)])
def test_imperials_low_levels_look_only_so_far_along_the_rondel(name, reach):
    turns = [each for each in of_kind("rondel", "imperial-2030", name) if each[0].round > 2]
    assert max(rondel.steps_to(view.state, view.state.nation, move.space) for view, move in turns) == reach


def test_imperials_low_levels_buy_the_bond_that_their_reason_names():
    for name, worth in (("level-1", lambda price: INTEREST[price] / price), ("level-2", INTEREST.get)):
        for view, move in of_kind("invest", "imperial-2030", name):
            offers = [worth(each.price) for each in view.moves.values() if isinstance(each, imperial.Buy)]
            assert worth(move.price) == max(offers) if offers else move == imperial.PASS


@pytest.mark.parametrize(("name", "parts"), [("level-1", 1), ("level-2", 2)])
def test_africas_low_levels_bid_a_part_of_their_influence(name, parts):
    for view, move in of_kind("bid", "heart-of-africa", name):
        bid = africa.Bid(view.state.influence[view.seat] // parts)
        assert move == (bid if bid in view.moves.values() else africa.PASS)


@pytest.mark.parametrize(("kind", "last"), [(africa.FaceNeutrals, 4), (africa.ScoreBonus, 3)])
def test_africas_levels_forget_the_neutrals_and_the_bonus_markers(kind, last):
    def makes(number):
        return any(type(move) is kind for _, move, _ in decisions("heart-of-africa", f"level-{number}"))

    assert not makes(last) and makes(last + 1)


def test_level_6_in_africa_looks_ahead_only_near_the_end():
    game, bot = (
        mcnb.new_game("heart-of-africa", 3, seed=1, rules={"round_limit": 4}),
        mcnb.bot("level-6", seed=1),
    )
    rounds = set()
    while game.decision:
        move, reason = bot.choose(view := game.view())
        if "most obvious moves" in str(reason):
            rounds.add(view.round)
        game.play(move)
    assert rounds == {4}


def test_looking_ahead_goes_in_short_steps_and_cant_see_a_rivals_cards():
    def view(colony):
        return table(player("factories:2", cash=9), player("transport:2", colonies=colony), round=5).view()

    bot = mcnb.bot("level-7", seed=1)
    assert len(list(bot.thinking(view("asia")))) == 8
    assert bot.choose(view("asia")) == bot.choose(view("africa"))


def test_the_levels_up_to_standard_need_no_numpy():
    code = f"""
import sys, mcnb
from mcnb.analysis.levels import rating_of
for title, rules in {SHORT}.items():
    game, bots = mcnb.new_game(title, 4, seed=1, rules=rules), [mcnb.bot(name) for name in {NAMES[:4]}]
    while game.decision:
        game.play(bots[game.seat_to_move].choose(game.view())[0])
    rating_of(title, "level-1")
sys.exit("numpy" in sys.modules)"""
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


@each_game
def test_every_level_is_rated_above_the_one_below(title):
    ratings = [rating_of(title, name) for name in ("random", *NAMES)]
    assert all(lower < upper for lower, upper in pairwise(ratings))
    assert rating_of(title, "beginner") and rating_of(title, "veteran") and rating_of(title, "mine") is None


@pytest.mark.parametrize("arguments", [("chess", "level-1"), ("million-club", ["level-1"])])
def test_a_rating_needs_a_game_and_a_name(arguments):
    with pytest.raises(mcnb.Error):
        rating_of(*arguments)


def test_homework_offers_the_levels_that_dont_search():
    offered = {title: [name for name in bots_of(ENGINES[title]) if name in NAMES] for title in SHORT}
    assert list(offered.values()) == [[*NAMES[:6]], [*NAMES[:5]], [*NAMES[:5]]]


def test_a_level_is_seated_from_its_own_group_and_keeps_its_seat_in_a_save(tmp_path):
    game = mcnb.new_game("million-club", 2, seed=1)
    desk = Desk(game, [None, "standard"], "de").act("dialog", "options")
    assert {"tag": "optgroup", "label": "Von leicht bis schwer"} in desk.page.elements
    desk.act("seats", **{"bot-0": "human", "bot-1": "level-3"})
    chosen = [each["value"] for each in desk.page.elements if "selected" in each]
    assert "level-3" in chosen and "Bot: Stufe 3" in desk.page.texts
    game.save(tmp_path / "game.json")
    assert mcnb.load(tmp_path / "game.json").bots == (None, "level-3")


def test_the_benchmark_resumes_and_counts_the_single_bot_in_each_seat(tmp_path):
    match = benchmark.Match("million-club", 0, ("standard", "random", "random", "random"), 2)
    benchmark.play_on(tmp_path, [match])
    benchmark.play_on(tmp_path, [match._replace(games=4)])
    games = benchmark.finished_games(tmp_path, match)
    assert len({game.seed for game in games}) == len(games) == 4
    assert all(game.wins == [1, 0, 0, 0] for game in games)
