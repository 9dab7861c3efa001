"""The Crown's page without a browser: what it shows, and what each tap does."""

import pytest

import mcnb
from mcnb import crown
from mcnb.games.crown.assistant.facts import KEYS
from mcnb.games.crown.ui import tabs
from mcnb.games.crown.ui.example import example
from mcnb.ui.actions import Action
from tests.games.crown.tables import C, Y, at, play_to, step_on
from tests.ui.crown.player import DeskPlayer
from tests.ui.desk import Page

CROWN_CHAIR = {"office": {"chairman": C}}


def borrowing(**facts):
    """Under the Lion, with one sea zone short of ships."""
    return DeskPlayer(at("debt", CROWN_CHAIR, **{"climate": "lion", "debt": 0, "ships": (0, 2, 2)} | facts))


def at_the_facts(section, player=None):
    player = player or borrowing()
    player.tap("crown-tab", "facts")
    player.tap("crown-section", section)
    return player


def test_the_set_up_follows_players_scenario_and_difficulty():
    player = DeskPlayer()
    player.begin(players=2, scenario="1813", difficulty="hard")
    assert (player.screen.round, player.screen.cubes) == (5, [2, 2, 8])
    assert "starts deregulated" in player.screen.text and "Firms" in player.screen.text


def test_the_guide_explains_the_first_round_only():
    player = DeskPlayer()
    player.tap("crown-example")
    player.play_to("family_actions")
    assert "Guide:" in player.screen.text
    later = play_to(example(), "family_actions", round=2)
    assert "Guide:" not in DeskPlayer(later).screen.text


def test_a_new_value_changes_what_else_is_asked_at_once():
    player = DeskPlayer(at("set_up", {"deck": "table"}))
    while "card" not in player.screen.fields:
        player.tap("crown-next")
    player.set("card", 3)
    assert player.screen.fields == ["card", "debt"]
    player.set("card", 7)
    assert player.screen.fields == ["card", "cash"]


@pytest.mark.parametrize(
    ("section", "key", "text", "name"),
    [
        ("company", "balance", "-3", "Company Balance"),
        ("game", "cubes.you", "13", "Promise cubes"),
        ("families", "cash", "<b>lots</b>", "The Crown’s cash"),
    ],
)
def test_an_impossible_fact_is_refused_at_its_field_and_stays_there(section, key, text, name):
    player = at_the_facts(section)
    before = player.assistant.facts
    screen = player.type(f"typed:{key}", text)
    (field,) = [each for each in screen.elements if each.get("aria-invalid")]
    assert (field["name"], field["value"]) == (f"typed:{key}", text)
    assert Page(screen.html.partition('class="refusal">')[2]).text.startswith(name)
    assert player.assistant.facts == before and "<b>lots" not in screen.html


def test_an_unknown_office_is_refused_by_name():
    player = at_the_facts("company")
    player.act("crown-set", "office.treasurer=crown")
    assert "treasurer" in player.desk.notice


def test_a_refusal_holds_the_step_and_keeps_the_other_entries():
    player = borrowing()
    player.tap("crown-next")
    assert player.screen.task == "budget" and player.screen.is_asking
    player.tap("crown-next", **{"typed:balance": "-1", "typed:writers.crown.bengal": "4"})
    assert "Correct the red field" in player.screen.text
    assert "balance" in player.screen.fields and player.assistant.facts.writers[C, "bengal"] == 4
    player.tap("crown-next", **{"typed:balance": "£ 12"})
    assert "balance" not in player.screen.fields and player.assistant.facts.balance == 12


def test_a_second_tap_on_the_same_screen_does_nothing():
    player = borrowing()
    session = player.desk.app
    tap = {"act": "crown-next", "value": "", "turn": session.turn, "form": {}}
    session.act(Action.read(tap))
    state = player.assistant.state
    session.act(Action.read(tap))
    assert player.assistant.state is state


def test_a_favour_shows_what_it_would_change_and_changes_nothing_yet():
    player = borrowing()
    html = player.tap("crown-favour", "JC-6.3a").html
    assert "<del>Move the Debt marker 1 step" in html and "<ins>Move the Debt marker 2 steps" in html
    assert player.screen.cubes == [6, 6]
    assert player.tap("crown-take").cubes == [4, 8]


def test_a_favour_that_cant_be_paid_says_so_and_cant_be_taken():
    screen = borrowing(cubes=[1]).tap("crown-favour", "JC-6.3a")
    assert "Too few cubes" in screen.text and "costs 2 cubes, with 1 in hand" in screen.text
    assert "disabled" in next(each for each in screen.elements if each.get("data-act") == "crown-take")


def test_a_compulsory_favour_stands_under_the_instruction():
    assert "Compulsory favour" in DeskPlayer(at("chairman")).screen.text
    assert "can’t be paid" in DeskPlayer(at("chairman", {"cubes": [0]})).screen.text


def test_the_odds_are_shown_before_the_assistant_rolls():
    facts = {"climate": "bull", "treasury": 2, "trade_value": {"bombay": [6]}}
    player = DeskPlayer(at("trade", {"office": {"bombay": C}}, **facts))
    assert all(chance in player.screen.text for chance in ("56%", "33%", "11%"))  # 5/9, 3/9 and 1/9
    assert "The assistant rolls" in player.tap("crown-roll", "").text


def test_what_is_uncertain_is_marked_and_opens_its_ruling():
    player = borrowing(debt=8)
    assert "Uncertain: Steps of debt (R7)" in player.screen.text
    assert "Debt can’t pass 8" in player.tap("rule", "R7").text


def test_an_override_can_be_cancelled_and_its_note_stays_text():
    player = borrowing()
    player.tap("crown-override")
    player.set("debt", 5)
    player.tap("crown-override")
    assert player.assistant.facts.debt == 0 and player.screen.task == "debt"
    player.tap("crown-override")
    player.set("debt", 3)
    screen = player.tap("crown-next", note="<i>our {way}</i>")
    assert player.assistant.facts.debt == 3 and "<i>our {way}</i>" in screen.text


def test_an_override_waits_while_a_fact_is_corrected_and_comes_back_after_a_reload():
    player = borrowing()
    player.tap("crown-override")
    player.set("debt", 3)
    player.type("note", "50/50 = 100% & more")
    at_the_facts("families", player).set("cash", 11)
    assert (player.assistant.facts.cash, player.assistant.facts.debt) == (11, 0)
    player.reload()
    player.tap("crown-tab", "now")
    player.tap("crown-next")
    assert player.assistant.facts.debt == 3 and "50/50 = 100% & more" in player.assistant.log[-1].text()


def test_an_old_address_brings_no_override_to_a_later_step():
    player = borrowing()
    player.tap("crown-override")
    player.set("debt", 3)
    player.assistant.enter(cash=1)
    player.tap("crown-next")
    old = "/step=1/override=True/fact.debt=3/tab=none/fact.x=1"
    assert "Go on like this" not in player.reload(old).text and not player.desk.notice


def test_a_mistaken_tap_on_an_office_leaves_the_step():
    player = at_the_facts("company", DeskPlayer(at("budget", CROWN_CHAIR, balance=9)))
    text = player.tap("crown-tab", "now").text
    at_the_facts("company", player).set("office.chairman", Y)
    assert "nothing to do in this step" in player.tap("crown-tab", "now").text
    at_the_facts("company", player).set("office.chairman", C)
    assert player.tap("crown-tab", "now").text == text


def test_the_example_stays_one_after_a_reload_and_from_the_list():
    player = DeskPlayer()
    player.tap("crown-example")
    text = player.tap("crown-next").text
    assert "example" in text and player.reload().text == text
    player.act("crown-new")
    assert player.tap("crown-resume").text == text


def test_where_the_crown_does_nothing_an_override_still_has_the_facts_at_stake():
    player = borrowing(climate="peacock")
    assert {"debt", "balance"} <= set(player.tap("crown-override").fields)


def test_a_crown_presidents_order_is_changed_only_by_an_override():
    player = DeskPlayer(at("presidency_order", {"office": {"bombay": C}, "commander": {"bombay": Y}}))
    assert not player.screen.fields
    player.tap("crown-override")
    player.set("sequence", "tc")
    assert player.tap("crown-next").task == "trade"
    assert "Trade → Commander" in player.assistant.log[-1].text()


def test_what_if_has_a_column_for_each_climate():
    player = DeskPlayer(at("dividends", CROWN_CHAIR, balance=17, holdings={"shares": (3, 2)}))
    columns = player.tap("crown-tab", "what-if").html.split("climate-column")[1:]
    assert [column.partition("Pay ")[2][0] for column in columns] == list("33221")
    assert "Peacock keeps £8" not in player.screen.text
    assert "Peacock keeps £8" in player.tap("crown-reasons").text


def test_the_history_follows_climate_and_cubes():
    player = borrowing()
    player.assistant.take("JC-6.3a")
    player.tap("crown-tab", "now")
    player.tap("crown-next")
    player.tap("crown-tab", "log")
    assert player.desk.charts
    climate, you, the_crown = crown.history_chart(player.assistant).data
    assert (climate.y[-1], you.y, the_crown.y) == ("Lion", (6, 4), (6, 8))


def test_every_fact_that_lasts_can_be_corrected():
    player = DeskPlayer(crown.Assistant(players=2))
    screens = [at_the_facts(section, player).screen for section in tabs.SECTIONS]
    shown = {each.get("data-fact") for screen in screens for each in screen.elements}
    lasting = {key for key, field in KEYS.items() if field.life in ("asked", "kept")}
    assert lasting - shown == {"turned", "card_turned", "example"}


def test_a_game_comes_back_from_its_address_the_list_and_its_file():
    player = borrowing()
    player.tap("crown-next")
    text, file = player.screen.text, player.desk.app.assistants["crown"].desk.assistant.to_bytes()
    assert player.reload().text == text
    player.tap("crown-tab", "game")
    player.tap("crown-export")
    assert player.desk.downloads == {"john-company-round-1.json": file}
    player.tap("crown-new")
    assert player.tap("crown-resume").text == text
    assert DeskPlayer().act("open", "game.json", file).text == text


def test_a_foreign_file_is_refused_and_the_game_stays():
    player = borrowing()
    player.act("open", "list.json", b"[]")
    assert player.desk.notice.startswith("list.json") and player.screen.task == "debt"


def test_a_failed_company_leads_to_the_end_and_undo_leads_back():
    player = borrowing()
    player.tap("crown-tab", "game")
    assert "you lose 5 points" in player.tap("crown-end", "failed").text
    assert player.tap("crown-undo").task == "debt"


def test_every_step_of_the_example_is_drawn_in_german_under_each_climate():
    assistant = example()
    while assistant.facts.round == 1:
        player = DeskPlayer(assistant, "de")
        assert "Rückgängig" in player.screen.text
        if not assistant.asks:
            assert "in jedem Klima" in player.tap("crown-tab", "what-if").text
        step_on(assistant)


def test_in_a_notebook_an_answer_draws_itself_and_the_page_shows_the_assistant():
    assistant = at("debt", CROWN_CHAIR, climate="peacock")
    assert "The Crown takes on no debt." in assistant.answer._repr_html_()
    assert "The Crown takes on no debt." in mcnb.Crown(assistant)._html
