"""A broken plug-in is named, and the other games go on working."""

import sys

import pytest

import mcnb
from mcnb import cli
from mcnb.core.registry import ENGINES, GAMES
from mcnb.serve import dashboard
from tests.ui.desk import Desk

NIM = "'tests.plugins.small_games:Nim'"
SPEC = "import mcnb\nSPEC = mcnb.GameSpec('faulty', 'Faulty', {})"
HALF = "import mcnb\nclass Half(mcnb.Engine):\n    def setup(self, *arguments): ...\n"

FAULTS = {
    "No module named 'nowhere'": "import nowhere",
    "SyntaxError": "def (",
    "has no attribute 'SPEC'": "",
    "expected a GameSpec named 'faulty'": "SPEC = 3",
    "SystemExit": "raise SystemExit",
    "No module named 'no_engine'": SPEC.format("'no_engine:Engine'"),
    "expected a subclass of Engine": SPEC.format("dict"),
    "Half lacks decisions, scores": HALF + SPEC.format("Half"),
    "neither an engine nor a page": SPEC.format("None"),
    "FileNotFoundError": SPEC.format(f"{NIM}, wording=__import__('pathlib').Path('gone.toml')"),
}


@pytest.fixture
def install(tmp_path, monkeypatch):
    def install(source):
        (tmp_path / "faulty_game.py").write_text(source)
        (about := tmp_path / "faulty-1.dist-info").mkdir()
        (about / "METADATA").write_text("Name: faulty\nVersion: 1\n")
        (about / "entry_points.txt").write_text("[mcnb.games]\nfaulty = faulty_game:SPEC\n")
        monkeypatch.syspath_prepend(tmp_path)
        GAMES.reset()

    yield install
    sys.modules.pop("faulty_game", None)


@pytest.mark.parametrize("cause", FAULTS)
def test_it_is_named_in_python_in_the_command_and_on_the_first_page(install, cause, capsys, monkeypatch):
    install(FAULTS[cause])
    with pytest.raises(mcnb.Error, match='The game "faulty" can’t be loaded') as caught:
        mcnb.new_game("faulty")
    message = str(caught.value)
    assert cause in message

    monkeypatch.setattr(dashboard, "serve", lambda **options: None)
    assert (cli.main(["simulate", "faulty"]), cli.main([])) == (2, 0)
    assert capsys.readouterr().err == f"mcnb: {message}\n" * 2

    desk = Desk()
    assert message in desk.page.text and "faulty" not in desk.page.values("game")
    assert "faulty" not in list(ENGINES)
    assert not desk.act("play-now").notice and mcnb.bot("expert")


def test_a_broken_board_keeps_a_game_off_the_pages_but_not_out_of_python(install, site):
    install(SPEC.format("'examples.commons.commons:Commons', board='no_board:Board'"))
    game, desk = mcnb.new_game("faulty"), Desk()
    assert "no_board:Board" in desk.page.text and "faulty" not in desk.page.values("game")
    for action in (("game", "faulty"), ("open", "game.json", game.as_save())):
        assert "No module named 'no_board'" in desk.act(*action).notice
        assert desk.page.values("play-now")
    assert 'value="faulty"' not in site.teacher.page.html
    with pytest.raises(mcnb.Error, match="no_board"):
        mcnb.Table(game)


def test_a_broken_game_is_not_registered_in_place_of_a_sound_one(commons):
    with pytest.raises(mcnb.Error, match="Engine lacks decisions, scores, setup"):
        mcnb.register(mcnb.GameSpec(commons, "Broken", mcnb.Engine))
    assert mcnb.new_game(commons).decision
