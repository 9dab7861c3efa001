"""Bots, advice and reviews under own rules."""

from dataclasses import dataclass

import pytest

import mcnb
from mcnb.analysis import playing_on
from mcnb.analysis.playouts import Outcome
from mcnb.analysis.search import Line
from tests.games.tables import place, player, table

SHORT = {"privileges": False, "closed_discs": [1] * 4}


def market(round=1, cash=(4, 4, 4), **rules):
    """Factories cost 4 + 4 + 4 + 4 = 16, Raw materials 1 and Transport 2. So their margin is 15."""
    cards = ("factories:4 factories:4", "factories:4 factories:4 raw-materials:1", "transport:2")
    players = [player(each, cash=amount) for each, amount in zip(cards, cash, strict=True)]
    return ruled(table(*players, round=round, rules=SHORT), rules)


def ruled(game, rules):
    return mcnb.load(game.position() | {"seed": 1}, rules=rules)


@dataclass(frozen=True)
class Levy(mcnb.Rule):
    def after_payout(self, table, player, amount):
        table.pay(player, min(table.players, key=table.cash.get), max(amount, 0) // 2)


@dataclass(frozen=True)
class Fee(mcnb.Rule):
    def after_payout(self, table, player, amount):
        table.pay(player, None, 20)


@dataclass(frozen=True)
class LateTax(mcnb.Rule):
    def after_payout(self, table, player, amount):
        table.pay(player, None, table.round - 1)


@dataclass(frozen=True)
class PerCard(mcnb.Rule):
    def after_payout(self, table, player, amount):
        table.pay(None, player, len(table.industries[player]))


@dataclass(frozen=True)
class Lottery(mcnb.Rule):
    def after_payout(self, table, player, amount):
        table.pay(None, player, table.random.choice((0, 100)))


@dataclass(frozen=True)
class Jackpot(mcnb.Rule):
    """The third player wins, whatever happens before."""

    def round_end(self, table):
        if table.round == 4:
            table.pay(None, table.players[2], 1000)


def test_a_kept_answer_is_not_given_for_a_table_at_which_the_rule_would_answer_otherwise():
    state = market(cash=(0, 30, 30), levy=Levy()).state.copy()
    assert state.net(0, 10) == 10  # still the poorest, so it pays itself
    state.cash[1] = 0
    assert state.net(0, 10) == 5

    state = market(cash=(0, 0, 0), fee=Fee()).state.copy()
    assert state.net(0, 10) == 0  # the rest of the fee is forgiven
    state.cash[0] = 30
    assert state.net(0, 10) == -10

    state = market(late=LateTax()).state.copy()
    assert state.net(0, 10) == 10
    state.round = 2
    assert state.net(0, 10) == 9

    state = market(bonus=PerCard()).state.copy()
    assert state.net(0, 10) == 12
    state.industries[0] = ()
    assert state.net(0, 10) == 10


def test_a_bot_goes_by_the_mean_of_a_lottery():
    assert 20 < market(lottery=Lottery()).state.net(0, 0) < 80


def test_a_second_pawn_is_not_charged_a_fee_that_the_first_has_paid():
    game = market(cash=(30, 4, 4), fee=Fee())
    assert game.state.net_gain(0, 15) == -5
    assert place(game, "exchange factories").state.net_gain(0, 15) == 15


@pytest.mark.parametrize("name", ["standard", "veteran", "beginner", "expert"])
def test_a_bot_leaves_the_exchange_when_a_tax_takes_the_margin(name):
    def visits(**rules):
        size = {"playouts": 48} if name == "expert" else {}
        bots = [mcnb.bot(name, seed=seed, **size) for seed in range(2)]
        return sum(bot(market(round=3, **rules).view()) == "place exchange factories" for bot in bots)

    assert visits() >= 1 and visits(exchange_tax=100) == 0


@pytest.mark.parametrize("name", ["veteran", "beginner"])
def test_a_reason_says_that_the_bot_counts_what_is_left(name):
    taxed, printed = (mcnb.bot(name, seed=1).explain(market(**r).view()) for r in ({"exchange_tax": 20}, {}))
    assert "rules leave of a margin" in taxed.text("en") and "übrig" in taxed.text("de")
    assert "rules leave" not in printed.text("en")


def test_standard_names_the_margin_and_what_is_left_of_it():
    reason = mcnb.bot("standard", seed=1).explain(market(exchange_tax=20).view())
    assert "makes +15 M, which this game’s rules turn into +12 M" in reason.text("en")


def test_advice_knows_of_a_later_round_and_is_not_sure_after_a_few_games():
    printed, doomed = (
        mcnb.advise(market(2, (40, 4, 4), **rules).view(), playouts=48, seed=1)
        for rules in ({}, {"x": Jackpot()})
    )
    assert "played on" not in printed.assumes.text("en")
    assert printed.moves[0].win > 0.6 and doomed.moves[0].win < 0.2
    assert all(each.high > 0.25 for each in doomed)
    assert "played on under them to the end" in doomed.assumes.text("en")
    assert "bis zum Ende" in doomed.assumes.text("de")


@dataclass(frozen=True)
class Bounty(mcnb.Rule):
    """The last round pays the first player for a fourth industry, which only round 2 offers."""

    def round_end(self, table):
        if table.round == 4:
            table.pay(None, table.players[0], 1000 * bool(table.seats[table.players[0]].industries[3:]))

    def allows(self, table, player, move):
        return table.round == 2 or not move.startswith(("place industries", "place intrigue"))


def test_expert_and_advice_find_a_move_that_pays_only_in_a_later_round():
    cards = ("factories:4 factories:4 factories:4", "factories:4 factories:4", "transport:2")

    def view(**rules):
        players = [player(each, cash=12) for each in cards]
        game = ruled(table(*players, round=2, rules=SHORT), rules)
        return place(game, "colonies", "exchange factories", "exchange factories").view()

    expert = mcnb.bot("expert", seed=1, playouts=120)
    assert expert(view()) != "place industries"
    assert expert(view(bounty=Bounty())) == "place industries"
    assert "played on" in expert.explain(view(bounty=Bounty())).text("en")
    before, after = (mcnb.advise(each, playouts=48, seed=1) for each in (view(), view(bounty=Bounty())))
    assert before["place industries"].win < 0.3 and after["place industries"].win > 0.9


def line_of(judged, played):
    outcomes = [playing_on.Checked.of(Outcome(judged, 0, 0), Outcome(each, 0, 0)) for each in played]
    return Line("", None, outcomes=outcomes)


def chances(*lines):
    return [sum(each.win for each in own) / len(own) for own in playing_on.weighed(lines).outcomes]


def test_a_few_games_move_all_chances_alike_and_only_many_can_reverse_their_order():
    first, second = chances(line_of(0.3, [1, 0, 1, 0]), line_of(0.2, [1, 1, 0, 1]))
    assert (first + second) / 2 == pytest.approx(5 / 8) and first - second == pytest.approx(0.1, abs=0.01)
    many = chances(line_of(0.3, [1, 0, 1, 0] * 200), line_of(0.2, [1, 1, 0, 1] * 200))
    assert many == pytest.approx([0.5, 0.75], abs=0.005)


def test_a_reviews_chances_come_from_games_under_the_rule_and_say_how_sure_they_are(monkeypatch):
    monkeypatch.setattr(playing_on, "GAMES", 40)
    game = market(round=3, x=Jackpot())
    game.play(game.decision.options[0])
    review = mcnb.review(game, game.players[1])
    assert review.standings[0].wins == [0, 0, 1]
    assert "mean of 40 games" in review.assumes.text("en") and "up to 15 in 100" in review.assumes.text("en")


@dataclass(frozen=True)
class Windfall(mcnb.Rule):
    """The last player gets a fortune in round 4, which no usual playout from round 1 reaches."""

    def round_start(self, table):
        if table.round == 4:
            table.pay(None, table.players[-1], 1000)


def test_advice_in_a_long_game_plays_on_for_some_rounds():
    game = mcnb.new_game("imperial-2030", 2, seed=1, rules={"x": Windfall(), "round_limit": 4})
    bot = mcnb.bot("standard", seed=1)
    while game.view().round < 1 or game.view().seat or len(game.decision.options) > 3:
        game.play(bot(game.view()))
    advice = mcnb.advise(game.view(), playouts=1, seed=1)
    assert advice.moves[0].win < 0.1 and "played on" in advice.assumes.text("en")
