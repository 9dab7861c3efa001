"""Seeded wanderings: whatever a page offers, in any order, leads to a page that can be drawn."""

import random

import pytest

import mcnb
from tests.games.tables import ODD_RULES, open_save, play_until, player, save_data, table
from tests.ui.desk import Desk

SHORT = {"closed_discs": [3, 1]}
STEPS = 150
ELSEWHERE = {"home", "what-if", "course"}


def in_mid_round(seed):
    game = mcnb.new_game("million-club", 3, seed=seed, rules=SHORT)
    return play_until(game, lambda game: game.position()["round"] == 2 and "partial" in game.position(), seed)


def no_longer_replaying(seed):
    data = save_data(in_mid_round(seed))
    data["moves"][1][2] = "place colonies"
    return open_save(data)


GAMES = {
    "roles": lambda seed: mcnb.new_game("million-club", 6, seed=seed, rules={"roles": True, **SHORT}),
    "odd rules": lambda seed: mcnb.new_game("million-club", 2, seed=seed, rules=ODD_RULES[seed % 5] | SHORT),
    "empty hands": lambda seed: table(player(cash=0), player(cash=0), round=9, seed=seed),
    "guesses": lambda seed: table(
        player("factories:4+9", "? ?"), player("", "asia", "0-900"), round=9, seed=seed
    ),
    "imagined": lambda seed: in_mid_round(seed).view().imagine(seed),
    "no longer replaying": no_longer_replaying,
}


def wander(kind, seed):
    """Returns the actions taken."""
    game, rng, taken = GAMES[kind](seed), random.Random(seed), set()
    desk = Desk(game, [rng.choice([None, None, "standard", "random"]) for _ in game.players])
    for _ in range(STEPS):
        offers = [
            (each["data-act"], each.get("data-value", ""))
            for each in desk.page.elements
            if "data-act" in each and "disabled" not in each and not ELSEWHERE & {*each.values()}
        ]
        onward = [
            offer
            for offer in offers
            if offer[0] in ("move", "lift-curtain", "skip", "resume") or "play" in offer
        ]
        act = rng.choice(sorted({act for act, _ in (onward if onward and rng.random() < 0.5 else offers)}))
        desk.act(act, rng.choice([value for each, value in offers if each == act]))
        taken.add(act)
        assert not desk.notice or act == "export", (act, desk.notice)
    desk.act("page", "play").act("seats", **{f"bot-{seat}": "random" for seat in range(len(game.players))})
    assert "Total" in desk.act("lang", "en").act("skip").act("dialog", "score").page.texts
    return taken


@pytest.mark.parametrize("kind", GAMES)
def test_every_page_on_the_way_can_be_drawn_and_the_game_can_be_finished(kind):
    assert {"move", "back", "dialog", "lang", "rule", "tab"} <= wander(kind, 1) | wander(kind, 2)
