"""The Advice tab, on positions whose answers follow from the rules."""

import re

import pytest

import mcnb
from mcnb.ui.what_if.advice import tab
from mcnb.ui.what_if.advice.job import AdviceJob
from mcnb.ui.what_if.advice.words import percent
from tests.analysis.test_last_round import takeover, tie_break
from tests.games.tables import TYPES, intrigue, place, play, player, table
from tests.ui.desk import Page
from tests.ui.what_if.exploring import current_study, exploring, market, shown

WITHDRAW = "withdraw factories:4+4"


@pytest.fixture(autouse=True)
def short_searches(monkeypatch):
    monkeypatch.setattr(tab, "PLAYOUTS", 200)


def advised(game, lang="en"):
    return exploring(game, "advice", lang).finish_work()


def marked(desk):
    return [each["data-value"] for each in desk.page.elements if "hinted" in each.get("class", "")]


def two_ways_to_win():
    yellow, blue = player("factories:1 transport:1", cash=0), player("raw-materials:2", cash=3)
    return place(table(yellow, blue, round=9, rules={"privileges": False}), *["exchange transport"] * 4)


def playouts(desk):
    return int(re.search(r"(\d+) playouts", desk.page.text)[1])


def test_every_option_is_rated_before_the_first_tick_and_the_search_goes_on():
    desk = exploring(market(), "advice")
    assert sorted(desk.page.values("advice:choose")) == sorted(market().decision.options)
    first = playouts(desk)
    assert first < 200 <= playouts(desk.finish_work())
    assert playouts(desk.act("advice:more").finish_work()) >= 400


def test_a_stopped_search_goes_on_where_it_was():
    desk = exploring(market(), "advice").act("stop").finish_work()
    assert playouts(desk) < 200
    assert 200 <= playouts(desk.act("advice:more").finish_work()) < 400


def test_the_answer_is_renewed_far_less_often_than_the_search_steps():
    advice_job, steps, answers = AdviceJob(market().view(), 1000), 0, []
    while not advice_job.is_done:
        advice_job.step()
        steps += 1
        answers.append(advice_job.advice.playouts)
    assert len(set(answers)) <= 5 < steps
    assert answers[-1] >= 1000


def test_equally_good_moves_are_grouped_and_all_marked():
    desk = advised(two_ways_to_win())
    assert re.search(r"2 equally good \| Develop.*100%.*Develop.*100%.*Worse \| Pass \| 0%", desk.page.text)
    assert sorted(marked(desk)) == ["develop factories:1", "develop transport:1"]


def test_a_chosen_option_has_its_why_with_signed_bars():
    page = advised(tie_break()).act("advice:choose", "pass").page
    assert "Why: Pass" in page.texts
    assert "100.0 percentage points (100.0 to 100.0) below the best" in page.text
    assert "Industries | +1.0 | Wealth | −2.0 | Cash −8.0 M" in page.text
    bars = [each["style"] for each in page.elements if each.get("class") == "bar"]
    assert bars == ["--from: 0.00; --size: 0.50", "--from: -1.00; --size: 1.00"]


def test_it_says_whose_play_it_assumes_and_names_unfitted_rules_by_their_labels():
    text = advised(tie_break(), "de").page.text
    assert "Nach dem, was Gelb weiß" in text
    assert "nicht abgestimmt: „Privilegien“." in text
    assert "not fitted" not in exploring(market(), "advice").page.text


def test_play_this_plays_once_however_often_it_is_clicked():
    desk = exploring(market(), "advice").act("advice:choose", "place intrigue")
    (value,) = desk.page.values("advice:play")
    desk.act("advice:play", value).act("advice:play", value)
    assert [each.get("pawns", []) for each in shown(desk).position()["players"]] == [["intrigue 1"], []]
    assert "From what Blue knows" in desk.page.text


def test_hidden_cards_on_the_table_change_nothing():
    def answer(colonies):
        html = advised(table(player("factories:2", "asia"), player("transport:1", colonies))).page.html
        return Page(html[html.index('role="tabpanel"') :]).text

    assert answer("asia asia asia") == answer("india africa oceania")


def test_a_continuation_is_stepped_through_beside_the_other_line_and_leaves_no_trace():
    desk = advised(takeover()).act("advice:choose", "place exchange transport")
    before, save = desk.page.html, shown(desk).as_save()
    page = desk.act("advice:continue", "place exchange transport").page
    assert "Imagined cards" in page.text and "move 1 of" in page.text
    assert page.values("view:line") == ["place exchange transport", "place exchange factories"]
    assert "Ends the game with 15 points, in place 1" in page.texts
    assert not page.values("move")
    assert "move 2 of" in desk.act("forward", "move").page.text
    assert "Blue wins" in desk.act("forward", "line").page.text
    assert "Yellow wins with 15 points" in desk.act("view:line", "place exchange factories").page.text
    assert "move 0 of" in desk.act("view:look", "0").page.text
    assert (desk.act("leave").page.html, shown(desk).as_save()) == (before, save)


@pytest.mark.parametrize("away", [("side", "lines"), ("look", "0")])
def test_going_elsewhere_ends_a_continuation(away):
    desk = advised(tie_break()).act("advice:continue", "pass")
    assert current_study(desk).temporary_view
    assert not current_study(desk.act(*away)).temporary_view


def test_a_hundred_swaps_each_have_a_row_that_names_both_cards():
    cards = " ".join([f"{type}:{level}" for type in TYPES for level in (2, 3)][:5])
    page = exploring(intrigue("dumping", *[player(cards)] * 5), "advice").page
    assert len(page.values("advice:choose")) == 100
    assert "Swap Factories level 2 for Blue’s Transport level 2" in page.texts


def test_a_finished_game_has_no_advice():
    page = advised(play(tie_break(), WITHDRAW)).act("forward", "line").act("bot", "game").finish_work().page
    assert "The game is over here" in page.text


def test_only_a_certainty_reads_as_0_or_100_percent():
    chances = (0, 0.0001, 0.034, 0.562, 0.9999, 1)
    assert [str(percent(each)) for each in chances] == ["0%", "0.1%", "3.4%", "56%", "99.9%", "100%"]


def test_advice_draws_itself_with_each_options_why_and_names_as_text():
    game = table(player("factories:4", name="<b>Al"), player("transport:1"))
    page = Page(mcnb.advise(game.view(), playouts=40, seed=1)._repr_html_())
    assert "Advice for <b>Al" in page.text
    assert page.text.count("By the game’s end") == len(game.decision.options)
