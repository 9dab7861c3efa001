"""What must hold at every step of seeded random games."""

import random
from collections import Counter

import pytest

import mcnb
from mcnb.core.state import Log
from mcnb.games.imperial.engine import facts, previews
from mcnb.games.imperial.engine.world import HOME, HOMELANDS, SEAS
from mcnb.testing import check_game
from tests.games.imperial.tables import GAME, INTEREST, NATIONS, RULE_IDS, crowded, maneuver, march
from tests.games.tables import ODD_NAMES, play, random_steps

LIMITS = {"china": (10, 6), "usa": (6, 10)}
ODD_RULES = {"power_to_end": 5, "extra_cash": 40, "investor_income": 0, "factory_cost": 1, "liability": False}
SETUPS = [
    *((players, {}) for players in range(2, 7)),
    *((players, {"draft": True, "round_limit": 5}) for players in range(2, 7)),
    (ODD_NAMES[:6], ODD_RULES),
]


def is_eager(move):
    return move.startswith(("rondel tax", "produce all", "pick", "build", "destroy", "declare hostile"))


def busy_games():
    """Crowded tables, and a choice of convoys, which is too rare to wait for."""
    europe = {"armies": "paris", "fleets": "north-atlantic, mediterranean-sea"}
    game = play(maneuver(turn="europe", europe=europe, rules={"round_limit": 1}), "pass")
    return [*(mcnb.load(crowded(seed)) for seed in range(4)), march(game, "paris", "move north-africa")]


def check_limits(state):
    assert min(*state.cash, *state.treasury.values()) >= 0
    units = [unit for name in NATIONS for unit in state.forces[name]]
    assert sorted(units) == sorted(unit for own in state.units.values() for unit in own)
    assert state.blocked == {unit.region for unit in units if unit.hostile}
    for name, kind, region, hostile in units:
        assert region not in SEAS if kind == "army" else region in SEAS or HOME[region] == name
        assert not hostile or HOME[region] != name
    flags = Counter(state.flags.values())
    assert HOME.keys().isdisjoint(state.flags)
    for name in NATIONS:
        kinds, (armies, fleets) = [unit.kind for unit in state.forces[name]], LIMITS.get(name, (8, 8))
        assert kinds.count("army") <= armies
        assert kinds.count("fleet") <= fleets
        assert flags[name] <= 15
        assert 0 <= state.power[name] <= 25
        assert state.bonds[name].keys() <= INTEREST.keys()
        assert state.factories.intersection(HOMELANDS[name]) - state.blocked


def check_governments(state):
    for name, government in state.government.items():
        credits = Counter()
        for price, seat in state.bonds[name].items():
            credits[seat] += price
        assert credits[government] == max(credits.values()) if credits else government == -1


def accounts(state):
    return {**dict(enumerate(state.cash)), **state.treasury}


def book(money, events):
    for event in events:
        assert event.rule in RULE_IDS
        for payer, payee, amount, reason, _ in facts.payments(event.fact):
            assert amount > 0
            assert reason in facts.REASONS
            for account, change in ((payer, -amount), (payee, amount)):
                if account != "bank":
                    money[account] += change


def watch(game, seed):
    """Check each step to the end. Returns the kinds of decision met."""
    engine, money, kinds = game.tree.engine, accounts(game.state), set()
    for _ in random_steps(game, seed, is_eager):
        if kinds:
            book(money, game.node.events)
        state, kind = game.state, game.decision.kind
        assert money == accounts(state)
        check_limits(state)
        if kind not in ("draft", "invest"):
            check_governments(state)
        assert 2 <= len(game.decision.options) == len(engine.options(state)) <= 120
        assert engine.load_state(engine.dump_state(state), state.players, state.rules, state.chance) == state
        kinds.add(kind)
    book(money, game.node.events)
    assert money == accounts(game.state)
    check_limits(game.state)
    check_governments(game.state)
    assert isinstance(game.events[-1].fact, facts.Finished)
    return kinds


@pytest.mark.parametrize(("players", "rules"), SETUPS, ids=str)
def test_money_moves_only_as_events_say_limits_hold_and_a_top_creditor_governs(players, rules):
    seed = SETUPS.index((players, rules))
    game = mcnb.new_game(GAME, players, seed=seed, rules=rules)
    money = dict.fromkeys(accounts(game.state), 0)
    book(money, game.events)
    assert money == accounts(game.state)
    watch(game, seed)
    state = game.state
    assert max(state.power.values()) >= state.rules.power_to_end or state.round == rules["round_limit"]


def test_the_same_holds_on_crowded_tables_where_every_decision_comes_up():
    games = busy_games()
    kinds = set().union(*(watch(game, seed) for seed, game in enumerate(games)))
    assert kinds == set(games[0].tree.engine.decisions) - {"draft"}
    assert all(event.text("en") != event.text("de") for game in games for event in game.events)


@pytest.mark.parametrize("players", range(2, 7))
def test_it_passes_the_checks_for_every_game(players):
    def choose(game, random):
        options = game.decision.options
        return random.choice([*options, *filter(is_eager, options * 3)])

    check_game(GAME, players=players, rules={"round_limit": 5, "draft": players == 5}, choose=choose)


def test_each_event_shows_the_money_that_it_has_moved():
    game, chooser = mcnb.load(crowded(2)), random.Random(2)
    engine, state, film = game.tree.engine, game.state.copy(), []
    money, log, options = accounts(state), Log(state, game.tree.narrator, film), engine.options(state)
    state.log = log
    while options:
        options = engine.play(state, chooser.choice(options))
    for event, table in zip(log.events, film, strict=True):
        book(money, [event])
        assert money == accounts(table)


def test_each_option_reads_back_and_has_a_title_of_its_own_and_a_preview_in_both_languages():
    seen = Counter()
    for game in busy_games():
        engine, names = game.tree.engine, game.tree.narrator.names
        for _ in random_steps(game, favourite=is_eager):
            seen[game.decision.kind] += 1
            if seen[game.decision.kind] > 8:
                continue
            options = game.node.options
            assert {text: engine.read_move(text, names) for text in options} == options
            told = [previews.preview(game.state, move, names) for move in options.values()]
            assert all(each.lines and each.rule in RULE_IDS for each in told)
            for lang in ("en", "de"):
                assert len({each.title.text(lang) for each in told}) == len(options)
                texts = [
                    game.decision.prompt,
                    *(t for each in told for t in (*each.lines, each.caution) if t),
                ]
                assert all(text.text(lang)[0].isalnum() for text in texts)


def test_a_move_that_is_no_option_is_refused_with_a_rule_in_both_languages():
    game, chooser = mcnb.load(crowded(3)), random.Random(3)
    twin = game.copy()
    met = {move for _ in random_steps(twin, 4, is_eager) for move in twin.decision.options}
    by_verb = {}
    for move in sorted(met):
        by_verb.setdefault(move.split()[0], []).append(move)
    for _ in random_steps(game, 3, is_eager):
        options = game.decision.options
        for verb in (chooser.choice(list(by_verb)), chooser.choice(options).split()[0]):
            if (move := chooser.choice(by_verb.get(verb, ["stay"]))) not in (*options, "produce all"):
                with pytest.raises(mcnb.IllegalMove) as caught:
                    game.play(move)
                assert caught.value.rule in RULE_IDS
                assert caught.value.text("en") != caught.value.text("de")
