"""`veteran` and `beginner` as built-in bots."""

import tomllib

import pytest

import mcnb
from mcnb.analysis import quick
from mcnb.core.registry import ENGINES
from mcnb.core.text import LANGUAGES

each_bot = pytest.mark.parametrize("name", ["veteran", "beginner"])
SHORT_GAMES = {
    "million-club": {"roles": True},
    "imperial-2030": {"round_limit": 3},
    "heart-of-africa": {"round_limit": 5},
}


@each_bot
@pytest.mark.parametrize("title", SHORT_GAMES)
def test_from_its_view_alone_it_plays_the_labs_game_of_its_seed_and_says_why(title, name):
    game, engine = mcnb.new_game(title, 4, seed=7, rules=SHORT_GAMES[title]), ENGINES[title]
    bot, reasons = mcnb.bot(name, seed=7), set()
    for moment in quick.BOTS[name].moments(engine, quick.deal(engine, 7, 4, game.view().rules)):
        view = game.view()
        move, reason = bot.choose(view)
        assert view.moves[move] == moment.move and bot(view) == move
        reasons.add(tuple(reason.text(lang) for lang in LANGUAGES))
        game.play(move)
    assert game.decision is None and len(reasons) > 5
    assert not [english for english, german in reasons if english == german or "no maxim" in english]


def test_a_simulation_plays_the_labs_game_of_its_seed():
    engine = ENGINES["million-club"]
    end = quick.BEGINNER.finish(engine, quick.deal(engine, 7))
    rows = mcnb.simulate("million-club", ["beginner"] * 4, games=1, seed=7, jobs=1)
    assert list(rows.cash) == end.cash


def test_the_beginners_reason_is_the_maxim_that_it_followed():
    players = [{"cash": 0, "industries": ["factories:2", "transport:3"]}, {"cash": 0}]
    game = mcnb.load({"game": "million-club", "round": 9, "players": players})
    bot = mcnb.bot("beginner", seed=1)
    while game.decision.kind != "rotation":
        game.play(bot(game.view()))
    assert bot(game.view()).startswith("develop") and "Develop before" in str(bot.explain(game.view()))


@each_bot
def test_it_plays_on_from_guesses_in_a_simulation_and_keeps_its_seat_in_a_file(name, tmp_path):
    players = [{"cash": "3-9", "colonies": ["?"]}, {"cash": "0-8", "colonies": ["asia", "?"]}]
    game = mcnb.load({"game": "million-club", "round": 9, "players": players, "seats": ["human", name]})
    assert list(mcnb.simulate(game, [name] * 2, games=1, seed=1, jobs=1).bot) == [name] * 2
    while game.decision:
        game.play(mcnb.bot(name, seed=1).choose(game.view())[0])
    game.save(tmp_path / "game.json")
    mcnb.load(tmp_path / "game.json").save(tmp_path / "game.toml")
    assert tomllib.loads((tmp_path / "game.toml").read_text())["seats"] == ["human", name]


@each_bot
def test_it_refuses_what_is_no_view_and_a_view_without_a_move(name):
    game = mcnb.new_game("million-club", ["Ann", "Ben"], seed=1)
    waiting = next(player for player in game.players if player != game.decision.player)
    for wrong in (game, game.view(waiting)):
        with pytest.raises(mcnb.Error):
            mcnb.bot(name)(wrong)
