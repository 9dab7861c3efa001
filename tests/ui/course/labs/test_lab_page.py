"""A lab's page and its teacher's notes, without a browser."""

from urllib.parse import parse_qs

import pytest

from mcnb.analysis.job import Job
from tests.ui.desk import Desk


def opened(path="lab/supply-chains", lang="en"):
    return Desk(lang=lang).act("course", path).finish_work()


def turn(desk, key, value):
    return desk.act("set", key, **{f"lab-{key}": value})


def count(desk, option, hands):
    return desk.act("hands", option, **{f"hands-{option}": hands})


def margins(desk, chart="exhibit-1"):
    return [round(trace["y"][1]) for trace in desk.charts[chart]["data"]]


def percent(desk):
    return next(int(each["value"]) for each in desk.page.elements if each["tag"] == "progress")


def path(desk):
    return parse_qs(desk.address)["course"][0]


@pytest.fixture
def slow(monkeypatch):
    """Each tick takes one step."""
    monkeypatch.setattr(Job, "slice", 0)


def test_a_control_changes_the_chart_and_the_findings_and_reset_takes_it_back():
    desk = opened()
    assert margins(desk) == [4, -4, 0] and "Two margins move" in desk.page.text
    turn(turn(desk, "factories", "4"), "transport", "4").finish_work()
    assert margins(desk) == [0, 0, 0] and "no margin moves" in desk.page.text
    assert margins(desk.act("reset")) == [4, -4, 0] and path(desk) == "lab/supply-chains"
    assert "data-tick" not in desk.page.elements[0]


def test_finding_out_sets_the_controls_and_judges_the_pick_and_the_hands():
    desk = turn(opened(), "transport", "-2").act("guess", "factories")
    count(count(desk, "transport", "7"), "factories", " 21 ")
    assert "bears out" not in desk.page.text and "--share:75%" in desk.page.html
    desk.act("find-out").finish_work()
    assert margins(desk) == [4, 0, -4] and not desk.page.values("find-out")
    assert "bears out “Transport’s margin”. You picked another" in desk.page.text
    assert "7 of 28 saw it coming." in desk.page.text
    assert "That was your pick." in desk.act("guess", "transport").page.text


def test_the_verdict_stays_with_its_own_experiment_when_a_control_moves_on():
    desk = turn(opened().act("find-out").finish_work(), "factories", "0").finish_work()
    assert "bears out “Transport’s margin”" in desk.page.text
    assert "Show that experiment again" in desk.page.text


@pytest.mark.parametrize("is_revealed", [False, True])
def test_the_address_brings_the_page_back(is_revealed):
    desk = count(turn(opened(), "transport", "-2").act("guess", "nobody"), "factories", "12")
    if is_revealed:
        desk.act("find-out")
    assert opened(path(desk)).everything_sent == desk.finish_work().everything_sent


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ("transport=5", "from -4 to 4."),
        ("transprt=2", '"transport"'),
        ("seed=", "seed: "),
        ("guess=<b>", "raw-materials, factories, transport, nobody"),
        ("hands.nobody=-1", "from 0 to 9999"),
    ],
)
def test_a_bad_address_opens_the_lab_afresh_and_says_why(entry, cause):
    desk = opened(f"lab/supply-chains/{entry}")
    assert "starts afresh" in desk.page.text and cause in desk.page.text and margins(desk) == [4, -4, 0]
    assert "starts afresh" not in desk.act("guess", "nobody").page.text


@pytest.mark.parametrize("kind", ["lab", "teacher"])
def test_a_misspelt_lab_gets_the_nearest_name(kind):
    assert '"supply-chains"' in opened(f"{kind}/supply-chain").notice


def test_a_bad_seed_or_count_is_refused_and_nothing_is_lost():
    desk = count(turn(opened(), "transport", "2"), "nobody", "3")
    before = path(desk)
    assert "whole number" in turn(desk, "seed", "one").notice
    assert count(desk, "nobody", "many").notice.startswith("No margin is lower: ")
    assert path(desk) == before
    assert "hands" not in path(count(desk, "nobody", ""))


def test_long_work_is_provisional_and_can_be_stopped_and_taken_up_again(slow):
    desk = Desk().act("course", "lab/supply-chains/seed=77/revealed")
    assert "from 10 whole games" in desk.page.text and "Provisional: still running" in desk.page.text
    assert percent(desk) == 100 * 11 // 60 and "bears out" not in desk.page.text
    desk.act("stop").act("tick")
    assert percent(desk) == 100 * 11 // 60 and "Provisional: stopped early" in desk.page.text
    assert "data-tick" not in desk.page.elements[0]
    assert desk.download("") and list(desk.downloads) == ["supply-chains-unfinished.csv"]
    assert percent(desk.act("go-on").act("tick")) == 100 * 12 // 60
    page = desk.finish_work().page
    assert "from 60 whole games" in page.text and "bears out" in page.text and "Provisional" not in page.text


def test_the_data_has_decimal_commas_in_german():
    address = "lab/supply-chains/pass_through=25"
    assert "textbook,,transport,margin_change,-0.75\r\n" in opened(address).download("").decode()
    assert "textbook;;transport;margin_change;-0,75\r\n" in opened(address, "de").download("").decode()


def test_a_lab_that_needs_code_says_where_it_is_done():
    assert "mcnb lab" in Desk().act("course", "lab/your-own-strategy").page.text
    assert "mcnb lab" not in opened().page.text


def test_the_teachers_notes_have_both_results_the_plan_the_answers_and_the_setting():
    desk = opened("teacher/supply-chains")
    assert margins(desk, "opening-1") == [4, -4, 0] and margins(desk, "trial-1") == [4, 0, -4]
    for expected in ("0–5", "25–30", "bears out “Transport’s margin”", "1 + 3 = 4 M", "forced labour"):
        assert expected in desk.page.text
    assert desk.page.text.count("yet the bank pays") == 1 and "Provisional" not in desk.page.text


def test_the_teachers_notes_go_by_the_teachers_settings():
    desk = turn(opened(), "transport", "-2").act("course", "teacher/supply-chains").finish_work()
    assert margins(desk, "opening-1") == [6, -4, -2] and "with your settings" in desk.page.text
    assert margins(opened(path(desk)), "opening-1") == [6, -4, -2]


def test_the_poll_is_cleared_for_another_class_and_the_controls_stay():
    desk = turn(count(opened().act("find-out").act("guess", "nobody"), "nobody", "3"), "factories", "0")
    assert path(desk.act("clear")) == "lab/supply-chains" and not desk.page.values("clear")


def test_a_refused_field_is_named_by_its_label():
    notice = turn(opened("lab/supply-chains", "de"), "seed", "abc").notice
    assert notice.startswith('Seed: "abc" geht nicht.') and "922337" not in notice


def test_the_class_decides_each_merger_and_sees_its_call_beside_a_rules():
    def pressed(desk):
        votes = [each for each in desk.page.elements if each.get("data-act") == "vote"]
        return [each["data-value"] for each in votes if each["aria-pressed"] == "true"]

    desk = opened("lab/merger-review/games=60/bot=beginner")
    approve_first, block_first, _, block_second, *others = desk.page.values("vote")
    assert len(others) == 8
    desk.act("vote", block_first).act("vote", approve_first).act("vote", block_second)
    assert pressed(desk) == [approve_first, block_second]
    turn(desk, "rule", "ban").finish_work()
    assert desk.page.text.count("Blocked") == 6
    assert pressed(desk) == pressed(opened(desk.app.course.path)) == [approve_first, block_second]
    assert pressed(desk.act("vote", approve_first)) == [block_second]
