"""Heart of Africa's table, without a browser."""

import random
import re
from dataclasses import replace

import pytest
import tomli_w

import mcnb
from mcnb.ui.board import Scene
from mcnb.ui.boards import board_of
from mcnb.ui.history import History
from mcnb.ui.html import render
from mcnb.ui.render_cache import RenderCache
from tests.ui.desk import Desk, Page
from tests.ui.heart_of_africa.tables import (
    ada_acts,
    auction,
    neutrals,
    own_box,
    player,
    rivals,
    seated,
    table,
)

BOARD = board_of("heart-of-africa")


def part(html, name):
    return Page(re.search(f'<section[^>]*class="hoa-{name}.*?</section>', html)[0])


def tray(desk):
    return part(desk.page.html, "tray").text


def playing(desk, *moves):
    """Up to the event of the last move."""
    for move in moves:
        desk.act("skip").act("move", move)
        assert not desk.notice
    return desk


def drawn(game, lang="en", **scene):
    return render(BOARD.table(Scene(BOARD, game.view(), game.events[-1], **scene)), lang)


def clickable(scene):
    """The moves that are lit, at once or after a tool or a trader has been picked."""
    found, tried, waiting = set(), set(), {""}
    while waiting:
        tried.add(selected := waiting.pop())
        html = render(BOARD.table(replace(scene, selected=selected)), "de")
        found.update(re.findall('data-act="move" data-value="(.*?)"', html))
        waiting |= set(re.findall('data-act="select" data-value="(.*?)"', html)) - tried
        assert BOARD.guide(replace(scene, selected=selected)).text("de")
    return found


def test_every_option_of_every_kind_of_decision_can_be_clicked():
    kinds = dict.fromkeys(mcnb.new_game("heart-of-africa").tree.engine.decisions, 0)
    for seed in range(20):
        game, rng = mcnb.new_game("heart-of-africa", 2 + seed % 4, seed=seed), random.Random(seed)
        while (decision := game.decision) and min(kinds.values()) < 3:
            if kinds[decision.kind] < (25 if decision.kind == "action" else 3):
                kinds[decision.kind] += 1
                assert clickable(Scene(BOARD, game.view(), game.events[-1])) == set(decision.options)
            game.play(rng.choice(decision.options))
    assert min(kinds.values()) >= 3


def test_each_moment_of_a_game_is_drawn_alike_from_kept_pieces_and_afresh():
    game, bot = (
        mcnb.new_game("heart-of-africa", 3, seed=1, rules={"round_limit": 4}),
        mcnb.bot("standard", seed=1),
    )
    while game.decision:
        game.play(bot(game.view()))
    cached = RenderCache()
    for masked_step in History(game).masked_steps(0):
        scene = Scene(BOARD, masked_step.view(), masked_step.event)
        assert render(BOARD.table(replace(scene, cached=cached)), "en") == render(BOARD.table(scene), "en")


@pytest.mark.parametrize(("lang", "words"), [("en", "teaching adaptation"), ("de", "zum Lernen")])
def test_the_first_screen_says_that_it_is_a_teaching_adaptation(lang, words):
    welcome = re.search(
        'class="welcome".*?</section>', Desk(lang=lang).act("game", "heart-of-africa").page.html
    )
    assert words in welcome[0]


def test_the_auction_shows_the_bids_so_far_and_which_bids_cost_points():
    game = table(player(20, 3), player(17, 4, {"niger-bend": 2}), neutrals={}, moves=["bid 2"])
    page = part(seated(game).page.html, "tray")
    assert "Bid | 2 | … | Would score | 0 | +1" in page.text  # gold is 1 for two players
    assert page.values("move") == ["pass", *(f"bid {amount}" for amount in range(3, 15))]
    dear = [each["data-value"] for each in page.elements if "option dear" in each.get("class", "")]
    assert dear == [f"bid {amount}" for amount in range(5, 15)]


def test_a_bid_previews_who_would_receive_what_and_the_sale_shows_it():
    desk = seated(auction())
    assert "Ada 1, Ben 2, Di 2" in desk.page.preview("bid 9")
    game = auction()
    game.play("bid 9")
    game.play("pass")
    sale = Desk(game, [None, "standard", "standard", "standard"])
    sale.act(
        "look", str(next(each.index for each in sale.playback.masked_steps() if each.event.rule == "HA-4.4"))
    )
    assert "pool | 4 | VP to the rivals | 5 | A | B | C | D | VP | +1 | +2 | −5 | +2" in tray(sale)


def test_a_trader_is_picked_and_then_sent_and_the_next_follows_with_one_click():
    desk = seated(ada_acts(player(9, 1, {"cape": 3, "horn": 1}), player(8, 5)))
    assert not [each for each in desk.page.values("move") if each.startswith("move")]
    walks = {"move cape to kalahari", "move cape to limpopo"}
    assert walks == set(desk.act("select", "from cape").page.values("move")) - {"done"}
    assert walks <= set(playing(desk, "move cape to limpopo").page.values("move"))
    assert "2 AP" in tray(desk)


def test_a_region_that_cannot_be_chosen_says_why():
    desk = seated(ada_acts(player(9, 6, {"cape": 3}), player(8, 5, {"horn": 1}))).act("select", "place")
    assert "place cape" in desk.page.values("move")
    (why,) = [why for label, why in desk.page.barred().items() if "Horn of Africa" in label]
    assert "HA-5.6" in why


def test_a_palaver_shows_both_strengths_as_sums_and_a_tie_goes_to_the_rival():
    desk = playing(Desk(rivals(), [None, None]).act("lift-curtain"), "stake 2")
    assert "3 × 2 | 2 × 3 | Influence | + 2 × 3 | + ? × 3" in tray(desk)
    assert "Strength | = 12 | 6 + ?" in tray(desk)
    playing(playing(desk, "stand").act("lift-curtain"), "stake 2", "stand").act("forward", "event")
    assert "Strength | = 12 | = 12 | wins" in tray(desk)
    assert "<td></td><td>wins</td>" in desk.page.html


def test_the_wholesaler_doubles_the_sum():
    ada, ben = player(9, 6, {"cape": 2}, wholesaler="cape"), player(8, 5, {"cape": 2}, reputation=1)
    shown = tray(seated(ada_acts(ada, ben, "done")))
    assert "3 × 2 × 2 | 2 × 1" in shown and "12 + ? | 2 + ?" in shown


def test_at_a_shared_screen_nothing_that_is_sent_depends_on_the_first_stake():
    def sent(*stake):
        desk = playing(Desk(rivals(), [None, None]).act("lift-curtain"), *stake)
        pages = [desk.everything_sent, desk.act("lift-curtain").everything_sent]
        pages += [desk.act("tab", tab).everything_sent for tab in ("influence", "pool")]
        pages += [desk.act("back", "event").everything_sent for _ in stake]
        pages.append(playing(desk.act("resume"), "stake 1").act("dialog", "log").everything_sent)
        return [re.sub('data-(turn|address)=".*?"', "", page) for page in pages]

    assert sent("stake 0", "retreat") == sent("stake 5", "stand")


def test_the_bag_shows_exact_odds_before_and_between_draws():
    desk = seated(neutrals((2, 0), (1, 1)))
    # With 1 influence, 4 of the 15 stones are too dear: both draws fail in 4/15 × 3/14 = 2/35 of all cases.
    assert "Lake Chad | 94% to win" in tray(desk)
    shown = tray(playing(desk, "palaver lake-chad"))
    assert "15 stones, up to 2 draws" in shown and "wins | 33/35 | 94%" in shown
    assert "no trader | 23/35 | 66%" in shown and "nothing | 13/35 | 37%" in shown
    shown = tray(desk.act("skip"))
    assert "2 traders" in shown and "1 redraw left, from 14 stones" in shown and "wins | 5/7 | 71%" in shown
    shown = tray(playing(desk, "redraw"))
    assert "1 trader and 1 influence" in shown and "No redraw is left" in shown


def test_a_turn_shows_what_it_would_score_part_by_part():
    ada = player(9, 6, dict.fromkeys(("niger-bend", "lake-chad", "niger-delta", "heart"), 1))
    keys = {"prices": {"gold": 3, "ivory": 2, "africa": 1}, "posts": ["lake-chad", "niger-delta"]}
    shown = tray(seated(ada_acts(ada, player(8, 5), neutrals={"niger-bend": 1}, **keys)))
    parts = "4 regions under control | +7 | Neutrals | −1 | The Heart | +3 | Trading posts | +2"
    assert f"{parts} | The most posts | +3 | Would score now | +14 VP" in shown


def test_a_rivals_bonus_marker_is_face_down():
    game = table(player(9, 6, bonuses=["gold"]), player(8, 5, bonuses=["ivory"]))
    sent = seated(game).everything_sent
    assert "per gold region" in sent and "per ivory region" not in sent


def test_a_lesson_can_keep_figures_back_and_point_things_out():
    facing = neutrals((2, 0))
    facing.play("palaver lake-chad")
    for game, hidden_part, figure in (
        (facing, "odds", "5/7"),
        (rivals(), "strengths", "6 + ?"),
        (neutrals(), "tally", "VP"),
    ):
        assert figure in part(drawn(game), "tray").text
        assert figure not in part(drawn(game, hidden_parts=[hidden_part]), "tray").text
    marks = ["queue", "exchange", "price gold", "pool", "player 1", "auction"]
    assert len(re.findall(r'class="[^"]*\bmarked', drawn(auction(), marks=marks))) == len(marks)
    assert 'class="pointed"' in drawn(auction(), marks=["region cape"])


def test_an_owners_map_is_played_on_a_diagram_and_names_stay_text():
    desk = Desk().act("game", "heart-of-africa")
    desk.act("rule-file/components", "box.toml", tomli_w.dumps(own_box(8)).encode())
    desk.act("start", players="2", **{"seat-0": "human", "seat-1": "random", "name-0": "<i>Ann</i>"})
    playing(desk, desk.act("skip").page.values("move")[0])
    assert 'class="borders"' in desk.page.html and "<b>Heart</b>" in desk.page.texts
    for tab in ("points", "influence", "prices", "bids", "pool"):
        sent = desk.act("tab", tab).everything_sent
        assert "<i>" not in sent and "<b>Heart" not in sent


def test_a_player_without_action_points_is_told_of_a_markers_before_paying_for_them():
    players = player(9, 6, {"cape": 3}), player(8, 5)
    desk = seated(ada_acts(*players, queue=["build-post:3, recruit:3"]))
    assert "You have no AP: take a marker’s" in desk.page.text
    assert "Follow an arrow" in playing(desk, "points recruit:3").act("skip").page.text
