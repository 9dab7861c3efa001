"""The parts as widgets in real Chromium: in JupyterLab, and under `mcnb serve`."""

from playwright.sync_api import expect

from tests.harness import serve, serve_notebook, write_notebook
from tests.ui.browsing import move

GAME = """
import mcnb
game, bot = mcnb.new_game("million-club", ["Ann", "Ben"], seed=1), mcnb.bot("standard", seed=1)
while game.view().round < 3 or game.decision.player != "Ann":
    game.play(bot(game.view()))
"""
EXAMPLE = """
import ipywidgets as ipw
from mcnb import widgets as w

model = w.Model(game, bots={"Ben": "standard"}, viewer="Ann")
slider = ipw.IntSlider(min=1, max=9)
ipw.link((slider, "value"), (model, "round"))
model.observe(lambda change: print(model.view.prices), "moves")
charts = ipw.HBox([w.CycleChart(model), w.PriceChart(model)])
ipw.VBox([slider, ipw.HBox([w.Board(model), w.Log(model)]), charts])
"""
MORE = """
turn = w.Turn(model, layout={"width": "300px"})
ipw.VBox([ipw.HBox([turn, ipw.Tab([w.Players(model), w.GameChart(model, "points")])]), turn])
"""


def drag(page, to_round):
    track = page.locator(".noUi-base").bounding_box()
    page.locator(".noUi-handle").hover()
    page.mouse.down()
    page.mouse.move(track["x"] + track["width"] * (to_round - 1) / 8, track["y"], steps=3)
    page.mouse.up()


def use_the_example(page):
    log, cycle = page.locator(".log"), page.locator("[data-chart=cycle]")
    expect(log.locator("li").first).to_contain_text("Round 1")
    expect(cycle).to_contain_text("Raw materials")
    first_cycle = cycle.text_content()

    drag(page, 2)
    expect(log.locator("li").first).to_contain_text("Round 2")
    expect(cycle).not_to_have_text(first_cycle)
    expect(page.locator(".turn").first).to_contain_text("Looking back at round 2")

    drag(page, 8)
    expect(page.locator(".widget-readout")).to_have_text("3")
    page.locator(move("place industries")).click()
    expect(log).to_contain_text("Ann goes to Industries")
    expect(page.locator("[data-chart=timeline]").first).to_contain_text("Factories")
    assert (
        page.evaluate(
            "[...document.querySelectorAll('style')].filter(s => s.textContent.includes('.felt')).length"
        )
        == 1
    )


def test_the_parts_follow_a_slider_a_click_and_the_bots_in_jupyterlab(home, tmp_path, page):
    write_notebook(tmp_path / "parts.ipynb", GAME + EXAMPLE)
    page.set_viewport_size({"width": 1400, "height": 1600})
    with serve("lab", tmp_path, home=home) as lab:
        page.goto(lab.url)
        page.locator(".jp-DirListing-itemText").get_by_text("parts.ipynb").dblclick()
        expect(page.get_by_text("| Idle")).to_be_visible()
        page.locator(".jp-Cell .cm-content").click()
        page.keyboard.press("Control+Enter")
        use_the_example(page)
        expect(page.locator(".log li").first).to_contain_text("Ben goes to")
        page.close()


def test_they_do_so_when_served_and_share_previews_boxes_and_tabs(home, tmp_path, page):
    with serve_notebook(write_notebook(tmp_path / "parts.ipynb", GAME, EXAMPLE, MORE), home=home) as server:
        page.goto(server.url)
        use_the_example(page)
        expect(page.locator(".log li").first).to_contain_text("Ben goes to")

        expect(turns := page.locator(".turn")).to_have_count(2)
        page.locator(move("place intrigue")).hover()
        expect(turns.locator(".preview-title")).to_contain_text(["Intrigue", "Intrigue"])
        assert round(page.locator(".mcnb-host:has(.turn)").first.bounding_box()["width"]) == 300

        page.locator(".lm-TabBar-tab").last.click()
        expect(page.locator("[data-chart=timeline]").last).to_contain_text("Ann")
        assert page.locator("[data-chart=timeline]").last.bounding_box()["width"] > 500
        page.locator(".log .rule-link").first.click()
        expect(page.locator("dialog")).to_contain_text("MC-")
        page.close()
