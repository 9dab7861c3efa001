"""Studies that an earlier release kept open whole."""

import json
import tomllib
from pathlib import Path

import pytest

from mcnb.core import storage
from tests.games.tables import colonies, holdings
from tests.ui.desk import Desk
from tests.ui.what_if.exploring import shown


def sample(name):
    return (Path(__file__).with_name("samples") / f"{name}-format-1.json").read_bytes()


def reopened(content):
    storage.current().write("what-if/kept.json", content)
    desk = Desk().act("page", "home")
    return desk.page.values("reopen-what-if"), desk.act("reopen-what-if", "kept")


def test_an_imagined_study_opens_with_its_real_twin():
    listed, desk = reopened(sample("imagined"))
    assert (listed, desk.notice, shown(desk).lines) == (["kept"], None, ("Imagined",))
    assert colonies(shown(desk)) == ["asia", "africa india oceania"]
    assert holdings(shown(desk), "pawns") == [["intrigue 1", "intrigue 2"], ["colonies 1"]]
    assert "imagined from what Yellow knows" in desk.page.text

    real = shown(desk.act("cards"))
    assert (real.lines, colonies(real)) == (("Real",), ["asia", "india india india"])
    assert holdings(real, "pawns") == [["intrigue 1", "colonies 2"], ["colonies 1"]]


def test_a_study_from_the_editor_keeps_its_guesses():
    listed, desk = reopened(sample("edited"))
    assert (listed, holdings(shown(desk), "pawns")) == (["kept"], [["intrigue 1"], []])
    (exported,) = desk.act("back", "line").act("position:export").downloads.values()
    yellow = tomllib.loads(exported.decode())["players"][0]
    assert (yellow["colonies"], yellow["cash"]) == (["asia", "?"], "3-9")


UNUSABLE = {
    "cut off": (sample("edited")[:900], "damaged"),
    "deep": (b"[" * 100_000, "damaged"),
    "newer": (json.dumps(json.loads(sample("edited")) | {"format": 2}).encode(), "from a newer mcnb"),
}


@pytest.mark.parametrize(("content", "cause"), UNUSABLE.values(), ids=UNUSABLE)
def test_an_unusable_study_is_named_with_the_cause_and_stays(content, cause, home):
    listed, desk = reopened(content)
    assert not listed and "kept.json" in desk.notice and cause in desk.notice
    assert (home / "what-if/kept.json").read_bytes() == content
