"""What the lab on auctions claims, and that its two models are solved."""

from fractions import Fraction
from functools import cache
from itertools import product

import pytest

from mcnb.course.labs.lab import Experiment
from mcnb.games.heart_of_africa.labs.auctions import LAB, referee, report, zero_sum
from mcnb.games.heart_of_africa.labs.auctions.bidding import WORTHS, Auction
from mcnb.games.heart_of_africa.labs.auctions.contest import STAKES, Contest
from mcnb.games.heart_of_africa.labs.auctions.records import Record, Sale, record
from mcnb.teach import engine, events_of, quick

PLAYERS = (2, 3, 4, 5)
CONTESTS = [Contest(*each) for each in product(PLAYERS, (True, False), (0, 1, 2, 4))]


@cache
def default_result():
    work = Experiment(LAB, {})
    work.run()
    return work.result


def test_the_default_result():
    said = {each.claim: str(each.text) for each in default_result().findings}
    assert list(said) == ["bid-less", "order-last", "both-pay", "play-within-noise"]
    assert "up to a price of 9. There the winner keeps 3, and each loser gets 3" in said["bid-less"]
    assert "nobody has to guess, and both gain 3" in said["order-last"]
    # The defender stakes 0 to 5 alike. The attacker stakes 1 to 5 a ninth of the time each.
    assert "stakes 1.7 on average and the defender 2.5: together 69%" in said["both-pay"]
    assert "Place 2 wins most" in said["play-within-noise"]


@pytest.mark.parametrize(
    ("winners", "told"),
    [((1, 2, 2, 3), "Place 2 wins most, 50%"), ((1, 2, 3), ""), ((1, 1, 2, 3), ""), ((1, 2, 2), "")],
)
def test_a_place_in_between_is_named_only_if_it_beats_both_ends(winners, told):
    game = Record([Sale(1, max(winners), place, 5, 0, 3) for place in winners], [])
    said = str(report.in_play([game] * 6).text)
    assert told in said if told else "wins most" not in said


def test_the_rows_hold_each_round_of_each_bots_game():
    sales = [row for row in default_result().rows if row["what"] == "auction"]
    assert {row["game"] for row in sales} == set(range(1, 49))
    rounds = [row["round"] for row in sales if row["game"] == 1]
    assert rounds == list(range(1, len(rounds) + 1))


def test_the_fewer_share_the_price_the_less_it_pays_to_bid():
    # 12 × (n − 1) / n, rounded down. With five, a price of 10 leaves 2 to all, as 2 stay in the pool.
    assert [Auction(players, is_shared=True).limit() for players in PLAYERS] == [6, 8, 9, 10]
    assert {Auction(players, is_shared=False).limit() for players in PLAYERS} == {12}
    assert Experiment(LAB, LAB.prediction.settings).result.answer == "lower"


@pytest.mark.parametrize(("players", "is_shared"), list(product(PLAYERS, (True, False))))
def test_with_secret_worths_each_later_place_gains_more(players, is_shared):
    wins, gains = zip(*Auction(players, is_shared).prospects(WORTHS), strict=True)
    assert sum(wins) == pytest.approx(1) and list(gains) == sorted(gains)


def test_with_a_known_worth_and_a_bank_the_first_bidder_shuts_the_others_out():
    auction = Auction(3, is_shared=False)
    assert auction.prospects([12]) == [(1, 1), (0, 0), (0, 0)]
    assert "the first leads by 1 to 0" in str(report.order(auction).text)


@pytest.mark.parametrize("players", PLAYERS)
def test_its_games_are_those_of_standard_with_all_events(players):
    africa = engine("heart-of-africa")
    for seed in range(3):
        events = events_of(quick.STANDARD, africa, quick.deal(africa, seed, players))
        assert referee.played(players, seed) == record(events, players)


def test_the_solver_mixes_a_weighted_game_of_pennies():
    gains = [[Fraction(3), Fraction(-1)], [Fraction(-2), Fraction(1)]]
    assert zero_sum.solve(gains) == ([Fraction(3, 7), Fraction(4, 7)], [Fraction(2, 7), Fraction(5, 7)])


def test_the_attacker_loses_a_tie_and_each_extra_trader_counts_two():
    assert [Contest(4, True, 0).is_won(attack, 2) for attack in (2, 3)] == [False, True]
    assert [Contest(4, True, 2).is_won(0, defence) for defence in (1, 2)] == [True, False]


@pytest.mark.parametrize("contest", CONTESTS, ids=str)
def test_no_fixed_stake_beats_the_mix_and_the_chart_shows_all_of_it(contest):
    attacks, defences = contest.mixes
    best_attack = max(sum(defences[d] * contest.attackers_gain(a, d) for d in STAKES) for a in STAKES)
    best_defence = max(sum(attacks[a] * contest.defenders_gain(a, d) for a in STAKES) for d in STAKES)
    assert best_attack == pytest.approx(contest.average(contest.attackers_gain), abs=1e-4)
    assert best_defence == pytest.approx(contest.average(contest.defenders_gain), abs=1e-4)
    assert [sum(each.y) for each in report.stakes_plot(contest).series] == pytest.approx([1, 1], abs=1e-4)
    assert report.palaver(contest).text.text("de")


def test_a_clear_favourite_makes_a_contest_cheaper_unless_the_pool_backs_the_defender():
    with_bank, with_pool = (str(report.palaver(Contest(4, each, 4)).text) for each in (False, True))
    assert "worth 3.0 to the attacker. Both stakes add up to 3.0, against 5.0" in with_bank
    assert "gain the attacker nothing" in with_pool and "7.2, against 4.2" in with_pool


def test_of_two_players_the_attacker_gives_up_since_all_stakes_go_to_the_defender():
    assert report.palaver(Contest(2, True, 0)).claim == "one-pays"


def test_the_exercises_answers():
    topping, formula, last_word, fixed_stake = (str(each.answer) for each in LAB.exercises())
    assert "12 − 9 = 3. Passing brings half of 8, which is 4" in topping
    assert "which gives 6, 8, 9." in formula
    # The first bids 5 and wins half the time: (13 + 1) / 4. The last tops that with 18: 12 / 2.
    assert last_word.startswith("Bid 5,") and "expect 3.5 and the last 6.0" in last_word
    assert "stakes 4 and gains 2; the defender loses 3" in fixed_stake
