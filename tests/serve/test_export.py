"""Each kind of export, opened in a browser without the internet, and what `mcnb export` refuses."""

import subprocess
import sys

import nbformat
import pytest
from nbconvert import HTMLExporter, SlidesExporter
from nbformat import v4
from playwright.sync_api import expect

from mcnb.cli import main
from mcnb.serve.export.page import Page
from tests.harness import write_notebook

PARTS = """
model = w.Model(game, viewer="Ann")
slider = ipw.IntSlider(min=1, max=9, description="<b>Round")
ipw.link((model, "round"), (slider, "value"))
caught = ipw.Output()
with caught:
    display(go.Figure(go.Pie(values=[1, 2])))
tabs = ipw.Tab([ipw.Dropdown(options=["low", "high"], value="high"), caught], titles=["Menu", "Pie"])
charts = ipw.HBox([w.CycleChart(model), w.PriceChart(model)])
ipw.VBox([slider, ipw.HBox([w.Board(model), w.Log(model)]), charts, tabs, ipw.Password("sesa" + "me")])
"""
CELLS = (
    """import ipywidgets as ipw, plotly.graph_objects as go
import mcnb
from mcnb import widgets as w
game, bot = mcnb.new_game("million-club", players=["Ann", "Ben", "Cy"], seed=1), mcnb.bot("standard", seed=1)
while game.view().round < 4:
    game.play(bot(game.view()))""",
    v4.new_markdown_cell("# Results"),
    "game",
    "mcnb.new_game('heart-of-africa', seed=1)",
    "mcnb.price_chart(game)",
    "w.PriceChart(w.Model(game))",
    v4.new_markdown_cell("## Parts"),
    PARTS,
    "slider.value = 2",
)
# Two of the first game, one of the second and the figure. The widgets' pictures have three more.
IMAGES = 4
RUN = """
from mcnb.serve import notebook_file
from mcnb.serve.export import running
import pathlib, sys, nbformat
path = pathlib.Path(sys.argv[1])
running.run(notebook := notebook_file.read(path), path.parent, None)
nbformat.write(notebook, path)
"""


def python(*arguments):
    return subprocess.run([sys.executable, *map(str, arguments)], capture_output=True, encoding="utf-8")


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    """With its outputs and its widgets' state. Playwright holds this process's event loop."""
    path = write_notebook(tmp_path_factory.mktemp("export") / "lecture.ipynb", *CELLS)
    assert python("-c", RUN, path).stderr == ""
    return path


def drawn_images(page):
    return page.evaluate(
        "[...document.querySelectorAll('.chart-image img')].filter(i => i.naturalWidth).length"
    )


def opened(page, path, html):
    path.write_text(html, encoding="utf-8")
    page.goto(path.as_uri())
    expect(page.locator("style[onload*=parentNode\\.innerHTML]")).to_have_count(0)  # all is unpacked
    expect(page.locator(".hoa-map")).to_be_attached()
    page.wait_for_function("[...document.images].every(image => image.complete)")


@pytest.mark.parametrize(("exporter", "has_state"), [(HTMLExporter, True), (SlidesExporter, False)])
def test_stock_nbconvert_shows_the_charts_offline(browser, saved, tmp_path, exporter, has_state):
    notebook = nbformat.read(saved, 4)
    if not has_state:
        del notebook.metadata["widgets"]
    with browser.new_context(offline=True) as context:
        page = context.new_page()
        opened(page, tmp_path / "stock.html", exporter().from_notebook_node(notebook)[0])
        assert drawn_images(page) == IMAGES + 3 * (not has_state)
        stand_ins = page.locator("div:has(> style[onload*=attachShadow])").element_handles()
        assert len(stand_ins) == 2
        for each in stand_ins:
            if has_state:  # nbconvert then chooses the widget, which it can't draw
                page.wait_for_function("place => place.offsetHeight > 250", arg=each)
            else:
                assert each.bounding_box()["height"] == 0
        assert "mcnb.widgets" not in page.inner_text("body")


def test_an_export_shows_widgets_as_they_stood(page, saved, tmp_path):
    opened(
        page,
        tmp_path / "out.html",
        Page(nbformat.read(saved, 4), tmp_path, "en").html(slides=False, code=True),
    )
    expect(page.locator(".js-plotly-plot")).to_have_count(4)
    assert drawn_images(page) == IMAGES - 1  # Plotly itself draws the figure
    expect(page.locator(".standing-control", has_text="<b>Round").locator("output")).to_have_text("2")
    expect(page.locator(".standing-screen .disc")).to_have_count(5)
    expect(page.get_by_role("tabpanel")).to_have_text("high")
    page.get_by_role("tab", name="Pie").click()
    expect(page.locator(".pielayer .slice")).to_have_count(2)
    assert "slider.value = 2" in page.inner_text("body") and "sesame" not in page.content()


def test_slides_step_by_key_and_keep_their_place(page, saved, tmp_path):
    opened(
        page,
        tmp_path / "out.html",
        Page(nbformat.read(saved, 4), tmp_path, "de").html(slides=True, code=False),
    )
    shown, counter = page.locator(".export-slide:not([inert])"), page.locator(".export-steps output")
    expect(counter).to_have_text("1 / 2")  # the first cell shows nothing, so it has no slide
    expect(shown.locator(".js-plotly-plot")).to_have_count(2)
    page.keyboard.press("ArrowRight")
    page.reload()
    expect(shown).to_contain_text("Parts")
    expect(shown.locator(".disc").first).to_be_in_viewport()
    expect(shown.locator(".js-plotly-plot")).to_have_count(2)
    page.get_by_role("button", name="Vorige Folie").click()
    expect(counter).to_have_text("1 / 2")
    assert "slider.value" not in page.text_content("main")


def test_the_command_follows_slide_types_and_runs_in_the_notebooks_folder(tmp_path):
    def cell(source, kind):
        return v4.new_code_cell(source, metadata={"slideshow": {"slide_type": kind}})

    (tmp_path / "data.txt").write_text("Größe", encoding="utf-8")
    cells = [cell("text = open('data.txt', encoding='utf-8').read(); 'un' + 'seen'", "skip")]
    cells += [cell("text", "slide"), v4.new_markdown_cell("# No new slide"), cell("6 * 7", "subslide")]
    notebook, out = write_notebook(tmp_path / "talk.ipynb", *cells), tmp_path / "talk.html"
    before = notebook.read_bytes()
    result = python("-m", "mcnb", "export", notebook, "--out", out, "--slides")
    assert (result.returncode, result.stderr) == (0, "") and notebook.read_bytes() == before
    _, _, first, second = out.read_text(encoding="utf-8").split('<section class="export-slide">')
    assert "Größe" in first and "No new slide" in first and "42" in second
    assert "unseen" not in out.read_text(encoding="utf-8")


def test_a_failing_cell_is_named_and_the_old_file_stays(tmp_path):
    notebook = write_notebook(
        tmp_path / "talk.ipynb", v4.new_markdown_cell("Hello"), "raise KeyError('rent')"
    )
    out = tmp_path / "talk.html"
    out.write_text("old")
    result = python("-m", "mcnb", "export", notebook, "--out", out)
    assert (result.returncode, result.stderr) == (2, f"mcnb: {notebook}: Cell 2 failed: KeyError: 'rent'\n")
    assert out.read_text() == "old"


@pytest.mark.parametrize(
    ("source", "out", "cause"),
    [
        ("talk.ipynb", "talk.ipynb", "must end in .html"),
        ("talk.ipynb", "nowhere/talk.html", "no folder"),
        ("talk.ipynb", ".", "is a folder"),
        ("missing.ipynb", "talk.html", "missing.ipynb"),
    ],
)
def test_a_mistake_is_refused_before_anything_runs(tmp_path, capsys, source, out, cause):
    write_notebook(tmp_path / "talk.ipynb", "open('ran', 'w')")
    assert main(["export", str(tmp_path / source), "--out", str(tmp_path / out)]) == 2
    assert cause in capsys.readouterr().err
    assert [each.name for each in tmp_path.iterdir()] == ["talk.ipynb"]
