"""Labs that are one function."""

from typing import Annotated, Literal

import pandas as pd
import plotly.graph_objects as go
import pytest

import mcnb
from mcnb import teach
from mcnb.analysis.job import Job
from tests.ui.desk import Desk, reloaded


def opened(lab, lang="en"):
    mcnb.Lab(lab).close()
    name = getattr(lab, "name", None) or lab.__name__
    return Desk(lang=lang).act("course", f"lab/{name}")


def turn(desk, key, value):
    return desk.act("set", key, **{f"lab-{key}": value}).finish_work()


def squares(
    count=3,
    factor=1.0,
    power: Annotated[int, "To the {power} of", range(1, 4)] = 2,
    sign: Literal["Plus", "Minus/Less"] = "Plus",
    shift=(0, 10),
    double=False,
):
    """How fast do squares grow?"""
    scale = factor * (1 if sign == "Plus" else -1) * (1 + double)
    return pd.DataFrame({"n": range(count), "value": [scale * n**power + shift for n in range(count)]})


def test_a_plain_function_gets_controls_a_plot_a_csv_an_address_and_the_projector():
    desk = opened(squares, "de")
    assert "Wird berechnet" in desk.page.text  # the page is there before the function runs
    text = desk.finish_work().page.text
    assert all(words in text for words in ("Squares", "How fast do squares grow?", "To the {power} of"))
    assert not any(words in text for words in ("Vorhersagen", "Aufgaben", "Seed", "Methode"))
    assert desk.charts["exhibit-1"]["data"][0]["y"] == [0, 1, 4]

    for key, value in {
        "count": "4",
        "factor": "0,5",
        "sign": "Minus/Less",
        "shift": "10",
        "double": "True",
    }.items():
        turn(desk, key, value)
    desk = reloaded(desk.act("projector")).act("lang", "de").finish_work()
    assert desk.charts["exhibit-1"]["data"][0]["y"] == [10, 9, 6, 1] and "projected" in desk.page.html
    assert desk.download("").decode("utf-8-sig").split() == ["n;value", "0;10,0", "1;9,0", "2;6,0", "3;1,0"]
    assert turn(desk, "factor", "much").notice == 'Factor: "much" ist keine Zahl.'
    assert "How fast" in desk.act("course", "teacher/squares").finish_work().page.text


def test_experiment_takes_it_and_a_decorated_function_can_still_be_called():
    lab = teach.lab(title={"en": "Growth", "de": "Wachstum"})(squares)
    assert list(lab(2, power=1)["value"]) == [0, 1]
    report = mcnb.experiment(lab, count=5, lang="de")
    assert list(report.table["value"]) == [0, 1, 4, 9, 16] and "Wachstum" in report._repr_html_()
    with pytest.raises(mcnb.Error, match="power"):
        mcnb.experiment(squares, power=9)


def test_a_generator_shows_interim_results_and_can_be_stopped(monkeypatch):
    monkeypatch.setattr(Job, "slice", 0)

    def counting(seed=7):
        for n in range(40):
            yield (n + 1) / 40, {"n": n, "sum": seed + n}

    desk = opened(counting).act("tick").act("tick").act("stop")
    assert desk.charts["exhibit-1"]["data"][0]["y"] == [7, 8] and "stopped early" in desk.page.text
    assert 'value="5"' in desk.page.html and "data-tick" not in desk.page.elements[0]
    assert len(desk.act("go-on").finish_work().download("").splitlines()) == 41


def returning(value):
    def given():
        return value

    return given


PLOT = teach.Plot("bars", "Title", None, "Y", [teach.Series("S", ["a", "b"], [1, 2])])


@pytest.mark.parametrize(
    ("value", "rows"),
    [
        ([{"a": 1}, {"b": 2}], [{"a": 1, "b": None}, {"a": None, "b": 2}]),
        (2.5, [{"value": 2.5}]),
        ({"a": [1, 2]}, [{"a": 1}, {"a": 2}]),
        (pd.Series({"x": 1.5}, name="v").rename_axis("k"), [{"k": "x", "v": 1.5}]),
        (pd.DataFrame({"k": [3, 3], "v": [1, 2]}).groupby("k").agg(["sum"]), [{"k": 3, "v sum": 3}]),
        ({"m": teach.Estimate(2, 1, 3)}, [{"m": 2, "m_low": 1, "m_high": 3}]),
        (go.Figure(go.Bar(x=["a"], y=[2], name="S")), [{"series": "S", "x": "a", "y": 2}]),
        ((PLOT, "So it is."), [{"series": "S", "x": "a", "y": 1}, {"series": "S", "x": "b", "y": 2}]),
        (
            teach.Result([PLOT, teach.Sheet("T", ["A"], [[0.5]])], ["So."], pd.DataFrame({"a": [1]})),
            [{"a": 1}],
        ),
    ],
)
def test_what_a_lab_may_give(value, rows):
    desk = opened(returning(value)).finish_work()
    assert desk.app.course.page.experiment.result.rows == rows and "<figure" in desk.page.html
    assert "<figure" in mcnb.experiment(returning(value))._repr_html_()


def test_an_exception_is_a_message_with_its_line_and_the_controls_still_work():
    def share(people=0):
        yield {"each": 1}
        yield {"each": 12 // people}

    message = f"test_own_labs.py, line {share.__code__.co_firstlineno + 2}: ZeroDivisionError: integer"
    desk = opened(share).finish_work()
    assert message in desk.page.text and "<figure" not in desk.page.html
    assert message in desk.act("course", "teacher/share").finish_work().page.text
    assert "ZeroDivision" not in turn(desk.act("course", "lab/share"), "people", "4").page.text
    with pytest.raises(mcnb.Error, match=message):
        mcnb.experiment(share)


@pytest.mark.parametrize(
    ("function", "options", "words"),
    [
        (lambda gift: 1, {}, "gift: A control needs a default"),
        (lambda bot="standard": 1, {}, 'bot: "standard" can’t be a control'),
        (lambda guess=1: 1, {}, "guess: A lab uses this name itself"),
        (lambda: None, {}, "gives nothing"),
        (lambda: object(), {}, "can’t show a object"),
        (lambda: "x", {"titel": "T"}, 'Did you mean "title"?'),
        (lambda: "x", {"game": "chess"}, "game: "),
        (lambda: "x", {"predict": "?"}, "two or more answers"),
        (lambda: "x", {"predict": "?", "answers": ["a", "b"]}, "must give a teach.Result"),
        (lambda: teach.Result(answer="c"), {"predict": "?", "answers": ["a", "b"]}, "answer: "),
        (lambda n=1: "x", {"predict": "?", "answers": ["a", "b"], "trial": {"m": 2}}, "trial: "),
        (lambda: "x", {"exercises": ["Why?"]}, "exercises: This takes a list of pairs"),
    ],
)
def test_an_authors_mistake_is_named(function, options, words):
    with pytest.raises(mcnb.Error) as caught:
        mcnb.experiment(teach.lab(function, **options))
    assert words in str(caught.value) and caught.value.text("de") != str(caught.value)


def test_a_prediction_notes_a_plan_and_exercises_are_shown_if_it_has_them():
    @teach.lab(
        game="imperial-2030",
        predict="And with 5?",
        answers=["+1", "-1"],
        trial={"n": 5},
        exercises=[("Why?", "Because.")],
        aims=["To see"],
        plan=[(5, "Guess"), (10, "Try")],
        discuss=[("Is it fair?", "Hardly.")],
    )
    def inequality(n=1):
        return teach.Result(rows=[{"n": n}], answer="-1" if n > 2 else "+1")

    mcnb.Lab(inequality).close()
    desk = Desk().act("course", "contents/imperial-2030")
    assert "lab/own-inequality" in desk.page.values("course")
    text = desk.act("course", "lab/own-inequality").act("find-out").finish_work().page.text
    assert "The result bears out “-1”." in text and "Because." in text and "15 min" in text
    text = desk.act("course", "teacher/own-inequality").finish_work().page.text
    assert all(words in text for words in ("To see", "5–15", "Hardly.")) and "Prior knowledge" not in text


def test_a_lab_object_needs_only_a_name_some_words_and_its_run():
    def run(settings):
        yield 1.0, teach.Result(findings=[f"It is {settings['gift']}."])

    lab = teach.Lab("gifts", {"title": "Gifts"}, controls=[teach.Control("gift", 4, (4, 20))], run=run)
    assert "It is 20." in turn(opened(lab), "gift", "20").page.text
