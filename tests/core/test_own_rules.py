"""Users' own rules: their hooks, their mistakes, and the files of games that have them."""

import itertools
import json
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import pytest

import mcnb
from mcnb.testing import check_game
from tests.games.tables import (
    cash,
    complaint,
    open_save,
    options,
    place,
    play,
    play_out,
    play_until,
    player,
    position_text,
    save_data,
    told,
)

SAMPLE = Path(__file__).with_name("samples") / "save-format-3.json"  # never to be written anew
SHORT = {"closed_discs": [1, 2, 3]}


@dataclass(frozen=True)
class Levy(mcnb.Rule):
    """The poorest player gets a part of each Exchange gain."""

    percent: int = 20

    def after_payout(self, table, player, amount):
        if amount > 0:
            poorest = min(table.players, key=table.cash.get)
            table.pay(player, poorest, amount * self.percent // 100, why="Levy")


@dataclass(frozen=True)
class Weather(mcnb.Rule):
    """Uses every hook, and chance in each."""

    def round_start(self, table):
        table.pay(None, table.random.choice(table.players), table.random.randint(1, 5), "Luck")

    def round_end(self, table):
        table.pay(table.players[0], table.players[1], table.prices["factories"], "Rent {x} <b>")

    def after_payout(self, table, player, amount):
        table.pay(player, None, table.random.randint(0, 2))

    def allows(self, table, player, move):
        return table.random.choice(["intrigue", "colonies", "lobby"]) not in move

    def price(self, table, sector, value):
        return value + table.random.randint(0, 9) * (sector == "factories")


def rule(**hooks):
    return type("Own", (mcnb.Rule,), hooks)()


def position(own, *cashes, **keys):
    """A pawn on Factories earns 10 M."""
    players = [player(cards, cash=each) for cards, each in zip(("factories:4+6", ""), cashes, strict=True)]
    text = position_text(*players, rules={"privileges": False}, **keys)
    return mcnb.load(tomllib.loads(text), rules=own)


def pay_out(game):
    return place(game, "exchange factories", "exchange transport", "exchange factories", "exchange factories")


# Hooks


def test_a_payment_is_an_event_with_its_why_and_is_in_the_ledger_under_the_rule_s_key():
    game = pay_out(position({"levy": Levy(30)}, 5, 1))
    assert cash(game) == [5 + 20 - 6, 1 + 6]
    assert told(game, "levy") == ["Yellow pays 6 M to Blue. Levy."]
    rows = mcnb.ledger(game).query("source == 'levy'")
    assert rows[["account", "amount", "counterparty"]].to_numpy().tolist() == [
        ["Yellow", -6, "Blue"],
        ["Blue", 6, "Yellow"],
    ]
    assert list(mcnb.rounds(play(game, "pass")).income_levy) == [-6, 6]


def test_a_payment_beyond_the_payer_s_cash_is_forgiven_as_at_the_exchange():
    paid = []
    fine = rule(round_end=lambda self, table: paid.append(table.pay("Blue", "Yellow", 9, "Fine")))
    game = play(pay_out(position({"fine": fine}, 0, 4)), "pass")
    assert (cash(game), paid[0]) == ([24, 0], 4)
    assert told(game, "fine") == [
        "Blue pays 4 M to Yellow. Fine. Blue owes 9 M, but has no more. The rest is forgiven."
    ]


def test_the_hooks_come_in_each_round_in_their_order():
    calls = []
    noting = rule(
        round_start=lambda self, table: calls.append(("start", table.round)),
        round_end=lambda self, table: calls.append(("end", table.round)),
    )
    play_out(mcnb.new_game("million-club", 2, seed=1, rules={"closed_discs": [1, 2], "noting": noting}))
    assert calls == [("start", 1), ("end", 1), ("start", 2), ("end", 2)]


def test_a_rule_knows_the_players_by_name_also_in_the_advisor_s_playouts():
    gift = rule(
        after_payout=lambda self, table, player, amount: table.pay(None, "Ann", 500 * (player == "Ann"))
    )
    game = mcnb.new_game("million-club", ["Ann", "Ben"], seed=1, rules={"gift": gift, "closed_discs": [1]})
    play(game, "place colonies", "place colonies")
    assert mcnb.advise(game.view(), playouts=60, seed=1).best.startswith("place exchange")


def test_allows_takes_options_away_but_never_the_last():
    game = position({"ban": rule(allows=lambda self, table, player, move: "exchange" not in move)}, 0, 0)
    assert options(game) == {"place intrigue", "place colonies", "place industries"}
    game = position({"ban": rule(allows=lambda self, table, player, move: False)}, 0, 0)
    assert game.decision is None


def test_a_hook_that_returns_nothing_changes_nothing():
    idle = rule(allows=lambda self, table, player, move: None, price=lambda self, table, sector, value: None)
    with_it, without = position({"idle": idle}, 0, 0), position({}, 0, 0)
    assert (options(with_it), with_it.view().prices) == (options(without), without.view().prices)


def test_what_a_rule_draws_follows_the_seed_and_a_view_agrees_with_the_game():
    def game(seed):
        return mcnb.new_game("million-club", 3, seed=seed, rules={"weather": Weather()})

    assert told(game(1)) == told(game(1))
    assert len({tuple(told(game(seed), "weather")) for seed in range(6)}) > 3
    for seed in range(6):
        view = game(seed).view()
        imagined = view.imagine(99).view()
        assert (imagined.options, imagined.prices) == (view.options, view.prices)


def test_a_rule_sees_no_secret():
    seen = []
    spy = rule(round_start=lambda self, table: seen.append(table.seats["Yellow"].colonies))
    mcnb.new_game("million-club", 2, rules={"spy": spy})
    assert seen == [(None,)]


def test_a_rule_that_goes_by_guessed_cash_settles_it():
    game = pay_out(position({"levy": Levy(30)}, 5, "0-3"))
    assert cash(game)[1] in range(6, 10)
    assert game.position()["estimate"]


def test_a_game_under_a_rule_with_every_hook_passes_the_checks():
    check_game("million-club", players=3, rules={"weather": Weather(), **SHORT})


# Mistakes


@pytest.mark.parametrize(
    ("hook", "cause"),
    [
        (lambda self, table, player, amount: 1 // 0, "at line 1"),
        (lambda self, table, player, amount: table.pay(player, None, amount / 3), 'pays "6.66'),
        (lambda self, table, player, amount: table.pay(player, None, -1), 'pays "-1"'),
        (lambda self, table, player, amount: table.pay(player, "Zoe", 1), '"Zoe", who isn’t at the table'),
        (lambda self, table, player, amount: table.cash["Zoe"], '"Zoe" is unknown'),
        (lambda self, table, player, amount: table.cash.update(Blue=9), "can't be changed"),
        (lambda self, table, player, amount: amount * 0.8, "has no effect"),
        (lambda self, table, player, amount: table.events, "only what lies open"),
        (lambda self, table, player, amount: exit(), "SystemExit"),
    ],
)
def test_a_failing_hook_is_reported_and_the_game_stays_as_it_was(hook, cause):
    game = position({"levy": rule(after_payout=hook)}, 5, 1, round=2)
    place(game, "exchange factories", "exchange transport", "exchange factories")
    before = game.as_save(), game.position()
    message = complaint(game.play, "place exchange factories")
    assert message.startswith('The rule "levy" failed in its hook after_payout, in round 2')
    assert cause in message
    assert (game.as_save(), game.position()) == before


@pytest.mark.parametrize(
    ("hooks", "cause"),
    [
        ({"price": lambda self, table, sector, value: value / 3}, "is not a whole number"),
        ({"allows": lambda self, table, player, move: table.pay(None, player, 1)}, "Only round_start"),
        ({"round_ends": lambda self, table: None}, "Did you mean round_end?"),
        ({"tax": lambda self, table: None}, "has no hook"),
        ({"__annotations__": {"rate": int}, "rate": 3, "round_end": print}, "@dataclass(frozen=True)"),
        ({"games": ("imperial-2030",), "round_end": print}, "written for imperial-2030"),
    ],
)
def test_a_rule_that_can_t_work_is_refused_with_the_cause(hooks, cause):
    assert cause in complaint(position, {"own rule": rule(**hooks)}, 0, 0)


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ({"levy": Levy(12.5)}, 'levy: percent: "12.5" is not a whole number'),
        ({"exchange": Levy()}, "names something else"),
        ({"=1+1": Levy()}, "can’t name a rule"),
        ({"levy": 20}, '"levy" is unknown'),
        ({"exchange_taxx": 20}, 'Did you mean "exchange_tax"?'),
        ({"exchange_tax": 101}, "from 0 to 100"),
        ({"exchange_tax.procent": 5}, 'Did you mean "percent"?'),
        ({"racket.percent": 5}, "racket"),
        ({"levy": {"rule": "Levy"}}, "needs the code of Levy()"),
        ({f"levy{number}": Levy() for number in range(21)}, "up to 20"),
    ],
)
def test_wrong_rules_are_refused_with_their_place(rules, cause):
    assert cause in complaint(mcnb.new_game, "million-club", rules=rules)


@pytest.mark.parametrize(
    "rules",
    [
        {"exchange_tax": {"percent": 40, "shared": True}},
        {"Exchange Tax": "40", "exchange-tax.Shared": "yes"},
        {"exchange_tax.shared": True, "exchange_tax.percent": 40.0, "wealth_tax": "off"},
    ],
)
def test_a_policy_may_be_typed_in_several_ways(rules):
    game = mcnb.new_game("million-club", rules=rules)
    assert game.position()["rules"] == {"exchange_tax": {"percent": 40, "shared": True}}


def test_a_registered_rule_is_offered_by_its_name():
    mcnb.register(Levy)
    game = mcnb.new_game("million-club", rules={"levy": 35})
    assert open_save(save_data(game)).view().rules.own == {"levy": Levy(35)}
    assert "has already" in complaint(mcnb.register, type("WealthTax", (Levy,), {}))


# Files


@pytest.fixture(scope="module")
def played():
    rules = {"levy": Levy(50), "weather": Weather(), "basic_income": 1}
    game = mcnb.new_game("million-club", ["Ann", "Ben", "Cy"], seed=4, rules=rules)
    return play_until(game, lambda game: game.state.round == 4 and game.decision.kind == "rotation")


def test_a_save_holds_parameters_and_plays_on_with_the_classes(played, tmp_path):
    played.save(path := tmp_path / "game.json")
    assert json.loads(path.read_bytes())["rules"]["levy"] == {"rule": "Levy", "percent": 50}
    for levy in (Levy, Levy(50)):
        loaded, twin = mcnb.load(path, rules={"levy": levy, "weather": Weather}), played.copy()
        assert play_out(loaded) == play_out(twin)
        assert told(loaded) == told(twin)
    for other in ({"levy": Levy(10)}, {"racket": 9}, {"more": Levy}):
        assert "keeps the rules" in complaint(mcnb.load, path, rules=other)


@pytest.mark.parametrize("classes", [{}, {"levy": Levy}])
def test_without_a_class_a_save_opens_as_recorded_and_says_what_it_needs(played, tmp_path, classes):
    played.save(path := tmp_path / "game.json")
    game = mcnb.load(path, rules=classes)
    assert [each.text("de") for each in game.events] == [each.text("de") for each in played.events]
    assert (game.position(), options(game)) == (played.position(), options(played))
    assert mcnb.ledger(game).equals(mcnb.ledger(played))
    assert mcnb.price_history(game) == mcnb.price_history(played)
    assert game.at(round=2).view().prices == played.at(round=2).view().prices
    for call in (
        lambda: game.play(game.decision.options[0]),
        lambda: mcnb.advise(game.view(), playouts=8),
        lambda: mcnb.simulate(game, ["random"] * 3, games=1, jobs=1),
    ):
        assert '"weather": Weather' in complaint(call)
    assert game.as_save() == played.as_save()


def test_a_save_of_one_paying_rule_opens_without_it_as_it_was():
    game = mcnb.new_game("million-club", 3, seed=3, rules={"levy": Levy(50)})
    play_out(game)
    opened = open_save(save_data(game))
    assert told(game, "levy") and (told(opened), opened.as_save()) == (told(game), game.as_save())


@pytest.mark.parametrize(
    "hooks",
    [
        {"after_payout": lambda self, table, player, amount: table.pay(None, player, 7)},
        {"after_payout": mcnb.Rule.after_payout, "round_end": lambda self, table: 1 // 0},
    ],
)
def test_edited_code_leaves_a_save_s_past_as_it_was_played(played, tmp_path, hooks):
    played.save(path := tmp_path / "game.json")
    edited = type("Levy", (Levy,), hooks)
    game = mcnb.load(path, rules={"Levy": edited, "weather": Weather})
    assert (told(game), game.as_save()) == (told(played), played.as_save())
    assert mcnb.rounds(game).equals(mcnb.rounds(played))
    assert type(game.view().rules.own["levy"]) is edited


def test_a_rule_that_answers_differently_each_time_leaves_the_past_as_it_was():
    amounts = itertools.count(1)
    fickle = rule(after_payout=lambda self, table, player, amount: table.pay(None, player, next(amounts) % 3))
    game = mcnb.new_game("million-club", 3, seed=3, rules={"fickle": fickle, **SHORT})
    play_out(game)
    assert list(mcnb.ledger(game).groupby("account", sort=False).amount.sum()) == cash(game)
    assert cash(game.at(event=len(game.events) - 1)) == cash(game) == list(mcnb.rounds(game).cash[-3:])


def test_a_user_s_rule_is_never_taken_for_the_policy_of_the_same_name():
    own = type("WealthTax", (Levy,), {})()
    game = open_save(save_data(mcnb.new_game("million-club", rules={"wealth_tax": own})))
    assert "needs the code of WealthTax(percent=20)" in complaint(game.play, "place colonies")


def test_a_position_names_its_rule_and_takes_other_values(played, tmp_path):
    played.save(path := tmp_path / "table.toml")
    assert "needs the code of Levy(percent=50), Weather()" in complaint(mcnb.load, path)
    assert mcnb.load(path, rules={"levy": Levy, "weather": Weather}).position() == played.position()
    played.at(round=2).save(path)
    game = mcnb.load(path, rules={"levy": Levy(5), "weather": None, "racket": 9})
    assert game.position()["rules"] == {
        "racket": 9,
        "levy": {"rule": "Levy", "percent": 5},
        "basic_income": {"amount": 1},
    }


def test_every_kind_of_parameter_comes_back_from_a_file():
    @dataclass(frozen=True)
    class Mixed(mcnb.Rule):
        name: str
        rate: float = 0.25
        rounds: tuple[int, ...] = (2, 3)
        kind: Literal["kept", "shared"] = "kept"

        def round_end(self, table):
            pass

    game = mcnb.new_game("million-club", rules={"mixed": Mixed("Ö", 1, [4], "Shared")})
    loaded = mcnb.load(game.position(), rules={"mixed": Mixed})
    assert loaded.view().rules.own["mixed"] == Mixed("Ö", 1.0, (4,), "shared")


@pytest.mark.parametrize(
    "damage",
    [
        [],
        {"x": []},
        {"0": [["weather", "round_start", 1, [["bank", 7, 1, "Luck"]]]]},
        {"0": [["weather", "round_start", 1, [["bank", 0, -1, "Luck"]]]]},
        {"0": [["weather", "round_start", 1, [["bank", 0, 1]]]]},
        {"0": [["weather", "price", 1, [3]]]},
    ],
)
def test_a_damaged_record_of_effects_is_refused(played, damage):
    assert "damaged" in complaint(open_save, save_data(played) | {"effects": damage})


def test_the_sample_of_format_3_opens_with_and_without_its_classes():
    for classes in ({}, {"levy": Levy, "weather": Weather}):
        game = mcnb.load(SAMPLE, rules=classes)
        stored = json.loads(SAMPLE.read_bytes())
        assert cash(game) == stored["states"][str(stored["current"])]["cash"]
        assert {"levy", "weather", "basic_income"} <= {event.rule for event in game.events}
        assert not [event for event in game.events if type(event.fact).__name__ in ("Restored", "Recorded")]


# Many games


def test_a_sweep_of_a_rule_from_a_cell_runs_in_other_processes():
    @dataclass(frozen=True)
    class Grant(mcnb.Rule):
        amount: int = 1

        def round_start(self, table):
            table.pay(None, table.players[0], self.amount)

    keys = {"games": 2, "seed": 1, "rules": SHORT, "table": "ledger", "progress": False}
    rows = mcnb.simulate("million-club", ["random"] * 2, sweep={"grant": [None, Grant(2)]}, jobs=2, **keys)
    granted = rows[rows.source == "grant"].groupby("grant").amount.sum()
    assert (set(rows.grant), granted.to_dict()) == (
        {"none", "Grant(amount=2)"},
        {"Grant(amount=2)": 2 * 3 * 2},
    )


def test_a_parameter_is_swept_as_a_column_of_numbers():
    keys = {"games": 1, "seed": 1, "jobs": 1, "progress": False}
    rules = {**SHORT, "exchange_tax.shared": True, "levy": Levy()}
    sweep = {"exchange_tax": ["0", "50"], "levy.percent": [5, 10]}
    rows = mcnb.simulate("million-club", ["random", "standard"], rules=rules, sweep=sweep, **keys)
    rates = mcnb.win_rates(rows)
    assert set(zip(rates.exchange_tax, rates["levy.percent"], strict=True)) == {
        (0, 5),
        (0, 10),
        (50, 5),
        (50, 10),
    }
    twins = {"levy": [Levy(), type("Levy", (Levy,), {})()]}
    assert "both be called" in complaint(mcnb.simulate, "million-club", ["random"] * 2, sweep=twins)
    assert "columns" in complaint(mcnb.simulate, "million-club", ["random"] * 2, sweep={"points": [Levy()]})


def test_rules_are_compared_from_a_position():
    game = position({}, 5, 1, round=9)
    keys = {"games": 2, "expert_games": 1, "playouts": 4, "seed": 1, "jobs": 1, "progress": False}
    comparison = mcnb.compare_rules(game, {}, {"levy": Levy(100)}, **keys)
    assert comparison.plan.changes == {"levy": (None, Levy(100))}
    assert comparison.table.change.abs().sum() > 0
