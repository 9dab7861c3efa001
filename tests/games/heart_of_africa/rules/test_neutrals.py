"""HA-8: palavers with neutrals, and the odds of the bag."""

from collections import Counter
from fractions import Fraction
from itertools import permutations

import pytest

from mcnb.core.chance import Chance
from mcnb.games.heart_of_africa.engine.moves import FaceNeutrals
from mcnb.games.heart_of_africa.engine.odds import odds, percent
from tests.games.heart_of_africa.tables import (
    AROUND_THE_CAPE,
    adas_palavers,
    influence,
    neutrals,
    offered,
    player,
    traders,
)
from tests.games.tables import holdings, options, play, refused

BAG = Counter({(0, 0): 3, (0, 1): 3, (0, 2): 2, (0, 3): 1, (1, 0): 3, (1, 1): 1, (1, 2): 1, (2, 0): 1})


def at_lake_chad(own, against, *stones, **ada):
    """Ada may hold the palaver. Her bonus marker stops the game before the scoring."""
    ada = player(f"lake-chad {own}, heart", bonuses=["once"], **ada)
    return adas_palavers(ada, player(), neutrals=f"lake-chad {against}", stones=stones)


def drawn(*arguments, **ada):
    return play(at_lake_chad(*arguments, **ada), "palaver lake-chad")


def test_ha_8_1_it_takes_as_many_traders_as_there_are_neutrals_and_is_optional():
    game = adas_palavers(player("cape 2, horn 2, heart"), player(), neutrals="cape 2, horn 3, hoggar")
    assert options(game) == {"done", "palaver cape"}
    assert refused(game, "palaver horn").rule == refused(game, "palaver heart").rule == "HA-8.1"
    assert refused(game, "palaver hoggar").rule == "HA-7.2"


def test_ha_8_1_there_is_one_attempt_a_region_and_turn():
    game = adas_palavers(player("cape, horn"), player(), neutrals="cape, horn", stones=[(0, 1)])
    assert options(play(game, "palaver cape", "refuse")) == {"done", "palaver horn"}


def test_ha_8_2_each_trader_in_excess_gives_a_redraw_and_the_last_stone_stands():
    game = play(drawn(3, 1, (0, 1), (0, 2), (0, 3)), "redraw", "redraw")
    assert (options(game), refused(game, "redraw").rule) == ({"pay", "refuse"}, "HA-8.2")
    assert influence(play(game, "pay"))[0] == 12 - 3


def test_ha_8_2_rejected_stones_stay_out_until_the_palaver_ends():
    game = adas_palavers(player("cape 14"), player(), neutrals="cape")
    play(game, "palaver cape", *["redraw"] * 13)
    assert Counter(game.state.palaver.stones) < BAG
    game = adas_palavers(player("cape, horn"), player(), neutrals="cape, horn", stones=[(0, 3), (0, 3)])
    assert influence(play(game, "palaver cape", "pay", "palaver horn"))[0] == 9
    assert game.state.palaver.stones == ((0, 3),)


def test_ha_8_2_each_stone_is_as_likely_as_any_other():
    game, seen = at_lake_chad(3, 1), Counter()
    for seed in range(1500):
        state = game.state.copy()
        state.chance = Chance(seed)
        game.tree.engine.play(state, FaceNeutrals("lake-chad"))
        seen[state.palaver.stones[0]] += 1
    chi_squared = sum((seen[stone] - 100 * copies) ** 2 / (100 * copies) for stone, copies in BAG.items())
    assert chi_squared < 24.3  # 7 degrees of freedom, one in a thousand


def test_ha_8_3_one_neutral_is_removed_and_the_rest_are_sent_away():
    game = play(drawn(4, 4, (0, 2)), "pay", "send hoggar", "send all niger-delta")
    assert (neutrals(game), game.position()["pool"]) == ({"hoggar": 1, "niger-delta": 2}, 2)


def test_ha_8_3_a_wholesaler_left_alone_by_the_losses_still_wins():
    game = play(drawn(1, 2, (1, 0), wholesaler="lake-chad"), "pay", "send hoggar")
    assert (traders(game), game.state.wholesalers[0]) == ({"heart": 1}, "lake-chad")
    assert neutrals(game) == {"hoggar": 1}


def test_ha_8_3_with_nowhere_to_go_all_are_removed():
    ada = player(", ".join(["cape 3", *AROUND_THE_CAPE]))
    assert (
        neutrals(play(adas_palavers(ada, player(), neutrals="cape 3", stones=[(0, 0)]), "palaver cape")) == {}
    )


def test_r8_no_reputation_is_for_sale_after_beating_neutrals():
    assert play(drawn(1, 1, (0, 1)), "pay").decision.kind == "bonus"


@pytest.mark.parametrize(("before", "after"), [(3, 2), (1, 1)])
def test_ha_8_4_refusing_costs_a_level_and_nothing_else(before, after):
    game = play(drawn(2, 2, (1, 1), reputation=before), "refuse")
    assert (holdings(game, "reputation")[0], influence(game)[0]) == (after, 12)
    assert (traders(game)["lake-chad"], neutrals(game)) == (2, {"lake-chad": 2})


def test_ha_8_4_nothing_is_paid_in_part():
    game = drawn(2, 1, (1, 2), influence=1)
    assert (options(game), refused(game, "pay").rule) == ({"redraw", "refuse"}, "HA-8.4")


def test_ha_8_4_traders_from_another_region_cannot_pay():
    game = drawn(1, 1, (2, 0))
    assert (holdings(game, "reputation")[0], traders(game)) == (1, {"heart": 1, "lake-chad": 1})


def test_example_4_neutrals_won():
    game = play(drawn(3, 2, (2, 0), (1, 1)), "redraw")
    assert options(game) == {"pay", "refuse"}
    play(game, "pay")
    assert (traders(game)["lake-chad"], game.position()["pool"], neutrals(game)) == (2, 1, {"lake-chad": 1})
    assert offered(game, "send") >= {"hoggar", "lower-nile"}
    assert refused(game, "send cape").rule == refused(game, "send heart").rule == "HA-8.3"


def test_example_5_neutrals_failed():
    game = drawn(1, 1, (0, 2), influence=1)
    assert (holdings(game, "reputation")[0], influence(game)[0]) == (1, 1)
    assert (traders(game)["lake-chad"], neutrals(game)) == (1, {"lake-chad": 1})
    game = play(drawn(1, 1, (1, 0), influence=1), "pay")
    assert (holdings(game, "reputation")[0], traders(game), neutrals(game)) == (
        2,
        {"heart": 1},
        {"lake-chad": 1},
    )


@pytest.mark.parametrize(
    ("own", "against", "money"), [(1, 1, 12), (1, 1, 0), (2, 1, 1), (3, 1, 0), (3, 2, 2)]
)
def test_the_odds_are_those_of_all_the_ways_in_which_the_stones_can_come(own, against, money):
    draws = list(permutations(BAG.elements(), 1 + own - against))

    def share(will_do):
        return Fraction(sum(any(will_do(*stone) for stone in draw) for draw in draws), len(draws))

    found = odds(at_lake_chad(own, against, influence=money).state, "lake-chad")
    assert found.win == share(lambda lost, paid: lost < own and paid <= money)
    assert found.no_trader_lost == share(lambda lost, paid: lost == 0 and paid <= money)
    assert found.no_loss == share(lambda lost, paid: lost == paid == 0)


def test_the_odds_of_a_redraw_leave_out_the_stone_in_hand():
    found = odds(drawn(2, 1, (2, 0), influence=1).state, "lake-chad")
    assert (found.stones, found.draws, found.win) == (14, 1, Fraction(3 + 3 + 3 + 1, 14))


def test_a_percentage_never_rounds_a_risk_away():
    assert [percent(Fraction(n, 455)) for n in (0, 1, 91, 454, 455)] == [0, 1, 20, 99, 100]
