"""The Lobby as two payoff matrices. Expected payoffs come from MC-4.1, MC-4.2, MC-7.2 and MC-9."""

from itertools import product

import pytest

from mcnb.course.labs.lab import Experiment
from mcnb.games.million_club.labs.coordination import LAB, model
from mcnb.games.million_club.labs.coordination.model import Setting, gains, payoffs
from mcnb.games.million_club.labs.coordination.theory import CELLS, TwoByTwo


def game(*cells):
    return TwoByTwo(dict(zip(CELLS, cells, strict=True)))


def result(**settings):
    return Experiment(LAB, settings).result


def claims(**settings):
    return [finding.claim for finding in result(**settings).findings]


def cells(name, cards="alike", margin=16, privileges=True):
    return list(payoffs(name, Setting(cards, margin, privileges)).payoffs.values())


@pytest.mark.parametrize(
    ("textbook", "kind", "equilibria", "mixed"),
    [
        (game((1, 1), (0, 0), (0, 0), (1, 1)), "coordination", [(0, 0), (1, 1)], (1 / 2, 1 / 2)),
        (game((2, 2), (0, 0), (0, 0), (1, 1)), "coordination", [(0, 0), (1, 1)], (1 / 3, 1 / 3)),
        (game((3, 2), (0, 0), (0, 0), (2, 3)), "battle", [(0, 0), (1, 1)], (3 / 5, 2 / 5)),
        (game((4, 4), (0, 3), (3, 0), (3, 3)), "stag-hunt", [(0, 0), (1, 1)], (3 / 4, 3 / 4)),
        (game((-10, -10), (1, -1), (-1, 1), (0, 0)), "chicken", [(0, 1), (1, 0)], (1 / 10, 1 / 10)),
        (game((3, 3), (0, 5), (5, 0), (1, 1)), "dominant", [(1, 1)], None),
        (game((2, 1), (2, 0), (1, 0), (1, 1)), "one-dominant", [(0, 0)], None),
        (game((1, -1), (-1, 1), (-1, 1), (1, -1)), "pursuit", [], (1 / 2, 1 / 2)),
    ],
)
def test_textbook_games_have_their_known_kind_and_equilibria(textbook, kind, equilibria, mixed):
    assert (textbook.kind(), textbook.equilibria()) == (kind, equilibria)
    assert textbook.mixed() == (mixed and pytest.approx(mixed))
    assert f"kind.{kind}" in LAB.say.templates


def test_a_tie_allows_mixing_only_where_the_other_has_no_reason_to_move():
    assert game((2, 2), (3, 2), (2, 3), (2, 2)).has_partly_mixed()
    assert not game((2, 2), (1, 2), (2, 1), (2, 2)).has_partly_mixed()


@pytest.mark.parametrize("privileges", [True, False])
def test_a_shared_sector_gives_two_rotations_each_and_nobody_the_privilege(privileges):
    assert cells("sector", privileges=privileges) == [(2, 2), (1, 1), (1, 1), (2, 2)]


def test_a_card_with_room_for_one_level_makes_little_of_a_second_rotation():
    second = 5 / 4 - 1  # withdrawing at value 5
    assert cells("sector", "leaning") == [(2, 1 + second), (1, 1), (1, 1), (1 + second, 2)]


@pytest.mark.parametrize("margin", [2, 6, 8, 12, 16, 20])
def test_only_the_lobbyist_gets_both_a_rotation_and_the_margin(margin):
    out = margin / 4
    assert cells("entry", margin=margin) == [(2, 2), (1 + out, out), (out, 1 + out), (out, out)]
    assert cells("entry", margin=margin, privileges=False) == [(2, 2), (1, out), (out, 1), (out, out)]


def test_the_points_are_split_into_industries_and_cash():
    assert gains("entry", Setting("alike", 16, True))[0, 1] == ((5, 1, 16), (4, 0, 16))


def test_by_default_a_sector_is_coordination_and_entering_is_chicken():
    opening = result()
    texts = {finding.claim: str(finding.text) for finding in opening.findings}
    assert list(texts) == [
        "sector-coordination",
        "sector-mixed",
        "entry-chicken",
        "entry-mixed",
        "first-mover-gains",
    ]
    assert "expect 1.5 and 1.5 points. They miss each other 50%" in texts["sector-mixed"]
    assert "33%. They expect 4 and 4 points" in texts["entry-mixed"]  # 2p + 5(1 - p) = 4
    assert "Both enter 11%" in texts["entry-mixed"]
    assert "Yellow enters and Blue stays out. Being first is worth +1" in texts["first-mover-gains"]
    _, entry, plot, _ = opening.exhibits
    assert [[all(cell.is_best_reply) for cell in row] for row in entry.payoffs] == [[0, 1], [1, 0]]
    assert [(line.y[0], line.y[-1]) for line in plot.series] == [(5, 2), (4, 4)]
    assert plot.marks[0].at == pytest.approx(1 / 3)


def test_without_privileges_nobody_enters():
    assert (result().answer, result(**LAB.prediction.settings).answer) == ("one", "nobody")
    assert "at most 2 points, against 4" in str(result(**LAB.prediction.settings).findings[-1].text)


def test_the_kind_of_game_follows_the_controls():
    assert "entry-dominant" in claims(margin=2)
    assert {"entry-stag-hunt", "first-mover-gains-nothing"} <= set(claims(margin=6, privileges=False))
    assert "sector-battle" in claims(cards="leaning")
    assert claims(cards="apart") == ["sector-dominant", "entry-one-dominant"]


@pytest.mark.parametrize(("margin", "headline"), [(6, "needs no guessing"), (8, "is a borderline case")])
def test_a_game_with_several_equilibria_is_not_said_to_need_no_guessing(margin, headline):
    assert headline in str(result(margin=margin).findings[2].text)


def test_the_exercises_answers_hold():
    reply, threshold, mixing, trust = (str(each.answer) for each in LAB.exercises())
    assert "1 in factories and 2 in transport" in reply
    assert "above 2 × 4 = 8 M" in threshold
    assert [payoffs("entry", Setting("alike", margin, True)).kind() for margin in (8, 9)] == [
        "dominant",
        "chicken",
    ]
    assert "2p + 6(1 − p), and staying out 5. They are equal at p = 25%" in mixing
    assert "above 50%" in trust


def test_if_only_the_lead_counts_meeting_is_pointless_and_entering_dominant():
    sector, entry = (game(*((a - b, b - a) for a, b in cells(name))) for name in ("sector", "entry"))
    assert set(sector.payoffs.values()) == {(0, 0)}
    assert entry.equilibria() == [(0, 0)]
    assert min(entry.edges(0)) > 0


def test_every_setting_has_its_margin_an_equilibrium_and_words_in_both_languages():
    for margin, privileges, cards in product(*(control.options for control in LAB.controls)):
        found = result(margin=margin, privileges=privileges, cards=cards)
        assert model.table(Setting(cards, margin, privileges)).margin("factories") == margin
        assert {row["game"] for row in found.rows if row["equilibrium"]} == {"sector", "entry"}
        for text in (found.method, *(finding.text for finding in found.findings)):
            assert text.text("de") != text.text("en")
