"""What the lab on bargaining claims. The nth die adds (2/3)^(n-1) / 3 to the chance of a success."""

from fractions import Fraction
from itertools import product

import pytest

from mcnb.course.labs.lab import Experiment
from mcnb.games.crown.assistant import favours
from mcnb.games.crown.assistant.terms import CLIMATES
from mcnb.games.crown.labs.bargaining import LAB
from mcnb.games.crown.labs.bargaining.model import Bargain, spreads


def result(**settings):
    return Experiment(LAB, settings).result


def findings(**settings):
    return {each.claim: str(each.text) for each in result(**settings).findings}


def test_the_odds_are_those_of_all_rolls_counted_one_by_one():
    rows = {row["dice"]: row for row in result().rows if row["source"] == "dice"}
    for dice in range(1, 6):
        lowest = [min(roll) for roll in product(range(1, 7), repeat=dice)]
        assert rows[dice]["success"] == pytest.approx(sum(face <= 2 for face in lowest) / 6**dice)
        assert rows[dice]["catastrophe"] == pytest.approx(sum(face >= 5 for face in lowest) / 6**dice)


def test_by_default_two_dice_are_worth_their_price():
    # The Lion rolls 3. £3 bring 2 cubes. Dice 4, 5 and 6 are worth 24 × 8/81, 16/243 and 32/729.
    said = findings()
    assert "adds 9.9 percentage points, and the next 6.6" in said["diminishing-returns"]
    assert "from 3.7% to 1.2%" in said["diminishing-returns"]
    assert "costs you £1.50, and you buy 2 dice. The next would be worth only £1.05" in said["buys"]


def test_twice_the_stake_buys_more_dice_but_not_twice_as_many():
    assert Bargain("lion", 48, "cash").bought == [4, 5, 6] and result(stake=48).answer == "more"


def test_a_price_list_suits_a_large_stake_and_a_haggler_a_small_one():
    # With £24 the list leaves 2.37 + 1.58 − 3, and the haggler half of 2.37 + 1.58 + 1.05 − 3.
    assert "you would gain £1.00, against £0.95" in findings()["haggler-better"]
    assert "go without 1 die" in findings()["haggler-better"]
    assert "you gain £5.51, against £3.71" in findings(stake=48)["rule-better"]
    assert {"buys-nothing", "no-difference"} <= set(findings(stake=6))


def test_a_cube_that_is_cheaper_than_a_die_leads_to_waste():
    bargain = Bargain("lion", 48, "luxury")  # £4 for 5 cubes; die 8 is worth 48 × 128/6561 = 0.94
    assert bargain.price == Fraction(4, 5) and (bargain.bought[-1], bargain.haggled[-1]) == (8, 7)
    assert (
        "you buy 1 die that is not worth that cost" in findings(stake=48, cubes_for="luxury")["rule-better"]
    )


@pytest.mark.parametrize("climate", CLIMATES)
def test_giving_and_taking_back_always_loses_cubes(climate):
    assert spreads(climate) == {2}


def test_from_bull_to_peacock_boldness_gets_dearer_and_caution_cheaper():
    def costs(favour):
        return [-price for price in favours.FAVOURS[favour].prices.values() if price is not None]

    for bolder, more_cautious in (("JC-6.3a", "JC-6.3b"), ("JC-11.1b", "JC-11.1a")):
        assert costs(bolder) == sorted(costs(bolder)) != costs(bolder)[::-1]
        assert costs(more_cautious)[::-1] == sorted(costs(more_cautious)) != costs(more_cautious)


def test_every_setting_charts_each_die_that_is_bought_and_the_first_that_is_not():
    for stake, climate, source in product(*(control.options for control in LAB.controls)):
        shown = result(stake=stake, climate=climate, cubes_for=source)
        worths, price, _ = shown.exhibits[0].series
        assert sum(worth > price.y[0] for worth in worths.y) == len(Bargain(climate, stake, source).bought)
        assert worths.y[-1] < price.y[0]
        assert all(each.text.text("de") for each in shown.findings)


def test_the_exercises_answers():
    odds, threshold, trade, sabotage = (str(each.answer) for each in LAB.exercises())
    assert "= 5/9, then 1 − (2/3)³ = 19/27. The third die adds only 4/27" in odds
    assert "£1.50 ÷ 8/81 = £15.19. Under the Bull it takes £34.17" in threshold
    # Die 5 is worth 18 × 16/243 and die 6 18 × 32/729. Five earn 18 × 211/243 − 5, and nine 17.53 − 9.
    assert "Die 5 is worth £1.19 and the next £0.79" in trade and "£10.63" in trade and "£8.53" in trade
    # Of £12: 1/9 − 1/27, then 1/3 − 1/9.
    assert "£0.89, less than its price, but the second £2.67. Together £3.56 beat £3.00" in sabotage


def test_the_charts_reach_as_far_as_a_high_stake_does():
    ((_, result),) = LAB.run({"stake": 200, "climate": "lion", "cubes_for": "cash"})
    worths, _, partners, _ = result.exhibits
    assert worths.series[0].y[-1] < 1 < worths.series[0].y[-2] and partners.series[0].x[-1] >= 200
