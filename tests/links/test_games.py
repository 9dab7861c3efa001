"""What the link to a game holds, and what it doesn't."""

import json
from dataclasses import dataclass
from pathlib import Path

import pytest

import mcnb
from mcnb.core import game_links, links
from mcnb.core.twins import twin_of
from tests.games.tables import complaint
from tests.links.tables import SITE, decoded, known, link, play_on, played

SAMPLES = json.loads((Path(__file__).with_name("samples") / "format-1.json").read_text(encoding="utf-8"))
GAMES = {
    "million club": lambda: played(),
    "roles": lambda: played(players=6, seed=2, moves=200, bot="random", roles=True),
    "to the end": lambda: played(players=3, seed=3, moves=999, bot="random"),
    "imperial": lambda: played("imperial-2030", moves=150),
    "draft": lambda: played("imperial-2030", moves=10, draft=True),
    "africa": lambda: played("heart-of-africa", players=3, seed=4, moves=260),
}


def position(colony="asia", seed=3, cash=6):
    players = [
        {"name": "Ann", "cash": 9, "industries": ["factories:2"], "colonies": ["india"]},
        {"name": "Ben", "cash": cash, "industries": ["transport:1"], "colonies": [colony, "africa"]},
    ]
    return {"game": "million-club", "round": 3, "seed": seed, "players": players}


@pytest.mark.parametrize("name", GAMES)
def test_a_seats_link_has_its_log_and_its_memory_and_nothing_of_the_other_cards(name):
    game = GAMES[name]()
    player = game.players[1]
    made = link(game, player)
    twin = mcnb.load(made)
    assert known(twin, player) == known(game, player)
    assert twin.seed == decoded(made)["seed"] != game.seed
    assert twin.as_save() != game.as_save()
    assert link(twin, player) == made  # two games that look the same to the seat


def test_rivals_cards_are_remembered_as_the_seat_saw_them_and_made_up_otherwise():
    game = played()
    seen = {name: game.view(name).position()["players"] for name in game.players}
    rivals = [(name, each) for name in seen for each in seen[name] if each["name"] != name]
    name = next(name for name, rival in rivals if set(rival["colonies"]) - {"?"})
    twin = mcnb.load(link(game, name))
    assert twin.view(name).position()["players"] == seen[name]
    assert twin.position()["players"] != game.position()["players"]


def test_neither_a_rivals_card_nor_the_decks_nor_the_seed_change_a_seats_link():
    one, other = position("asia", 3), position("oceania", 4) | {"decks": {"colonies": ["asia"]}}
    assert decoded(link(mcnb.load(one), "Ann")) == decoded(link(mcnb.load(other), "Ann"))
    assert link(mcnb.load(one), "Ben") != link(mcnb.load(other), "Ben")


def test_a_stake_that_is_still_secret_changes_no_link():
    game, bot = mcnb.new_game("heart-of-africa", 3, seed=4), mcnb.bot("standard", seed=4)
    while game.decision.kind != "stake-influence":
        game.play(bot(game.view()))
    rival = next(name for name in game.players if name != game.decision.player)
    low, high = game.copy(), game.copy()
    low.play(game.decision.options[0])
    high.play(game.decision.options[-1])
    assert link(low, rival) == link(high, rival)
    assert known(mcnb.load(link(low, rival)), rival) == known(high, rival)


def test_guesses_stay_open():
    game = play_on(mcnb.load(position("?", cash="3-9")), mcnb.bot("standard", seed=1), 4)
    for player in ("Ann", mcnb.EVERYONE):
        assert known(mcnb.load(link(game, player)), "Ann") == known(game, "Ann")


def test_a_view_and_a_game_imagined_from_it_give_the_seats_link():
    view = (game := played()).view()
    assert link(game) == link(view) == link(view.imagine(5))


@pytest.mark.parametrize("name", ["million club", "imperial", "africa"])
def test_a_position_in_mid_game_is_short(name):
    assert len(link(GAMES[name]())) < 900  # a QR code of version 17, with 85 modules a side


def with_lines(game):
    game.name_line("As played")
    game.comment = "<b>Why</b> {not}?"
    end, fork = game.current, game.at(round=2)
    for name, option, moves in (("Short", -1, 0), ("Long", 1, 80)):
        game.go_to(fork.current)
        game.play(fork.decision.options[option])
        game.name_line(name)
        play_on(game, mcnb.bot("standard", seed=9), moves)
    game.go_to(end)
    return game


@pytest.mark.parametrize("name", ["million club", "africa"])
def test_all_cards_give_the_very_game_with_its_lines(name):
    game = with_lines(GAMES[name]())
    assert mcnb.load(link(game, mcnb.EVERYONE, lines=True)).as_save() == game.as_save()
    alone = mcnb.load(link(game, mcnb.EVERYONE))
    assert (alone.position(), alone.lines, alone.comment) == (game.position(), (), "")


def test_a_seats_lines_go_as_far_as_they_look_the_same_on_made_up_cards():
    game = with_lines(played())
    made = link(game, "Blue", lines=True)
    twin = mcnb.load(made)
    assert (twin.lines, twin.comment) == (game.lines, game.comment)
    assert twin_of(game, 1).cut_lines == 1
    for line in game.lines:
        game.go_to_line(line)
        twin.go_to_line(line)
        ours, theirs = known(twin, "Blue")[0], known(game, "Blue")[0]
        assert ours == theirs[: len(ours)] and (ours == theirs) == (line != "Long")


@dataclass(frozen=True)
class Lottery(mcnb.Rule):
    most: int = 5
    is_drawn: bool = False

    def round_start(self, table):
        prize = table.random.randrange(self.most) if self.is_drawn else self.most
        table.pay(None, table.players[0], prize, why="<i>Lottery</i>")


def test_an_own_rule_travels_as_its_name_and_parameters():
    game = played(moves=40, prize=Lottery(3))
    made = link(game)
    assert decoded(made)["rules"] == {"prize": {"rule": "Lottery", "most": 3, "is_drawn": False}}
    without = mcnb.load(made)
    assert known(without, None) == known(game, None) == known(mcnb.load(link(without)), None)
    assert "Lottery" in complaint(lambda: without.play(without.decision.options[0]))
    play_on(mcnb.load(made, rules={"prize": Lottery}), mcnb.bot("random"), 30)


def test_play_that_gives_the_seed_away_is_left_behind():
    game = played(moves=70, prize=Lottery(10**4, is_drawn=True))
    twin = twin_of(game, game.seat_to_move)
    assert not twin.has_past and twin.game.tree.start.round == game.state.round
    assert twin.game.view().me == game.view().me and twin.game.view().options == game.view().options


def test_a_game_that_todays_rules_cannot_replay_keeps_its_table():
    save = json.loads(played(moves=60).as_save())
    save["moves"][3][2] = "takeover #1 factories:4"
    game = mcnb.core.loading.from_bytes(json.dumps(save).encode(), "game.json")
    assert mcnb.load(link(game, mcnb.EVERYONE)).position() == game.position()
    assert mcnb.load(link(game)).view().me == game.view().me and "save" not in decoded(link(game))


@pytest.mark.parametrize("sample", SAMPLES["games"], ids=lambda each: each["about"])
def test_a_link_of_format_1_opens(sample):
    game = mcnb.load(sample["link"])
    assert (game.view().position(), len(game.events)) == (sample["position"], sample["events"])


def test_data_that_no_game_has_is_refused_with_a_cause():
    data = decoded(link(with_lines(played(moves=45)), lines=True))
    for key in [*data, "start", "save", "study", "rules", "bots", "effects"]:
        for value in (True, -7, "x", [["x"]], {"1": 99}, {"colonies/0/0": [0, 0]}):
            try:
                mcnb.load(links.pack(game_links.KIND, data | {key: value})).view().position()
            except mcnb.Error as error:
                assert error.text("de") != error.text("en")
    other = links.pack(game_links.KIND, data | {"moves": "1" + data["moves"][1:]})
    assert "can’t be played here" in complaint(lambda: mcnb.load(other))
    endless = links.pack(game_links.KIND, data | {"moves": "0" * 10**5})
    assert "too large" in complaint(lambda: mcnb.load(endless))


def test_load_tells_a_link_from_a_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (game := played(moves=3)).save("mcnb.game.1.json")
    assert mcnb.load("mcnb.game.1.json").seed == game.seed
    assert "cut off" in complaint(lambda: mcnb.load(link(game)[:-9]))
    assert "no link" in complaint(lambda: mcnb.load(SITE))


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: mcnb.link(played(moves=3)), "Give its address once"),
        (lambda: link(played(moves=3), "Bleu"), "Blue"),
        (lambda: link(played(moves=3).view(), mcnb.EVERYONE), "player has no use"),
        (lambda: link("exchnage"), "exchange"),
        (lambda: link("supply-chains", settings={"seed": "x"}), "seed"),
        (lambda: link(7), "no game, view, lesson or lab"),
    ],
)
def test_a_wrong_argument_is_named(call, words):
    assert words in complaint(call)
