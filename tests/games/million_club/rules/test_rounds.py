"""MC-3: the round."""

import pytest

import mcnb
from tests.games.tables import (
    TYPES,
    cash,
    holdings,
    industries,
    options,
    place,
    play,
    play_out,
    player,
    refused,
    table,
    told,
    turn,
)

PLACES = {
    *(f"place {disc} {type}" for disc in ("lobby", "exchange") for type in TYPES),
    *("place intrigue", "place colonies", "place industries"),
}
CLOSED = [
    "lobby",
    "intrigue",
    "colonies",
    "exchange",
    "industries",
    "exchange",
    "colonies",
    "intrigue",
    "lobby",
]


@pytest.mark.parametrize(("round", "closed"), list(enumerate(CLOSED, start=1)))
def test_mc_3_1_one_disc_is_closed_each_round(round, closed):
    game = table(player(), player(), round=round)
    assert options(game) == {move for move in PLACES if closed not in move}
    assert refused(game, min(move for move in PLACES if closed in move)).rule == "MC-3.1"


def test_mc_3_1_the_game_has_nine_rounds():
    game = mcnb.new_game("million-club", 2, seed=1)
    play_out(game)
    assert [text.split()[2].lower() for text in told(game, "MC-3.1")] == CLOSED
    assert game.position()["finished"] is True


def test_mc_3_2_pawns_are_placed_clockwise_from_the_start_player_twice_and_nobody_passes():
    game, order = table(player(), player(), player(), start_player="Blue"), []
    assert refused(game, "pass").rule == "MC-3.2"
    for disc in ["colonies", "industries"] * 3:
        order.append(game.decision.player)
        place(game, disc)
    assert order == ["Blue", "Red", "Yellow"] * 2
    assert game.decision.kind != "place"


@pytest.mark.parametrize("disc", ["intrigue", "colonies", "industries"])
@pytest.mark.parametrize("players", [2, 4, 6])
def test_mc_3_3_a_disc_has_a_seat_for_each_player_filled_in_order(disc, players):
    game = place(table(*[player()] * players), *[disc] * players)
    assert holdings(game, "pawns") == [[f"{disc} {seat + 1}"] for seat in range(players)]
    assert f"place {disc}" not in options(game)
    assert refused(game, f"place {disc}").rule == "MC-3.3"


@pytest.mark.parametrize("disc", ["lobby", "exchange"])
def test_mc_3_4_a_sector_takes_any_number_of_pawns(disc):
    game = place(table(*[player()] * 6, round=2), *[f"{disc} transport"] * 11)
    assert {f"place {disc} {type}" for type in TYPES} <= options(game)
    assert refused(game, f"place {disc}").rule == "MC-3.4"


@pytest.mark.parametrize(
    ("round", "discs"),
    [
        (1, ["intrigue", "colonies", "exchange", "industries"]),
        (5, ["lobby", "intrigue", "colonies", "exchange"]),
    ],
)
def test_mc_3_5_discs_resolve_from_i_to_v_however_they_were_filled(round, discs):
    game = table(player(), player(), round=round)
    place(game, *(disc + " factories" * (disc in ("lobby", "exchange")) for disc in reversed(discs)))
    while game.position()["round"] == round:
        game.play(game.decision.options[-1])
    phases = dict.fromkeys(event.phase for event in game.events if event.round == round)
    assert list(phases)[-6:] == ["placement", *discs, "round-end"]


def test_mc_3_5_each_pawn_acts_once():
    game = table(
        player(), player(), decks={"colonies": ["asia", "india", "africa"]}, rules={"privileges": False}
    )
    play(place(game, "colonies", "industries", "colonies", "industries"), "buy asia", "buy india")
    assert cash(game)[0] == 3
    assert turn(game) == ("Blue", "industries")


@pytest.mark.parametrize(
    ("places", "privileged"),
    [
        (["exchange factories", "industries", "industries", "colonies"], "Yellow"),
        (["exchange factories", "exchange factories", "industries", "exchange transport"], "Blue"),
        (["exchange factories", "exchange transport", "industries", "industries"], None),
        (["exchange factories", "exchange transport", "exchange factories", "exchange factories"], None),
    ],
    ids=["1-0", "1-2 over two sectors", "1-1", "2-2"],
)
def test_mc_3_6_the_privilege_needs_more_pawns_than_each_other_player(places, privileged):
    game = place(table(player("factories:1"), player("factories:1")), *places)
    while game.decision.kind in ("colonies", "acquisition"):
        game.play(game.decision.options[-1])
    (event,) = [each for each in game.events if (each.rule, each.phase) == ("MC-3.6", "exchange")]
    assert event.player == privileged
    assert (game.decision.player if game.decision.kind == "takeover" else None) == privileged


def test_mc_3_6_two_pawns_beat_several_rivals_with_one_each():
    game = table(*[player("factories:1")] * 3)
    place(game, *["exchange factories"] * 4, "industries", "industries")
    assert turn(game) == ("Yellow", "takeover")


def test_mc_3_7_each_rotates_once_then_pawns_return_and_the_next_player_starts():
    game = table(player("factories:2"), player("transport:1"), player("raw-materials:3"), start_player="Red")
    place(game, *["exchange transport"] * 6)  # 1 - 2 = -1 M a pawn
    assert turn(game) == ("Red", "rotation")
    play(game, "withdraw raw-materials:3", "develop factories:2", "pass")
    assert industries(game) == ["factories:3", "transport:1", "raw-materials:2"]
    assert cash(game) == [5, 5, 8]
    position = game.position()
    assert (position["round"], position["start_player"]) == (2, "Yellow")
    assert "partial" not in position and "pawns" not in position["players"][0]
    assert turn(game) == ("Yellow", "place")


def test_mc_3_7_the_last_round_has_its_rotation_before_the_scoring():
    game = table(player("factories:1"), player("raw-materials:1"), round=9)
    play(place(game, *["exchange factories"] * 4), "develop factories:1", "pass")
    assert game.decision is None
    assert game.scores()["Yellow"].parts["industries"] == 2
