"""The four charts, on the page and as public figures."""

import pytest

import mcnb
from tests.games.imperial.tables import GAME, flags, player, table
from tests.games.tables import play
from tests.ui.desk import Desk


def taxed_and_paid():
    """Russia taxes for 12: power 4 → 9, pay 1, bonus 3. China pays Ann 1 and Ben 4; Ben buys Russia 6."""
    ann, ben = player("russia 9, china 2", 1), player("china 9")
    russia = {"power": 4, "flags": flags(8), "armies": "moscow"}
    game = table(ann, ben, russia=russia, china={"treasury": 5})
    return play(game, "rondel taxation", "rondel investor", "buy russia 6")


def flows(sankey):
    names, links = sankey["node"]["label"], sankey["link"]
    ends = zip(links["source"], links["target"], links["value"], strict=True)
    return {(names[source], names[target]): value for source, target, value in ends}


def test_power_steps_up_at_a_taxation_and_names_the_cause():
    russia, china = mcnb.imperial_chart(taxed_and_paid(), "power").data[:2]
    assert (russia.y, china.y) == ((4, 9, 9), (0, 0))
    assert "IM-10.2" in russia.hovertext[1]


def test_the_axis_has_no_round_beyond_the_limit():
    game = mcnb.new_game(GAME, 2, seed=1, rules={"round_limit": 3})
    assert mcnb.imperial_chart(game, "power").layout.xaxis.tickvals == (1, 2, 3)


@pytest.mark.parametrize(("power", "stops_short"), [(20, False), (25, True)])
def test_the_line_of_the_goal_strikes_out_no_nations_name(power, stops_short):
    chart = mcnb.imperial_chart(table(russia={"power": power}), "power")
    (goal,) = chart.layout.shapes
    assert (goal.y0, goal.x1 == chart.data[0].x[-1]) == (25, stops_short)


def test_worth_is_cash_and_interest_times_the_factor():
    ann, ben = mcnb.imperial_chart(taxed_and_paid(), "worth").data[:2]
    assert ann.y == (1, 1 + 4, 5 + 3, 8 + 1, 9)
    assert ben.y == (0, 4, 4 + 2, 6 - 6 + 3, 3)


def test_debt_is_stacked_by_creditor_with_a_star_for_the_government():
    ann, ben = mcnb.imperial_chart(taxed_and_paid(), "debt").data
    assert (ann.x, ben.x) == ((9, 2, 0, 0, 0, 0), (6, 9, 0, 0, 0, 0))
    assert (ann.text[:2], ben.text[:2]) == (("★A 9", "A 2"), ("B 6", "★B 9"))


def test_a_sliver_of_debt_keeps_only_its_star():
    ann, ben = mcnb.imperial_chart(
        table(player("russia 2, china 2"), player("russia 30, russia 25")), "debt"
    ).data
    assert (ann.text[:2], ben.text[0]) == (("", "★"), "★B 55")


def test_the_sankey_has_every_payment_once_and_what_the_treasuries_kept():
    assert flows(mcnb.imperial_chart(taxed_and_paid(), "money").data[0]) == {
        ("Bank 14", "Russia 18"): 12,
        ("Russia 18", "Bank 1"): 1,
        ("Russia 18", "Ann 4"): 3,
        ("Russia 18", "Unspent 14"): 18 - 1 - 3,
        ("China 5", "Ann 4"): 1,
        ("China 5", "Ben 6"): 4,
        ("Bank 14", "Ben 6"): 2,
        ("Ben 6", "Russia 18"): 6,
    }


def test_looking_back_shows_the_debt_and_the_money_of_that_moment():
    desk = Desk(taxed_and_paid(), [None, None])
    assert len(flows(desk.charts["money"]["data"][0])) == 8
    charts = desk.act("look", str(desk.charts["power"]["data"][0]["customdata"][1])).charts
    assert flows(charts["money"]["data"][0]) == {
        ("Bank 12", "Russia 12"): 12,
        ("Russia 12", "Unspent 12"): 12,
    }
    assert charts["debt"]["data"][1]["x"][0] == 0
    assert "Nothing has been paid yet" in desk.act("look", "0").everything_sent


@pytest.mark.parametrize("show", ["worth", "debt", "money"])
def test_a_name_is_no_markup_in_a_chart(show):
    game = mcnb.new_game(GAME, ["<a>%{x}", "Ben"], seed=1)
    sent = str(mcnb.imperial_chart(game, show, lang="de").to_dict())
    assert "&lt;a&gt;&#37;{x}" in sent and "<a>" not in sent


def test_another_game_and_a_misspelt_chart_are_refused_by_name():
    with pytest.raises(mcnb.Error, match="Imperial 2030"):
        mcnb.imperial_chart(mcnb.new_game("million-club"))
    with pytest.raises(mcnb.Error, match="debt"):
        mcnb.imperial_chart(table(), "dept")
