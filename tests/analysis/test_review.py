import pytest

import mcnb
from mcnb.analysis.review import Review
from tests.analysis.test_last_round import takeover, tie_break
from tests.games.tables import complaint, open_save, place, play, player, save_data, table


def finished(game, seed=1):
    bot = mcnb.bot("standard", seed=seed)
    while game.decision:
        game.play(bot(game.view()))
    return game


@pytest.fixture(scope="module")
def short_game():
    return finished(mcnb.new_game("million-club", 3, seed=5, rules={"closed_discs": [1, 2, 3]}))


def test_the_chart_is_there_before_any_search_and_ends_with_the_result(short_game):
    review = Review(short_game, 0, 0)
    chances = review.chances
    assert (review.progress, review.mistakes) == (0, [])
    assert chances.groupby("round")["win"].sum().to_dict() == pytest.approx(dict.fromkeys([1, 2, 3, 4], 1))
    end = chances[chances["round"] == 4].set_index("player")
    for name, score in short_game.scores().items():
        assert (end["win"][name], end["points"][name]) == (score.rank == 1, score.total)


def test_a_review_is_repeatable_also_from_a_save_and_leaves_the_game_alone(short_game):
    before = short_game.as_save()
    review, again = mcnb.review(short_game, "blue"), mcnb.review(open_save(save_data(short_game)), "Blue")
    assert review.table.equals(again.table)
    assert review.luck.equals(again.luck)
    assert list(review.luck["round"].unique()) == [0, 1, 2, 3]
    assert short_game.as_save() == before


def test_a_thrown_win_is_the_costliest_decision():
    review = mcnb.review(finished(play(takeover(), "place exchange transport")), "Yellow")
    worst = review.table.iloc[0]
    assert (worst["played"], worst["best"]) == ("place exchange transport", "place exchange factories")
    assert (worst["round"], worst["loss"]) == (9, 1)
    assert (review.table["low"] > 0).all()


def test_trying_again_accepts_the_best_move_and_not_the_one_played():
    mistakes = mcnb.review(finished(play(tie_break(), "pass")), "Yellow").mistakes
    (mistake,) = (each for each in mistakes if each.played.move == "pass")
    assert mistake.accepts("withdraw factories:4+4")
    assert not mistake.accepts("pass")


def test_the_best_move_is_no_mistake():
    game = finished(play(tie_break(), "withdraw factories:4+4"))
    assert "withdraw factories:4+4" not in list(mcnb.review(game, "Yellow").table["played"])


def test_no_card_drawn_is_no_luck():
    luck = mcnb.review(finished(tie_break()), "Yellow").luck
    assert len(luck) == 2
    assert not luck[["win", "points"]].to_numpy().any()


@pytest.mark.parametrize(("top", "sign"), [("oceania", 1), ("asia", -1)])
def test_drawing_the_card_that_completes_a_set_is_luck(top, sign):
    """Oceania brings 1 + 1 + 2 points and the win. Another Asia brings 1 + 1."""
    yellow, blue = player("", "africa america asia india", cash=2), player("factories:4+6", cash=0)
    rules = {"privileges": False, "open_colonies": True, "cash_per_point": 100}
    game = table(yellow, blue, round=9, decks={"colonies": [top, top]}, rules=rules)
    place(game, "colonies", "industries", "industries", "exchange raw-materials")
    review = mcnb.review(finished(play(game, f"buy {top}")), "Yellow")
    assert review.luck_of(0).win.sign == review.luck_of(0).points.sign == sign
    assert review.luck_of(1).win.value == pytest.approx(-review.luck_of(0).win.value)


def test_a_decision_is_judged_without_the_cards_that_came():
    def mistakes(top):
        yellow, blue = player("factories:4", "asia", cash=9), player("transport:2", "?", cash=0)
        game = table(yellow, blue, round=6, decks={"colonies": [top] * 3}, rules={"closed_discs": [1] * 7})
        place(game, "exchange transport", "colonies", "exchange transport")
        return mcnb.review(game, "Yellow").table

    assert len(mistakes("asia"))
    assert mistakes("asia").equals(mistakes("india"))


def test_mistakes_in_the_call_are_named(short_game):
    assert "Blue" in complaint(mcnb.review, short_game, "Bleu")
    assert "game itself" in complaint(mcnb.review, short_game.view(), "Blue")
    assert "No move" in complaint(mcnb.review, mcnb.new_game("million-club"), "Blue")
