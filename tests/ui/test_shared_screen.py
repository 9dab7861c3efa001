"""Two people at one screen: whatever is made from a seat's view is shown only behind its curtain."""

import random
import re

import pytest

import mcnb
from tests.games.tables import place, player, table
from tests.ui.desk import Desk, reloaded

# Each holds a whole region, which no imagined deal gives a player by chance.
SECRETS = {"Ann": "Oceania ×6", "Ben": "America ×6"}
WAYS = {
    "page",
    "what-if",
    "reopen",
    "reopen-what-if",
    "take-back",
    "cards",
    "side",
    "dialog",
    "close",
    "back",
}
WAYS |= {"move", "lift-curtain", "skip", "resume", "undo", "position:pay", "position:undo", "play-on"}
ONWARD = {"move", "lift-curtain", "what-if"}


def shared():
    ann, ben = player("", "oceania " * 6, name="Ann"), player("", "america " * 6, name="Ben")
    return Desk(table(ann, ben, rules={"closed_discs": [2] * 9}), [None, None]).act("tab", "points")


def secrets_on(desk):
    sent = desk.everything_sent
    return {name for name, secret in SECRETS.items() if secret in sent}


def offers_on(page):
    """All but the ways to spoil the game on purpose, and to the advisor and the review, which are slow."""
    found = {}
    for each in page.elements:
        act, value = each.get("data-act"), each.get("data-value", "")
        is_spoiler = act == "lift-curtain" and "Spoil the game?" in page.texts
        if act in WAYS and not ("disabled" in each or is_spoiler or value in ("advice", "review", "course")):
            found.setdefault(act, []).append(value)
    return found


@pytest.mark.parametrize("seed", range(3))
def test_no_page_holds_a_card_that_its_viewer_has_not_seen(seed):
    rng, desk, viewer, places, met = random.Random(seed), shared(), None, [], set()
    for count in range(600):
        if met and count >= 150:
            break
        page = desk.page
        places.append(page.elements[0]["data-place"])
        offers = offers_on(page)
        act = rng.choice(
            [*sorted(offers), "reload", "place", *sorted({"move", "lift-curtain", "what-if"} & set(offers))]
        )
        if act == "reload":
            desk, viewer = reloaded(desk), None
        elif act == "place":
            desk.act(act, rng.choice(places[-6:]))
        else:
            viewer = re.search(r"I am (\w+)", page.text)[1] if act == "lift-curtain" else viewer
            desk.act(act, rng.choice(offers[act]), **{"play-0": "human", "play-1": "human"})
        if desk.page.elements[0]["data-place"] == "what-if" and viewer and rng.random() < 0.3:
            if secrets_on(desk):  # a player's notes are as secret as their cards
                desk.act("lines:name", "0", **{"lines-name-0": SECRETS[viewer]})
        elif "play" in desk.page.elements[0]["data-place"] and desk.page.values("lift-curtain"):
            viewer = None  # the screen is handed over
        assert secrets_on(desk) <= {viewer}, (act, desk.page.text)
        met |= secrets_on(desk)
    assert met


def studied_by_ann():
    desk = shared().act("lift-curtain").act("what-if").act("move", "place colonies")
    return desk.act("page", "play").act("move", "place industries")


def test_go_back_leads_only_to_ones_own_tables():
    desk = studied_by_ann().act("lift-curtain").act("what-if")
    assert (secrets_on(desk), desk.page.values("take-back")) == ({"Ben"}, [])
    desk.act("page", "play").act("move", "place industries").act("lift-curtain").act("what-if")
    assert secrets_on(desk.act("take-back")) == {"Ann"}
    assert "Colonies, seat 1" in desk.page.text


def test_a_listed_study_opens_behind_its_players_curtain_and_so_does_an_edit_of_it():
    desk = shared().act("lift-curtain").act("what-if", "position").act("position:pay", "1")
    desk = reloaded(desk.act("page", "play").act("move", "place industries").act("page", "home"))
    desk.act("reopen-what-if", desk.page.values("reopen-what-if")[0])
    assert (secrets_on(desk), "I am Ann" in desk.page.text) == (set(), True)
    assert secrets_on(desk.act("lift-curtain")) == {"Ann"}


def test_a_move_made_by_code_lowers_the_curtain():
    desk = shared().act("lift-curtain")
    place(desk.playback.game, "colonies")
    desk.app.table.model.sync()
    assert secrets_on(desk) == set()


def test_a_position_file_keeps_who_plays():
    desk = Desk().act("open", "ours.toml", shared().download("position"))
    assert (desk.playback.bots, secrets_on(desk)) == ((None, None), set())


def test_a_file_that_does_not_say_who_plays_opens_with_a_word_on_it():
    desk = Desk().act("open", "table.toml", mcnb.new_game("million-club", ["Ann", "Ben"]).as_position())
    assert "You are Ann, and bots play the others" in desk.page.text
