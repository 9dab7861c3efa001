"""Imperial 2030's position editor."""

import pytest

import mcnb
from mcnb.games.imperial.engine.world import HOME, SEAS
from tests.games.imperial.tables import GAME, flags, maneuver, nation, on_turn, player, table
from tests.games.tables import open_text
from tests.ui.what_if.exploring import current_study, exploring, reloaded, send, shown
from tests.ui.what_if.mistakes import german_problem


def editing(*players, **keys):
    return exploring(table(*players, **keys), "position")


def use(desk, tool, *regions):
    desk.act("position:tool", tool)
    for region in regions:
        desk.act("position:region", region)
    return desk


def exported(desk):
    desk.downloads.clear()
    (content,) = desk.act("position:export").downloads.values()
    return open_text(content.decode())


def test_clicks_on_the_map_place_the_chosen_nations_pieces():
    desk = use(editing().act("position:nation", "china"), "army", "korea", "korea", "moscow")
    use(use(use(desk, "hostile", "new-delhi"), "fleet", "shanghai", "china-sea"), "flag", "japan")
    use(desk, "factory", "urumqi", "vladivostok")
    game = exported(desk)
    assert game.position() == shown(desk).position()
    assert nation(game, "china", "armies", "fleets", "flags", "factories") == (
        ["korea", "korea", "moscow", "new-delhi hostile"],
        ["china-sea", "shanghai"],
        ["japan"],
        ["beijing", "shanghai", "urumqi"],
    )
    assert nation(game, "russia", "factories") == ["moscow"]


def test_a_tool_can_be_used_only_where_the_rules_allow_its_piece():
    def sites(tool):
        return set(use(desk, tool).page.values("position:region"))

    desk = editing(usa={"fleets": "north-pacific"})
    assert sites("fleet") == SEAS | {"murmansk", "vladivostok"}
    assert sites("hostile") == {province for province, owner in HOME.items() if owner != "russia"}
    assert sites("army").isdisjoint(SEAS) and sites("flag").isdisjoint(HOME)
    assert sites("remove") == {"north-pacific"}
    assert nation(shown(use(desk, "army", "china-sea")), "russia", "armies") == []


def test_a_flag_replaces_anothers_and_goes_with_a_second_click():
    desk = use(editing(china={"flags": "korea"}), "flag", "korea")
    assert [nation(shown(desk), each, "flags") for each in ("russia", "china")] == [["korea"], []]
    assert nation(shown(use(desk, "flag", "korea")), "russia", "flags") == []


def test_the_chosen_nations_unit_is_removed_first():
    desk = editing(russia={"armies": "korea"}, china={"armies": "korea"}).act("position:nation", "china")
    assert nation(shown(use(desk, "remove", "korea")), "russia", "armies") == ["korea"]
    assert nation(shown(use(desk, "remove", "korea")), "russia", "armies") == []


def test_the_government_follows_the_bonds_and_is_a_choice_only_in_a_tie():
    desk = editing(player("russia 6"), player("russia 4, china 9")).act("position:seat", "1")
    assert "Who governs?" not in desk.page.text
    assert nation(shown(desk.act("position:bond", "russia 2")), "russia", "government") == "Ann"
    assert "Who governs?" in desk.page.text
    send(desk, "position:government", "position-government-russia", "1", "russia")
    send(desk, "position:name", "position-name-1", "<b>Bo", "1")
    assert nation(shown(desk), "russia", "government") == "<b>Bo" == shown(desk).decision.player
    assert nation(shown(desk.act("position:bond", "russia 2")), "russia", "government") == "Ann"


def test_a_nation_that_loses_its_last_bond_loses_its_turn():
    desk = editing(player("russia 6"), player("china 9")).act("position:bond", "russia 6")
    assert on_turn(shown(desk)) == "china"


def test_figures_the_turn_the_marker_and_the_card_can_be_set():
    desk = editing().act("position:add", "cash 2 1").act("position:add", "round 1")
    send(desk, "position:set", "position-set-power-usa", " 12 ", "power usa")
    send(desk, "position:set", "position-set-treasury-usa", "7", "treasury usa")
    send(desk, "position:rondel", "position-rondel-usa", "taxation", "usa")
    send(desk, "position:turn", "position-turn", "usa")
    send(desk, "position:investor", "position-investor", "0")
    game = exported(desk)
    assert nation(game, "usa", "power", "treasury", "rondel") == (12, 7, "taxation")
    assert [game.position()[key] for key in ("round", "turn", "investor")] == [2, "usa", "Ann"]
    assert game.scores()["Cy"].total == 1 + 4 * 2


def test_an_impossible_edit_names_its_rule_survives_a_reload_and_can_be_mended(monkeypatch):
    desk = use(editing(russia={"armies": ["moscow"] * 8}), "army", "ukraine")
    desk = reloaded(desk, monkeypatch)
    assert "These are 9, and the nation has only 8" in desk.page.text and "IM-1.3" in desk.page.text
    assert nation(shown(use(desk, "remove", "moscow")), "russia", "armies") == ["moscow"] * 7 + ["ukraine"]


def test_what_is_no_number_is_kept_and_named_and_undo_takes_it_back():
    desk = send(editing(), "position:set", "position-set-power-russia", "lots", "power russia")
    assert "impossible" in desk.act("position:add", "power russia 1").page.text and "lots" in desk.page.text
    assert "impossible" not in desk.act("position:undo").page.text


def test_in_the_middle_of_a_turn_the_table_takes_moves_and_leads_back_to_the_turns_start():
    desk = exploring(maneuver(russia={"armies": "moscow"}), "position")
    assert "pick army moscow" in desk.page.values("move") and not desk.page.values("position:region")
    assert "moscow" in desk.act("position:keep-moves", "0").page.values("position:region")


def test_a_finished_game_goes_on_when_the_power_is_lowered():
    desk = editing(russia={"power": 25})
    assert shown(desk).decision is None
    assert shown(desk.act("position:add", "power russia -1")).decision.kind == "rondel"


def test_a_draft_under_way_becomes_a_position_once_a_bond_is_given():
    desk = exploring(mcnb.new_game(GAME, 2, seed=1, rules={"draft": True}), "position")
    assert on_turn(shown(desk.act("position:bond", "india 9"))) == "india"
    assert shown(desk).decision.player == "Ann"


@pytest.mark.parametrize(
    ("steps", "start"),
    [
        ([("set round", "x")], "Runde: "),
        ([("set cash 0", "x")], "Spieler 1 (Ann): Bargeld: "),
        ([("set treasury russia", "x")], "Russland: Staatskasse: "),
        ([("set power russia", "26")], "Russland: Macht: "),
        ([("set power russia", "25"), ("set power china", "25")], "Die Partie endet"),
        ([("seed", "x")], "Seed: "),
        ([("rule round_limit", "x")], ""),
        ([("region moscow", "")] * 9, "Russland: Armeen: "),
        ([("tool fleet", ""), *[("region murmansk", "")] * 9], "Russland: Flotten: "),
        (
            [("tool flag", ""), *[(f"region {each}", "") for each in [*flags(15), "korea"]]],
            "Russland: Flaggen: ",
        ),
        ([("tool factory", ""), ("region moscow", ""), ("region vladivostok", "")], "Russland: Ein Staat"),
        ([("nation usa", ""), ("region korea", "")], "USA: Niemand"),
        ([("bond russia 6", ""), ("seat 1", ""), ("bond china 9", "")], "Niemand hat einen Kredit"),
    ],
)
def test_a_wrong_field_is_named_as_on_the_screen(steps, start):
    assert german_problem(table(player("russia 6"), player("china 9")), steps).startswith(start)


def test_renaming_a_player_through_anothers_name_changes_nothing_else():
    level = player("russia 6"), player("russia 4, russia 2, china 9")
    desk = editing(*level, russia={"government": "Ben"}, investor="Ben", moves=["rondel import"])
    before = exported(desk).as_position()
    for name in ("Be", "Ben", "Bente"):
        send(desk, "position:name", "position-name-0", name, "0")
        assert bool(current_study(desk).tab.problem) == (name == "Ben")
    assert exported(desk).as_position() == before.replace(b"Ann", b"Bente")
