"""A widget that is given the wrong thing says what it needs."""

import pytest

import mcnb
from tests.games.tables import complaint

GAME = mcnb.new_game("million-club", 2, seed=1)


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: mcnb.Table(GAME.view()), "view.imagine()"),
        (lambda: mcnb.Table(GAME, bots=["standard"]), 'bots={"Blue": "standard"}'),
        (lambda: mcnb.Chart(None), "Plotly figure"),
    ],
)
def test_the_error_names_what_is_needed(call, words):
    assert words in complaint(call)


TYPES = (
    "Encoding",
    "Error",
    "IllegalMove",
    "Game",
    "View",
    "GameSpec",
    "Engine",
    "BaseState",
    "Score",
    "Payment",
)
TYPES += ("OwnRules", "Rule", "RuleTable")
PUBLIC = [name for name in mcnb.__all__ if name not in TYPES and callable(getattr(mcnb, name))]


@pytest.mark.parametrize("wrong", [None, 7, "nonsense", [GAME], GAME.view("Blue")], ids=repr)
@pytest.mark.parametrize("name", PUBLIC)
def test_no_public_call_answers_a_wrong_first_argument_with_a_raw_exception(name, wrong):
    rest = {
        "limited": [0, 9],
        "review": ["Blue"],
        "simulate": [["random"] * 9],
        "compare_rules": [{}, {}],
        "tournament": [{}],
        "lines_chart": ["a", "b"],
    }
    arguments, keys = ([], {"lang": wrong}) if name == "Dashboard" else ([wrong, *rest.get(name, [])], {})
    try:
        result = getattr(mcnb, name)(*arguments, **keys)
    except mcnb.Error as error:
        assert error.text("de") != error.text("en")
    else:
        getattr(result, "close", lambda: None)()
