"""The set-up form's errors name its fields as the page does, and keep what was typed."""

import pytest

from tests.ui.desk import Desk

FORM = {"players": "3", "seat-0": "human", "seat-1": "standard", "seat-2": "standard"}
SEED = 'Seed: "abc" geht nicht. Gib eine ganze Zahl mit bis zu 18 Ziffern ein, oder lass das Feld leer.'


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ({"seed": "abc"}, SEED),
        ({"name-0": "Ada", "name-2": "ada"}, 'Name von Spieler 3: Zwei Spieler heißen "ada".'),
        ({"name-0": "Blue"}, 'Name von Spieler 1: "Blue" ist an Spieler 2 (Blau) vergeben.'),
        ({"name-2": "Blau"}, 'Name von Spieler 3: "Blau" ist an Spieler 2 (Blau) vergeben.'),
        ({"name-1": "x" * 41}, "Name von Spieler 2: Der Name"),
    ],
)
def test_an_error_is_in_the_pages_words_and_the_fields_stay(typed, said):
    desk = Desk(lang="de").act("start", **FORM, **typed)
    assert desk.notice.startswith(said)
    shown = {each.get("name"): each.get("value") for each in desk.page.elements}
    assert typed.items() <= shown.items()


def test_a_colour_is_free_once_its_seat_has_a_name():
    desk = Desk().act("start", **FORM, **{"name-0": "Blue", "name-1": "Ada"})
    assert list(desk.playback.game.players) == ["Blue", "Ada", "Red"]
