"""Keyed chance."""

from collections import Counter
from itertools import permutations

from mcnb.core.chance import Chance
from tests.games.tables import options, place, player, table

DECK = {"a": 6, "b": 6, "c": 6}


def test_a_shuffle_depends_on_the_seed_and_the_key_and_not_on_earlier_shuffles():
    used = Chance(1)
    other_key = used.shuffle("deck/1/0", DECK, 6)
    shuffled = used.shuffle("deck/2/0", DECK, 6)
    assert Counter(shuffled) == DECK
    assert shuffled == Chance(1).shuffle("deck/2/0", DECK, 6)
    assert other_key != shuffled != Chance(2).shuffle("deck/2/0", DECK, 6)


def test_every_order_is_about_equally_likely():
    counts = Counter(tuple(Chance(seed).order("key", 3)) for seed in range(6000))
    assert all(880 < counts[order] < 1120 for order in permutations(range(3)))


def test_a_card_less_leaves_the_order_of_the_others_alone():
    for seed in range(20):
        full, short = (Chance(seed).shuffle("key", deck, 6) for deck in (DECK, {**DECK, "b": 5}))
        assert short in [full[:index] + full[index + 1 :] for index, card in enumerate(full) if card == "b"]


def test_a_stored_order_wins_over_the_seed():
    assert Chance(1, {"key": [2, 0, 1]}).shuffle("key", dict.fromkeys("abc", 1), 1) == ["c", "a", "b"]


def test_another_line_meets_nearly_the_same_cards():
    def hand(seed, owned, elsewhere):
        game = table(player(), player("", owned), seed=seed)
        return options(place(game, "colonies", "colonies", elsewhere, elsewhere))

    seeds = range(100)
    first = [hand(seed, "", "industries") for seed in seeds]
    assert first == [hand(seed, "", "exchange factories") for seed in seeds]
    assert sum(first[seed] == hand(seed, "asia", "industries") for seed in seeds) > 80
    assert sum(first[seed] == first[seed - 1] for seed in seeds) < 25
