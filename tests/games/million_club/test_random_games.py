"""What must hold at every step of seeded random games."""

import pickle
import re
from collections import Counter

import pytest

import mcnb
from mcnb.core.loading import from_bytes
from mcnb.core.moments import moments_of
from mcnb.testing import check_game
from tests.games.tables import (
    INTRIGUES,
    ODD_RULES,
    REGIONS,
    RULE_IDS,
    TYPES,
    colonies,
    holdings,
    loves_secrets,
    play_out,
    random_steps,
    told,
)

SEED = 0x1234_5678_9ABC  # long enough to be found in a pickle
BOX = {"industries": Counter(TYPES * 13), "colonies": Counter(REGIONS * 6), "intrigue": Counter(INTRIGUES)}

SETUPS = [
    *((players, {}) for players in range(2, 7)),
    *((players, {"roles": True, "closed_discs": [1, 4, 5]}) for players in range(2, 7)),
    *zip((6, 3, 2, 5, 4), ODD_RULES, strict=True),
]
each_setup = pytest.mark.parametrize(
    ("players", "rules"), SETUPS, ids=[f"{players}-{'-'.join(rules)}" for players, rules in SETUPS]
)


def new_game(players, rules, number=0):
    return mcnb.new_game("million-club", players, seed=SEED + 10 * number + players, rules=rules)


def check_table(state):
    cards = [card for own in state.industries for card in own]
    owned = {
        "industries": Counter(card.type for card in cards),
        "colonies": Counter(region for own in state.colonies for region in own),
        "intrigue": Counter(),
    }
    assert all(owned[deck] <= BOX[deck] for deck in BOX)
    if loose := Counter(state.deck + state.hand + state.aside):
        assert owned[state.phase] + loose == BOX[state.phase]
    assert all(1 <= card.level <= 4 for card in cards)
    assert state.prices == {
        type: sum(card.level + card.increases for card in cards if card.type == type) for type in TYPES
    }
    assert sum(state.margin(type) for type in TYPES) == 0
    assert min(state.cash) >= 0


@each_setup
def test_it_passes_the_checks_for_every_game(players, rules):
    def choose(game, random):
        options = game.decision.options
        return random.choice([*options, *filter(loves_secrets, options * 3)])

    check_game("million-club", players=players, rules=rules, seed=players, choose=choose)


@each_setup
def test_the_table_is_sound_at_every_decision(players, rules):
    for number in range(12):
        game = new_game(players, rules, number)
        for _ in random_steps(game, number, loves_secrets if number % 2 else None):
            check_table(game.state)
            options = game.decision.options
            assert len(set(options)) == len(options) == len(game.tree.engine.options(game.state)) >= 2
            if game.state.phase not in ("setup", "placement"):
                assert [len(pawns) for pawns in holdings(game, "pawns")] == [2] * players
        check_table(game.state)
        assert min(score.rank for score in game.scores().values()) == 1


@each_setup
def test_the_table_is_sound_at_every_event_and_shows_the_price_that_it_tells(players, rules):
    game = new_game(players, rules)
    play_out(game)
    moments = [each for number in game.tree.line(game.current) for each in moments_of(game.tree, number)]
    assert [moment.event for moment in moments] == game.events
    for moment in moments:
        check_table(moment.state)
        for name, price in re.findall(r"Price of ([\w ]+): \d+ → (\d+)", moment.event.text()):
            assert moment.state.prices[name.lower().replace(" ", "-")] == int(price)


@each_setup
def test_every_event_and_prompt_reads_in_both_languages_and_cites_a_numbered_rule(players, rules):
    game = new_game(players, rules)
    texts = [game.decision.prompt for _ in random_steps(game, 1, loves_secrets)]
    events = [*game.events, *game.view().events]
    assert {event.rule for event in events} <= set(RULE_IDS)
    for each in [*texts, *events]:
        english, german = each.text("en"), each.text("de")
        assert english == str(each) != german
        assert not re.search(r"[{}?]|None|\.\.|  |[a-z]-materials", english + german)
        assert sorted(re.findall(r"\d+", english)) == sorted(re.findall(r"\d+", german))


@each_setup
def test_what_a_seat_remembers_is_true(players, rules):
    game = new_game(players, rules)
    for _ in random_steps(game, 5, loves_secrets):
        truth = [Counter(cards) for cards in holdings(game, "colonies")]
        for seat, name in enumerate(game.players):
            known = [Counter(cards) for cards in holdings(game.view(name), "colonies")]
            assert known[seat] == truth[seat]
            for seen, real in zip(known, truth, strict=True):
                assert seen.total() == real.total()
                del seen["?"]
                assert seen <= real


def appearance(view):
    return view.player, view.position(), view.events, view.options, view.decision


@each_setup
def test_imagining_keeps_the_view_and_the_box(players, rules):
    game = new_game(players, rules)
    seats = [*range(players), None]
    for step, _ in enumerate(random_steps(game, 6, loves_secrets)):
        in_draft = game.state.hand or game.state.aside
        for seat in seats if in_draft else [seats[step % len(seats)]]:
            view = game.seat_view(seat)
            imagined = view.imagine(step)
            check_table(imagined.state)
            assert appearance(imagined.seat_view(seat)) == appearance(view)
        for seat in (seats[step % len(seats)], game.seat_to_move) if in_draft else ():
            inner = imagined.seat_view(seat)  # any seat of an imagined game can imagine in turn
            twice = inner.imagine(step + 1)
            check_table(twice.state)
            assert appearance(twice.seat_view(seat)) == appearance(inner)


@each_setup
def test_an_imagined_game_can_be_saved_and_played_to_its_end(players, rules):
    game = new_game(players, rules)
    for step, _ in enumerate(random_steps(game, 7, loves_secrets)):
        if step % 17 == 0:
            imagined = game.view(game.players[step % players]).imagine(step)
            loaded = from_bytes(imagined.as_save(), "game.json")
            for move in random_steps(imagined, step, loves_secrets):
                loaded.play(move)
                if imagined.state.round <= game.state.round + 1:
                    check_table(imagined.view().imagine(step).state)
            assert loaded.position() == imagined.position()


@each_setup
def test_imagining_varies_whatever_is_unseen(players, rules):
    game = new_game(players, rules)
    for step, _ in enumerate(random_steps(game, 11)):
        if step % 9 == 0:
            view = game.view(game.players[step % players])
            deals = [view.imagine(seed).state for seed in range(16)]
            for seat, cards in enumerate(holdings(view, "colonies")):
                assert (len({deal.colonies[seat] for deal in deals}) > 1) == ("?" in cards)
            assert (len({deal.deck for deal in deals}) > 1) == (len(game.state.deck) > 0)


def check_mask(view):
    table, kind = view._masked, view.decision.kind if view.options else None
    holds_hand = kind in ("intrigue", "colonies", "acquisition", "industries", "opportunity")
    assert {*table.deck, *table.aside, *(() if holds_hand else table.hand)} <= {"?"}
    looked_at = table.agenda[-1].rival if kind in ("swap-colony", "buy-contract") else None
    for seat, cards in enumerate(table.colonies):
        assert table.rules.open_colonies or seat in (view.seat, looked_at) or set(cards) <= {"?"}


@each_setup
def test_a_view_holds_neither_the_seed_nor_anything_that_depends_on_a_secret(players, rules):
    """Two tables that differ only in what a seat hasn't seen must give it the same view, inside too."""
    game = new_game(players, rules)
    for step, _ in enumerate(random_steps(game, 8, loves_secrets)):
        name = game.players[step % players]
        view = game.view(name)
        pickled = pickle.dumps(view)
        assert game.seed.to_bytes(6, "little") not in pickled
        assert str(game.seed).encode() not in pickled
        assert b"Tree" not in pickled
        check_mask(pickle.loads(pickled))
        mine, other = vars(pickle.loads(pickled)), vars(view.imagine(step).view(name))
        assert vars(mine["_masked"].chance) == vars(other["_masked"].chance) == {"seed": 0, "orders": {}}
        other["_masked"].chance = mine["_masked"].chance
        assert {**mine, "engine": None} == {**other, "engine": None}


@each_setup
def test_no_event_shows_a_hidden_card_to_a_seat_that_had_no_part_in_it(players, rules):
    game = new_game(players, {**rules, "open_colonies": False})
    play_out(game, seed=9)
    views = [game.view(name) for name in game.players]
    for seat, view in enumerate([*views, game.view()]):
        for event in view.events:
            if seat in (event.seat, getattr(event.fact, "rival", -1)):
                continue
            words = re.findall(r"[a-z-]+", repr(event.fact))
            assert not set(words) & set(REGIONS)
            if event.rule in ("MC-5.1", "MC-8.1", "MC-8.2"):
                shown = [word for word in words if word in (*TYPES, *INTRIGUES)]
                assert len(shown) == (" picks " in event.text() or " buys " in event.text())
    assert colonies(game.view()) == colonies(game)
    assert told(game.view()) != told(game)
