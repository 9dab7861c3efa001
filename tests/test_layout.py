"""The checks of layout.py find each kind of fault on a small page, and pass its sound twin."""

import pytest

from mcnb.ui.theme import plotly_source
from tests.layout import tap_faults, text_faults

HEAD = '<!doctype html><meta name="viewport" content="width=device-width"><body style="margin: 0">'
NARROW = "width: 40px; white-space: nowrap"
TURNED = '<text transform="translate({} 90) rotate(-45)">{}</text>'

# The panel grows over the button as soon as that has the focus, or only once it is clicked.
PANEL = """<div style="display: flex; flex-direction: column; height: 300px">
  <div style="flex: 1; overflow: auto"><p style="height: 400px"></p>
    <button {}="panel.style.height = '150px'">Draw</button><p style="height: 400px"></p></div>
  <div id="panel" style="height: 50px">Panel</div></div>"""


@pytest.fixture(scope="module", params=["touch", "mouse"])
def small(browser, request):
    is_touch = request.param == "touch"
    size = {"width": 300, "height": 300}
    with browser.new_context(viewport=size, has_touch=is_touch, is_mobile=is_touch) as context:
        yield context.new_page()


def show(page, html):
    page.set_content(HEAD + html)
    return page


def test_text_that_is_cut_off_spills_or_overlaps_is_found(small):
    faulty = {
        f'<p style="{NARROW}; overflow: hidden">Raw materials</p>': "is cut off by p",
        f'<p style="{NARROW}; contain: paint">Raw materials</p>': "is cut off by p",
        '<p style="width: 40px; height: 20px; overflow: hidden">Raw materials</p>': "is cut off by p",
        '<p style="margin-left: 280px">Materials</p>': "is cut off by html",
        f'<p style="{NARROW}; background: red">Raw materials</p>': "spills out of p",
        '<select style="width: 50px"><option>Raw materials</select>': "is cut off by select",
        '<svg width="40"><text y="20">Raw materials</text></svg>': "is cut off by svg",
        '<div>One</div><div style="margin-top: -14px">Two</div>': '"One" (div) overlaps "Two"',
        '<svg><text y="20">One</text><text x="9" y="24">Two</text></svg>': '"One" (text) overlaps "Two"',
        f"<svg>{TURNED.format(20, 'Factories')}{TURNED.format(25, 'Transport')}</svg>": "overlaps",
    }
    for html, fault in faulty.items():
        (found,) = text_faults(show(small, html))
        assert fault in found
    on_a_circle = show(small, '<svg><circle cx="20" cy="20" r="15"/><text y="20">Title</text></svg>')
    assert text_faults(on_a_circle, shapes="circle") == ['"Title" (text) overlaps circle']


def test_text_that_scrolls_is_hidden_or_only_stands_close_is_sound(small):
    for html in (
        '<p style="width: 40px; height: 20px; overflow: auto">Raw materials</p><p>Below the list</p>',
        '<div style="line-height: 0.9">one<br>over another</div>',
        "<p>One</p><p hidden>Two</p><details><summary>Three</summary>Four</details>",
        f"<svg>{TURNED.format(20, 'Factories')}{TURNED.format(45, 'Transport')}</svg>",
    ):
        assert text_faults(show(small, html)) == []
    cut = show(small, f'<p class="name" style="{NARROW}; overflow: hidden">Wolfgang</p>')
    assert text_faults(cut, ignore=".name") == []


def test_a_charts_labels_are_checked(page):
    show(page, '<div id="chart" data-chart="prices"></div>')
    page.add_script_tag(content=plotly_source().decode())

    def faults(*xs):
        trace = {"x": xs, "y": [1, 1], "text": ["Raw materials", "Factories"], "mode": "text"}
        layout = {"width": 600, "height": 300, "xaxis": {"range": [0, 10]}}
        page.evaluate("async (spec) => void (await Plotly.react('chart', ...spec))", [[trace], layout])
        return text_faults(page)

    assert faults(3, 7) == []
    assert faults(5, 5.5) == ['"Raw materials" (chart prices) overlaps "Factories" (chart prices)']
    assert faults(3, 10) == ['"Factories" (chart prices) is cut off by g.xy']


def test_a_tap_that_a_growing_panel_swallows_is_found_and_the_page_is_left_as_it_was(small):
    (fault,) = tap_faults(show(small, PANEL.format("onfocus")))
    assert fault.startswith('A tap on "Draw" (button) lands on')
    assert small.locator("#panel").bounding_box()["height"] == 50
    assert tap_faults(show(small, PANEL.format("onclick"))) == []
    assert small.locator("#panel").bounding_box()["height"] == 50
    small.click("button")
    assert small.locator("#panel").bounding_box()["height"] == 150


def test_a_target_that_is_covered_or_off_the_screen_is_found(small):
    cover = '<button>Go</button><div style="position: fixed; inset: 0">Veil</div>'
    assert tap_faults(show(small, cover)) == ['"Go" (button) lies under "Veil" (div)']
    away = '<button style="position: fixed; left: -200px">Go</button>'
    assert tap_faults(show(small, away)) == ['"Go" (button) is off the screen']
    with pytest.raises(LookupError):
        tap_faults(show(small, "<button disabled>Go</button>"))


def test_fields_and_an_outline_whose_middle_lies_outside_it_can_be_tapped(small):
    fields = '<select><option>One</select> <input type="checkbox"> <input>'
    corner = '<svg><path role="button" d="M0 0h100v30h-70v70h-30z"/></svg>'
    assert tap_faults(show(small, fields + corner)) == []
    assert not small.is_checked("[type=checkbox]")
