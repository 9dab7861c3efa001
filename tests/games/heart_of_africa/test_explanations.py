"""Previews, the log's arithmetic, the score sheet and the rules page."""

import re

from mcnb.games.heart_of_africa.engine import previews, rulebook, workings
from mcnb.games.heart_of_africa.engine.house_rules import HouseRules
from tests.games.heart_of_africa.tables import (
    RULE_IDS,
    RULING_IDS,
    adas_palavers,
    adas_turn,
    components,
    player,
    stake,
    table,
)
from tests.games.tables import play, told


def preview(game, move):
    view = game.view()
    _, lines, _, caution = previews.preview(view.state, view.moves[move], view.spoken_names)
    return " ".join(str(each) for each in (*lines, caution) if each)


def example_1():
    holdings = (20, 6), (17, 9), (12, 4), (9, 3)
    return play(table(*(player(points=vp, influence=money) for vp, money in holdings)), "bid 6", "bid 8")


def test_a_bid_shows_who_would_receive_what_and_who_can_still_outbid():
    text = preview(example_1(), "bid 9")
    assert "you pay 4 influence into the pool and keep 0" in text
    assert "5 VP go to the rivals: Ada 1, Ben 2, Di 2." in text
    assert "at least 1 influence from the pool" in text
    assert text.endswith("Can still outbid you: Di.")
    assert "outbid" not in preview(example_1(), "bid 12")


def test_a_bid_too_small_to_share_promises_no_share():
    game = table(*(player(points=vp, influence=6) for vp in (20, 17, 12, 9)))
    assert "too little to give each rival a share" in preview(game, "bid 2")
    assert "at least 1 influence" in preview(game, "bid 3")
    assert "too little yet to give you a share" in preview(play(game, "bid 2"), "pass")


def test_a_pass_shows_the_share_of_the_standing_bid():
    text = preview(play(example_1(), "bid 9"), "pass")
    assert (
        text == "If Cy’s bid of 9 stands, you get at least 1 influence from the pool. "
        "You also get 2 of the VP bid."
    )


def test_a_bid_warns_if_its_points_would_hand_a_rival_the_game():
    game = play(table(player(influence=0), player(points=40)), "pass")
    assert "end the game" not in preview(game, "bid 1")
    assert "end the game at once, and Ben would win" in preview(game, "bid 2")


def test_a_move_shows_its_cost_both_scorings_and_the_palaver_to_come():
    game = play(adas_turn(player("hoggar, lake-chad"), player("niger-bend")), "raise africa")
    assert preview(game, "move lake-chad to niger-bend") == (
        "That costs 1 AP; 1 bought for 1 influence. Others are there, so it goes no further this turn. "
        "Your influence: 10 → 9. Your scoring as the table lies: 3 → 1 VP. Ben’s next scoring: 3 → 0 VP. "
        "If you stay there, you must hold a palaver with Ben."
    )


def test_a_stake_shows_the_sum_and_what_would_beat_it():
    game = adas_palavers(player("cape 3"), player("cape 2", reputation=3, influence=3))
    assert "That loses even if" in preview(game, "stake 0")
    assert "3 traders × reputation 2 + 2 influence × 3 = 12." in preview(game, "stake 2")
    assert "unless the other side stakes 2 influence or more" in preview(game, "stake 2")
    assert "Nothing that the other side can stake" in preview(game, "stake 4")
    assert "unless the other side stakes 1 influence or more" in preview(
        stake(game), "stake 0"
    )  # Ben wins a tie


def test_a_palaver_with_neutrals_shows_the_exact_odds_and_draws_no_stone():
    game = adas_palavers(player("cape 2", influence=1), player(), neutrals="cape")
    text = preview(
        game, "palaver cape"
    )  # 5 stones lose: 1 − 5/15 × 4/14; 12 cost something: 1 − 12/15 × 11/14
    assert "10 of the 15 stones in the bag win, and you may draw up to 2 times." in text
    assert "wins: 19/21, or 90%" in text and "any loss: 13/35, or 37%" in text


def test_a_scoring_spells_out_its_sum():
    game = adas_palavers(player("niger-bend, heart"), player(), neutrals="heart 2", posts=["heart"])
    assert told(game, "HA-9.7") == [
        "Ada scores 8 VP. Regions 3 (Heart of Africa 0 + Niger Bend 3), neutrals −2, the Heart +3, "
        "trading posts +1, most posts +3. From 10 to 18 VP."
    ]
    assert [(each.rule, each.least) for each in workings.workings(game.state, 0)] == [
        ("HA-2.4", 10),
        ("HA-9.7", 8),
        ("HA-4.4", 0),
    ]


def test_the_rules_page_has_every_rule_with_its_origin_in_both_languages():
    rules = rulebook.rulebook(HouseRules())
    assert [rule.id for rule in rules] == [*RULE_IDS, *RULING_IDS]
    for rule in rules:
        english, german = rule.body.text("en"), rule.body.text("de")
        assert english != german and sorted(re.findall(r"\d+", english)) == sorted(re.findall(r"\d+", german))
        origins = [*map(str, rule.origins)]
        is_mixed = (
            len(origins) > 1 and "Our own" in origins and not re.fullmatch(r"HA-6\.([2-9]|10)", rule.id)
        )
        assert origins and ("Our own: " in english) == is_mixed
    origins = {rule.id: [*map(str, rule.origins)] for rule in rules}
    assert origins["HA-4.1"] == ["Turn summary", "Other source"]
    assert origins["HA-4.5"] == origins["HA-6.9"] == origins["R1"] == ["Our own"]


def test_the_rules_page_has_the_numbers_in_play():
    box = components()
    box["costs"]["place_on_coast"] = 7
    rules = table(player(), player(), rules={"components": box, "target_score": 60}).state.rules
    bodies = {rule.id: str(rule.body) for rule in rulebook.rulebook(rules)}
    assert (
        "costs 7 AP" in bodies["HA-5.6"]
        and "60 VP" in bodies["HA-10.2"]
        and "fixed layout" in bodies["HA-2.2"]
    )
    assert "60 victory points" in str(rulebook.overview(rules)[0])
