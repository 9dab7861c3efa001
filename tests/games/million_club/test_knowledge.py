"""What a seat remembers, and what `imagine` keeps and varies."""

import pytest

import mcnb
from tests.games.tables import (
    INTRIGUES,
    REGIONS,
    colonies,
    intrigue,
    options,
    place,
    play,
    player,
    table,
    told,
    turn,
)

IDLE = "exchange factories"


def imagined(view, read, count=80):
    return {read(view.imagine(seed)) for seed in range(count)}


def colonies_of(seat):
    return lambda game: colonies(game)[seat]


def hand(game):
    return " ".join(sorted({move.split()[1] for move in game.decision.options}))


def test_unseen_colonies_vary_and_own_ones_stay():
    view = table(player("", "asia"), player("", "india")).view("Yellow")
    assert imagined(view, colonies_of(0)) == {"asia"}
    assert imagined(view, colonies_of(1)) == set(REGIONS)


def test_an_imagined_rival_cannot_hold_a_seventh_card_of_a_region():
    view = table(player("", "asia " * 6), player("", "india")).view("Yellow")
    assert imagined(view, colonies_of(1)) == set(REGIONS) - {"asia"}


def test_a_seed_gives_one_deal_and_no_seed_gives_fresh_ones():
    view = mcnb.new_game("million-club", 6, seed=1).view()
    assert view.imagine(3).position() == view.imagine(3).position()
    assert len({view.imagine().seed for _ in range(5)}) > 1


def test_no_seat_knows_the_stacked_cards():
    view = table(player(), player(), decks={"intrigue": ["racket", "dumping"]}).view()
    hands = imagined(view, lambda game: hand(place(game, "intrigue", IDLE, IDLE, IDLE)))
    assert set(" ".join(hands).split()) == set(INTRIGUES)


def test_a_hand_that_a_rival_holds_varies():
    game = place(table(player(), player(), seed=1), "intrigue", "intrigue", IDLE, IDLE)
    assert len(imagined(game.view("Blue"), hand)) > 30
    assert imagined(game.view("Yellow"), hand) == {hand(game)}


def test_a_hand_that_was_passed_on_is_remembered():
    game = table(player(), player(), decks={"colonies": ["asia", "india", "africa"]})
    play(place(game, "colonies", "colonies", IDLE, IDLE), "buy asia")
    assert imagined(game.view("Yellow"), hand) == {"africa india"}
    game.play("buy india")
    assert imagined(game.view("Yellow"), colonies_of(1)) == {"africa", "india"}
    assert colonies(game.view("Yellow")) == ["asia", "?"]
    assert imagined(game.view("Blue"), colonies_of(0)) == set(REGIONS)


def test_a_hand_that_comes_back_shows_what_the_rival_bought():
    game = table(*[player()] * 3, decks={"colonies": ["asia", "india", "africa", "oceania"]})
    play(place(game, "colonies", "colonies", IDLE, "colonies", IDLE, IDLE), "buy asia", "buy india")
    assert colonies(game.view("Yellow")) == ["asia", "india", ""]
    assert colonies(game.view("Red")) == ["?", "?", ""]


def test_picked_intrigues_are_not_imagined_into_the_hand():
    game = table(*[player()] * 3, decks={"intrigue": ["racket"]})
    play(place(game, "intrigue", "intrigue", *[IDLE] * 4), "pick racket")
    assert set(" ".join(imagined(game.view("Red"), hand)).split()) == set(INTRIGUES) - {"racket"}


def test_both_sides_of_a_swap_know_what_the_other_got_and_nobody_else_does():
    game = intrigue("colonial-unrest", player("", "africa america"), player("", "asia india"), player())
    game.play("swap africa for asia")
    assert colonies(game.view("Yellow")) == ["america asia", "africa india", ""]
    assert colonies(game.view("Blue")) == ["asia ?", "africa india", ""]
    assert colonies(game.view("Red")) == ["? ?", "? ?", ""]


def test_a_hidden_deal_between_others_blurs_what_was_seen():
    decks = {"intrigue": ["colonial-unrest", "colonial-contract", "racket"]}
    game = table(player(), player(), player("", "asia india"), decks=decks)
    play(place(game, "intrigue", "intrigue", *[IDLE] * 4), "pick colonial-unrest")
    assert colonies(game.view("Yellow")) == ["", "", "asia india"]
    view = play(game, "pick colonial-contract", "buy asia").view("Yellow")
    assert colonies(view) == ["", "?", "?"]
    assert imagined(view, colonies_of(1)) == imagined(view, colonies_of(2)) == {"asia", "india"}


def test_a_rival_who_is_deciding_is_never_imagined_without_a_choice():
    game = table(player(cash=0), player(), decks={"industries": ["factories", "transport"]})
    place(game, "industries", IDLE, IDLE, IDLE)
    assert imagined(game.view("Blue"), turn) == {("Yellow", "industries")}


def discarding(cards):
    game = table(player(cash=0), player(), decks={"colonies": cards}, rules={"privileges": False})
    return place(game, "colonies", "industries", IDLE, "industries")


def keeping(yellow, blue):
    return intrigue("colonial-unrest", player("", yellow), player("", blue), player())


@pytest.mark.parametrize(
    ("forced", "free", "move", "watcher"),
    [
        (lambda: discarding(["asia", "asia"]), lambda: discarding(["asia", "india"]), "discard asia", "Blue"),
        (lambda: keeping("asia", "asia"), lambda: keeping("asia", "india"), "pass", "Red"),
    ],
    ids=["discard", "no swap"],
)
def test_a_forced_move_looks_like_a_chosen_one_to_others(forced, free, move, watcher):
    assert forced().decision.player != "Yellow"
    assert move in options(free())
    one, other = forced().view(watcher), play(free(), move).view(watcher)
    assert (one.events, told(one), one.position()) == (other.events, told(other), other.position())


def test_a_view_is_a_snapshot():
    game = mcnb.new_game("million-club", 2, seed=1)
    view = game.view()
    before = view.position(), told(view), view.options
    place(game, "colonies", "colonies", IDLE, IDLE)
    place(view.imagine(1), "intrigue")
    assert (view.position(), told(view), view.options) == before
