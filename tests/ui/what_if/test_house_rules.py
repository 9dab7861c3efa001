"""The House rules tab, without a browser and in one."""

import pytest
from playwright.sync_api import expect

from mcnb.ui.what_if.house_rules import tab
from tests.games.tables import place, player, table
from tests.ui.browsing import choose, click, open_file
from tests.ui.what_if.exploring import current_study, exploring, reloaded

ACT, FIELD = "house-rules:", "house-rules-"


def rich_and_poor():
    """Only Blue's last rotation is left. At 4 M a point Blue wins; at 1 M, Yellow's 60 M do."""
    poor = player("factories:2 raw-materials:2 transport:2 " * 3, cash=0)
    return place(table(player(cash=60), poor, round=9), *["exchange factories"] * 4)


@pytest.fixture
def desk(monkeypatch):
    monkeypatch.setattr(tab, "GAMES", 10)
    monkeypatch.setattr(tab, "EXPERT_GAMES", 8)
    desk = exploring(rich_and_poor(), "house-rules").act(ACT + "remove", "colony_cost")
    yield desk.act(ACT + "add", **{FIELD + "add": "cash_per_point"})
    current_study(desk).close()


def test_a_comparison_outlives_a_reload_grows_on_request_and_stays_with_its_move(desk, monkeypatch):
    desk.act(ACT + "compare", **{FIELD + "cash_per_point-B": "1"}).finish_work()
    assert "For both standard and expert play: Yellow wins more often" in desk.page.text
    assert [trace["x"] for trace in desk.charts["house-rules-win"]["data"]] == [[100, -100]] * 2

    again = reloaded(desk, monkeypatch)
    assert again.page.text == desk.page.text
    assert {"20 pairs", "16 pairs"} <= set(again.act(ACT + "more").finish_work().page.texts)

    assert "is for another move" in desk.act("back", "move").page.text
    assert "house-rules-win" not in desk.charts


@pytest.mark.parametrize(
    ("typed", "notice"),
    [("<b>0", 'Millions for a point, under B: "<b>0" is not a whole number'), ("4", "are the same")],
)
def test_a_mistake_is_named_and_what_was_typed_stays(desk, typed, notice):
    desk.act(ACT + "compare", **{FIELD + "cash_per_point-B": typed})
    assert notice in desk.notice and not current_study(desk).work
    assert typed in [each["value"] for each in desk.page.elements if each.get("name", "").endswith("-B")]


def test_every_rule_that_is_offered_can_be_compared_as_suggested(desk):
    offered = [each["value"] for each in desk.page.elements if each["tag"] == "option"]
    keys = [key for key in offered if key in vars(rich_and_poor().state.rules)]
    assert len(keys) == 11 and "roles" not in keys
    for key in ["cash_per_point", *keys]:
        desk.act(ACT + "add", **{FIELD + "add": key}).act(ACT + "compare")
        assert not desk.notice and list(current_study(desk).work.plan.changes) == [key]
        desk.act("stop").act(ACT + "remove", key)


def test_in_a_browser_two_rules_are_compared_in_either_language(open_dashboard, tmp_path):
    rich_and_poor().save(tmp_path / "late.json")
    page = open_dashboard()
    click(page, "[data-act=page][data-value=what-if]")
    open_file(page, tmp_path / "late.json")
    click(page, "[data-act=side][data-value=house-rules]")
    choose(page, FIELD + "add", "cash_per_point")
    page.fill(f"[name={FIELD}cash_per_point-B]", "1")
    page.click(f"[data-act='{ACT}compare']")
    expect(page.locator(".verdict")).to_contain_text("Yellow wins more often")
    page.click("[data-act=lang][data-value=de]")
    expect(page.locator(".verdict")).to_contain_text("Gelb gewinnt öfter")
    expect(page.locator("[data-chart=house-rules-points]")).to_contain_text("Gelb")
