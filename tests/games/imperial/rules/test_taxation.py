"""IM-10: revenue, power, pay and bonus."""

import pytest

from tests.games.imperial.tables import flags, nation, table
from tests.games.tables import cash, play, told

ALL = "moscow, vladivostok, murmansk, novosibirsk"


def taxed(flag_count=0, units=0, others=None, **russia):
    """Russia's treasury and power, and Ann's bonus."""
    forces = {"armies": ["moscow"] * (units // 2), "fleets": ["murmansk"] * (units - units // 2)}
    game = table(russia={"flags": flags(flag_count), **forces, **russia}, **(others or {}))
    play(game, "rondel taxation")
    assert [len(each) for each in nation(game, "russia", "armies", "fleets")] == [*map(len, forces.values())]
    return (*nation(game, "russia", "treasury", "power"), cash(game)[0])


def test_im_10_1_an_unblocked_factory_brings_two_and_a_flag_one():
    assert taxed(1) == (5, 0, 0)
    assert taxed(3, others={"china": {"armies": "moscow hostile"}}) == (5, 0, 0)


@pytest.mark.parametrize(
    ("revenue", "power", "bonus"),
    [
        *((5, 0, 0), (6, 1, 1), (7, 1, 1), (8, 2, 1), (9, 2, 1), (10, 3, 2), (11, 4, 2), (12, 5, 3)),
        *((13, 6, 3), (14, 7, 4), (15, 8, 4), (16, 9, 5), (17, 9, 5), (18, 10, 5), (19, 10, 5)),
    ],
)
def test_im_10_2_the_chart_gives_power_and_bonus(revenue, power, bonus):
    assert taxed(revenue - 4, power=3) == (revenue - bonus, 3 + power, bonus)


def test_im_10_3_each_unit_costs_one_from_savings_too():
    assert taxed(units=7, treasury=5) == (2, 0, 0)


def test_im_10_4_the_bonus_is_paid_as_far_as_the_treasury_reaches():
    assert taxed(8, units=10) == (0, 5, 2)


def test_example_3_a_blocked_factory_brings_nothing():
    others = {"china": {"armies": "novosibirsk hostile"}}
    assert taxed(7, 9, others, factories=ALL, treasury=1) == (2, 6, 3)


def test_example_4_a_short_treasury_pays_what_it_has_and_loses_no_unit():
    assert taxed(4, units=10) == (0, 2, 0)
    assert taxed(4, units=10, treasury=5) == (2, 2, 1)


def test_the_log_shows_the_arithmetic():
    game = play(table(russia={"flags": flags(4), "armies": "moscow", "power": 4}), "rondel taxation")
    assert told(game)[-4:] == [
        "The Russian treasury collects 8 M in taxes. 2 factories × 2 + 4 flags = 8 M.",
        "Russian power rises from 4 to 6. A revenue of 8 M earns 2 power points. The power factor is now 1.",
        "The Russian treasury pays 1 M for its units. 1 unit × 1 = 1 M. Left in the treasury: 7 M.",
        "Ann gets a bonus of 1 M from the Russian treasury. A revenue of 8 M earns the government 1 M."
        " Left in the treasury: 6 M.",
    ]


def test_house_rule_tax_bonus_off_leaves_the_money_in_the_treasury():
    assert taxed(8, others={"rules": {"tax_bonus": False}}) == (12, 5, 0)
