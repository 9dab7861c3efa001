"""The same widgets in JupyterLab, in real Chromium."""

import nbformat
from playwright.sync_api import expect

from tests.harness import serve
from tests.ui.browsing import answered, click, move

CELLS = [
    'import mcnb\ngame = mcnb.new_game("million-club", ["Ann", "Ben"], seed=1)\nmcnb.Table(game, bots={})',
    'print("Last:", game.events[-1].text())\ngame.play("place industries")',
    "mcnb.Chart(mcnb.price_chart(game))",
]


def test_the_table_plays_by_mouse_and_keyboard_and_shares_its_game_with_the_cells(home, tmp_path, page):
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(source) for source in CELLS])
    notebook.metadata.kernelspec = {"name": "python3", "language": "python", "display_name": "Python 3"}
    nbformat.write(notebook, tmp_path / "table.ipynb")

    def run_cell(number):
        page.locator(".jp-Cell .cm-content").nth(number).click()
        page.keyboard.press("Control+Enter")

    page.set_viewport_size({"width": 1400, "height": 1500})
    with serve("lab", tmp_path, home=home) as lab:
        page.goto(lab.url)
        page.locator(".jp-DirListing-itemText").get_by_text("table.ipynb").dblclick()
        expect(page.get_by_text("| Idle")).to_be_visible()
        run_cell(0)
        expect(page.locator("[data-chart=cycle]")).to_contain_text("Raw materials")
        click(page, "text=I am Ann")
        click(page, move("place colonies"))
        click(page, "text=I am Ben")
        page.focus(move("place intrigue"))
        answered(page, lambda: page.keyboard.press("Enter"))
        run_cell(1)
        expect(page.get_by_text("Last: Ben goes to Intrigue, seat 1")).to_be_visible()
        expect(page.locator(".log")).to_contain_text("Ann goes to Industries, seat 1")
        run_cell(2)
        expect(page.locator("[data-chart=figure]")).to_contain_text("Factories")
        page.close()
