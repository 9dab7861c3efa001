"""What holds for any chart that is described with `mcnb.ui.charts`."""

import json
from xml.etree import ElementTree

from mcnb.ui import charts
from mcnb.ui.charts import Label, Margin, svg
from mcnb.ui.charts.sending import as_sent

TYPED = "<a href='x'>$1$ %{y}</a>"
SHOWN = "&lt;a href='x'&gt;&#36;1&#36; &#37;{y}&lt;/a&gt;"


def test_text_stays_text_wherever_a_chart_takes_it():
    dot, hovers = charts.marker("red", 8), [charts.plain(TYPED)]
    parts = [
        charts.points([1], [1], name=TYPED, marker=dot),
        charts.points([1], [1], texts=charts.texts([TYPED], "red")),
        charts.steps([1], [1], "red", name=TYPED, hovers=hovers),
        charts.bars([1], [1], "red", name=TYPED),
        charts.segments([1], "red", name="a", captions=[TYPED], hovers=[]),
        charts.labels([Label(TYPED, 1, 1, "red")]),
        charts.axis(title=TYPED),
        charts.axis(names=[TYPED]),
        charts.legend(title=TYPED),
        charts.marker_key({TYPED: dot}),
        charts.notice(TYPED),
    ]
    for part in map(json.dumps, parts):
        assert SHOWN in part and TYPED not in part


def test_only_what_has_a_name_is_in_the_legend_and_only_what_has_hovers_answers_the_pointer():
    named = charts.points([1], [1], name="a", line=charts.stroke("red"), hovers=[charts.plain("b")])
    traces = [named, charts.band([1, 2], [0, 0], [2, 2], "red", 0.2), charts.labels([])]
    drawn = charts.figure(charts.chart(traces, legend=charts.legend(), margin=Margin(1, 2, 3, 4)))
    assert [each.showlegend is not False for each in drawn.data] == [True, False, False]
    assert [each.hoverinfo for each in drawn.data] == ["text", "skip", "skip"]


def test_an_elastic_chart_is_sent_with_its_drawing_and_can_still_become_a_picture():
    dot = charts.points([1], [30_000], texts=charts.texts([TYPED], "red"), marker=charts.marker("red", 8))
    spec = charts.chart([dot], x=charts.axis([0, 4]), y=charts.axis([0, 40_000]), margin=Margin(12, 0, 0, 0))
    assert json.loads(as_sent(spec)) == spec
    sent = json.loads(as_sent(spec | {"elastic": True}))
    plot = ElementTree.fromstring(sent["drawing"])[0]
    places = {each[0].text or each[0].tag: (each.get("x"), each.get("y")) for each in plot}
    assert places["circle"] == places[TYPED] == ("25.00%", "25.00%")
    assert places["20k"] == ("0.00%", "50.00%")
    assert svg.can_draw(sent)
