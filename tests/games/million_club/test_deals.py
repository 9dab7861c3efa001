"""Imagined deals are exactly those that could have happened.

The possible ones come from brute force: the rules play every hidden card and every hidden choice, and a
table counts if the seat would have seen the same on the way to it.
"""

import random
from collections import Counter
from itertools import combinations_with_replacement, product

import pytest

import mcnb
from mcnb.core.chance import Chance
from mcnb.core.registry import ENGINES
from mcnb.core.state import Log
from tests.games.tables import (
    REGIONS,
    colonies,
    loves_secrets,
    place,
    play,
    player,
    random_steps,
    table,
)

ENGINE = ENGINES["million-club"]
IDLE = "exchange factories"
# A seat that takes no part holds all of two regions and half of the others, so nine cards are in play.
HOARD = "africa " * 6 + "america " * 6 + "asia india oceania " * 3
IN_PLAY = REGIONS[2:]


class Stacked(Chance):
    """Puts given colonies on top of the deck."""

    def __init__(self, top):
        super().__init__(0)
        self.top = top

    def shuffle(self, key, deck, copies):
        cards = super().shuffle(key, deck, copies)
        if not key.startswith("colonies"):
            return cards
        top = self.top[: len(cards)]
        if Counter(top) - Counter(cards):
            raise LookupError("The deck lacks these cards")
        return [*top, *(Counter(cards) - Counter(top)).elements()]


def small_game(seed):
    """Yellow, Blue and Red draft and trade colonies for two rounds. Yields the game at each decision."""
    chooser = random.Random(seed)
    first = chooser.sample([*IN_PLAY] * 3, 3)
    hoarder = player("", HOARD, seen=HOARD.split())
    rules = {"closed_discs": [1, 1, 1]}
    game = table(*(player("", card, 30) for card in first), hoarder, seed=seed, rules=rules)
    while game.state.round < 3:
        yield game
        options, pawns = game.decision.options, game.state.pawns
        if game.decision.kind == "place":
            free = [f"place {disc}" for disc in ("colonies", "intrigue") if len(pawns[disc]) < 2]
            liked = free if game.decision.player != "White" else []
            options = liked or [f"place {IDLE}"]
        liked = [move for move in options if "White" not in move and move != "pass"]
        liked = [move for move in liked if "colonial" in move or "buy" in move] or liked
        game.play(chooser.choice(liked or options))


def sight(events, seat):
    return [(event.seat, event.seen_by(seat).fact) for event in events]


def secrets(state):
    is_drafted = state.phase == "colonies"
    return (
        *state.colonies,
        state.hand if is_drafted else (),
        tuple(sorted(state.aside)) if is_drafted else (),
    )


def possible(game, seat):
    """The secrets of every table that `seat` can't tell from the real one."""
    seen, found, met = sight(game.events, seat), set(), set()
    decision, waiting = game.state.agenda[-1], []
    for cards in product(IN_PLAY, repeat=3):
        state = game.tree.start.copy()
        state.colonies[:3] = [(card,) for card in cards]
        waiting.append((state, 0))
    while waiting:
        state, count = waiting.pop()
        step = state.agenda[-1]
        key = (count, secrets(state), state.deck[:1], tuple(state.agenda))
        if key in met or count > len(seen):
            continue
        met.add(key)
        if count == len(seen) and step == decision and len(ENGINE.options(state)) > 1:
            same_sight = ENGINE.mask(state, seat).hand == ENGINE.mask(game.state, seat).hand
            found |= {secrets(state)} if same_sight else set()
        for after, events in successors(state, game):
            if sight(events, seat) == seen[count : count + len(events)]:
                waiting.append((after, count + len(events)))
    return found


def successors(state, game):
    """The table and the events after each way in which the next step can go."""
    step = state.agenda[-1]
    tops, moves = [()], [None]
    if step.kind == "resolve-colonies":
        hands = combinations_with_replacement(IN_PLAY, len(state.pawns["colonies"]) + 1)
        tops = [(*hand, extra) for hand in hands for extra in IN_PLAY]
    elif step.kind not in ENGINE.automatic:
        moves = ENGINE.options(state)
    for top, move in product(tops, moves):
        after = state.copy()
        after.chance = Stacked(top) if top else game.state.chance
        log = after.log = Log(after, game.tree.narrator)
        try:
            if move is None:
                ENGINE.automatic[step.kind](after, after.agenda.pop())
            else:
                ENGINE.decisions[step.kind][1](after, after.agenda.pop(), move)
        except LookupError:
            continue
        after.log = None
        yield after, log.events


@pytest.mark.parametrize("seed", range(12))
def test_the_imagined_deals_are_those_that_could_have_happened(seed):
    for number, game in enumerate(small_game(seed)):
        if game.decision.kind == "place" and any(game.state.pawns.values()):
            continue
        seat = (seed + number) % 3
        view, expected, dealt = game.seat_view(seat), possible(game, seat), set()
        assert secrets(game.state) in expected
        for deal in range(20_000):
            dealt.add(secrets(view.imagined_state(deal)))
            if deal > 100 and dealt >= expected:
                break
        assert dealt == expected


def test_two_rivals_never_both_get_the_one_card_that_was_passed_on():
    game = table(*[player(cash=9)] * 3, decks={"colonies": ["africa", "asia", "india", "oceania"]})
    play(place(game, *["colonies"] * 3, *["industries"] * 3), "buy africa", "buy asia", "buy india")
    view = game.view("Yellow")
    counts = Counter(tuple(colonies(view.imagine(seed))[1:]) for seed in range(600))
    assert set(counts) == {(blue, red) for blue in IN_PLAY for red in IN_PLAY if blue != red}
    assert min(counts.values()) > 60  # 100 each are expected


def test_cards_seen_in_a_hand_were_not_in_a_rivals():
    game = table(player("", "asia " * 4, 0), player("", "india"), decks={"colonies": ["asia", "asia"]})
    place(game, "colonies", IDLE, IDLE, IDLE)
    while game.position()["round"] == 1:
        game.play(game.decision.options[-1])
    view = game.view("Yellow")
    assert {colonies(view.imagine(seed))[1] for seed in range(100)} == set(REGIONS) - {"asia"}


def test_a_very_long_game_of_swaps_is_still_dealt_with_all_sure_cards():
    game = mcnb.new_game("million-club", 3, seed=1, rules={"closed_discs": [1, 4, 5] * 10})
    for _ in random_steps(game, 1, loves_secrets):
        if game.state.round == 29:
            break
    view = game.view()
    for seed in range(5):
        state = view.imagined_state(seed)
        assert min(state.unowned("colonies").values()) >= 0
        for known, dealt in zip(view.state.colonies, state.colonies, strict=True):
            assert Counter(known) - Counter(dealt) <= Counter({"?": len(dealt)})
            assert len(known) == len(dealt)
