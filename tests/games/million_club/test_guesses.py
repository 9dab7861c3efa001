"""What a position leaves open stays open, and every analysis draws it afresh."""

import tomllib
from collections import Counter

import pytest

import mcnb
from tests.games.tables import (
    REGIONS,
    cash,
    colonies,
    complaint,
    holdings,
    intrigue,
    open_save,
    options,
    place,
    play,
    play_out,
    player,
    random_steps,
    save_data,
    table,
    told,
)

IDLE = "exchange factories"
SEEDS = range(4)


def last_round(seed, ben):
    ann = player("factories:4 transport:2", "india india asia", 12, name="Ann")
    return table(ann, player("raw-materials:3 factories:2", **ben, name="Ben"), round=9, seed=seed)


GUESSES = [{"colonies": "africa", "cash": "0-40"}, {"colonies": "? ? ?", "cash": 12}]


def imagined_cash(game, count=400):
    view = game.view("Yellow")
    return Counter(cash(view.imagine(seed))[1] for seed in range(count))


def test_guesses_come_back_as_they_went_in(tmp_path):
    game = table(player("", "? asia", "3-9"), player("", "? ? india", seen=["india"]))
    place(game, IDLE).save(tmp_path / "x.toml")
    stored = tomllib.loads((tmp_path / "x.toml").read_text())
    for each in (game, game.copy(), open_save(save_data(game)), mcnb.load(stored)):
        assert (cash(each), colonies(each)) == (["3-9", 7], ["asia ?", "india ? ?"])
        assert each.position()["players"][1]["seen"] == ["india"]
        assert all(score.estimate for score in each.scores().values())


def test_no_view_and_no_event_depends_on_the_seed_of_a_guess():
    def seen(seed):
        game = table(player("factories:4", "?", "0-9"), player("", "? ?", "0-40"), seed=seed, round=9)
        place(game, *["exchange transport"] * 4)
        while game.decision:
            yield [game.decision.options, told(game), *(game.view(name).position() for name in game.players)]
            game.play("pass")
        yield told(game), game.position()

    first = list(seen(0))
    assert all(list(seen(seed)) == first for seed in range(1, 12))


def test_a_guess_is_drawn_from_its_whole_range_and_is_a_fact_in_the_imagined_game():
    game = table(player(), player("", "?", "3-9"))
    assert sorted(imagined_cash(game)) == [3, 4, 5, 6, 7, 8, 9]
    assert {colonies(game.view("Blue").imagine(seed))[1] for seed in range(80)} == set(REGIONS)


@pytest.mark.parametrize("seed", range(8))
def test_a_purchase_shows_that_the_buyer_had_the_price(seed):
    moves = [f"place {each}" for each in (IDLE, "industries", IDLE, "colonies")]
    decks = {"industries": ["factories", "transport"], "colonies": ["asia", "india"]}
    keys = {"seed": seed, "decks": decks, "rules": {"privileges": False}}
    game = table(player(), player(cash="0-8"), moves=[*moves, "buy asia"], **keys)
    assert cash(game)[1] == "0-6"  # 2 to 8, less 2
    assert cash(play(game, "buy factories"))[1] == "0-2"  # 4 to 6, less 4


def test_a_purchase_that_takes_the_most_that_was_guessed_settles_the_guess():
    game = table(player(), player(cash="0-4"), decks={"industries": ["factories"]})
    play(place(game, IDLE, "industries", IDLE, IDLE), "buy factories")
    assert cash(game)[1] == 0


def test_what_no_amount_in_the_range_can_buy_is_no_option():
    game = table(player(), player(cash="0-3"), decks={"industries": ["factories", "transport"]})
    assert options(place(game, IDLE, "industries", IDLE, IDLE)) == {"discard factories", "discard transport"}


def test_a_debt_leaves_nothing_of_every_amount_that_it_covers():
    game = intrigue("racket", player(), player(cash="0-4"))
    assert cash(game)[1] == "0-1"
    assert "Blue pays the bank up to 3 M." in told(game, "MC-5.10")[-1]
    drawn = imagined_cash(game)  # 0, 1, 2 and 3 leave nothing, and 4 leaves 1
    assert drawn[0] / 400 == pytest.approx(0.8, abs=0.06)
    assert drawn[0] + drawn[1] == 400


def test_a_move_that_the_real_cash_forced_may_be_left_out():
    moves = [
        f"place {each}" for each in ("industries", "exchange transport", "colonies", "exchange transport")
    ]
    players = player("transport:1 factories:1", cash=9), player(cash="0-5")
    decks = {"industries": ["factories", "transport"], "colonies": ["asia", "india", "africa"]}
    listed = [*moves, "buy asia", "discard africa", "buy factories"]
    for seed in range(8):  # Blue has the takeover, and with less than 3 M could only pass
        assert (
            holdings(table(*players, moves=listed, decks=decks, seed=seed), "industries")[0][1]
            == "factories:1"
        )


@pytest.mark.parametrize("seed", range(6))
def test_a_look_settles_unseen_colonies_to_fit_the_moves(seed, tmp_path):
    moves = [f"place {each}" for each in ("intrigue", IDLE, "colonies", IDLE)]
    keys = {"seed": seed, "decks": {"intrigue": ["colonial-contract"]}, "rules": {"privileges": False}}
    game = table(player(), player("", "? ?"), moves=[*moves, "pick colonial-contract", "buy asia"], **keys)
    assert colonies(game)[0] == "asia"
    assert colonies(game)[1] in REGIONS
    game.save(tmp_path / "x.toml")
    assert mcnb.load(tmp_path / "x.toml").position() == game.position()


def test_seen_colonies_are_known_to_the_others():
    view = table(player(), player("", "asia asia india", seen=["Asien"])).view("Yellow")
    assert colonies(view) == ["", "asia ? ?"]
    assert all("asia" in colonies(view.imagine(seed))[1] for seed in range(40))
    assert len({colonies(view.imagine(seed))[1] for seed in range(40)}) > 8


def test_only_a_colony_that_is_held_can_have_been_seen():
    message = complaint(table, player(), player("", "asia ?", seen=["asia", "asia"]))
    assert "seen: " in message
    assert "Asia is there once" in message


@pytest.mark.parametrize("ben", GUESSES)
def test_advice_is_the_same_whatever_the_seed_of_the_file(ben):
    first, *others = (mcnb.advise(last_round(seed, ben).view(), playouts=300, seed=1) for seed in SEEDS)
    assert 0.05 < first.moves[0].win < 1
    assert all(each.rows() == first.rows() for each in others)


@pytest.mark.parametrize("ben", GUESSES)
def test_simulations_are_the_same_whatever_the_seed_of_the_file(ben):
    keys = {"games": 30, "seed": 1, "jobs": 1, "rotate": False}
    first, *others = (mcnb.simulate(last_round(seed, ben), ["standard"] * 2, **keys) for seed in SEEDS)
    assert all(each.equals(first) for each in others)
    assert first[first.player == "Ben"]["wealth" if "-" in str(ben["cash"]) else "dominance"].nunique() > 2


def test_comparisons_are_the_same_whatever_the_seed_of_the_file():
    keys = {"games": 8, "expert_games": 1, "playouts": 8, "seed": 1, "jobs": 1}
    first, second = (
        mcnb.compare_rules(last_round(seed, GUESSES[0]), {}, {"cash_per_point": 2}, **keys).table
        for seed in (0, 2)
    )
    assert first.equals(second)


def test_a_review_is_the_same_whatever_the_seed_of_the_file():
    def reviewed(seed):
        game = place(last_round(seed, GUESSES[0]), *["exchange transport"] * 4)
        return mcnb.review(play(game, "pass", "pass"), "Ann")

    first, second = reviewed(0), reviewed(2)
    assert 0.05 < first.chances.win.iloc[-1] < 0.95
    assert first.chances.equals(second.chances)
    assert first.table.equals(second.table)


@pytest.mark.parametrize("seed", range(12))
def test_random_games_with_guesses_keep_their_stand_ins_within_them(seed):
    seen = player("transport:2", "india asia ?", "2-30", seen=["asia", "india"])
    game = table(player("factories:3", "? ?", "0-12"), seen, player("", "?"), seed=seed, round=5)
    for number, _ in enumerate(random_steps(game, seed)):
        state = game.state
        for seat in range(3):
            least, most = state.cash_bounds(seat)
            assert 0 <= least <= state.cash[seat] <= most
        if number % 7 == 0:
            assert open_save(save_data(game)).position() == game.position()
            assert mcnb.bot("standard")(game.view()) in game.decision.options
            imagined = game.view().imagine(seed)
            assert imagined.decision.options == game.decision.options
            assert play_out(imagined)
