"""What the coach says."""

import re
from functools import cache
from random import Random

import pytest

import mcnb
from mcnb.course.lessons.steps import prepare
from mcnb.games.million_club.coach import COACHED_GAME, words
from mcnb.games.million_club.engine.components import INTRIGUES, REGIONS, HouseRules
from mcnb.games.million_club.engine.rulebook import rulebook
from mcnb.ui.history import History

TOPICS = {key for key in words.say.templates if not key.endswith("title")} - {"about", "farewell"}


def remarks_in(game):
    """On the events of a game so far, as Yellow saw them."""
    said = (COACHED_GAME.on_event(masked_step.view()) for masked_step in History(game).masked_steps(0))
    return [remark for remark in said if remark]


@cache
def all_remarks():
    """Of games with random moves, which are played until every topic has come up."""
    remarks = []
    for seed in range(300):
        game, random = mcnb.new_game("million-club", 3, seed=seed, rules=COACHED_GAME.rules), Random(seed)
        while game.decision:
            if game.seat_to_move == 0:
                remarks += filter(None, [COACHED_GAME.on_decision(game.view())])
            game.play(random.choice(game.decision.options))
        remarks += remarks_in(game)
        if {remark.topic for remark in remarks} >= TOPICS - {"ask.lower"}:
            break
    game = table(
        "place intrigue", *["place lobby transport"] * 5, "pass", "pass", "pass", "pick unfair-competition"
    )
    return [*remarks, COACHED_GAME.on_decision(game.view())]


def table(*moves):
    players = [
        {"cash": 3, "industries": ["factories:2"], "colonies": ["asia"]},
        {"cash": 9, "industries": ["factories:2", "factories:3", "transport:1"], "colonies": ["india"]},
        {"cash": 9, "industries": ["raw-materials:4", "transport:1"], "colonies": ["africa"]},
    ]
    decks = {"intrigue": ["unfair-competition", "racket"]}
    return prepare({"game": "million-club", "round": 3, "players": players, "decks": decks, "moves": moves})


def test_every_text_comes_up_in_play():
    assert {remark.topic for remark in all_remarks()} == TOPICS
    assert {topic for remark in all_remarks() for topic in remark.covers} <= TOPICS


def test_it_links_to_every_rule_of_play_and_explains_every_intrigue():
    of_play = {
        rule.id for rule in rulebook(HouseRules()) if not rule.about and not rule.id.startswith("MC-10")
    }
    assert {rule for remark in all_remarks() for rule in remark.rules} == of_play - {"MC-1.2"}
    for intrigue, rule in INTRIGUES.items():
        assert {each.rules for each in all_remarks() if each.topic == f"intrigue.{intrigue}"} == {(rule,)}


@pytest.mark.parametrize("lang", ["en", "de"])
def test_no_remark_has_more_than_three_sentences_or_names_a_colony(lang):
    regions = "|".join(words.words.word(region).text(lang) for region in REGIONS)
    for text in {remark.text.text(lang) for remark in all_remarks()}:
        assert 1 <= len(re.findall(r"(?<!Mio)\. |\.$", text)) <= 3, text
        assert not re.search(regions, text)


def test_a_tie_of_three_is_a_list():
    game = table(*["place exchange factories"] * 6)
    (tie,) = [each.text for each in remarks_in(game) if each.topic == "tie"]
    assert str(tie).startswith("Yellow, Blue and Red have") and tie.text("de").startswith(
        "Gelb, Blau und Rot"
    )


def test_a_remark_has_the_numbers_of_its_own_event():
    # Prices are 7, 4 and 2. Yellow's two pawns on transport lose 2 × 5, and Yellow has 3.
    places = ["exchange transport", "exchange factories", "industries"]
    said = {each.topic: str(each.text) for each in remarks_in(table(*(f"place {p}" for p in places * 2)))}
    assert "Transport 2 − Factories 7 = −5 M a pawn" in said["loss"]
    assert "Factories 7 − Raw materials 4 = 3 M a pawn" in said["payout"]
    assert (
        "owes the bank 10 M and has only 3 M" in said["forgiven"]
        and "7 M are written off" in said["forgiven"]
    )
    assert said["tie"].startswith("Yellow and Blue have 2 pawns each on Exchange")
    assert "Red draws 2 + 1 = 3 cards" in said["draft.industries"]
