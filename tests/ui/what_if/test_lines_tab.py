"""The Lines tab, and wanderings through the whole page."""

import json
import random

import pytest

from tests.games.tables import ODD_NAMES, play_out
from tests.ui.desk import Desk
from tests.ui.test_wandering import GAMES
from tests.ui.what_if.exploring import current_study, exploring, market, placing, send, shown

TABS = ("lines", "position", "exchange")


def forked():
    """Yellow earns on factories in one line, and loses on transport in the other, from node 5."""
    desk = exploring(market(rules={"privileges": False}))
    for sector in ("factories", "transport"):
        placing(desk.act("back", "line"), *[f"exchange {sector}", "industries"] * 2)
    return desk


def compared(desk, start="0"):
    return send(desk, "lines:compare", "lines-compare", start)


def test_two_lines_are_overlaid_with_where_they_part():
    desk = compared(forked())
    assert list(desk.charts) == ["lines-prices", "lines-cash", "lines-points"]
    assert [trace["y"][-1] for trace in desk.charts["lines-cash"]["data"][:2]] == [7 - 2 * 2, 7 + 2 * 3]
    assert (
        "They part in round 1 | Finish both | A | Line 2: Yellow goes to Exchange, Transport"
        in desk.page.text
    )
    assert "Yellow | 7 | 10 | −3 | 3 | 13 | −10" in desk.page.text
    assert "At the game’s end" in desk.act("lines:finish").finish_work().page.texts
    assert "timeline" in compared(desk, "").charts


def test_labels_stand_at_the_ends_of_the_longer_line_and_the_shorter_ends_in_a_dot():
    desk = compared(placing(forked().act("back", "line"), "colonies"))
    chart = desk.charts["lines-cash"]
    short, long, dots, labels = chart["data"]
    assert (labels["text"], labels["x"], labels["y"]) == (["B 13"], long["x"][-1:], [13])
    assert (dots["x"], dots["y"]) == (short["x"][-1:], [7])
    assert [(each["y0"], each["y1"]) for each in chart["layout"]["shapes"][1:]] == [(13, 13)]


def test_long_names_are_cut_so_that_they_still_differ():
    desk = forked()
    for node, letter in (("0", "A"), ("5", "B")):
        send(desk, "lines:name", f"lines-name-{node}", f"Invest early in the supplier chain {letter}", node)
    assert {"Invest early in…A", "Invest early in…B"} <= set(desk.page.texts)


def test_what_follows_a_move_is_counted_for_a_phone_to_unfold():
    assert "more event" not in placing(exploring(market()), "colonies").page.text
    assert "more events" in forked().page.text


@pytest.mark.parametrize("text", [*ODD_NAMES, "</textarea><script>", "$x$ %{y}"])
def test_names_and_comments_stay_text(text):
    desk = send(forked(), "lines:name", "lines-name-5", text, "5")
    send(desk, "lines:comment", "lines-comment-8", text, "8")
    assert desk.page.texts.count(text) >= 2  # in the list and in the field
    assert f"{text}: Yellow goes to Exchange, Transport" in desk.page.texts
    charts = json.dumps(compared(desk).charts)
    assert not any(markup in charts + desk.page.html for markup in ("<script", "<b>O"))
    assert "$" not in charts and "%{" not in charts


def test_up_and_down_go_to_the_same_move_of_the_next_line():
    desk = forked().act("back", "move").act("lines:neighbour", "-1")
    assert (shown(desk).current, current_study(desk).study.end) == (3, 4)
    assert shown(desk.act("lines:neighbour", "1")).current == 7


def test_deleting_can_be_undone_and_a_second_click_deletes_no_more():
    desk = forked().act("go", "5")
    before = shown(desk).as_save()
    desk.act("lines:delete", "5").act("lines:delete", "5")
    assert (len(shown(desk).tree.nodes), shown(desk).current) == (5, 0)
    assert shown(desk.act("lines:undelete")).as_save() == before


def test_in_a_long_game_every_line_and_comment_can_be_clicked_and_the_drawing_stays_small():
    game, rng = market(), random.Random(1)
    length, commented = len(play_out(game)), []
    for seed in range(12):
        game.go_to(rng.randrange(length - 20))
        play_out(game, seed)
        commented.append(game.current - 10)
    game.tree.comments = dict.fromkeys(commented, "Look")
    page = exploring(game).page
    targets = [each for each in page.elements if each.get("class") == "target"]
    assert len(page.values("lines:follow")) == 13
    assert set(commented) <= {int(each["data-value"]) for each in targets}
    assert len(targets) < len(game.tree.nodes) / 2


@pytest.mark.parametrize("kind", GAMES)
def test_whatever_the_page_offers_leads_to_a_page_that_can_be_drawn(kind):
    game, rng = GAMES[kind](1), random.Random(kind)
    desk = Desk(game, [None, *["standard"] * (len(game.players) - 1)]).act("what-if")
    taken = set()
    for number in range(1000):
        if number >= 70 and {"bot", *TABS} <= taken:  # what is offered depends on how far a search has got
            break
        offers = {}
        for each in desk.page.elements:
            act, value = each.get("data-act"), each.get("data-value", "")
            is_elsewhere = act in ("page", "play-on", "follow-here", "share") or (
                act == "side" and value not in TABS
            )
            if act and "disabled" not in each and not is_elsewhere:
                offers.setdefault(act, []).append(value)
        act = rng.choice([*sorted(offers), *["side"] * 2 * ("side" in offers)])
        desk.act(act, rng.choice(offers[act]))
        taken.add(act.partition(":")[0])
        assert not desk.notice or "export" in act, (act, desk.notice)
    assert {"bot", *TABS} <= taken
