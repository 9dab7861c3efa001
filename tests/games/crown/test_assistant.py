"""What the assistant asks, keeps, charges, takes back and saves."""

import json
from pathlib import Path

import pytest

from mcnb import Error
from mcnb.crown import Assistant
from tests.games.crown.tables import C, P, V, Y, at, play_to, presidents, step_on, tasks, told

SAMPLE = Path(__file__).parent.parent.parent / "core/samples/crown-format-1.json"
CROWN_CHAIR = {"office": {"chairman": C}}
CROWN_FLEET = {"office": {"shipping": C}}


def cubes(assistant):
    return assistant.facts.cubes[Y], assistant.facts.crown_cubes


def before(task, start, **facts):
    """At the step, with nothing confirmed."""
    assistant = Assistant(seed=1, **start)
    while assistant.state.task.name != task:
        step_on(assistant)
    assistant.enter(**facts)
    return assistant


def test_it_asks_only_what_the_climate_needs_and_offers_the_last_values():
    assistant = before("debt", CROWN_CHAIR | {"ships": (1, 2, 3)}, climate="lion", debt=0)
    assert assistant.asks == {"ships.bombay": 1, "ships.madras": 2, "ships.bengal": 3}
    assistant.enter(climate="bull")
    assert list(assistant.asks) == ["port_open.bombay", "port_open.madras", "port_open.bengal"]
    assistant.enter(climate="peacock")
    assert not assistant.asks
    with pytest.raises(Error, match="Confirm these facts first: Open home ports, Bombay"):
        assistant.enter(climate="bull") or assistant.done()


def test_a_fact_that_only_a_new_value_makes_necessary_is_asked_next():
    assistant = before("shipping", CROWN_FLEET, climate="bull")
    assert assistant.asks == {"treasury.shipping": 0}
    assistant.confirm(treasury={"shipping": 3})
    assert "unfitted.you" in assistant.asks


def test_its_own_results_are_carried_forward_without_asking():
    assistant = at("budget", {"office": C}, climate="bull", balance=20, treasury=0, port_open=True)
    assistant.done()
    assert assistant.facts.treasury["director"] == 5 and "treasury.director" not in assistant.asks


def test_what_a_player_may_have_changed_is_asked_again():
    assistant = at("chairman", CROWN_FLEET, treasury={"shipping": 4})
    while assistant.state.task.name != "shipping":
        step_on(assistant)
    assert assistant.asks["treasury.shipping"] == 4


def test_a_correction_works_the_step_out_again_even_for_another_holder():
    assistant = at("manager_of_shipping")
    assistant.enter(office={"shipping": C})
    assert assistant.state.task.name == "shipping"
    assert assistant.log[-1].text() == "Correction: Offices, Manager of Shipping: You → Crown."
    assistant.enter(office={"shipping": V})
    assert assistant.phase == "shipping" and not assistant.answer.instructions
    log = assistant.log
    assistant.done()
    assert assistant.phase == "military" and assistant.log == log


@pytest.mark.parametrize("holder", [Y, V])
@pytest.mark.parametrize("office", ["chairman", "bombay"])
def test_a_correction_and_its_reverse_leave_the_step_and_its_roll_even_across_a_save(office, holder):
    assistant = at("budget", CROWN_CHAIR, balance=9) if office == "chairman" else trading()
    if assistant.state.awaits_roll:
        assistant.roll(1)
    before = repr(assistant), assistant.facts
    assistant.enter(office={office: holder})
    assistant = Assistant.from_bytes(assistant.to_bytes())
    assistant.enter(office={office: C})
    assert (repr(assistant), assistant.facts) == before


@pytest.mark.parametrize(
    "correction",
    [
        {"office": {"madras": Y}},  # no Crown Presidency is left to send a ship to
        {"office": {"shipping": P}},
        {"office": {"shipping": C}},
        {"office": {"shipping": V}},
    ],
)
def test_a_correction_takes_back_a_reward_that_no_longer_holds(correction):
    assistant = at("manager_of_shipping", {"players": 2, "office": {"madras": C}}, cubes=(4, 4))
    assistant.take("JC-8.1b")
    assert cubes(assistant) == (5, 3)
    assistant.enter(cash=7)
    assert cubes(assistant) == (5, 3)
    assistant.enter(**correction)
    assert cubes(assistant) == (4, 4) and not assistant.state.bargains
    assert assistant.log[-1].text().startswith("No longer holds: Favour: Send a ship")


def test_a_favour_comes_back_when_a_corrected_climate_has_another_price_for_it():
    assistant = at(
        "dividends", CROWN_CHAIR, climate="lion", cubes=[6], balance=17, holdings={"shares": (3, 2)}
    )
    assistant.take("JC-11.1a")
    assistant.enter(climate="bear")
    assert cubes(assistant) == (5, 7)
    assistant.enter(climate="bull")
    assert cubes(assistant) == (6, 6) and assistant.log[-1].text().endswith("Take 1 cube from the Crown.")


def test_an_impossible_fact_changes_nothing():
    assistant = at("budget", CROWN_CHAIR, balance=9)
    saved = assistant.to_bytes()
    for refused in (assistant.enter, assistant.confirm, assistant.override):
        with pytest.raises(Error, match="Company Balance"):
            refused(cash=3, balance=-1)
    assert assistant.to_bytes() == saved


def test_vacancies_are_counted_and_a_promotion_leads_to_another_hire():
    assistant = at("hire", {"office": presidents(Y, Y, V, chairman=C, director=V, military=C)})
    assert assistant.facts.vacancies == 2
    while assistant.phase == "hiring":
        step_on(assistant)
    hired = [str(entry.title).removeprefix("Hiring: ") for entry in assistant.log[-3:]]
    assert hired == ["Director of Trade", "Military Affairs", "President of Bengal"]


def test_a_favour_is_previewed_then_moves_the_cubes_and_the_answer():
    assistant = at("debt", CROWN_CHAIR, climate="lion", debt=0, ships=(0, 2, 2))
    preview = assistant.preview("JC-6.3a")
    assert [str(preview.cubes), *map(str, preview.dropped + preview.added)] == [
        "Give the Crown 2 cubes.",
        "Move the Debt marker 1 step to 1, and add £5 to the Balance.",
        "Move the Debt marker 2 steps to 2, and add £10 to the Balance.",
    ]
    assert (cubes(assistant), assistant.answer.value) == ((6, 6), 1)
    assistant.take("JC-6.3a")
    assistant.take("JC-6.3a")
    assert (cubes(assistant), assistant.answer.value) == ((2, 10), 3)


def test_jc_2_3_a_favour_is_open_only_in_its_step():
    with pytest.raises(Error, match=r"JC-6\.3a isn’t open now"):
        at("budget", CROWN_CHAIR).take("JC-6.3a")


@pytest.mark.parametrize(
    ("favour", "message"),
    [
        ("JC-8.3a", "zone: bombay/madras/bengal"),
        ("JC-8.3a bombai", 'Did you mean "bombay"'),
        ("JC-8.2b 1", "nothing to pick"),
    ],
)
def test_a_wrong_pick_is_explained(favour, message):
    with pytest.raises(Error, match=message):
        at("shipping", CROWN_FLEET, treasury={"shipping": 2}).take(favour)


def test_example_12_too_few_cubes():
    assistant = at("new_shares", climate="stag", cubes=[2], holdings={"shares": 2})
    with pytest.raises(Error, match="costs 4 cubes, with 2 in hand"):
        assistant.take("JC-5.1b")
    founder = at("firms", {"scenario": "1813"}, climate="stag", cubes=[2])
    founder.take("JC-4.4a")
    assert cubes(founder) == (0, 12)
    president = at("president", cubes=[11], writers_placed=3)
    assert cubes(president) == (12, 0)


def test_a_compulsory_favour_is_paid_unasked_and_one_that_cant_be_says_so():
    assert cubes(at("chairman")) == (5, 7)
    broke = at("chairman", {"cubes": [0], "office": {"madras": C}})
    broke.take("JC-6.2d")
    broke.done()
    assert cubes(broke) == (1, 11) and "The price of 1 can’t be paid" in broke.log[-1].text()


def test_the_crowns_payment_for_nepotism_doesnt_make_consent_optional():
    assistant = at("hire", {"office": {"chairman": C, "shipping": V}, "cubes": [10]})
    assert cubes(assistant) == (12, 0) and not assistant.answer.replies
    assistant.take("JC-5.4c")
    assert cubes(assistant) == (7, 5)


def test_cubes_come_back_when_a_correction_makes_a_favour_pointless():
    assistant = at(
        "shipping", CROWN_FLEET, climate="bull", cubes=[6], treasury={"shipping": 3}, unfitted=(0, 1)
    )
    assistant.take("JC-8.3a bengal")
    assert cubes(assistant) == (4, 8)
    assistant.enter(treasury={"shipping": 0})
    assert cubes(assistant) == (6, 6) and not assistant.state.bargains


def test_each_of_two_players_pays_for_their_own_favour():
    assistant = at("debt", CROWN_CHAIR | {"players": 2}, climate="bull")
    assistant.take("JC-6.3b", P)
    assert [assistant.facts.cubes[each] for each in (Y, P)] == [4, 2]
    with pytest.raises(Error, match="partner"):
        at("chairman", {"players": 2}).take("JC-6.2b", P)


def trading():
    return at("trade", {"office": {"bombay": C}}, climate="bull", treasury=7, trade_value={"bombay": [6]})


def test_a_check_must_be_rolled_and_undoing_the_roll_brings_no_better_one():
    assistant = trading()
    with pytest.raises(Error, match="Roll the dice first"):
        assistant.done()
    assistant.roll()
    roll = assistant.state.roll
    assert len(roll.faces) == 5 and roll.value == min(roll.faces)
    assert "JC-10.8a" not in assistant.favours
    assistant.undo()
    assistant.roll()
    assert assistant.state.roll == roll


def test_a_failed_check_comes_again_with_the_favour_on_its_dice():
    assistant = trading()
    assistant.take("JC-10.8a -1")
    assistant.roll(4)
    assistant.done()
    assert (assistant.state.task.name, assistant.answer.value.dice, assistant.state.roll) == (
        "trade",
        3,
        None,
    )


def test_a_correction_that_changes_the_dice_takes_the_roll_back():
    assistant = trading()
    assistant.roll(1)
    assistant.enter(treasury={"bombay": 3})
    assert assistant.state.awaits_roll


def test_an_override_replaces_the_result_and_what_it_left_open_is_asked_again():
    assistant = at("budget", {"office": C}, climate="bull", balance=20, treasury=0, port_open=True)
    assistant.override(treasury={"director": 2}, note="House\nrule")
    assert assistant.facts.treasury["director"] == 2 and "treasury.director" not in assistant.asks
    assert (
        assistant.log[-1].text()
        == "The Crown’s budget: House rule Office treasury, Director or Governor General: £5 → £2."
    )
    while assistant.state.task.name != "shipping":
        step_on(assistant)
    assert assistant.asks["treasury.shipping"] == 3


def test_after_an_override_what_another_climate_would_have_changed_is_asked_too():
    assistant = at("debt", CROWN_CHAIR, climate="peacock", balance=9)
    assistant.override()
    assert assistant.asks["balance"] == 9


@pytest.mark.parametrize(("conquered", "is_asked"), [("no", False), ("yes", True)])
def test_after_a_players_deploy_the_map_is_asked_again_only_for_a_conquest(conquered, is_asked):
    assistant = at("commander", {"commander": {"bombay": Y}}, conquered=conquered)
    assistant.done()
    assert assistant.state.is_unsure("control.mysore") == is_asked


def test_what_if_shows_five_climates_and_changes_nothing():
    assistant = at("dividends", CROWN_CHAIR, balance=17, holdings={"shares": (3, 2)})
    state = assistant.state
    assert [each.value for each in assistant.what_if().values()] == [3, 3, 2, 2, 1]
    assert assistant.state is state


def test_undo_leads_back_to_the_start_and_counts_a_run_of_entries_once():
    assistant = Assistant(seed=1)
    start = assistant.to_bytes()
    for cash in range(1, 6):
        assistant.enter(cash=cash)
    assert len(assistant.log) == 1
    assistant.undo()
    assert assistant.to_bytes() == start
    tasks(assistant)
    while assistant.can_undo:
        assistant.undo()
    assert assistant.to_bytes() == start
    with pytest.raises(Error, match="nothing to undo"):
        assistant.undo()


def test_a_law_that_passes_changes_the_next_round():
    assistant = at("vote", law="governor-general", passed="yes")
    tasks(assistant)
    assert "governor_general" in tasks(assistant)


def test_deregulation_brings_the_firms_and_no_further_vote():
    assistant = Assistant(seed=1)
    tasks(assistant)
    assistant.confirm(vote_called=True, tally=20)
    assert "firms" in tasks(assistant) and assistant.phase == "season"


def test_a_failed_company_ends_the_game_at_once():
    assistant = at("events", round=2)
    assistant.end(failed=True)
    assert told(assistant.answer)[-1] == "For the failed Company you lose 4 points."
    assistant.done()
    with pytest.raises(Error, match="The game is over"):
        assistant.done()


def test_a_save_resumes_in_mid_step_with_its_log_and_undo(tmp_path):
    assistant = trading()
    assistant.take("JC-10.8a -1")
    assistant.roll()
    assistant.save(tmp_path / "crown.json")
    loaded = Assistant.load(tmp_path / "crown.json")
    assert repr(loaded) == repr(assistant) and loaded.log == assistant.log
    for each in (assistant, loaded):
        each.undo()
        play_to(each, "retirements")
    assert loaded.to_bytes() == assistant.to_bytes()


def test_a_save_of_format_1_still_opens_and_plays_on():
    assistant = Assistant.load(SAMPLE)
    assert (assistant.phase, assistant.facts.climate, cubes(assistant)) == ("chairman", "stag", (5, 7))
    assert told(assistant.answer) == ["Move the Debt marker 4 steps to 4, and add £20 to the Balance."]
    assert tasks(assistant)[-1] == "upkeep"


def damaged(change):
    save = json.loads(SAMPLE.read_bytes())
    change(save, save["states"][-1])
    return json.dumps(save).encode()


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"[1, 2]", "not a game saved by the Crown assistant"),
        (SAMPLE.with_name("save-format-2.json").read_bytes(), "not a game saved by the Crown assistant"),
        (SAMPLE.read_bytes()[:-20], "cut off"),
        (damaged(lambda save, state: save.update(format=2)), "newer mcnb"),
        (damaged(lambda save, state: save.update(states=[])), "damaged"),
        (
            damaged(lambda save, state: state["facts"].update({"cubes.you": 13})),
            "damaged: Promise cubes, You",
        ),
        (damaged(lambda save, state: state.update(agenda=[])), "damaged"),
        (damaged(lambda save, state: state["agenda"].pop()), "damaged"),
        (
            damaged(lambda save, state: state["agenda"].insert(1, ["trade", "paris", 0, []])),
            '"paris" is unknown',
        ),
        (damaged(lambda save, state: save["log"][0].update(title={"en": 1, "de": 2})), "damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_isnt_a_whole_save_is_refused_with_the_cause(data, message):
    with pytest.raises(Error, match=message):
        Assistant.from_bytes(data)
