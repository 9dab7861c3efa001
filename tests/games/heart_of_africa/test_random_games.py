"""What must hold at every step of seeded random games."""

import pickle
import random
import re
from collections import Counter
from functools import cache

import pytest

import mcnb
from mcnb.core.chance import Chance
from mcnb.core.moments import moments_of
from mcnb.core.registry import ENGINES
from mcnb.games.heart_of_africa.engine import facts, previews, scoring
from mcnb.games.heart_of_africa.engine.components import Stake
from mcnb.games.heart_of_africa.engine.rules import DECISIONS, rivals
from mcnb.testing import check_game
from tests.games.heart_of_africa.tables import GAME, RULE_IDS
from tests.games.tables import ODD_NAMES, play

ENGINE = ENGINES[GAME]
SEED = 0x1234_5678_9ABC  # long enough to be found in a pickle
ROUNDS = 10
each_size = pytest.mark.parametrize("players", [2, 3, 4, 5])


def lively_move(game, chooser):
    """At random, but with cheap bids and much walking, so that there are palavers of every kind."""
    state, options = game.state, game.node.options
    met = state.rivals_regions(game.seat_to_move)

    def weight(text, move):
        if text.startswith(("start", "move")):
            return 30 if move.region in met or not met.isdisjoint(state.region(move.region).neighbours) else 2
        return {"bid": 0.05, "play": 30, "palaver": 9, "done": 12}.get(text.split()[0], 1)

    return chooser.choices(list(options), [weight(*each) for each in options.items()])[0]


@cache
def played(players):
    """A finished game, its moves, and a copy of it at each decision."""
    game = mcnb.new_game(
        GAME, ODD_NAMES[players : 2 * players], seed=SEED + players, rules={"round_limit": ROUNDS}
    )
    chooser, moves, steps = random.Random(players), [], []
    while game.decision:
        steps.append(game.copy())
        moves.append(lively_move(game, chooser))
        game.play(moves[-1])
    return game, moves, steps


def one_of_each_kind(players):
    """With their numbers: the last decision of each kind, also told apart by whose turn it is."""
    steps = played(players)[2]
    return {
        (each.decision.kind, each.seat_to_move == each.state.active): (n, each)
        for n, each in enumerate(steps)
    }.values()


def check_pieces(state):
    """Nothing comes from nowhere, and nothing is lost."""
    assert sum(state.influence) + state.pool == 12 * state.players
    assert min(*state.influence, *state.points, state.pool) >= 0
    assert all(1 <= level <= 5 for level in state.reputation)
    assert all(0 <= price <= (1 if marker == "africa" else 4) for marker, price in state.prices.items())
    assert all(count > 0 for traders in (*state.traders, state.neutrals) for count in traders.values())
    assert sum(state.neutrals.values()) <= 25 and len(set(state.posts)) == len(state.posts) <= 6
    for traders, wholesaler in zip(state.traders, state.wholesalers, strict=True):
        assert sum(traders.values()) <= 14 + bool(wholesaler) and wholesaler in ("", *traders)
    bonuses = [*state.bonus_stack, *state.used_bonuses, *(each for hand in state.bonuses for each in hand)]
    assert sorted(bonuses) == list(state.components.bonuses)
    sold = state.round - (state.phase == "auction" and state.active < 0)
    assert len(state.stack) + 2 * len(state.queue) + 2 * sold == 83
    assert sum(state.traded) == 0
    assert [state.points[seat] for seat in state.standings] == sorted(state.points, reverse=True)


@each_size
def test_it_passes_the_checks_for_every_game(players):
    names = ODD_NAMES[players : 2 * players]
    check_game(GAME, players=names, rules={"round_limit": ROUNDS}, seed=players, choose=lively_move)


@each_size
def test_whole_games_keep_their_pieces_and_end(players):
    for seed in range(2):
        state, choose = ENGINE.setup(players, ENGINE.printed_rules, Chance(seed)), random.Random(seed).choice
        options = ENGINE.advance(state)
        while options:
            assert len(set(options)) == len(options) >= 2
            check_pieces(state)
            options = ENGINE.play(state, choose(options))
        assert max(state.points) >= 42 or state.round == 41
        assert sorted(score.rank for score in ENGINE.scores(state)) == list(range(1, players + 1))


def pieces_told(fact, seat):
    """By how many an event says that the traders on the map change, by owner; -1 is the neutrals."""
    match fact:
        case facts.Landed(_, count) | facts.Brought("recruit" | "wholesaler", _, count):
            return {seat: count}
        case facts.Placed():
            return {seat: 1}
        case facts.NeutralPut():
            return {-1: 1}
        case facts.Brought("send-neutrals", _, count):
            return {-1: count}
        case facts.Removed(owner, _, count):
            return {owner: -count}
        case facts.PaidLosses(_, stone):
            return {seat: -stone.traders}
    return {}


def markers_told(fact):
    """By how many an event says that the action markers in the players' hands change."""
    match fact:
        case facts.Sold():
            return 2
        case facts.TookPoints() | facts.Played():
            return -1
        case facts.StakePaid(stake, None):
            return -len(stake.markers)
    return 0


@each_size
def test_at_every_event_there_are_the_traders_and_markers_that_the_events_account_for(players):
    game, told, markers = played(players)[0], Counter({-1: 11}), 0
    for number in game.tree.line(game.current):
        for moment in moments_of(game.tree, number):
            state = moment.state
            told.update(pieces_told(moment.event.fact, moment.event.seat))
            assert all(sum(state.traders_of(owner).values()) == told[owner] for owner in range(-1, players))
            assert sum(state.influence) + state.pool == 12 * players
            markers += markers_told(moment.event.fact)
            assert state.phase == "over" or sum(map(len, (state.won, *state.kept))) == markers


def test_the_games_meet_every_kind_of_decision():
    kinds = {each.decision.kind for players in (2, 3, 4, 5) for each in played(players)[2]}
    assert kinds == set(DECISIONS)


@each_size
def test_the_quick_totals_are_those_of_the_tally(players):
    for game in played(players)[2]:
        check_pieces(game.state)
        assert scoring.totals(game.state) == [
            scoring.tally(game.state, seat).total for seat in range(players)
        ]


def with_other_secrets(state, seat):
    """A table that differs in all that `seat` must not know."""
    twin = state.copy()
    twin.chance, twin.stack, unseen = Chance(1), state.stack[::-1], list(state.bonus_stack)
    for other in state.rivals(seat):
        hidden = (Counter(state.bonuses[other]) - Counter(state.shown[other])).elements()
        unseen += hidden
        count = len(state.bonuses[other]) - len(state.shown[other])
        twin.bonuses[other], unseen = tuple(sorted([*unseen[:count], *state.shown[other]])), unseen[count:]
        if state.palaver and state.palaver.stakes and other in (state.active, state.palaver.rival):
            rivals.set_stake(twin, other, Stake(99, retreat=True))
    twin.bonus_stack = tuple(unseen[::-1])
    return twin


def seen(state, seat):
    masked = ENGINE.mask(state, seat)
    return ENGINE.dump_state(masked), masked.palaver, masked.chance.seed


@each_size
def test_no_view_depends_on_another_seats_secrets(players):
    for number, game in enumerate(played(players)[2]):
        for seat in range(players):
            masked, other = (
                ENGINE.mask(game.state, seat),
                ENGINE.mask(with_other_secrets(game.state, seat), seat),
            )
            assert (masked.chance.seed, masked.chance.orders) == (0, {})
            other.chance = masked.chance
            assert masked == other, number


@each_size
def test_no_event_shows_a_secret_to_another_seat(players):
    game = played(players)[0]
    for seat in (None, *range(players)):
        view = game.seat_view(seat)
        for event in view.events:
            match event.fact:
                case facts.Staked(_, move):
                    assert (move is None) == (event.seat != seat)
                case facts.DrewBonus(bonus) | facts.Seated(bonuses=[bonus]):
                    assert (bonus.per == "?") == (event.seat != seat)
    assert SEED.to_bytes(6, "little")[1:] not in pickle.dumps((view.state, view.events))


@each_size
def test_an_imagined_game_looks_the_same_to_its_seat_and_can_be_played(players):
    for number, game in one_of_each_kind(players):
        for seat in {game.seat_to_move, number % players}:
            imagined = game.seat_view(seat).imagine(number)
            assert seen(imagined.state, seat) == seen(game.state, seat)
            check_pieces(imagined.state)
            check_pieces(play(imagined, imagined.decision.options[-1]).state)


def reads_well(text):
    english, german = (
        re.sub("|".join(map(re.escape, ODD_NAMES)), "X", text.text(lang)) for lang in ("en", "de")
    )
    return not re.search(r"[{}?]|None|\.\.|  |\w\(", english + german)


@each_size
def test_every_event_reads_in_both_languages_and_cites_a_numbered_rule(players):
    game = played(players)[0]
    for event in [*game.events, *(each.seen_by(None) for each in game.events if each.audience)]:
        assert event.rule in RULE_IDS and reads_well(event) and event.text("en") != event.text("de")


@each_size
def test_every_prompt_preview_and_reason_reads_in_both_languages(players):
    bot = mcnb.bot("standard", seed=1)
    for _, game in one_of_each_kind(players):
        view = game.view()
        assert (
            reads_well(view.decision.prompt) and reads_well(bot.explain(view)) and bot(view) in view.options
        )
        for move in {type(move): move for move in view.moves.values()}.values():
            title, lines, rule, caution = previews.preview(view.state, move, view.spoken_names)
            assert lines and rule in RULE_IDS and all(map(reads_well, filter(None, [title, *lines, caution])))


@each_size
def test_a_move_from_another_moment_is_played_or_refused_with_a_rule(players):
    game, moves, _ = played(players)
    chooser, known = random.Random(0), sorted({text for node in game.tree.nodes for text in node.options})
    for _, step in one_of_each_kind(players):
        verbs = tuple({option.split()[0] for option in step.decision.options})
        alike = [text for text in known if text.startswith(verbs)]
        for text in {*chooser.choices(alike, k=4), *chooser.choices(moves, k=2)} - set(step.decision.options):
            try:
                meant = step.tree.legal_move(step.current, text)
            except mcnb.IllegalMove as refusal:
                assert refusal.rule in RULE_IDS and reads_well(refusal)
            else:
                assert text.startswith("send all") and meant in step.node.options.values()
