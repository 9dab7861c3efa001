"""The gamble under limited liability. Expected payouts come from MC-7.2 and MC-7.3."""

from functools import cache
from itertools import product

import pytest

from mcnb.course.labs.lab import Experiment
from mcnb.course.labs.memory import Remembered
from mcnb.games.million_club.labs.limited_liability import DEFAULT, LAB, model, report
from mcnb.games.million_club.labs.limited_liability.model import Gamble, Tally
from mcnb.games.million_club.labs.prepared import prepared


@cache
def result(**settings):
    experiment = Remembered(LAB, settings)
    experiment.run()
    return experiment.result


def texts(found):
    return {finding.claim: str(finding.text) for finding in found.findings}


def test_a_loss_is_paid_as_far_as_the_cash_goes_and_the_rest_is_forgiven():
    assert DEFAULT.payouts("factories", 3) == [(18 - 10, 0), (-3, 5)]
    assert DEFAULT.payouts("transport", 3) == [(-3, 7), (8 - 2, 0)]
    assert DEFAULT.payouts("raw-materials", 3) == [(10 - 8, 0)] * 2


def test_collected_debts_cost_the_whole_margin():
    assert Gamble(8, 2, is_collected=True).payouts("factories", 3) == [(16, 0), (-16, 0)]


def test_by_default_the_gamble_wins_below_4_m_at_the_banks_cost():
    found = texts(result())
    assert list(found) == ["gamble-below", "gambles", "bank-pays", "normal-play-seldom"]
    assert found["gamble-below"].startswith("Below 4 M of cash, the gamble on factories beats the safe 2 M")
    assert "3 M on average against 2 M" in found["gambles"]
    assert "writes off 6 M: 3 M on average. Only 1 M" in found["bank-pays"]
    assert "The other 2 M" in found["bank-pays"]
    factories, safe, _ = result().exhibits[0].series
    assert list(factories.y) == [(8 - min(cash, 8)) / 2 for cash in factories.x]
    assert set(safe.y) == {2}


def test_a_second_pawn_doubles_the_threshold():
    assert (result().answer, result(**LAB.prediction.settings).answer) == ("same", "double")
    assert "4 M for each pawn" in texts(result(**LAB.prediction.settings))["gamble-below"]


def test_the_findings_follow_every_setting():
    for cash, debts, shock, pawns in product(*(control.options for control in LAB.controls)):
        found = Experiment(LAB, {"cash": cash, "debts": debts, "shock": shock, "pawns": pawns}).result
        threshold, choice, who_pays, _ = (finding.claim for finding in found.findings)
        stake, safe = shock * pawns, 2 * pawns
        paid = stake if debts == "collected" else min(cash, stake)
        edge = (stake - paid) / 2 - safe
        assert choice == ("gambles" if edge > 0 else "plays-safe" if edge < 0 else "indifferent")
        if debts == "collected":
            assert (threshold, who_pays) == ("collected", "player-owes")
        else:
            assert threshold == ("gamble-below" if shock > 4 else "shock-too-small")
            assert who_pays == (
                "player-pays" if paid == stake else "bank-pays" if edge > 0 else "bank-would-pay"
            )
        if threshold == "gamble-below":
            assert found.exhibits[0].marks[0].at == stake - 2 * safe
        factories, _, transport = found.exhibits[0].series
        assert all(better > worse for better, worse in zip(factories.y, transport.y, strict=True))
        assert all(each.text.text("de") != each.text.text("en") for each in found.findings)


def test_a_tally_counts_payouts_losses_and_what_was_forgiven():
    game = prepared(
        players=[{"cash": 1}, {"cash": 9, "industries": ["factories:4"]}, {"cash": 0}],
        moves=[f"place exchange {sector}" for sector in ("transport", "transport", "factories") * 2],
    )
    assert model.tally(game.events) == Tally(3, losses=2, defaults=1, amount=-1 - 8 + 8, forgiven=8 - 1)


def test_in_normal_play_each_bot_is_forgiven_something_but_seldom():
    for bot in model.BOTS:
        games = [row for row in result().rows if row["source"] == bot.key]
        assert len(games) == model.GAMES
        assert 0 < sum(row["defaults"] for row in games) < sum(row["payouts"] for row in games) / 100
    assert len({tuple(row) for row in result().rows}) == 1


@pytest.mark.parametrize(
    ("hit", "games", "claim"), [(0, 10, "within-noise"), (2, 100, "seldom"), (50, 100, "often")]
)
def test_the_verdict_on_normal_play_follows_its_interval(hit, games, claim):
    played = [Tally(18, 1, int(number < hit), 100, 0) for number in range(games)]
    assert report.normal_play({model.BOTS[0]: played}).claim == f"normal-play-{claim}"


def test_the_exercises_answers_hold():
    average, transport, requirement, premium = (str(each.answer) for each in LAB.exercises())
    assert "(8 − 3) / 2 = 2.5 M" in average
    assert "(8 − 8) / 2 = 0 M" in average
    assert "true worth is −2 M" in transport
    assert "below c = 2 M" in transport
    assert "From 4 M on" in requirement
    assert "Only 8 M" in requirement
    assert "(8 − 7 − 1) / 2 = 0 M" in premium
