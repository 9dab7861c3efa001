"""`mcnb.experiment`, and the memory of finished results."""

import re

import numpy as np
import pytest

import mcnb
from mcnb.course.labs import memory
from mcnb.course.labs.lab import Control, Lab, Result
from mcnb.course.labs.memory import Remembered
from mcnb.course.labs.settings import read_settings


def counting(runs):
    """Has a new result at each of three steps, and notes the seed of every run."""

    def run(settings):
        runs.append(settings["seed"])
        for step in (1, 2, 3):
            yield step / 3, Result([], [], [{"step": step}], None)

    controls = (Control("loud", False, (False, True)), Control("tune", "high-c", ("high-c", "low-c")))
    return Lab("counting", None, plan=(), controls=controls, prediction=None, run=run, exercises=list)


def finished(lab, seed):
    work = Remembered(lab, {"seed": seed})
    work.run()
    return work.result


def test_it_returns_the_findings_and_the_data_of_the_settings():
    result = mcnb.experiment("Supply chains", raw_materials=0, transport=np.int64(-2))
    assert result.settings == {**result.lab.defaults, "raw_materials": 0, "transport": -2}
    assert "(Transport −2)" in str(result.findings[0]) and "Kunden" in result.findings[0].text("de")
    margins = result.table.query("source == 'engine' and measure == 'margin_change'")
    assert margins.set_index("sector").value.to_dict() == {
        "raw-materials": 2,
        "factories": 0,
        "transport": -2,
    }


@pytest.mark.parametrize(
    ("name", "settings", "message"),
    [
        ("suply-chain", {}, '"supply-chains"'),
        ("supply-chains", {"transprot": 2}, '"transport"'),
        ("supply-chains", {"x": 2}, "raw_materials, factories, transport, pass_through, seed"),
        ("supply-chains", {"transport": 5}, 'transport: "5" is not a whole number from -4 to 4.'),
        ("limited-liability", {"pawns": 3}, 'pawns: "3" is not on offer. Choose from 1, 2.'),
        ("supply-chains", {"transport": False}, "not a whole number"),
        ("supply-chains", {"transport": [2]}, "not a whole number"),
        ("supply-chains", {"seed": 1.5}, "seed: "),
        ("supply-chains", {"lang": "fr"}, "en, de"),
    ],
)
def test_a_mistake_is_answered_with_what_would_be_right(name, settings, message):
    with pytest.raises(mcnb.Error) as caught:
        mcnb.experiment(name, **settings)
    assert message in str(caught.value)


def test_a_page_opens_with_a_value_from_code_and_shows_it_among_its_options():
    page = mcnb.Lab("bargaining", stake=30)
    assert re.findall(r'value="(\d+)"( selected)?', page._html)[2:5] == [
        ("24", ""),
        ("30", " selected"),
        ("48", ""),
    ]
    with pytest.raises(mcnb.Error, match=r"bargaining: stake: .* from 1 to 200"):
        mcnb.Lab("bargaining", stake=0)


def test_words_and_switches_are_read_as_people_type_them():
    assert read_settings(counting([]), {"Loud": "ja", "tune": "Low C"}) == {"loud": True, "tune": "low-c"}
    with pytest.raises(mcnb.Error, match='"high-c"'):
        read_settings(counting([]), {"tune": "hihg-c"})


def test_it_draws_itself_in_its_language_with_its_charts():
    result = mcnb.experiment("supply-chains", lang="de")
    html = result._repr_html_()
    assert "Wen die Börse bezahlt" in html and result.findings[0].text("de") in html
    assert html.count("<img") == 3 and list(result.figures) == ["plot-1", "plot-2", "plot-3"]
    layout = result.figures["plot-1"].layout
    assert (layout.title.text, layout.yaxis.title.text) == ("Im Spiel", "Änderung in Mio.")


def test_a_finished_result_is_remembered_and_an_unfinished_one_is_not():
    lab = counting(runs := [])
    Remembered(lab, {}).step()
    assert finished(lab, 1).rows == [{"step": 3}]
    again = Remembered(lab, {})
    assert again.is_done and again.result.rows == [{"step": 3}] and runs == [1, 1]


def test_the_result_that_was_used_longest_ago_is_forgotten(monkeypatch):
    monkeypatch.setattr(memory, "CAPACITY", 2)
    lab = counting(runs := [])
    for seed in (1, 2, 1, 3, 1, 2):
        finished(lab, seed)
    assert runs == [1, 2, 3, 2]
