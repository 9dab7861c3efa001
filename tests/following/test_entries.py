"""What is asked at a real table, what is refused and why, corrections, and figures that are set right."""

import json
import pickle
from pathlib import Path
from random import Random

import pytest

import mcnb
from mcnb.analysis.review import Review
from mcnb.core.loading import from_bytes
from mcnb.core.set_right import SetRight
from tests.games.tables import complaint

SAMPLE = Path(__file__).parents[1] / "core/samples/save-format-4.json"  # never to be written anew
DEAL = ["draw asia", "draw factories", "draw transport"]


def entered(*entries, players=("Ann", "Ben"), title="million-club", **rules):
    game = mcnb.new_game(title, players, follow="Ann", rules=rules)
    for entry in entries:
        game.play(entry)
    return game


def refusal(game, entry):
    before = game.entries
    with pytest.raises(mcnb.IllegalMove) as caught:
        game.play(entry)
    assert game.entries == before and caught.value.text("de") != caught.value.text("en")
    return caught.value


def moves(entries):
    return [each.move for each in entries]


# Ann and Ben each have a pawn on Colonies, and one at the Exchange.
TO_COLONIES = [*DEAL, "place colonies", "place colonies", *["place exchange raw-materials"] * 2]
# Ann keeps India and passes two Africas or an Africa and an Oceania; Ben buys one of them.
HAND = ["draw india", "draw africa", "draw oceania", "buy india", "buy ?"]


def test_only_the_followers_colony_is_asked_for_at_the_deal():
    game = entered()
    assert (game.decision.kind, game.followed_by) == ("draw", "Ann")
    assert game.decision.options == tuple(
        f"draw {card}" for card in ("africa", "america", "asia", "india", "oceania", "?")
    )
    players = entered(*DEAL).position()["players"]
    assert [(each["cash"], each["industries"], each["colonies"]) for each in players] == [
        (7, ["factories:1"], ["asia"]),
        (7, ["transport:1"], ["?"]),
    ]


def test_an_industry_that_is_dealt_lies_open():
    assert "lies open" in str(refusal(entered("draw ?"), "draw ?"))


@pytest.mark.parametrize("typed", ["DRAW  Asien", "draw Asia "])
def test_a_draw_is_read_as_people_type_it(typed):
    assert moves(entered(typed).entries) == ["draw asia"]


def test_a_rivals_colony_is_bought_unseen():
    game = entered(*TO_COLONIES, *HAND[:-1])
    assert game.decision.options == ("buy ?", "discard ?")
    assert "buy ?" in str(refusal(game, "buy africa"))
    game.play("buy ?")
    assert [len(each["colonies"]) for each in game.position()["players"]] == [2, 2]
    assert game.state.cash == [7 - 2 - 1, 7 - 2 - 1]  # raw materials 0 − transport 1


def test_the_scoring_asks_only_for_what_cannot_be_worked_out():
    hand = ["draw india", "draw africa", "draw africa", "buy india", "buy ?"]
    game = entered(*TO_COLONIES, *hand, "pass", "pass", closed_discs=[1])
    assert "1 to go" in str(game.decision.prompt)  # the one that Ben was dealt
    game.play("draw africa")
    assert game.scores()["Ben"].parts["dominance"] == 2
    assert not game.scores()["Ben"].estimate


def test_a_card_that_cannot_be_names_the_entry_that_it_contradicts():
    game = entered(*TO_COLONIES, *HAND, "pass", "pass", "draw asia", closed_discs=[1])
    assert game.decision.options == ("draw africa", "draw oceania", "draw ?")
    error = refusal(game, "draw india")
    assert "It can’t be India" in str(error)
    error = refusal(game, "draw asia")
    assert (error.earlier.number, error.earlier.move) == (10, "draw oceania")
    assert "entry 10" in str(error)


def test_an_intrigue_comes_up_only_once():
    to_intrigue = [*DEAL, "place intrigue", "place intrigue", "place colonies", "place colonies"]
    assert refusal(entered(*to_intrigue, "draw racket", "draw dumping"), "draw racket").earlier.number == 8
    game = entered(*to_intrigue, "draw racket", "draw dumping", "draw capitalisation", "pick capitalisation")
    assert game.decision.options == ("pick dumping", "pick racket")
    assert refusal(game, "pick expansion").earlier.number == 10


def test_a_move_that_cannot_be_names_the_entry_that_it_contradicts():
    error = refusal(entered(*DEAL, "place colonies", "place colonies"), "place colonies")
    assert (error.rule, error.earlier.number) == ("MC-3.3", 5)
    game = entered("draw russia", "rondel factory", title="imperial-2030")
    while game.decision.kind != "rondel" or game.state.nation != "russia":
        game.play("pass" if "pass" in game.decision.options else "rondel taxation")
    assert refusal(game, "rondel taxation").earlier.move == "rondel factory"


def test_guessed_cash_that_was_set_right_leaves_no_estimate():
    players = [{"name": "Ann", "cash": 5}, {"name": "Ben", "cash": "3-9"}]
    game = mcnb.load({"game": "million-club", "round": 9, "players": players}, follow="Ann")
    game.play("set cash Ben 4")
    while game.decision:
        game.play(game.decision.options[0])
    assert not game.scores()["Ann"].estimate and "estimate" not in str(game.events[-1])


def test_colonies_that_nobody_shows_leave_an_estimate():
    game = entered(*TO_COLONIES, *HAND, "pass", "pass", "draw ?", "draw ?", closed_discs=[1])
    assert game.decision is None and game.scores()["Ann"].estimate
    assert game.filled_in().scores()["Ann"].estimate
    assert "guesses" in str(game.events[-1]) and str(game.filled_in().events[-1]).startswith("An estimate: ")
    game.play("set colonies Ben asia 2")
    assert not game.scores()["Ann"].estimate
    assert game.scores()["Ben"].parts["dominance"] == 2
    assert game.filled_in().scores() == game.scores()


def test_a_choice_among_cards_that_were_not_entered_is_not_judged():
    game = entered(*TO_COLONIES, "draw india", "draw ?", "draw ?")
    assert not game.view().options
    game.play("buy india")
    review = Review(from_bytes(game.filled_in().as_save(), "filled.json"), 0, 0)
    assert [move.notation.split()[0] for _, move in review.decisions] == ["place", "place"]


def test_a_slip_is_corrected_in_place():
    game = entered(*TO_COLONIES, *HAND)
    game.correct(6, "place exchange factories")
    assert moves(game.entries) == [*TO_COLONIES[:5], "place exchange factories", *TO_COLONIES[6:], *HAND]
    assert (game.state.cash, game.dropped, game.waiting) == ([7 - 2 + 1, 7 - 2 - 1], [], [])


def test_undo_takes_a_whole_correction_back_also_after_a_save():
    game = entered(*TO_COLONIES, *HAND)
    game.correct(-5, "draw america")
    game.play("buy america")
    game = from_bytes(game.as_save(), "saved.json")
    game.undo()
    assert (game.entries[-1].move, moves(game.waiting)) == ("draw oceania", ["buy ?"])
    game.undo()
    assert (moves(game.entries), game.waiting) == ([*TO_COLONIES, *HAND], [])
    game.undo()
    assert moves(game.entries) == [*TO_COLONIES, *HAND[:-1]]


def test_a_first_pawn_that_is_taken_out_is_asked_for_again():
    game = entered(*TO_COLONIES)
    game.correct(4, None)
    assert (moves(game.entries), moves(game.waiting)) == (DEAL, TO_COLONIES[4:])


def test_the_ledger_begins_with_the_starting_cash():
    for game, cash in [
        (entered(*DEAL), [7, 7]),
        (entered("draw lobbyist", "draw heir", *DEAL, roles=True), [7, 11]),
    ]:
        ledger = mcnb.ledger(game)
        assert [*ledger[ledger.source == "start"].groupby("account").amount.sum()] == cash


def test_a_link_keeps_the_log_through_figures_that_were_set_right():
    game = entered(*TO_COLONIES, "draw india", "draw ?", "draw ?", "buy india", "set cash Ben 9", "buy ?")
    linked = mcnb.load(mcnb.link(game, site="https://example.org/"))
    assert [*map(str, linked.view("Ann").events)] == [*map(str, game.filled_in().view("Ann").events)]
    assert len(Review(linked, 0, 0).decisions) == 2


def test_in_imperial_a_nation_without_bonds_has_no_government():
    deal = [f"draw {nation}" for nation in ("russia", "china", "india", "europe")]
    game = entered(*deal, "set bond Ben usa 2 0", players=("Ann", "Ben", "Cy", "Di"), title="imperial-2030")
    assert "government" not in game.position()["nations"]["usa"]
    assert "on turn" in complaint(lambda: game.play("set bond Ann russia 9 0"))


def test_later_entries_wait_for_a_question_that_the_correction_raises():
    game = entered(*TO_COLONIES, *HAND)
    game.correct(7, "place intrigue")
    assert (game.decision.player, game.decision.kind, moves(game.waiting)) == ("Ben", "intrigue", HAND)
    game = from_bytes(game.as_save(), "saved.json")
    game.play("pick capitalisation")
    game.play("draw racket")  # Ben is Machiavelli
    assert (moves(game.entries)[-5:], game.waiting) == (HAND, [])
    assert game.state.cash == [7 - 3 - 2 - 1, 7 + 6 + 3 - 2]


def test_a_later_entry_that_is_illegal_now_is_asked_for_again():
    game = entered(*TO_COLONIES, *HAND)
    game.correct(-5, "draw america")
    assert (moves(game.dropped), moves(game.waiting)) == (["buy india"], ["buy ?"])
    game.play("buy america")
    assert moves(game.entries)[-2:] == ["buy america", "buy ?"]


@pytest.mark.parametrize(("number", "move"), [(0, "pass"), (99, "pass"), ("x", "pass"), (4, "place lobby")])
def test_a_correction_that_cannot_be_changes_nothing(number, move):
    game = entered(*TO_COLONIES)
    assert complaint(lambda: game.correct(number, move))
    assert moves(game.entries) == TO_COLONIES


def test_a_figure_is_set_right_and_the_log_says_so():
    game = entered(*DEAL, "set cash ben 12", "set level Ann factories:1 3", *TO_COLONIES[3:], *HAND)
    assert "Set right. Ben, Cash: 7 → 12." in map(str, game.events)
    assert (game.state.cash[1], game.state.prices["factories"]) == (12 - 2 - 1, 3)
    game.correct(-6, "place exchange factories")
    for each in (game, from_bytes(game.filled_in().as_save(), "filled.json")):
        ledger = mcnb.ledger(each)
        assert each.state.cash[1] == ledger[ledger.account == "Ben"].amount.sum() == 12 - 2 + 3
    game.correct(4, None)
    assert game.state.cash[1] == 7 - 2 + 3


def test_setting_a_figure_right_keeps_what_is_known_of_the_cards():
    hand = ["draw india", "draw africa", "draw africa", "buy india", "buy ?"]
    game = entered(*TO_COLONIES, *hand, "set cash Ann 9")
    for each in (game, game.filled_in()):
        assert each.view("Ann").position()["players"][1]["colonies"] == ["africa", "?"]


def test_a_colony_that_is_shown_outside_the_rules_is_known_from_then_on():
    game = entered(*TO_COLONIES, *HAND, "set shown Ben asia 1")
    for each in (game, game.filled_in()):
        assert each.view("Ann").position()["players"][1]["colonies"] == ["asia", "?"]
    assert "It can’t be India" in str(refusal(game, "set shown Ben india 1"))


@pytest.mark.parametrize(
    ("entry", "words"),
    [("set", "set cash Ann 7"), ("set kash Ben 3", "set cash Ben 7"), ("set cash Ben -1", "from 0")],
)
def test_a_figure_that_cannot_be_set_is_refused(entry, words):
    assert words in str(refusal(entered(*DEAL), entry))


def test_in_imperial_the_government_follows_a_bond_that_is_set_right():
    game = entered("draw russia", "set bond Ben russia 30 1", "set treasury russia 4", title="imperial-2030")
    assert (game.decision.player, game.state.nation, game.state.treasury["russia"]) == ("Ben", "russia", 4)
    assert game.filled_in().position() == game.position()
    game.play("set factory moscow 0")
    assert "IM-7.5" in complaint(lambda: game.play("set factory vladivostok 0"))


def test_it_begins_from_a_position_whose_writer_has_seen_what_it_names():
    players = [
        {"name": "Ann", "cash": 9, "industries": ["factories:3"], "colonies": ["asia"]},
        {"name": "Ben", "cash": 4, "industries": ["transport:2"], "colonies": ["india", "?"]},
    ]
    game = mcnb.load({"game": "million-club", "round": 9, "players": players}, follow="Ann")
    for entry in [*["place exchange factories"] * 4, "pass", "pass"]:
        game.play(entry)
    assert "1 to go" in str(game.decision.prompt)
    game.play("draw india")
    assert game.state.cash == [9 + 6, 4 + 6]
    assert game.scores()["Ben"].total == 2 + 1 + 2 + 2 + 10 // 4
    assert game.filled_in().scores() == game.scores()


def test_an_own_rule_has_no_say_in_which_card_came_up():
    class OnlyPlacing(mcnb.Rule):
        def allows(self, table, player, move):
            return move.startswith("place")

    assert len(entered(only=OnlyPlacing()).decision.options) == 6


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: mcnb.new_game("heart-of-africa", ["Ann", "Ben"], follow="Ann"), "can’t be followed"),
        (lambda: mcnb.new_game("million-club", ["Ann", "Ben"], follow="Anne"), '"Ann"'),
        (lambda: mcnb.load(SAMPLE, follow="Ben"), "as Ann saw it"),
        (lambda: entered().view().imagine(), "which card came up"),
        (lambda: mcnb.advise(entered().view()), "which card came up"),
        (lambda: mcnb.advise(entered(*TO_COLONIES, *["draw ?"] * 3).view()), "haven’t been entered"),
        (lambda: entered(*DEAL, "place colonies").as_position(), "start of a round"),
        (lambda: mcnb.widgets.Model(entered()), "filled_in"),
    ],
)
def test_what_cannot_be_done_says_why(call, words):
    assert words in complaint(call)


def test_the_sample_of_format_4_opens_whole():
    game = mcnb.load(SAMPLE)
    assert moves(game.entries) == [*DEAL, "set cash Ben 12", *TO_COLONIES[3:6], "place intrigue"]
    assert (game.followed_by, moves(game.waiting), game.state.cash) == ("Ann", HAND, [7, 12])
    assert json.loads(game.as_save()) == json.loads(SAMPLE.read_bytes())
    assert pickle.loads(pickle.dumps(game)).entries == game.entries


@pytest.mark.parametrize("seed", range(6))
def test_any_answers_corrections_and_figures_leave_a_game_that_is_saved_and_filled_in(seed):
    random, is_imperial = Random(seed), seed == 5
    rules = {"round_limit": 2} if is_imperial else {"roles": seed % 2 == 0, "closed_discs": [1, 4, 1, 4, 1]}
    title = "imperial-2030" if is_imperial else "million-club"
    game = entered(players=["Ann", "Ben Lee", "Cy", "Di", "Eve", "Flo"][: 6 - seed % 5], title=title, **rules)
    while game.decision:
        game.play(random.choice(game.decision.options))
        if random.random() < 0.03:
            number = game.place_of(-random.randint(1, min(game.entry_count, 12)))
            game.correct(number, random.choice([None, *game.before(number).decision.options]))
        if random.random() < 0.03 and (figures := [e for e in game.figures_to_set() if e.key[0] == "cash"]):
            game.play(SetRight(random.choice(figures).key, random.randrange(20)).written(game.players))
    assert from_bytes(game.as_save(), "saved.json").entries == game.entries
    assert game.filled_in().state.cash == game.state.cash
