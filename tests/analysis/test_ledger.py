"""The ledger, the table of rounds and the chart of sources."""

import csv
import pickle
from collections import Counter

import pandas as pd
import pytest

import mcnb
from mcnb.cli import main
from mcnb.core.ledger import Ledger
from tests.games import tables as club
from tests.games.heart_of_africa import tables as africa
from tests.games.imperial import tables as imperial
from tests.games.tables import complaint, place, play, play_out, play_until, player, random_steps
from tests.ui.desk import Desk

GAMES = ("million-club", "imperial-2030", "heart-of-africa")


def short(name, seed=1, players=3, **rules):
    length = {"closed_discs": [1, 2, 5]} if name == "million-club" else {"round_limit": 4}
    return mcnb.new_game(name, players, seed=seed, rules=length | rules)


def finished(name):
    game = short(name)
    play_out(game)
    return game


def held(game):
    """By the position, which knows nothing of the ledger. A guess is left out."""
    position = game.position()
    money = {each["name"]: each.get("cash", each.get("influence", 0)) for each in position["players"]}
    money |= {name: nation.get("treasury", 0) for name, nation in position.get("nations", {}).items()}
    money["pool"] = position.get("pool", 0)
    return {account: amount for account, amount in money.items() if amount and isinstance(amount, int)}


def booked(game, source):
    """The account, the amount and the counterparty of each row with that source."""
    rows = mcnb.ledger(game).query("source == @source")[["account", "amount", "counterparty"]]
    return [tuple(None if pd.isna(each) else each for each in row) for row in rows.to_numpy()]


STARTS = {
    **{name: lambda name=name: short(name) for name in GAMES},
    "roles": lambda: short("million-club", players=6, roles=True, reverse_cycle=True, takeover_factor=1),
    "debts": lambda: short("million-club", 2, start_cash=1, racket=5, contract_cost=0, colony_cost=0),
    "draft": lambda: short("imperial-2030", 2, draft=True, extra_cash=5, liability=False, tax_bonus=False),
    "five traders": lambda: short("heart-of-africa", 2, players=5, fixed_layout=True),
    "club position": lambda: club.table(
        player("factories:4", "asia", 20), player("transport:2", "india", 0), round=7
    ),
    "imperial position": lambda: mcnb.load(
        imperial.position(russia={"treasury": 3, "flags": imperial.flags(6)}, rules={"round_limit": 4})
    ),
    "africa position": lambda: africa.table(
        africa.player("heart 3"),
        africa.player("heart 2"),
        africa.player("heart 2"),
        pool=5,
        rules={"round_limit": 4},
    ),
    "imagined": lambda: (
        play_until(short("million-club"), lambda game: game.state.round == 2).view().imagine(1)
    ),
}


@pytest.mark.parametrize("start", STARTS)
def test_each_accounts_rows_add_up_to_what_it_holds_after_every_move(start):
    game, earlier = STARTS[start](), []

    def check():
        rows, sums = list(Ledger.of(game).rows()), Counter()
        for row in rows:
            sums[row["account"]] += row["amount"]
        assert {account: total for account, total in sums.items() if total} == held(game)
        assert rows[: len(earlier)] == earlier
        return rows

    for _ in random_steps(game, 3, lambda move: move.startswith(("takeover", "buy", "stake", "retreat"))):
        earlier = check()
    rows = check()
    assert len({row["source"] for row in rows}) >= 3
    mutual = [(r["event"], r["account"], r["counterparty"], r["amount"]) for r in rows if r["counterparty"]]
    assert sorted(mutual) == sorted((event, other, own, -amount) for event, own, other, amount in mutual)


def test_mc_5_10_a_racket_books_what_each_rival_could_pay():
    game = club.intrigue("racket", player(cash=0), player(cash=7), player(cash=1))
    assert booked(game, "start") == [("Yellow", 0, None), ("Blue", 7, None), ("Red", 1, None)]
    assert booked(game, "racket") == [("Yellow", 3, None), ("Blue", -3, None), ("Red", -1, None)]
    last = mcnb.ledger(game).iloc[-1]
    assert (last["rule"], last["round"], game.events[last["event"]].player) == ("MC-5.10", 1, "Red")


def test_mc_7_4_a_takeover_is_two_rows_and_a_forgiven_debt_counts_as_far_as_it_was_paid():
    game = club.table(player("factories:4", cash=7), player("raw-materials:1", cash=2), player(cash=0))
    place(game, "exchange factories", "exchange transport", "industries")
    place(game, "exchange factories", "industries", "industries")
    play_until(game, lambda game: game.decision.kind == "takeover").play("takeover Blue raw-materials:1")
    # Factories earn 4 - 1 for each pawn. Transport loses 4 - 0, of which Blue can pay 2.
    assert booked(game, "exchange") == [("Yellow", 6, None), ("Blue", -2, None)]
    assert booked(game, "takeover") == [("Yellow", -3, "Blue"), ("Blue", 3, "Yellow")]


def test_im_9_interest_comes_from_the_treasury_and_then_from_the_government():
    players = imperial.player("russia 9", 5), imperial.player("russia 6, china 9")
    game = play(imperial.table(*players, russia={"treasury": 2}), "rondel investor")
    # Ben's bond of 6 is due 3. The treasury has 2, and Ann governs: she adds 1, and gets nothing herself.
    assert booked(game, "start") == [("Ann", 5, None), ("Ben", 0, None), ("russia", 2, None)]
    assert booked(game, "interest") == [("russia", -2, "Ben"), ("Ben", 2, "russia")]
    assert booked(game, "cover") == [("Ann", -1, "Ben"), ("Ben", 1, "Ann")]


def test_ha_4_4_a_bid_goes_into_the_pool_and_from_there_to_the_rivals():
    game = africa.table(africa.player("heart"), africa.player("horn"), africa.player("limpopo"))
    first, second, third = game.players
    play_until(play(game, "pass", "pass", "bid 5"), lambda game: game.decision.kind == "action")
    assert booked(game, "bid") == [(first, -5, "pool"), ("pool", 5, first)]
    play_until(play(game, "done"), lambda game: game.state.round == 2)
    assert [row for row in booked(game, "share") if row[0] != "pool"] == [
        (second, 2, "pool"),
        (third, 2, "pool"),
    ]
    assert mcnb.rounds(game)[["cash", "income_bid", "income_share"]].to_numpy().tolist() == [
        [7, -5, 0],
        [14, 0, 2],
        [14, 0, 2],
    ]


def test_ha_7_3_a_hidden_stake_is_in_nobodys_ledger_until_it_is_revealed():
    game = africa.adas_palavers(africa.player("heart 3"), africa.player("heart 2"), africa.player("horn"))
    first, second, _ = game.players
    play_until(game, lambda game: game.decision.kind == "stake-influence")
    africa.stake(game, 4)
    assert not booked(game.view(second), "stake")
    africa.stake(game, retreat=True)
    assert booked(game.view(second), "stake") == [(first, -4, second), (second, 4, first)]


def test_guessed_cash_and_the_debts_that_it_may_not_cover_are_empty():
    game = club.intrigue("racket", player(cash=0), player(cash="1-9"), player(cash="5-9"))
    for source in (game, game.view("Blue")):
        assert booked(source, "start") == [("Yellow", 0, None), ("Blue", None, None), ("Red", None, None)]
        assert booked(source, "racket") == [("Yellow", 3, None), ("Blue", None, None), ("Red", -3, None)]
    play_until(game, lambda game: game.state.round == 2)
    assert mcnb.rounds(game).set_index("player").cash.isna().to_dict()["Red"]
    assert mcnb.money_chart(game).layout.yaxis.ticktext[2] == "Red ? "


def test_a_guess_that_may_not_cover_a_loss_at_the_exchange_leaves_the_amount_open():
    game = club.table(player("factories:4"), player(cash="1-9"), player())
    place(game, "industries", "exchange transport", "industries", "colonies", "industries", "colonies")
    play_until(game, lambda game: game.state.phase == "industries")
    assert booked(game, "exchange") == [("Blue", None, None)]


def test_a_view_counts_only_the_points_that_its_seat_is_sure_of():
    def points(colonies):
        game = club.table(player("factories:1", "asia"), player("transport:1", colonies))
        place(game, *["exchange raw-materials"] * 4)
        play_until(game, lambda game: game.state.round == 2)
        return mcnb.rounds(game).points.tolist(), mcnb.rounds(game.view("Yellow")).points.tolist()

    (true, seen), (other_true, other_seen) = points("asia"), points("india")
    assert true != other_true
    assert seen == other_seen


@pytest.mark.parametrize("name", GAMES)
def test_rounds_have_each_players_figures_and_the_income_that_led_to_them(name):
    game = short(name)
    assert mcnb.rounds(game).empty
    columns = list(mcnb.rounds(game))
    early = play_until(game, lambda game: game.state.round == 3).view()
    play_out(game)
    rounds, ledger = mcnb.rounds(game), mcnb.ledger(game)
    assert list(rounds) == columns
    assert columns[:4] == ["round", "player", "cash", "points"]
    assert rounds["round"].tolist() == [n for n in range(1, game.state.round + 1) for _ in game.players]
    assert rounds.points.tail(3).tolist() == [score.total for score in game.scores().values()]
    for _, row in rounds.iterrows():
        own = ledger[ledger.account == row.player]
        assert row.cash == own[own["round"] <= row["round"]].amount.sum()
        assert row.filter(like="income_").sum() == own[own["round"] == row["round"]].amount.sum()
    assert mcnb.rounds(early).cash.tolist() == rounds.cash.head(6).tolist()
    assert mcnb.ledger(early).amount.tolist() == ledger[ledger.event < len(early.events)].amount.tolist()


def test_a_stored_table_that_replay_does_not_reach_is_a_row_of_its_own():
    game = finished("million-club")
    data = club.save_data(game)
    data["states"][str(game.current)]["cash"][1] += 5
    assert booked(club.open_save(data), "restored") == [("Blue", 5, None)]


def test_a_player_may_be_called_like_an_account():
    game = mcnb.new_game("heart-of-africa", ["pool", "Ben", "Cy"], seed=1, rules={"round_limit": 2})
    play_out(game)
    sums = mcnb.ledger(game).groupby("account").amount.sum()
    assert (sums["pool"], sums["(pool)"]) == (game.state.influence[0], game.state.pool)


@pytest.mark.parametrize("function", ["ledger", "rounds", "money_chart"])
def test_a_wrong_argument_is_named(function):
    call = getattr(mcnb, function)
    assert "neither a game nor a view" in complaint(call, "million-club")
    assert "game.view()" in complaint(call, pickle.loads(pickle.dumps(short("million-club").view())))


def test_a_simulations_tables_agree_also_from_a_position():
    start = club.table(player("factories:2", "?", "3-9"), player("transport:1", "asia"), round=8)
    players, ledger, rounds = (
        mcnb.simulate(start, ["standard", "random"], games=3, seed=1, table=table, jobs=1, progress=False)
        for table in ("players", "ledger", "rounds")
    )
    keys = ["game", "player", "bot"]
    cash = players.set_index(keys).cash.to_dict()
    assert ledger.groupby(["game", "account", "bot"]).amount.sum(min_count=1).to_dict() == cash
    assert rounds.query("round == 9").set_index(keys).cash.to_dict() == cash
    assert set(rounds["round"]) == {8, 9}
    assert ledger.query("source == 'start' and account == 'Yellow'").amount.between(3, 9).all()


def test_the_command_writes_a_ledger(tmp_path):
    out = tmp_path / "rows.csv"
    options = [
        "--games",
        "1",
        "--jobs",
        "1",
        "--bots",
        "random,random",
        "--table",
        "ledger",
        "--out",
        str(out),
    ]
    assert not main(["simulate", "million-club", *options])
    row = next(csv.DictReader(out.read_text("utf-8-sig").splitlines()))
    assert (row["account"], row["amount"], row["source"], row["counterparty"]) == ("Yellow", "7", "start", "")


def test_the_chart_has_receipts_to_the_right_and_payments_to_the_left():
    game = club.intrigue("racket", player(cash=0, name="<b>A"), player(cash=7), player(cash=1))
    figure = mcnb.money_chart(game, lang="de")
    assert [(bar.name, list(bar.x), bar.showlegend) for bar in figure.data] == [
        ("Zu Beginn", [0, 7, 1], True),
        ("Betrug", [3, 0, 0], True),
        ("Betrug", [0, -3, -1], False),
    ]
    assert figure.layout.yaxis.ticktext == ("&lt;b&gt;A 3 ", "Blau 4 ", "Rot 0 ")
    assert "fr" in complaint(mcnb.money_chart, game, lang="fr")


@pytest.mark.parametrize("name", GAMES)
def test_the_table_draws_the_chart_only_on_its_tab(name):
    game = finished(name)
    desk = Desk(game)
    assert "sources" in desk.page.values("tab")
    assert "sources" not in desk.charts
    drawn = desk.act("tab", "sources").charts["sources"]["data"]
    assert [bar["x"] for bar in drawn] == [list(bar.x) for bar in mcnb.money_chart(game).data]


def test_the_table_keeps_rivals_bars_back_while_their_cash_is_to_be_counted():
    game = club.table(player(cash=5), player(cash=77), player(cash=88))
    chart = Desk(game, [None, "standard", "standard"]).act("tab", "sources").charts["sources"]
    assert [bar["x"] for bar in chart["data"]] == [[5]]
    assert chart["layout"]["yaxis"]["ticktext"] == ["Yellow 5 "]
