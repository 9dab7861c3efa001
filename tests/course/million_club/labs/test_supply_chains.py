"""The lab on supply chains. Its table has raw materials at 9, factories at 12 and transport at 8."""

from itertools import product

import pytest

import mcnb
from mcnb.course.labs.lab import Experiment
from mcnb.games.million_club.labs.prepared import prepared
from mcnb.games.million_club.labs.supply_chains import LAB, model, report
from mcnb.games.million_club.labs.supply_chains.model import CHAIN, Takings, takings

STEPS = LAB.controls[0].options
EVEN = [Takings(4, 2, 1, 1), Takings(4, 2, -1, -1), Takings(4, 2, 0, 0)]


def result_of(raw=0, factories=0, transport=0, share=0.5, veteran=EVEN, random=EVEN):
    shock = dict(zip(CHAIN, (raw, factories, transport), strict=True))
    return report.result(shock, share, {"veteran": veteran, "random": random})


def claims(result):
    return [finding.claim for finding in result.findings]


def test_the_opening_result_bears_out_each_claim():
    report = mcnb.experiment("supply-chains")
    assert claims(report.result) == [
        "two-margins",
        "households-pay",
        "pawns-earn",
        "bank-pays",
        "lots-within-noise",
    ]
    margins, textbook, owner, *_ = map(str, report.findings)
    assert "own by +4, and its customer’s (Factories) by −4" in margins
    assert "Raw materials +4, Factories +2, Transport +1. Households pay 1 more" in textbook
    assert "gets 0 M from the Exchange" in owner and owner.endswith("+4.")
    games = report.table.pivot_table("value", ["source", "game"], "measure")
    assert (games.loc["veteran"].paid > 0).all()
    assert (games.paid >= games.margins).all() and (games.paid > games.margins).any()


def test_factories_that_pass_the_cost_on_leave_it_to_transport():
    result = mcnb.experiment("supply-chains", **LAB.prediction.settings).result
    assert result.answer == "transport"
    assert "Raw materials +4, Factories 0, Transport −4" in str(result.findings[0].text)


def test_the_exchange_pays_pawns_and_not_the_owner():
    assert model.payouts(model.table({})) == [0, 9 - 8, 12 - 9, 8 - 12]
    assert model.payouts(model.table({"raw-materials": 4})) == [0, 13 - 8, 12 - 13, 8 - 12]


def test_every_shock_moves_its_own_price_alone_and_is_named_rightly():
    for raw, factories, transport in product(STEPS, repeat=3):
        result = result_of(raw, factories, transport)
        assert [tuple(series.y) for series in result.exhibits[0].series] == [
            (raw, raw - transport),
            (factories, factories - raw),
            (transport, transport - factories),
        ]
        shocked = 3 - (raw, factories, transport).count(0)
        expected = ("no-shock", "two-margins", "several-prices", "several-prices")[shocked]
        assert claims(result)[0] == ("no-margin" if raw == factories == transport != 0 else expected)
        assert all(finding.text.text("de") for finding in result.findings)


@pytest.mark.parametrize(
    ("raw", "share", "claim", "margins"),
    [
        (4, 0.0, "chain-absorbs", [4, -4, 0]),
        (4, 0.5, "households-pay", [4, -2, -1]),
        (4, 1.0, "households-pay", [4, 0, 0]),
        (-4, 0.5, "households-gain", [-4, 2, 1]),
    ],
)
def test_the_textbook_chain_passes_a_share_of_the_cost_on(raw, share, claim, margins):
    result = result_of(raw, share=share)
    prices, shown = zip(*(series.y for series in result.exhibits[1].series), strict=True)
    assert list(shown) == margins and sum(shown) == prices[-1] and claims(result)[1] == claim


def test_what_is_said_of_the_bank_follows_the_games():
    rich = [Takings(4, 4, paid, paid) for paid in (20, 21, 22)]
    assert claims(result_of())[-2:] == ["bank-unsure", "lots-within-noise"]
    assert claims(result_of(veteran=rich, random=rich))[-2:] == ["bank-pays", "lots-stand-out"]


def test_takings_count_pawns_margins_and_what_was_paid():
    yellow = {"name": "Yellow", "cash": 0, "industries": ["factories:4"]}
    game = prepared(players=[yellow, {"name": "Blue", "cash": 3}], rules={"privileges": False})
    for sector in ("factories", "transport") * 2:
        game.play(f"place exchange {sector}")
    assert takings(game.events) == Takings(pawns=4, gaining_pawns=2, margins=2 * 4 - 2 * 4, paid=2 * 4 - 3)


def test_the_exercises_have_the_answers_that_the_rules_give():
    first, second, third, fourth = (str(exercise.answer) for exercise in LAB.exercises())
    assert first.startswith("Transport −3. Raw materials +3,") and first.endswith("Factories 0.")
    assert second.startswith("1 + 3 = 4 M, the opposite of transport’s margin of −4.")
    assert third.startswith("The factory brings +1 M, the raw materials −1 M.")
    assert "factories bear 2, transport 1.5 and households 4.5: together the 8" in fourth


@pytest.mark.parametrize(("factories", "is_said"), [(4, True), (-4, False)])
def test_handing_on_is_mentioned_only_where_a_sector_follows_its_supplier(factories, is_said):
    first = Experiment(LAB, {"raw_materials": 4, "factories": factories}).result.findings[0]
    assert ("hands the change on" in str(first.text)) == is_said


def test_the_least_that_can_reach_the_households_is_not_called_nothing():
    found = mcnb.experiment("supply-chains", raw_materials=1, pass_through=1).findings[1]
    assert "Households pay 0.0001 more" in str(found)
