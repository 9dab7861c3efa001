"""The Review tab and its second tries, on games whose mistakes follow from the rules."""

import json
import re
from urllib.parse import unquote

import pytest

import mcnb
from mcnb.analysis.luck import Luck
from mcnb.analysis.review import Review
from mcnb.analysis.statistics import Estimate
from mcnb.ui.html import render
from mcnb.ui.what_if.review import charts, findings
from tests.analysis.test_last_round import takeover, tie_break
from tests.analysis.test_review import finished
from tests.games.tables import place, play, player, table
from tests.ui.desk import Desk, Page
from tests.ui.what_if.exploring import current_study, exploring, market, reloaded, shown
from tests.ui.what_if.test_advice_tab import WITHDRAW, marked

WINNING, THROWN = "place exchange factories", "place exchange transport"


def thrown_win():
    return finished(play(takeover(), THROWN))


def after_the_game(game, bots=(None, "standard")):
    return Desk(game, bots).act("what-if", "review")


@pytest.fixture
def reviewed():
    return after_the_game(thrown_win()).finish_work()


@pytest.fixture
def trying(reviewed):
    return reviewed.act("review:retry", reviewed.page.values("review:retry")[0])


def pressed(desk):
    seats = [each for each in desk.page.elements if each.get("data-act") == "review:seat"]
    return [each["title"] for each in seats if each["aria-pressed"] == "true"]


def test_the_score_sheet_and_the_end_panel_lead_to_the_humans_review():
    desk = Desk(thrown_win(), ["standard", None])
    assert desk.page.values("what-if").count("review") == 2
    assert pressed(desk.act("what-if", "review")) == ["Blue"]
    assert pressed(desk.act("review:seat", "0")) == ["Yellow"]


def test_the_chart_is_there_before_the_search_and_its_points_lead_to_their_rounds():
    desk = after_the_game(finished(table(player("factories:2"), player("transport:1"), round=8)))
    yellow, blue, _ = desk.charts["review-chances"]["data"]
    assert (yellow["x"], yellow["y"][-1] + blue["y"][-1]) == ([8, 9, 10], 100)
    assert "not worked out yet" in desk.page.text
    assert shown(desk.act("go", yellow["customdata"][1])).position()["round"] == 9


def test_a_costly_decision_is_listed_and_marked_and_keeps_its_answer_until_asked(reviewed):
    node = reviewed.page.values("review:open")[0]
    assert "Exchange, Transport | Chance lost: 100.0 percentage points" in reviewed.page.text
    assert reviewed.charts["review-chances"]["data"][-1]["customdata"][0] == int(node)
    assert "Better" not in reviewed.page.text
    assert "Better: “Exchange, Factories” with 100%" in reviewed.act("review:open", node).page.text
    assert WINNING in marked(reviewed)
    assert "Blue wins" in reviewed.act("review:continue", node).act("forward", "line").page.text


def test_a_second_try_gives_nothing_away_and_explains_a_wrong_move(trying):
    def gives_away():
        return (
            marked(trying) or "Exchange, Factories" in trying.page.text or "review-chances" in trying.charts
        )

    assert not gives_away() and not trying.page.values("forward")
    assert "is what was played in the game" in trying.act("move", THROWN).page.text
    text = trying.act("move", "place exchange raw-materials").page.text
    assert "leaves a chance of 0%" in text and "instead of “Exchange, Transport”" in text
    assert not gives_away()
    lines = trying.act("view:continue").page.values("view:line")
    assert lines == [
        "place exchange raw-materials",
        "place exchange transport",
    ]  # the try, and the game's move
    assert "leaves a chance of 0%" in trying.act("leave").page.text


def test_a_good_try_is_accepted_and_adds_no_line(trying):
    size = len(shown(trying).tree.nodes)
    assert "✓ “Exchange, Factories”" in trying.act("move", WINNING).page.text
    assert WINNING in marked(trying)
    assert trying.act("leave").page.values("review:retry")
    assert len(shown(trying).tree.nodes) == size


def test_the_solution_is_shown_on_request_and_an_illegal_try_names_its_rule(trying):
    assert "closed" in trying.act("move", "place lobby factories").notice
    assert not marked(trying)
    assert "Better: “Exchange, Factories”" in trying.act("view:solve").page.text


def test_a_second_try_hides_the_rivals_cards():
    """As in `tie_break`, with a colony for each."""
    yellow, blue = player("factories:4+4", "asia", 0), player("raw-materials:4 raw-materials:4", "oceania", 0)
    game = place(table(yellow, blue, round=9, rules={"privileges": False}), *["exchange factories"] * 4)
    node = game.current
    desk = after_the_game(finished(play(game, "pass"))).finish_work()
    assert "Oceania" in desk.everything_sent
    assert "Oceania" not in desk.act("review:retry", node).everything_sent


def test_it_says_so_when_no_decision_was_costly():
    game = place(table(player("factories:4"), player(cash=0), round=9), *["exchange factories"] * 4)
    desk = after_the_game(finished(game), ["standard", None]).finish_work()
    assert "No costly decision was found" in desk.page.text
    assert "Luck of the cards played no part" in desk.page.text


@pytest.mark.parametrize(
    ("points", "verdict", "total"),
    [
        (3, "helped", "+6.0 points of final score (+1.0 to +11.0)"),
        (-3, "were against", "−6.0 points of final score (−11.0 to −1.0)"),
        (1, "not clearly", "+2.0 points of final score (−3.0 to +7.0)"),
    ],
)
def test_luck_is_told_and_charted_in_points(points, verdict, total):
    review = mcnb.review(play(tie_break(), WITHDRAW), "Blue")
    review.luck_by_round = {
        8: [None, Luck(Estimate(0.6, 0.5, 0.7), Estimate(points, points - 3, points + 3))],
        9: [None, Luck(Estimate(0.5, 0.4, 0.6), Estimate(points, points - 4, points + 4))],
    }
    text = Page(render(findings.luck_in_words(review), "en")).text
    assert verdict in text and total in text
    assert "percentage" not in text
    assert charts.cards(review, "en")[1].spec["data"][0]["y"] == [points, points]


def test_a_solution_names_both_moves_over_its_bars_and_gives_intervals(reviewed):
    page = reviewed.act("review:open", reviewed.page.values("review:open")[0]).page
    assert "“Exchange, Transport” compared with “Exchange, Factories”" in page.texts
    assert re.search(r"“Exchange, Factories” with 100% \([\d.]+% to 100%\)", page.text)


def test_a_stopped_review_goes_on_and_a_reload_keeps_the_seat(monkeypatch):
    desk = after_the_game(thrown_win(), ["standard", None]).act("review:seat", "0").act("stop")
    assert "Not all decisions are searched" in desk.finish_work().page.text
    assert desk.act("review:go-on").finish_work().page.values("review:retry")
    assert pressed(reloaded(desk, monkeypatch)) == ["Yellow"]


def test_it_keeps_to_its_line_until_another_is_asked_for(reviewed):
    node = reviewed.page.values("review:open")[0]
    assert not reviewed.page.values("review:line")
    assert node in reviewed.act("go", node).act("move", WINNING).page.values("review:open")
    assert node not in reviewed.act("review:line").finish_work().page.values("review:open")


def test_without_moves_it_says_what_to_do():
    assert "there are none yet" in exploring(market(), "review").page.text
    desk = Desk(place(market(), "intrigue", "colonies"), [None, "standard"]).act("what-if", "review")
    assert "Finish your game first" in desk.page.text
    desk.act("move", "place industries").finish_work()  # an imagined line that begins in mid-round
    assert desk.notice is None and current_study(desk).tab.work is None
    assert "The decisions that cost most" in desk.page.texts


def test_a_review_draws_itself_and_names_stay_text():
    game = finished(table(player("factories:2", name="<b>%{x}"), player("transport:1"), round=9))
    review = Review(game, 0, 0)
    assert "Review for <b>%{x}" in Page(review._repr_html_()).texts
    assert "&lt;b&gt;%{x}" in unquote(review._repr_html_().partition("<img")[2].partition("</svg>")[0])
    charts = json.dumps(after_the_game(game).charts)
    assert "&lt;b&gt;" in charts and "<b>" not in charts and "%{x}" not in charts
