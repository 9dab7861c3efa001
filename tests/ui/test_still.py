"""What a notebook keeps of games, results, figures and widgets: their charts as SVG, and few styles."""

import base64
import gzip
import json
import pickle
import re
from urllib.parse import unquote
from xml.etree import ElementTree

import plotly.graph_objects as go
import plotly.io as pio
import pytest

import mcnb
from mcnb.ui import theme
from mcnb.ui.charts import Margin, axis, bars, chart, figure, interval, marker, points, segments, steps, svg

GAMES = ("million-club", "imperial-2030", "heart-of-africa")
NO_MARGIN = Margin(0, 0, 0, 0)
HIDDEN = {"visible": False}


def played(name, moves=40):
    game, bot = mcnb.new_game(name, seed=1), mcnb.bot("standard", seed=1)
    for _ in range(moves):
        if game.decision:
            game.play(bot(game.view()))
    return game


def images(html):
    """Each has to be well-formed XML, or a browser shows none of it."""
    found = re.findall(r'<img src="data:image/svg\+xml,([^"]*)"', html)
    return [ElementTree.fromstring(unquote(each)) for each in found]


def unpacked(html):
    packed = re.search(r'data-html="([^"]*)"', html)
    return gzip.decompress(base64.b64decode(packed[1])).decode() if packed else html


def shapes(traces, **layout):
    """On a canvas of 100 by 100 pixels, whose axes run from 0 to 10 unless told."""
    layout = {"x": axis([0, 10], **HIDDEN), "y": axis([0, 10], **HIDDEN)} | layout
    drawn = svg.draw(chart(traces, margin=NO_MARGIN, **layout), 100, 100).svg
    return [each.attrib for each in ElementTree.fromstring(drawn)]


def test_values_stand_where_the_axes_put_them():
    line = steps([1, 4, 9], [2, 6, 6], "red", name="Price", hovers=[])
    assert shapes([line])[0]["d"] == "M10 80H40V40H90"
    dot = points([5], [3], marker=marker("red", 8), interval=interval("y", [2], [1], colour="red", cap=0))
    whisker, circle = shapes([dot])
    assert whisker["d"] == "M50 80V50" and (circle["cx"], circle["cy"], circle["r"]) == ("50", "70", "4")


def test_bars_stand_side_by_side_or_pile_up_on_either_side_of_zero():
    pair = [bars([5], [height], "red") for height in (4, 8)]
    assert [each["d"] for each in shapes(pair, bargap=0)] == ["M45 100H50V60H45z", "M50 100H55V20H50z"]
    parts = [segments([each], "red", name="", captions=[""], hovers=[]) for each in (2, -3, 1)]
    x, y = axis([-5, 5], **HIDDEN), axis([-0.5, 0.5], **HIDDEN)
    piled = [each["d"] for each in shapes(parts, x=x, y=y, barmode="relative")]
    assert piled == ["M50 90H70V10H50z", "M50 90H20V10H50z", "M70 90H80V10H70z"]


def test_what_lies_beyond_a_narrowed_axis_is_cut_off():
    line = points([5, 20], [5, 5], line={"color": "red"}, marker=marker("red", 8))
    frame, circle = shapes([line])
    assert frame["viewBox"] == "0 0 100 100" and circle["cx"] == "50"


def test_ticks_are_round_numbers_in_the_charts_language():
    spec = chart([bars([0], [1], "red")], x=HIDDEN, y=axis([-0.6, 1.1]), margin=NO_MARGIN, lang="de")
    assert list(ElementTree.fromstring(svg.draw(spec, 100, 150).svg).itertext()) == ["−0,5", "0", "0,5", "1"]


@pytest.mark.parametrize("name", GAMES)
def test_a_game_and_a_view_show_their_charts_in_under_30_kb(name):
    game = played(name)
    for shown in (game, game.view()):
        html = shown._repr_html_()
        assert len(json.dumps(html, ensure_ascii=False).encode()) < 30_000
        assert len(images(html)) == len(images(unpacked(html))) == min(len(shown.figures), 2) > 0
    for each in (*game.figures.values(), mcnb.money_chart(game)):
        assert len(images(each._repr_mimebundle_()["text/html"])) == 1


def test_a_view_from_another_process_shows_its_table_without_charts():
    view = pickle.loads(pickle.dumps(played("million-club").view()))
    assert "Exchange" in view._repr_html_() and view.figures == {}


def test_results_have_their_figures_and_show_them():
    game = played("million-club", 10**4)
    game.undo()
    advice = mcnb.advise(game.view(), playouts=40, seed=1)
    assert list(advice.figures["chances"].data[0].x) == [each.win for each in advice]
    options = {"games": 3, "expert_games": 1, "playouts": 8, "jobs": 1, "progress": False, "seed": 1}
    comparison = mcnb.compare_rules(game, {}, {"cash_per_point": 1}, **options)
    assert (
        list(comparison.figures) == ["win", "points", "price"] and len(images(comparison._repr_html_())) == 3
    )
    assert all(isinstance(each, go.Figure) for each in comparison.figures.values())


def test_a_figure_brings_no_copy_of_plotly_into_a_notebook(monkeypatch):
    monkeypatch.setattr(pio.renderers, "default", "plotly_mimetype+notebook")  # as in Jupyter
    bundle = mcnb.price_chart(played("million-club"))._repr_mimebundle_()
    assert len(images(bundle["text/html"])) == 1 and "<script" not in bundle["text/html"]
    assert len(bundle["application/vnd.plotly.v1+json"]["data"]) == 4  # three prices, and their labels


def test_a_name_stays_text_in_a_chart():
    name = "<i>\"A&'$%"
    game = mcnb.new_game("heart-of-africa", players=[name, "Ben", "Cy"], seed=1)
    (image,) = images(game.figures["points"]._repr_mimebundle_()["text/html"])
    assert any(text.startswith(name) for text in image.itertext())


@pytest.mark.parametrize(
    "change",
    [
        lambda drawn: drawn.update_yaxes(type="log"),
        lambda drawn: drawn.update_layout(template="plotly_dark"),
        lambda drawn: drawn.update_traces(line_shape="spline"),
        lambda drawn: drawn.update_traces(visible=False),
        lambda drawn: drawn.add_scatter(x=["a"], y=[1]),
        lambda drawn: drawn.add_pie(values=[1]),
    ],
)
def test_a_figure_has_no_picture_that_would_ignore_a_change(change):
    drawn = figure(chart([steps([1, 2], [3, 4], "red", name="Price", hovers=[])], margin=NO_MARGIN))
    assert "data:image/svg" in drawn.update_layout(title="Prices")._repr_mimebundle_()["text/html"]
    assert "data:image/svg" not in change(drawn)._repr_mimebundle_().get("text/html", "")


def test_a_widgets_output_has_a_picture_except_under_voila(monkeypatch):
    table = mcnb.Table(played("million-club"), lang="de")
    html = unpacked(table._repr_mimebundle_()[0]["text/html"])
    assert "Ein Bild dieses Widgets" in html and len(images(html)) == 2
    monkeypatch.setenv("SERVER_SOFTWARE", "voila/0.5")
    assert "text/html" not in table._repr_mimebundle_()[0]
    table.close()


def test_a_widget_sends_the_map_only_when_it_changes_and_its_picture_has_it():
    table, sent = mcnb.Table(mcnb.new_game("imperial-2030", 4, seed=1), bots={}), []
    table.observe(lambda change: sent.append(change.name), ["_html", "_layers"])
    table._receive(table, {"act": "move", "value": "rondel investor", "turn": table._app.turn}, [])
    assert table.model.game.decision.kind == "invest"
    assert set(sent) == {"_html"} and "Murmansk</text>" not in table._html
    assert "Murmansk</text>" in unpacked(table._repr_mimebundle_()[0]["text/html"])
    table.close()


LOOKS = """() => [...document.querySelectorAll(".mcnb, .mcnb *")].flatMap(each =>
  [null, "::before", "::after"].map(part => {
    const style = getComputedStyle(each, part);
    return ['display', 'width', 'height', 'color', 'background', 'border', 'font', 'fill', 'stroke',
            "margin", "padding", "opacity", "content"].map(name => style[name]).join();
}))"""


@pytest.mark.parametrize("name", GAMES)
def test_the_styles_that_are_left_out_would_change_nothing(page, name):
    html = unpacked(played(name)._repr_html_())
    whole = f"<style>{theme.stylesheet()}</style>{html.partition('</style>')[2]}"
    for width in (1280, 390):
        page.set_viewport_size({"width": width, "height": 720})
        looks = []
        for each in (html, whole):
            page.set_content(each)
            page.evaluate("document.getAnimations().forEach(each => each.cancel())")
            looks.append(page.evaluate(LOOKS))
        assert looks[0] == looks[1]
