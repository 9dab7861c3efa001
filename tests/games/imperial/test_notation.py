"""Moves as people type them."""

import pytest

from mcnb.core.registry import ENGINES
from tests.games.imperial.tables import GAME, table
from tests.games.tables import refused

ENGINE = ENGINES[GAME]


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("  Rondel  MANEUVER 2 ", "rondel maneuver-2"),
        ("taxation", "rondel taxation"),
        ("Rondell Steuer", "rondel taxation"),
        ("import", "rondel import"),
        ("import fleet in New York gift 1", "import fleet new-york gift 1"),
        ("bauen in Nowosibirsk Zuschuss 2", "build novosibirsk gift 2"),
        ("produce", "produce all"),
        ("pick army in Rio de Janeiro hostile", "pick hostile army rio-de-janeiro"),
        ("wählen feindliche Armee Peking", "pick hostile army beijing"),
        ("go to the Sea of Japan", "move sea-of-japan"),
        ("via North Atlantic → Gulf of Guinea", "via north-atlantic gulf-of-guinea"),
        ("attack the hostile Chinese army", "attack china hostile army"),
        ("sacrifice unmoved friendly", "sacrifice unmoved friendly"),
        ("buy USA9", "buy usa 9"),
        ("aufstocken Indien 6 auf 12", "upgrade india 6 to 12"),
        ("done", "pass"),
    ],
)
def test_a_move_is_read_as_it_is_typed_in_either_language(typed, written):
    assert ENGINE.write_move(ENGINE.read_move(typed, ()), ()) == written


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("rondel taxaton", '"Taxation"'),
        ("rondel maneuver", "has Maneuver twice"),
        ("biuld moscow", '"build"'),
        ("move moskow", '"moscow"'),
        ("buy russia 10", "No bond costs 10"),
        ("buy russia", "buy NATION PRICE"),
        ("buy russia 9 9", "buy NATION PRICE"),
        ("stay home", '"stay"'),
        ("", "Ann is to decide"),
        ("via " + "china-sea " * 10_000, "Ann is to decide"),
        ("buy russia 2", "doesn’t answer this decision"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_move_is_refused_with_its_cause_and_what_is_asked(typed, cause):
    error = refused(table(), typed)
    assert (error.rule, cause in str(error), "Put the Russian marker" in str(error)) == ("IM-3.3", True, True)
