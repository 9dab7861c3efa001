"""Own rules in Imperial 2030."""

import pytest

import mcnb
from mcnb.testing import check_game
from tests.games.imperial.tables import GAME, flags, nation, player, position, reach
from tests.games.own_rules import Income, Storm, Tax, ban, noting, previewed, rule
from tests.games.tables import cash, complaint, open_save, options, play, play_out, save_data, told

# Russia owes its government Ann 5 M of interest, and Ben 4 M.
CREDITORS = player("russia 12", 3), player("russia 9, china 9")
LAST_TAXATION = {"power": 24, "flags": flags(2)}  # 2 factories × 2 + 2 flags bring 1 power and 1 M bonus


def table(own, *players, **keys):
    return mcnb.load(position(*players, **keys), rules={"own rule": own})


def standard(game, seed=0):
    return mcnb.bot("standard", seed=seed).choose(game.view())[0]


def test_each_round_begins_and_ends_once():
    calls = []
    play_out(mcnb.new_game(GAME, 2, seed=1, rules={"round_limit": 2, "noting": noting(calls)}))
    assert calls == [("start", 1), ("end", 1), ("start", 2), ("end", 2)]


def test_a_position_has_had_its_round_start():
    game = table(Income(2), turn="europe")
    assert cash(game) == [0, 0, 0]
    assert cash(play(game, "rondel taxation")) == [2, 2, 2]


def test_a_game_that_ends_in_mid_round_has_one_round_end_before_the_score():
    gift = rule(round_end=lambda self, table: table.pay(None, "Ben", 30, "Gift"))
    game = table(gift, *CREDITORS, russia=LAST_TAXATION)
    assert previewed(game, "rondel taxation")[-3:-1] == [
        "Then: Ben receives 30 M. Gift.",
        "This ends the game. Points: Ann 29, Ben 50.",
    ]
    play(game, "rondel taxation")
    finished = mcnb.load(game.position(), rules={"own rule": type(gift)})
    assert cash(game) == cash(finished) == [3 + 1, 30]
    assert game.events[-1].fact.totals == (4 + 5 * 5, 30 + 4 * 5)


def test_a_payout_is_a_creditor_s_interest_with_what_the_government_covers():
    heard = []
    spy = rule(after_payout=lambda self, table, *payout: heard.append((table.nation.name, *payout)))
    play(table(spy, *CREDITORS, russia={"treasury": 2}), "rondel investor")
    assert heard == [("russia", "Ben", 2 + 2)]  # nothing is left for Ann


def test_a_tax_on_interest_goes_to_a_treasury_by_its_name():
    game = table(Tax(50, "China"), *CREDITORS, russia={"treasury": 9})
    assert previewed(game, "rondel investor")[2:4] == [
        "Then: Ben pays 2 M to China. Tax.",
        "Then: Ann pays 2 M to China. Tax.",
    ]
    play(game, "rondel investor")
    assert (cash(game), nation(game, "china", "treasury")) == ([3 + 5 - 2, 4 - 2 + 2], 4)
    rows = mcnb.ledger(game).query("source == 'own rule' and account == 'china'")
    assert rows[["amount", "counterparty"]].to_numpy().tolist() == [[2, "Ben"], [2, "Ann"]]
    hovers = mcnb.imperial_chart(game, "money").data[0].link.label
    assert "<b>Ben → China</b><br>Tax 2" in hovers


def test_a_preview_doesn_t_tell_the_lots():
    game = table(Storm(), *CREDITORS, russia={"treasury": 9, "rondel": "maneuver-2"}, seed=1)
    assert "An own rule then draws lots, which may change that." in previewed(game, "rondel investor")


def test_a_treasury_that_is_short_pays_what_it_has_and_its_government_nothing():
    fine = rule(round_end=lambda self, table: table.pay("china", "Ann", 9, "Fine"))
    game = play(table(fine, *CREDITORS, turn="china", china={"treasury": 1}), "rondel taxation")
    assert (cash(game), nation(game, "china", "treasury")) == ([3 + 1 + 4, 0], 0)
    assert told(game, "own rule") == [
        "China pays 5 M to Ann. Fine. China owes 9 M, but has no more. The rest is forgiven."
    ]


def test_previews_count_only_what_a_rule_leaves():
    keys = {"russia": {"treasury": 5, "armies": ["moscow"]}}
    game = table(ban("build murmansk", "import", "move iran", "move turkey", "move ukraine"), **keys)
    assert previewed(game, "rondel factory")[1] == "An own rule forbids: Build in Murmansk."
    assert previewed(game, "rondel import")[0] == "An own rule forbids all that could be done there."
    (count,) = previewed(play(game, "rondel maneuver-1"), "pick army moscow")
    assert f" {len(reach(play(game, 'pick army moscow')))} " in count
    assert "“Own” doesn’t allow that" in complaint(game.play, "move ukraine")


def test_standard_shuns_a_space_whose_action_is_forbidden():
    keys = {"russia": {"treasury": 5, "rondel": "taxation"}}
    assert standard(table(ban("stay"), **keys)) == "rondel factory"
    assert standard(table(ban("build"), **keys)) != "rondel factory"


def test_standard_values_interest_by_what_a_tax_leaves():
    def choice(percent):
        keys = {"russia": {"treasury": 9, "rondel": "production-2"}}
        return standard(table(Tax(percent), player("russia 20"), player("china 9"), **keys))

    assert choice(0) == "rondel investor" != choice(100)


def test_a_rule_that_refuses_everything_ends_the_game_or_is_reported():
    assert mcnb.new_game(GAME, rules={"ban": ban(""), "round_limit": 3}).decision is None
    for draft in (False, True):
        assert "nobody a choice" in complaint(mcnb.new_game, GAME, rules={"ban": ban(""), "draft": draft})


def test_a_game_under_a_rule_with_every_hook_passes_the_checks():
    check_game(GAME, players=3, rules={"storm": Storm("russia"), "round_limit": 4})


@pytest.fixture(scope="module")
def played():
    game = mcnb.new_game(GAME, 3, seed=2, rules={"storm": Storm("russia"), "round_limit": 7})
    while game.state.round < 7:
        game.play(standard(game))
    return game


def test_a_save_opens_without_the_class(played):
    game = open_save(save_data(played))
    assert (told(game), options(game), game.position()) == (told(played), options(played), played.position())
    assert mcnb.ledger(game).equals(mcnb.ledger(played))
    assert all(previewed(game, move) for move in options(game))


def test_advice_covers_the_options_that_the_rule_leaves(played):
    advice = mcnb.advise(played.at(round=5).view(), playouts=8, seed=1)
    assert {each.move for each in advice.moves} == options(played.at(round=5))
