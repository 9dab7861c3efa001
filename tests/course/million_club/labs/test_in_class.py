"""What each lab makes of a class's games, on games small enough to work out by hand."""

import pytest

from mcnb.course import catalogue
from mcnb.course.labs.lab import ClassExperiment
from mcnb.games.million_club.labs.inequality.model import sign_test
from mcnb.games.million_club.labs.prepared import prepared
from tests.course.labs.classes import a_class, dealt, player, scripted, with_a_takeover

RED_IS_A_BOT = (None, None, "standard")
IDLE = ["place exchange factories"] * 4


def result(name, *games, treatments="", **settings):
    return ClassExperiment(catalogue.lab(name), settings, a_class(*games, treatments=treatments)).result


def found(result):
    return {claim: str(text) for claim, text in result.findings}


def column(result, *keys):
    return [tuple(row[key] for key in keys) for row in result.rows]


def ended(*cash, **position):
    return prepared(players=[player(each) for each in cash], finished=True, **position)


def test_lorenz_curves_of_tables_of_two_sizes_are_averaged():
    """Cash of 4 and 12 gives 0, 1/4, 1 and a Gini of 1/4; 0, 0, 0 and 8 give 0, 0, 0, 0, 1 and 3/4."""
    shown = result("inequality", ended(4, 12), ended(0, 0, 0, 8))
    cash = shown.exhibits[0].series[0]
    assert cash.x == [0, 0.25, 0.5, 0.75, 1] and cash.y == pytest.approx([0, 1 / 16, 1 / 8, 5 / 16, 1])
    assert "The Gini of cash is 0.50" in found(shown)["spread-too-few"]
    assert [str(row[-1]) for row in shown.exhibits[-1].rows] == ["0.25", "0.75"]


def test_seats_count_from_whoever_started():
    game = scripted([player(4), player(8)], *IDLE, start_player="Blue", bots=("standard", None))
    rows = column(result("inequality", game), "seat", "colour", "bot", "points", "win")
    assert rows == [(1, "Blue", False, 2, 1), (2, "Yellow", True, 1, 0)]


@pytest.mark.parametrize(
    ("first", "last", "claim"), [(5, 0, "too-few"), (6, 0, "more"), (0, 6, "less"), (6, 1, "within-noise")]
)
def test_the_seat_matters_only_beyond_what_a_coin_would_do(first, last, claim):
    games = [ended(8, 0) for _ in range(first)] + [ended(0, 8) for _ in range(last)]
    text = found(result("inequality", *games))[f"seats-{claim}"]
    assert f"the first seat won {first}, and the last {last}" in text and "given position" in text


def test_the_sign_test_is_two_sided():
    """8 to 1 comes 20 times in 512, and 7 to 1 comes 18 times in 256."""
    assert [sign_test(8, 1), sign_test(7, 1), sign_test(1, 8), sign_test(0, 0)] == [1, 0, -1, 0]


def test_treatments_are_compared():
    games = [ended(low, 100 - low) for low in (50, 49, 48, 10, 9, 8)]
    text = found(result("inequality", *games, treatments="AAABBB"))["treatments-more"]
    assert "0.01 (0.00 to 0.03) in group A, and 0.41 (0.39 to 0.43) in group B" in text


def test_a_takeover_of_the_class_is_a_case():
    """Shares of 4, 2 and 2 become 6, 0 and 2; after the withdrawal 5, 0 and 2 stand beside two monopolies.

    Yellow gains the card (2) and market leader (2), and goes from 14 M to 8 (−1). Blue loses the card, and
    goes from 7 M to 13 (+2).
    """
    shown = result("merger-review", with_a_takeover(), rule="lenient")
    assert column(shown, "hhi_before", "hhi_after", "cost") == [(3750, 6250, 6)]
    assert column(shown, "case", "blocked") == [(1, True)]
    assert column(shown, "buyer_points", "seller_points") == [(3, 0)]
    assert column(shown, "final_hhi") == [(round((5918 + 20000) / 3),)]
    assert found(shown)["takeovers"].endswith("1 raised the HHI. The rule would have blocked 1.")
    assert len(shown.exhibits[1].ballot.keys) == 1


def test_many_takeovers_give_six_different_cases_and_none_gives_no_control():
    lab = catalogue.lab("merger-review")
    seven = ClassExperiment(lab, {}, a_class(*(with_a_takeover() for _ in range(7))))
    assert len({str(row[0]).split()[-1] for row in seven.result.exhibits[1].rows}) == 6
    assert list(seven.controls[0].options) == [1, 2, 3, 4, 5, 6]
    for game, claim in ((ended(1, 2), "no-takeover"), (dealt(1, takeovers=False), "not-allowed")):
        none = ClassExperiment(lab, {}, a_class(game))
        assert claim in found(none.result) and not none.controls


def test_the_hhi_is_drawn_at_the_rounds_that_were_played():
    """Equal shares, until Blue develops in round 3: 1 and 2 give 1111 + 4444."""
    moves = [*IDLE, "pass", "pass", *IDLE, "develop factories:1"]
    game = scripted([player(0, "factories:1")] * 2, *moves, closed=(2, 2, 2), round=2)
    shown = result("merger-review", game)
    line = shown.exhibits[0].series[0]
    assert (line.x, line.y) == ([2, 3], [5000, 5556])
    assert "from 5000 to 5556: a change of +556" in found(shown)["trend-too-few"]


def test_the_bank_pays_the_students_margins_and_forgives_the_rest():
    shown = found(result("supply-chains", with_a_takeover()))
    assert "was +3.5 M on average" in shown["margin-too-few"]  # 7, 7, 7 and −7
    assert "students 18 M. Of 4 pawns, 3 got" in shown["bank-paid"] and "+14 M, and 4 M" in shown["bank-paid"]
    without_red = result("supply-chains", with_a_takeover(RED_IS_A_BOT))
    assert column(without_red, "colour", "margin") == [("Yellow", 7), ("Yellow", 7), ("Blue", 7)]
    assert "students 21 M" in found(without_red)["bank-paid"]


def test_a_forgiven_debt_is_counted_at_any_seat():
    shown = result("limited-liability", with_a_takeover(RED_IS_A_BOT))
    assert column(shown, "payouts", "losses", "defaults", "forgiven") == [(3, 1, 1, 4)]
    assert [each.y for each in shown.exhibits[0].series] == [[2], [0], [1]]
    assert "forgiven-within-noise" in found(shown)
    assert "forgiven-often" in found(result("limited-liability", *(with_a_takeover() for _ in range(3))))


def test_the_last_rotation_is_set_against_the_best_one():
    """Yellow's withdrawal trades a level for 4 M, which is even; Blue passes. Developing would bring 1."""
    shown = result("invest-or-pay-out", with_a_takeover(RED_IS_A_BOT))
    assert column(shown, "colour", "choice", "value", "could_withdraw", "points_missed") == [
        ("Blue", "pass", None, True, None),
        ("Yellow", "withdraw", 4, True, 1),
        ("Blue", "pass", None, False, 1),
    ]
    assert "0 of 2 took the most points on offer; 2 points" in found(shown)["points-missed"]
    assert str(shown.exhibits[-1].rows[0][-1]) == "50%"


def test_withdrawing_late_is_set_against_withdrawing_early():
    moves = [*IDLE, "develop factories:2", "withdraw factories:3", *IDLE]
    moves += ["withdraw factories:2", "withdraw factories:3"]
    game = scripted([player(0, "factories:2"), player(0, "factories:3")], *moves, closed=(2, 2))
    text = found(result("invest-or-pay-out", game))["timing-too-few"]
    assert "50% of the rotations before the last round, and in 100% during it" in text and "+50%" in text


def test_joining_a_rival_in_the_lobby_is_set_against_a_lot():
    """Blue avoids Yellow (1 in 3 would join), Yellow joins Blue (1 in 3), and Blue joins Yellow (2 in 3)."""
    moves = [f"place lobby {each}" for each in ("factories", "transport", "transport", "transport")]
    shown = result("coordination", scripted([player(0)] * 2, *moves))
    assert column(shown, "rival_sectors", "joined") == [(0, False), (1, False), (1, True), (2, True)]
    text = found(shown)["joining-too-few"]
    assert "Of 3 Lobby pawns" in text and "67% joined; by lot it would be 44%" in text
    assert shown.exhibits[0].series[0].y == [1, 0, 3]
    assert "100% of 1 pawn went in; with a rival there, 100% of 3" in found(shown)["entry"]


def test_a_bots_pawn_in_the_lobby_counts_only_as_a_rival():
    shown = result("coordination", with_a_takeover((None, "standard", None)))
    assert [row["colour"] for row in shown.rows] == ["Yellow", "Red"] * 2
    assert shown.exhibits[0].series[0].y == [0, 1] and shown.rows[-1]["joined"]
