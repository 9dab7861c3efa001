"""The bot `standard`: what it does where the good move is plain, and that it can always say why."""

import mcnb
from mcnb.games.imperial.bots import standard
from tests.games.imperial.tables import (
    GAME,
    crowded,
    flags,
    maneuver,
    march,
    nation,
    on_turn,
    player,
    sail,
    table,
)
from tests.games.tables import play, random_steps

BOT = mcnb.bot("standard", seed=1)


def finish_turn(game):
    mover = on_turn(game)
    while on_turn(game) == mover:
        game.play(BOT(game.view()))
    return game


def test_it_starts_with_a_factory():
    assert len(nation(finish_turn(table(russia={"treasury": 11})), "russia", "factories")) == 3


def test_it_taxes_a_wide_empire():
    game = table(russia={"flags": flags(10), "rondel": "maneuver-1", "armies": "iran"})
    assert (BOT(game.view()), "7 power points" in str(BOT.explain(game.view()))) == ("rondel taxation", True)


def test_it_collects_its_own_interest_but_does_not_cover_for_others():
    def space(treasury):
        players = player("russia 20", 9), player("russia 9")
        return BOT(table(*players, russia={"treasury": treasury, "rondel": "maneuver-2"}).view())

    assert (space(11), space(0) != "rondel investor") == ("rondel investor", True)


def test_it_ends_the_game_when_it_leads_and_not_when_it_trails():
    def space(rival_cash):
        russia = {"power": 24, "flags": flags(8), "rondel": "maneuver-1"}
        return BOT(table(player("russia 9"), player("china 2", rival_cash), russia=russia).view())

    assert (space(22), space(24) != "rondel taxation") == ("rondel taxation", True)


def test_it_spreads_out_to_take_a_flag_with_each_unit():
    game = finish_turn(maneuver(russia={"armies": ["moscow"] * 3, "fleets": "vladivostok"}))
    assert len(nation(game, "russia", "flags")) == 4


def test_it_frees_its_homeland():
    game = finish_turn(maneuver(russia={"armies": "murmansk"}, china={"armies": "moscow hostile"}))
    assert nation(game, "china", "armies") == []


def test_it_spares_its_own_nations_and_opens_a_canal_only_to_them():
    game = march(maneuver(russia={"armies": "peru"}), "peru", "move brasilia")
    assert BOT(game.view()) == "declare friendly"
    for owner, answer in {"brazil": "allow", "china": "refuse"}.items():
        game = maneuver(russia={"fleets": "caribbean-sea"}, **{owner: {"flags": "colombia"}})
        assert BOT(sail(game, "caribbean-sea", "move north-pacific").view()) == answer


def test_it_buys_the_strong_nations_bond_late_in_the_game():
    players = player("russia 9, india 30"), player("china 9", 7)
    game = play(table(*players, round=14, india={"power": 22, "flags": flags(9)}), "rondel investor")
    assert BOT(game.view()) == "buy india 9"


def test_four_of_them_reach_25_power_from_the_draft():
    game = mcnb.new_game(GAME, 4, seed=5, rules={"draft": True, "round_limit": 40})
    engine, state = game.tree.engine, game.state.copy()
    options = engine.options(state)
    while options:
        options = engine.play(state, standard.favourites(state, options)[0])
    assert max(state.power.values()) == 25


def test_it_has_a_legal_move_and_a_reason_in_both_languages_at_every_decision():
    for game in (mcnb.load(crowded(seed)) for seed in range(2)):
        for _ in random_steps(game):
            view = game.view()
            move, reason = BOT.choose(view)
            assert move in view.options
            assert reason.text("en") != reason.text("de")
