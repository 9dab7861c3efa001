"""MC-4: the Lobby."""

from tests.games.tables import TYPES, cash, industries, options, place, play, player, refused, table, turn

SMALL = "factories:1 factories:1 transport:1"


def develop_all(game):
    """Use every rotation of the Lobby; who turned which type, in order."""
    turns = []
    while game.decision.kind == "rotation" and game.state.phase == "lobby":
        move = game.decision.options[0]
        turns.append((game.decision.player, move.split()[1].split(":")[0]))
        game.play(move)
    return turns


def test_mc_4_1_example_three_pawns_in_factories_and_reds_second_in_transport():
    game = table(*[player(SMALL)] * 3, round=2)
    place(game, *["lobby factories"] * 3, "industries", "industries", "lobby transport")
    assert develop_all(game) == [
        *[("Yellow", "factories")] * 3,
        *[("Blue", "factories")] * 3,
        *[("Red", "factories")] * 3,
        ("Red", "transport"),
    ]
    assert turn(game) == ("Red", "lobbyist")


def test_mc_4_1_two_own_pawns_alone_give_four_rotations():
    game = table(player(SMALL), player(SMALL), round=2)
    place(game, "lobby factories", "industries", "lobby factories", "industries")
    assert develop_all(game) == [("Yellow", "factories")] * 4


def test_mc_4_1_players_go_in_turn_order_and_sectors_in_the_order_of_the_types():
    game = table(player(SMALL), player(SMALL), round=2, start_player="Blue")
    place(game, "industries", "lobby transport", "lobby transport", "lobby factories")
    assert develop_all(game) == [
        *[("Blue", "transport")] * 2,
        ("Yellow", "factories"),
        *[("Yellow", "transport")] * 2,
    ]


def test_mc_4_1_rotations_are_split_and_mixed_freely_within_the_type():
    game = table(player("factories:1 factories:4 transport:2", cash=0), player(), round=2)
    place(game, "lobby factories", "industries", "lobby factories", "industries")
    assert refused(game, "develop transport:2").rule == "MC-4.1"
    play(game, "withdraw factories:4", "develop factories:3", "withdraw factories:4", "develop factories:1")
    assert (industries(game)[0], cash(game)[0]) == ("factories:2 factories:3 transport:2", 8)


def test_mc_4_1_a_pass_gives_up_only_that_sector():
    game = table(player(SMALL), player(), round=2)
    place(game, "lobby factories", "industries", "lobby transport", "industries")
    assert options(play(game, "pass")) == {"develop transport:1", "pass"}


def test_mc_4_2_the_lobbyist_moves_a_pawn_to_an_open_disc_with_a_free_seat():
    game = table(player(), player(), round=2)
    place(game, "lobby factories", "industries", "lobby transport", "industries")
    targets = ["colonies", *(f"exchange {type}" for type in TYPES)]
    moves = {f"move {origin} to {target}" for origin in ("factories", "transport") for target in targets}
    assert options(game) == {*moves, "pass"}
    assert refused(game, "move factories to intrigue").rule == "MC-3.1"
    assert refused(game, "move factories to industries").rule == "MC-3.3"
    assert refused(game, "move factories to lobby transport").rule == "MC-4.2"
    assert refused(game, "move raw-materials to colonies").rule == "MC-4.2"


def test_mc_4_2_the_moved_pawn_acts_and_counts_on_its_new_disc():
    game = table(player(cash=0), player("factories:3"), round=2)
    place(game, "lobby transport", "exchange transport", "exchange factories", "industries")
    passed, moved = play(game.copy(), "pass"), play(game, "move transport to exchange factories")
    assert (cash(passed)[0], turn(passed)) == (3, ("Blue", "industries"))
    assert cash(moved)[0] == 6
    assert [event.player for event in moved.events if event.rule == "MC-3.6"] == ["Yellow", "Yellow"]


def test_mc_4_2_the_moved_pawn_takes_the_next_free_seat():
    game = table(player(), player(), round=2, decks={"colonies": ["asia", "india", "africa"]})
    place(game, "lobby factories", "colonies", "industries", "industries")
    game.play("move factories to colonies")
    assert turn(game) == ("Blue", "colonies")
    assert turn(play(game, "buy africa")) == ("Yellow", "colonies")
