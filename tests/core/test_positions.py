"""Position files: as people type and save them, their mistakes, and their moves."""

import re
import time
import tomllib
from pathlib import Path

import pytest
import tomli_w
from hypothesis import given, settings
from hypothesis import strategies as st

import mcnb
from mcnb.core.loading import from_bytes
from tests.games.tables import (
    cash,
    colonies,
    complaint,
    holdings,
    industries,
    open_text,
    options,
    place,
    play,
    play_out,
    play_until,
    player,
    position_text,
    table,
    told,
    turn,
)

SAMPLE_FILE = Path(__file__).with_name("samples") / "position-format-1.toml"
SAMPLE = SAMPLE_FILE.read_text("utf-8")


def edited(*pairs):
    text = SAMPLE
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    return text


def test_format_1_opens_whole():
    game = mcnb.load(SAMPLE_FILE)
    position = game.position()
    assert (game.players, game.seed) == (("Anna Lena", "Jürgen"), 7)
    assert (position["round"], position["start_player"]) == (7, "Jürgen")
    assert position["rules"] == {"takeover_factor": 6, "reverse_cycle": True}
    assert industries(game) == ["factories:3+1 transport:1", "raw-materials:2"]
    assert colonies(game.view("Anna Lena")) == ["asia asia", "? ?"]
    assert "india" in holdings(game, "colonies")[1]
    assert cash(game) == [9, "2-8"]
    assert holdings(game, "pawns") == [["exchange raw-materials"], ["intrigue 1"]]
    assert options(place(game, "industries", "industries")) == {"pick racket", "pick colonial-unrest"}


def test_a_position_needs_only_the_game_and_each_players_cash():
    game = open_text('game = "million-club"\n[[players]]\ncash = 1\n[[players]]\ncash = 2')
    assert (game.players, game.position()["round"], cash(game)) == (("Yellow", "Blue"), 1, [1, 2])
    assert turn(game) == ("Yellow", "place")


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"], ids=ascii)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_a_position_is_read_as_editors_save_it(encoding, newline):
    game = from_bytes(SAMPLE.replace("\n", newline).encode(encoding), "x.toml")
    assert game.as_save() == open_text(SAMPLE).as_save()


TYPED = {
    "capital keys": re.sub(r"(?m)^\[*\w+", lambda key: key[0].upper(), SAMPLE),
    "capital values": edited("million-club", "Million Club", "asia", "ASIA", "true", "True"),
    "spaces in keys": edited("start_player", "Start player", "takeover_factor", "takeover-factor"),
    "spaces for hyphens": edited("raw-materials", "raw materials", "colonial-unrest", "Colonial Unrest"),
    "stray spaces": edited('"asia"', '" asia "', ":3+1", " : 3 + 1", "\n", "  \n\t", " = ", "\u00a0=\u00a0"),
    "quoted numbers": re.sub(r"= (\d+|true)", r'= "\1"', SAMPLE),
    "other numbers": edited("round = 7", "round = 07", "cash = 9", 'cash = "9 M"', "= 6", "= 6.0"),
    "a guess with a dash": edited("2-8", "2 – 8 Mio."),
    "German": edited(
        "factories", "Fabriken", "raw-materials", "Rohstoffe", "asia", "Asien", "racket", "Betrug"
    ),
    "curly quotes": re.sub(r'"(.*?)"', r"“\1”", SAMPLE),
    "German quotes": re.sub(r'"(.*?)"', r"„\1“", SAMPLE),
    "single quotes": SAMPLE.replace('"', "'"),
    "a list in one text": edited('["asia", "asia"]', '"asia, asia"'),
    "pasted from Markdown": f"```toml\n{SAMPLE}```\n",
    "a dotted comment": f"# {'.' * 100}\n{SAMPLE}",
}


@pytest.mark.parametrize("text", TYPED.values(), ids=TYPED)
def test_a_position_is_read_as_people_type_it(text):
    assert open_text(text).as_save() == open_text(SAMPLE).as_save()


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("game =", "gmae =", 'Did you mean "game"?'),
        ("million-club", "millon-club", 'game: "millon-club" is unknown. Did you mean "million-club"?'),
        ("round", "rond", 'Did you mean "round"?'),
        ("[[players]]", "[[player]]", 'Did you mean "players"?'),
        ("cash = 9", "cahs = 9", 'player 1: "cahs" is unknown. Did you mean "cash"?'),
        ("cash = 9", "", 'player 1 (Anna Lena): The key "cash" is missing'),
        ("cash = 9", "cash = -1", 'cash: "-1" is not a whole number from 0'),
        ("cash = 9", "cash = 9.5", 'cash: "9.5" is not a whole number'),
        ("cash = 9", "cash = 9\nCash = 8", 'The key "cash" is given twice'),
        ("cash = 9", "cash = 9\ncash = 8", 'line 12: "cash = 8" repeats a key'),
        ("cash = 9", "cash: 9", 'line 11: Can\'t read "cash: 9"'),
        ("2-8", "8-2", 'player 2 (Jürgen): cash: The guess "8-2" is the wrong way round'),
        ('"india"', '"indai"', 'colonies: "indai" is unknown. Did you mean "india"?'),
        ("transport:1", "transprot:1", 'Did you mean "transport"?'),
        ("transport:1", "transport:0", "from 1 to 4"),
        ("transport:1", "transport", "Write TYPE:LEVEL"),
        ('start_player = "Jürgen"', 'start_player = "Jurgen"', 'Did you mean "Jürgen"?'),
        ("Anna Lena", "Jürgen", "Two players are called"),
        ("Anna Lena", "A" * 41, "longer than 40"),
        ("round = 7", "round = 10", 'round: "10" is not a whole number from 1 to 9'),
        ("intrigue = ", "intrige = ", 'decks: "intrige" is unknown. Did you mean "intrigue"?'),
        ("colonial-unrest", "racket", "2 cards of Racket don't fit the box"),
        ("[decks]", "[decks]\ncolonies = 'asia,asia,asia,asia,asia'", "7 cards of Asia don't fit"),
        ('"?"', '"?", ' * 28, "31 cards of Colonies don't fit"),
        ("takeover_factor", "takeover_facter", 'rules: "takeover_facter" is unknown. Did you mean'),
        ("format = 1", "format = 2\nnovelty = 1", "format 2, from a newer mcnb"),
        ("round = 7", "round = 6", 'moves: move 2, "place exchange raw-materials": Exchange is closed'),
        ("round = 7", "finished = true", "The game is over"),
    ],
    ids=lambda value: value[:24],
)
def test_a_mistake_is_named_with_its_place(old, new, cause):
    assert cause in complaint(open_text, edited(old, new))


def test_a_score_that_rests_on_a_guess_is_an_estimate_even_after_saving():
    for guess in (player(cash="2-8"), player("", "?")):
        game = table(player(), guess)
        for each in (game, from_bytes(game.as_save(), "x.json"), from_bytes(game.as_position(), "x.toml")):
            assert all(score.estimate for score in each.scores().values())


def test_the_seed_decides_the_estimate_of_what_the_file_leaves_open():
    games = [table(player("", "asia " * 6), player("", "?", cash="3-8"), seed=seed) for seed in range(60)]
    assert {game.scores()["Blue"].parts["wealth"] for game in games} == {0, 1, 2}
    assert {game.scores()["Blue"].parts["dominance"] for game in games} == {1}  # Asia is gone
    assert open_text(edited("seed = 7", "")).as_save() == open_text(edited("seed = 7", "")).as_save()


def test_position_gives_a_file_at_a_rounds_start_and_a_refused_one_in_its_middle():
    game = play_until(mcnb.new_game("million-club", 3, seed=1), lambda game: game.state.round == 4)
    assert open_text(tomli_w.dumps(game.position())).position() == game.position()
    assert colonies(open_text(tomli_w.dumps(game.view().position())))[0] == colonies(game)[0]
    position = place(game, "colonies").position()
    assert position["partial"] is True
    assert "middle of a round" in complaint(open_text, tomli_w.dumps(position))


def test_a_game_in_its_set_up_cannot_be_saved_as_a_position(tmp_path):
    game = mcnb.new_game("million-club", 6, seed=1, rules={"roles": True})
    assert "Save it as .json" in complaint(game.save, tmp_path / "x.toml")
    assert not list(tmp_path.iterdir())


def test_a_saved_position_draws_this_rounds_cards_whatever_its_seed():
    game = mcnb.new_game("million-club", 6, seed=1)
    twin = open_text(tomli_w.dumps({**tomllib.loads(game.as_position().decode()), "seed": 2}))
    for each in (game, twin):
        place(each, *["colonies"] * 5, "industries", "colonies", *["industries"] * 5)
        play_until(each, lambda game: game.state.round == 2)
    assert told(twin)[6:] == told(game)[6:]


FORCED = ["develop factories:1", "lower Blue factories:2"]


@pytest.mark.parametrize("forced", [[], FORCED[:1], FORCED[1:], FORCED])
def test_forced_moves_may_be_listed_or_left_out(forced):
    moves = [
        "place intrigue",
        "place intrigue",
        "place colonies",
        "place colonies",
        "pick unfair-competition",
    ]
    game = table(
        player("factories:1"),
        player("factories:2"),
        decks={"intrigue": ["unfair-competition", "capitalisation", "dumping"]},
        moves=[*moves, *forced, "pick capitalisation"],
    )
    assert (industries(game), cash(game)) == (["factories:2", "factories:1"], [7, 13])
    assert turn(game) == ("Yellow", "colonies")


@pytest.mark.parametrize("players", [2, 4, 6])
def test_a_whole_game_is_read_with_all_or_none_of_its_forced_moves(players):
    start = [player("factories:1", "asia", cash=3)] * players
    game, chosen, everything = table(*start), play_out(table(*start)), []
    for move in chosen:
        game.play(move)
        everything += [move, *(game.tree.engine.write_move(each, game.players) for each in game.node.forced)]
    assert len(everything) > len(chosen)
    assert told(table(*start, moves=chosen)) == told(table(*start, moves=everything)) == told(game)


HEAD = position_text(player(), player())
BULKY = {
    "escaped quotes": 'x = "' + '\\"' * 450_000,
    "opening quotes": "x = " + "‚" * 300_000,
    "dotted key": "a." * 450_000 + "a = 1",
    "brackets": "x = " + "[" * 900_000,
    "spaces": " " * 900_000 + "x",
    "digits": "round = " + "9" * 900_000,
    "hexadecimal": "finished = 0x" + "f" * 9000,
    "accents": '"a' + "\u0301\u0316" * 200_000 + '" = 1',
    "moves": "moves = [" + '"pass",' * 120_000 + "]",
}


@pytest.mark.parametrize("line", BULKY.values(), ids=BULKY)
def test_a_megabyte_of_rubbish_is_refused_quickly(line):
    started = time.process_time()
    assert len(complaint(open_text, f"{line}\n{HEAD}")) < 400
    assert time.process_time() - started < 10  # a parser that is not linear takes minutes


PIECES = [
    *re.findall(r'"[^"]*"|\w+|\S', SAMPLE),
    "\n",
    "-1",
    "1e9",
    "nan",
    "[]",
    "{}",
    "1979-05-27",
    "“",
    "\\",
]


@settings(max_examples=400, derandomize=True, database=None, deadline=None)
@given(st.lists(st.tuples(st.integers(0, 999), st.sampled_from(PIECES) | st.text(max_size=3)), max_size=3))
def test_a_mistyped_position_gives_an_error_or_a_game_that_plays_on(changes):
    pieces = re.findall(r'"[^"]*"|\w+|\s+|\S', SAMPLE)
    for index, piece in changes:
        pieces[index % len(pieces)] = piece
    try:
        game = open_text("".join(pieces))
    except mcnb.Error as error:
        assert "\n" not in error.text("en") + error.text("de")
        return
    twin = from_bytes(game.as_position(), "x.toml")
    assert play(twin, *play_out(game)).scores() == game.scores()


def test_the_example_in_the_manual_opens():
    manual = (Path(__file__).parents[2] / "docs" / "files.md").read_text("utf-8")
    game = open_text(re.search(r"```toml\n(.*?)```", manual, re.DOTALL)[1])
    assert holdings(game, "pawns") == [["exchange factories"], ["intrigue 1"]]


def test_a_dict_shaped_like_the_file_opens_unless_it_is_partial():
    game = mcnb.new_game("million-club", 3, seed=1)
    assert mcnb.load(game.position()).position() == game.position()
    game.play("place intrigue")
    with pytest.raises(mcnb.Error, match="partial"):
        mcnb.load(game.position())
    with pytest.raises(mcnb.Error, match="7"):
        mcnb.load({"game": "million-club", 7: 1})
