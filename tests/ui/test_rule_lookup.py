"""`mcnb.rule` and `mcnb rules`."""

import pytest

import mcnb
from mcnb.cli import main
from mcnb.ui.rule_lookup import search
from tests.games.tables import complaint


def printed(capsys, *words):
    assert main(["rules", *words]) == 0
    return capsys.readouterr().out


@pytest.mark.parametrize(
    ("id", "game", "rulings"),
    [
        ("MC-7.2", "million-club", ["R7", "R8"]),
        ("IM-9.3", "imperial-2030", ["R11"]),
        ("HA-4.3", "heart-of-africa", ["R2"]),
        ("JC-1.2", "john-company", ["R1"]),
    ],
)
def test_a_rule_comes_with_its_rulings_in_either_language(id, game, rulings):
    english, german = mcnb.rule(id), mcnb.rule(id.lower(), lang="de")
    assert (german.id, german.game, [each.id for each in german.rulings]) == (id, game, rulings)
    assert str(german) == english.text("de") != str(english)
    for part in (german, *german.rulings):
        assert part.title in str(german) and part.body.splitlines()[0] in str(german)
        assert f"<strong>{part.id} " in german._repr_html_()


def test_a_game_or_a_view_gives_the_numbers_of_its_house_rules():
    game = mcnb.new_game("million-club", rules={"takeover_factor": 77})
    assert "77" in mcnb.rule("MC-7.4", game=game).body
    assert "77" in mcnb.rule("MC-7.4", game=game.view()).body
    assert "77" not in mcnb.rule("MC-7.4").body


def test_a_ruling_needs_its_game():
    assert '"million-club", "imperial-2030"' in complaint(mcnb.rule, "R7")
    assert mcnb.rule("R7", game="million-club") == mcnb.rule("MC-7.2").rulings[0]


@pytest.mark.parametrize(
    ("id", "keys", "cause"),
    [
        ("MC7.2", {}, '"MC-7.2"'),
        ("takeover", {}, "mcnb rules"),
        (None, {}, "mcnb rules"),
        ("MC-7.2", {"lang": "fr"}, "no language"),
        ("MC-7.2", {"game": "million-clup"}, '"million-club"'),
        ("MC-7.2", {"game": 7}, "million-club"),
    ],
)
def test_a_wrong_argument_is_named(id, keys, cause):
    assert cause in complaint(mcnb.rule, id, **keys)


def test_the_search_puts_titles_first_and_a_ruling_under_its_rule():
    found = search("Takeovers", "million-club", "en")
    assert found[0].id == "MC-7.4"
    assert "R9" not in [each.id for each in found]
    assert search("takeover zebra", None, "en") == search(" ", None, "en") == []


def test_the_command_prints_each_games_rules_in_the_language_of_the_words(capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "60")
    lines = printed(capsys, "cash").splitlines()
    assert {"Million Club", "Imperial 2030"} <= set(lines) and max(map(len, lines)) <= 60
    assert "Million Club" not in printed(capsys, "cash", "--game", "imperial-2030")
    assert mcnb.rule("MC-7.4", lang="de").text(width=60) in printed(capsys, "Übernahme")
    one = mcnb.rule("MC-7.2", lang="de").text(width=60)
    assert printed(capsys, "mc-7.2", "--lang", "de") == f"Million Club\n============\n\n{one}\n"


def test_the_command_says_in_one_line_that_nothing_was_found(capsys):
    assert main(["rules", "zebra", "--lang", "de"]) == 2
    assert capsys.readouterr() == ("", 'mcnb: Keine Regel enthält alle Wörter von "zebra".\n')
