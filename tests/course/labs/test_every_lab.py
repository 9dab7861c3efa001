"""What holds for every lab: its shape, its texts, its data and its prediction."""

import csv
import io
import json
import re
from dataclasses import fields, is_dataclass
from functools import cache
from pathlib import Path

import pytest

import mcnb
from mcnb.core.text import LANGUAGES, Text
from mcnb.course import catalogue
from mcnb.course.labs.exhibits import Matrix, Plot, Sheet
from mcnb.course.labs.memory import Remembered
from mcnb.course.labs.poll import Poll
from mcnb.course.labs.settings import changes, control_label, option_label, read_settings
from mcnb.ui.charts.lab_plot import plot_chart
from mcnb.ui.course.labs.address import Address
from mcnb.ui.export import as_csv


@pytest.fixture(params=catalogue.lab_games())
def lab(request):
    found = catalogue.lab(request.param)
    assert found.name == request.param
    return found


@cache
def trial(lab):
    """The result of the experiment that settles the prediction."""
    work = Remembered(lab, lab.prediction.settings)
    work.run()
    return work.result


def wording_in(value):
    if isinstance(value, Text):
        yield value
    elif is_dataclass(value):
        yield from wording_in([getattr(value, field.name) for field in fields(value)])
    elif isinstance(value, list | tuple):
        for each in value:
            yield from wording_in(each)


def read(value):
    """Every text in `value` in both languages, which fails for a placeholder that has no value."""
    return [text.text(lang) for text in wording_in(value) for lang in LANGUAGES]


def test_it_has_all_its_texts(lab):
    texts = [lab.say(key) for key in ("title", "about", "question", "experiment", "predict")]
    for key, least in {"differs": 2, "aim": 2, "prior": 1, "discuss": 2}.items():
        assert len(lab.numbered(key)) >= least, key
        texts += lab.numbered(key)
    texts += [lab.say(f"discuss.{number + 1}.answer") for number in range(len(lab.numbered("discuss")))]
    assert all(read(texts))


def test_its_plan_takes_20_to_45_minutes_and_says_what_to_do_in_each_stretch(lab):
    assert 20 <= sum(lab.plan) <= 45 and min(lab.plan) > 0
    assert len(read(lab.numbered("plan"))) == len(LANGUAGES) * len(lab.plan)


def test_it_has_three_or_four_exercises_with_answers(lab):
    exercises = lab.exercises()
    assert len(exercises) in (3, 4)
    assert len(set(read(exercises))) == 2 * len(LANGUAGES) * len(exercises)


def test_each_control_and_option_has_a_label_of_its_own(lab):
    assert 2 <= len(lab.controls) <= 4
    for key, default, options, _ in lab.controls:
        assert key.isidentifier() and key not in ("name", "seed", "lang", "guess", "revealed")
        assert default in options and len(options) > 1 and read(control_label(lab, key))
        for lang in LANGUAGES:
            assert len({option_label(lab, key, option).text(lang) for option in options}) == len(options)


def test_every_option_comes_back_from_an_address(lab):
    for key, _, options, limits in lab.controls:
        for option in (*options, *(limits or ())):
            name, _, entries = str(Address({key: option}, Poll(lab))).partition("/")
            settings = {**lab.defaults, **Address.read(lab, entries).settings}
            assert name == lab.name and settings == {**lab.defaults, key: option}


def test_its_prediction_is_about_other_settings_and_has_an_answer(lab):
    options, settings = lab.prediction
    assert len(set(options)) == len(options) > 1
    assert all(read([lab.say(f"predict.{option}") for option in options]))
    assert read_settings(lab, settings) == settings and changes(lab, settings)
    assert trial(lab).answer in options


def test_its_result_reads_in_both_languages(lab):
    result = trial(lab)
    assert result.exhibits and result.findings and all(each.claim for each in result.findings)
    assert all(read([result.findings, result.method])) and read(result.exhibits)


@pytest.mark.parametrize("end", [0, 1], ids=["lowest", "highest"])
def test_it_has_a_whole_result_at_the_ends_of_its_ranges_and_refuses_what_lies_beyond(lab, end):
    ranges = {control.key: control.limits for control in lab.controls if control.limits}
    for key, (low, high) in ranges.items():
        with pytest.raises(mcnb.Error, match=f"{key}: .* from {low} to {high}"):
            mcnb.experiment(lab.name, **{key: (low - 1, high + 1)[end]})
    settings = {key: limits[0 if key == "games" else end] for key, limits in ranges.items()}
    result = mcnb.experiment(lab.name, **settings).result
    assert not re.search(r"\b(nan|inf)\b", " ".join(read([result.findings, result.method, result.exhibits])))
    assert_whole(result.exhibits)


def test_its_exhibits_are_whole(lab):
    assert_whole(trial(lab).exhibits)


def assert_whole(exhibits):
    for exhibit in exhibits:
        match exhibit:
            case Plot():
                for each in exhibit.series:
                    assert len(each.x) == len(each.y) and len(each.low) == len(each.high) in (0, len(each.y))
                    for low, y, high in zip(each.low, each.y, each.high, strict=False):
                        assert low - 1e-9 <= y <= high + 1e-9
                json.dumps(plot_chart(exhibit, "de"), allow_nan=False)
            case Matrix():
                assert [len(row) for row in exhibit.payoffs] == [len(exhibit.columns)] * len(exhibit.rows)
            case Sheet():
                assert {len(row) for row in exhibit.rows} == {len(exhibit.columns)}


def test_its_data_is_one_tidy_table_of_plain_values(lab):
    rows = trial(lab).rows
    assert len({tuple(row) for row in rows}) == 1
    assert all(isinstance(value, str | int | float | None) for row in rows for value in row.values())
    for lang, delimiter in (("en", ","), ("de", ";")):
        head, *lines = csv.reader(io.StringIO(as_csv(rows, lang).decode("utf-8-sig")), delimiter=delimiter)
        assert head == list(rows[0]) and [len(line) for line in lines] == [len(head)] * len(rows)


def test_the_manual_lists_its_controls(lab):
    docs = Path(mcnb.__file__).parents[1] / "docs"
    manual = (docs / "labs.md").read_text(encoding="utf-8")
    rows = manual[manual.index(f"| `{lab.name}` |") :].splitlines()
    if link := re.search(r"\]\((\S+\.md)", rows[0]):  # the lab is described with its game
        manual = (docs / link[1]).read_text(encoding="utf-8")
        rows = manual[manual.index("| Control | Values") :].splitlines()[2:]
    for (key, default, options, limits), row in zip(lab.controls, rows, strict=False):
        values = [f"**{each!r}**" if each == default else repr(each) for each in options]
        span = "; from code {} to {}".format(*limits) if limits else ""
        assert f"| `{key}` | {', '.join(values)}{span} |" in row.replace('"', "'")
