"""What a position leaves open stays open, and is dealt only as it could have been."""

from collections import Counter
from itertools import permutations

import pytest

import mcnb
from mcnb.analysis.starts import Position
from tests.games.heart_of_africa.tables import (
    adas_palavers,
    adas_turn,
    components,
    player,
    position,
    stake,
    table,
)
from tests.games.tables import complaint, holdings, open_save, open_text, play, save_data, told

QUEUE = ["1, 2", "2, 3", "3, 4", "1, 4"]
TOPS = {"markers": ["recruit:3", "plain:4"], "bonuses": ["once:3"]}


def late(seed=0, **keys):
    ada = player("cape 3", markers=["recruit"], bonuses=["gold"], points=30)
    ben = player("kalahari 2, limpopo", bonuses=["?", "?"], points=33)
    return table(ada, ben, round=12, queue=QUEUE, seed=seed, **keys)


def as_toml(game):
    return open_text(game.as_position().decode())


def test_guesses_come_back_from_positions_and_files_as_they_were_entered():
    game = play(late(decks=TOPS), "bid 2")
    for copy in (game, as_toml(game), open_save(save_data(game))):
        assert (holdings(copy, "bonuses"), copy.position()["sold"]) == ([["gold:2"], ["?", "?"]], [])
        assert copy.as_position() == game.as_position() and "Restored" not in repr(copy.events[-1].fact)
    assert game.tree.engine.decks(as_toml(game).state) == {"decks": TOPS}


def test_nothing_that_is_shown_depends_on_the_files_seed():
    def shown(game):
        views = [game.view("Ada"), game.view("Ben"), game.open_view()]
        tables = [(view.state.stack, view.state.bonus_stack, view.state.guesses) for view in views]
        return told(game), tables, [view.position() for view in views], game._repr_html_()

    assert late(0).state.bonuses != late(1).state.bonuses
    assert shown(late(0)) == shown(late(1))


def test_advice_and_simulations_are_the_same_whatever_the_files_seed():
    def results(game):
        advice = mcnb.advise(game.view(), playouts=60, seed=1)
        games = mcnb.simulate(game, ["standard"] * 2, games=4, seed=1)
        return [(each.move, each.win) for each in advice.moves], games.to_dict()

    assert results(late(0)) == results(late(1))


def test_each_simulated_game_deals_afresh_beneath_the_named_tops():
    start = Position(late(decks=TOPS))
    tables = [start.deal(start.rules, seed).state for seed in range(12)]
    assert {(*map(str, (*each.stack[:2], each.bonus_stack[0])),) for each in tables} == {
        ("recruit:3", "plain:4", "once:3")
    }
    assert len({each.bonuses[1] for each in tables}) > 5
    assert len({tuple(sorted(each.stack)) for each in tables}) == 12


def test_no_seat_knows_the_named_tops():
    named, unnamed = (late(decks=decks).view("Ada") for decks in (TOPS, {}))
    assert (named.state.stack, named.state.guesses) == (unnamed.state.stack, unnamed.state.guesses)
    assert named.imagine(3).as_save() == unnamed.imagine(3).as_save()


def test_a_marker_stays_open_until_its_holder_must_choose_and_then_scores_as_an_estimate():
    game = adas_turn(player("cape", bonuses=["?"]), player(bonuses=["?"]))
    assert holdings(game.view("Ada"), "bonuses") == [["?"], ["?"]]
    while game.decision.kind != "bonus":
        game.play("done")
    (own,), other = holdings(game, "bonuses")
    assert (game.decision.options, other) == ((f"bonus {own}", "pass"), ["?"])
    assert "chance decides" in str(game.events[-1]) and "VP" not in str(game.view("Ben").events[-1])
    assert game.view("Ben").state.guesses.drawn == ()
    assert as_toml(game).position() == game.position()
    assert not play(game.copy(), "pass").scores()["Ada"].estimate
    assert open_save(save_data(play(game, f"bonus {own}"))).scores()["Ada"].estimate


def test_a_stake_settles_only_the_markers_of_the_side_that_is_choosing():
    game = stake(adas_palavers(player("heart 2", bonuses=["?"]), player("heart 2", bonuses=["?"])))
    assert ["?" in hand for hand in holdings(game, "bonuses")] == [False, True]


def test_a_kept_marker_that_has_been_played_never_comes_back_to_the_stack():
    game = play(adas_turn(player("cape", markers=["recruit"]), player(), round=9), "play recruit")
    while game.state.round == 9:
        game.play("done")
    assert game.position()["sold"] == ["plain:1", "plain:1", "recruit:?"]
    assert as_toml(game).position() == game.position()
    assert "Recruit: this table has 5" in complaint(mcnb.load, game.position() | {"sold": ["recruit:?"] * 5})


@pytest.mark.parametrize("damage", [{"bonuses": [["gold:2"]] * 2}, {"functions": ["recruit"] * 5}])
def test_a_save_whose_guesses_do_not_fit_its_table_is_refused(damage):
    data = save_data(late())
    data["start"]["guesses"] |= damage
    assert "damaged" in complaint(open_save, data)


def test_a_game_from_the_set_up_saves_no_guesses():
    assert b"guesses" not in mcnb.new_game("heart-of-africa", seed=1).as_save()


def assert_as_likely(dealt, possible):
    """Each possible deal comes up, within four standard deviations of its share, and no other."""
    assert set(dealt) == set(possible)
    for deal, ways in possible.items():
        expected = dealt.total() * ways / possible.total()
        assert abs(dealt[deal] - expected) < 4 * expected**0.5


def test_imagined_hands_after_a_retreat_are_all_that_could_have_been():
    ada, ben = player("heart 2", bonuses=["gold", "?"]), player("heart 2", bonuses=["?"])
    used = ["ivory", "diamonds", "bananas", "coast"]
    game = adas_palavers(ada, ben, player(bonuses=["post"]), used_bonuses=used)
    view = stake(stake(game, 0, "bonus gold:2"), retreat=True).view("Cy")
    possible = Counter(
        ((first,), tuple(sorted((second, "gold:2"))), (third,))
        for first, second, third in permutations(["inland:1", "once:3", "reputation:1"])
    )
    tables = [view.imagined_state(seed) for seed in range(300)]
    dealt = Counter(
        tuple(tuple(map(str, pile)) for pile in (*each.bonuses[:2], each.bonus_stack)) for each in tables
    )
    assert_as_likely(dealt, possible)


def test_imagined_stacks_are_all_that_could_have_been():
    box, faces = components(), [("recruit", 1), ("recruit", 3), *(("plain", n) for n in range(1, 7))]
    box["game"]["pairs_on_offer"] = 1
    box["action_markers"]["kinds"] = [{"function": f, "points": n, "copies": 1} for f, n in faces]
    stated = position(
        player(markers=["recruit"]), player(), round=3, queue=["5, 6"], sold=["4"], rules={"components": box}
    )
    # The first of the three that were sold unnamed is the one that Ada has kept.
    possible = Counter(order[3:] for order in permutations(faces[:5]) if order[0][0] == "recruit")
    view = mcnb.load(stated).view("Ben")
    assert_as_likely(Counter(view.imagined_state(seed).stack for seed in range(1500)), possible)
