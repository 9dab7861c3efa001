"""Design a policy: each measure on a game that is worked out by hand, and each claim that the lab makes."""

from dataclasses import dataclass

import pytest

import mcnb
from mcnb.games.million_club.labs.design_a_policy import LAB, in_class, model, report
from mcnb.games.million_club.labs.design_a_policy.model import IGNORING, Deal, Figures, rules_of
from mcnb.games.million_club.labs.prepared import prepared
from mcnb.teach import VETERAN, quick
from tests.course.labs.classes import a_class, player, scripted
from tests.games.tables import complaint

PLAYERS = [player(0, "factories:4", "factories:4"), player(0, "factories:4", "raw-materials:2")]


def one_round(*places, **rules):
    """Factories stand at 12 and Raw materials at 2, so a pawn on Factories earns 10."""
    return scripted(PLAYERS, *(f"place {each}" for each in places), privileges=False, **rules)


def taxed(**rules):
    """Yellow earns 20 and Blue 10."""
    return one_round(*["exchange factories"] * 3, "lobby transport", **rules)


def claims(result):
    return [finding.claim for finding in result.findings]


def test_the_measures_of_a_game():
    game = taxed(exchange_tax=40)  # Yellow keeps 12 and Blue 6
    points = 8 + 2 + 12 // 4, 6 + 1 + 6 // 4  # each leads one market
    assert model.figures(game.state, game.events)._asdict() == pytest.approx(
        {
            **{"output": 14, "inequality": 5, "concentration": (5556 + 10_000) / 2},
            **{"points": sum(points), "points_gini": 5 / (2 * 21), "cash_gini": 6 / (2 * 18)},
            **{"payouts": 30, "revenue": 12, "transfers": 0},
            **{"lobby": 25, "intrigue": 0, "colonies": 0, "exchange": 75, "industries": 0},
        }
    )


def test_a_tax_changes_points_but_not_output_if_no_move_changes_and_a_shared_one_is_no_revenue():
    games = taxed(), taxed(exchange_tax=40), taxed(exchange_tax={"percent": 40, "shared": True})
    without, kept, shared = (model.figures(game.state, game.events) for game in games)
    assert without.output == kept.output == shared.output
    assert without.points - kept.points == 12 // 4
    assert (shared.revenue, shared.transfers) == (0, 12)


@pytest.mark.parametrize("rules", [{"exchange_tax": 100}, {"price_limit": 2}])
def test_the_bot_that_ignores_a_policy_chooses_as_the_veteran_does_without_it(rules):
    def choice(bot, **own):
        state = prepared(players=PLAYERS, round=9, rules={"privileges": False, **own}).state
        return bot.choose(model.ENGINE, state, model.ENGINE.options(state))

    assert choice(IGNORING, **rules) == choice(VETERAN) != choice(VETERAN, **rules)
    assert choice(VETERAN).disc == "exchange"


@pytest.mark.parametrize("name", model.POLICIES)
def test_the_two_bots_play_alike_just_where_the_lab_says_so(name):
    rules = rules_of([name], "strong")
    same = all(model.played(IGNORING, seed, rules) == model.played(VETERAN, seed, rules) for seed in (1, 2))
    assert same == (not model.can_be_seen(rules)) == (name in ("wealth-tax", "basic-income", "share-cap"))


def deals(ignoring, adapting, base=None):
    """Eight deals. Each change comes out 1 higher and 1 lower by turns."""
    base = Figures(*[100] * len(Figures._fields))._replace(revenue=0, **(base or {}))

    def game(changes, swing):
        return base._replace(**{key: getattr(base, key) + each + swing for key, each in changes.items()})

    return [Deal(n, base, game(ignoring, n % 2 * 2 - 1), game(adapting, 1 - n % 2 * 2)) for n in range(8)]


def test_the_findings_follow_the_bots_that_adapt():
    ignoring, adapting = (
        {"output": -9, "revenue": 80},
        {"exchange": -20, "output": 5, "inequality": 0, "revenue": 20},
    )
    result = report.result(deals(ignoring, adapting), rules_of(["exchange-tax"], "medium"))
    assert claims(result) == [
        *("policy", "exchange-less", "output-more", "inequality-within-noise", "concentration-within-noise"),
        *("adapting-matters", "forecast-less", "bank-keeps"),
    ]
    texts = [str(finding.text) for finding in result.findings]
    assert "+5.0 (+4.1 to +5.9) if the bots adapt, and by −9.0" in texts[2]
    assert "80 M a game, and bots that adapt 25%" in texts[6] and result.answer == "under-half"
    assert "keeps 20 M a game, which as cash would score 5." in texts[7]
    assert result.exhibits[0].series[-1].y == pytest.approx([0.05, 0, 0])


def test_nothing_is_claimed_of_changes_within_noise_and_no_forecast_without_a_tax():
    result = report.result(deals({"output": 0}, {"output": 0}), rules_of(["supply-shock"], "mild"))
    assert all(claim.endswith("within-noise") for claim in claims(result)[1:-1])
    assert claims(result)[-1] == "bank-untouched" and result.answer is None


def test_a_basic_income_is_a_gift_that_no_bot_adapts_to():
    result = mcnb.experiment(LAB.name, policy="basic-income", games=10).result
    assert claims(result)[-2:] == ["unseen", "bank-gives"] and len(result.exhibits[0].series) == 1
    assert f"gives {2 * 4 * 9} M a game" in str(result.findings[-1].text)


def test_the_teachers_notes_hold_for_the_opening_result():
    """Bots that adapt leave the Exchange and build more; the others only have less cash, and build less."""
    rules = rules_of(["exchange-tax"], "medium")
    played = [model.play(seed, rules) for seed in quick.seeds(1, LAB.defaults["games"])]
    assert model.change(played, "output", "ignoring").sign == -1
    found = claims(report.result(played, rules))
    assert {"exchange-less", "output-more", "adapting-matters", "forecast-less"} <= set(found)


@dataclass(frozen=True)
class Fee(mcnb.Rule):
    amount: int = 1

    def round_end(self, table):
        table.pay(None, table.players[0], self.amount)


def test_an_own_rule_gets_the_lab_and_its_page():
    lab = mcnb.policy_lab({"fee": Fee(3), "closed_discs": [1, 2]})
    result = mcnb.experiment(lab, games=10)
    assert result.table.groupby("game")["revenue"].mean().to_dict() == {
        "without": 0,
        "ignoring": -6,
        "adapting": -6,
    }
    assert "Fee (Amount: 3)" in str(result.findings[0])
    mcnb.Lab(lab, games=10).close()
    assert "needs a policy or an own rule" in complaint(lambda: mcnb.policy_lab({"racket": 5}))


def test_a_class_compares_its_groups_and_names_their_policies():
    in_lobby = ["lobby transport"] * 4
    games = [taxed() for _ in range(6)] + [one_round(*in_lobby, exchange_tax=90) for _ in range(6)]
    result = in_class.result(a_class(*games, treatments="A" * 6 + "B" * 6), {})
    assert str(result.findings[0].text).startswith("Group A: no policy. Group B: Exchange tax (")
    assert claims(result)[1:] == [
        *("output-within-noise", "inequality-less", "concentration-within-noise"),
        *("treatments-less", "left-out"),
    ]
    assert [list(each.y) for each in result.exhibits[0].series] == [[0.25, 0, 0, 0.75, 0], [1, 0, 0, 0, 0]]


def test_one_group_shows_no_effect_and_bots_pawns_are_left_out():
    result = in_class.result(a_class(taxed(bots=(None, "standard"))), {})
    assert claims(result) == ["policy", "one-group", "left-out"]
    assert list(result.exhibits[0].series[0].y) == [0, 0, 0, 1, 0]


def test_the_exercises_answers():
    revenue, arithmetic, ceiling, income = (str(each.answer) for each in LAB.exercises())
    assert "keeps 7 M, so it stays and the bank gets 3 M" in revenue and "would keep 5 M" in revenue
    assert "80 ÷ 4 = 20" in arithmetic and "from 10 to 4" in ceiling and "from −12 to −6" in ceiling
    assert income.startswith("It is 0.25.")  # the gaps add up to 60, over 4 × 60 M
