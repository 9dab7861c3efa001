"""`mcnb.env`: PettingZoo's own tests, secrets, and policies as bots."""

import dataclasses
import random
import runpy
import sys
from pathlib import Path

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import mcnb
from mcnb.arena.policies import Choosing, Coder
from mcnb.core.registry import ENGINES, GAMES
from mcnb.games.heart_of_africa.engine.moves import Bid
from mcnb.games.imperial.engine.moves import Via
from mcnb.games.million_club.engine.components import Industry
from mcnb.games.million_club.engine.moves import Boost, Dump
from tests.games.tables import complaint

NAMES = ["million-club", "imperial-2030", "heart-of-africa"]
TABLES = [
    ("million-club", 2, {}),
    ("million-club", 6, {"roles": True}),
    ("imperial-2030", 2, {"round_limit": 12}),
    ("imperial-2030", 6, {"draft": True, "round_limit": 25}),
    ("heart-of-africa", 2, {"round_limit": 20}),
    ("heart-of-africa", 5, {"round_limit": 30}),
]


def turns(env, seed):
    """Plays at random, and gives the observation before each action."""
    env.reset(seed=seed)
    choose = random.Random(seed).choice
    while not env.terminations[env.agent_selection]:
        observation = env.observe(env.agent_selection)
        yield observation
        env.step(choose(observation["action_mask"].nonzero()[0]))


def same(first, second):
    return all(np.array_equal(first[key], second[key]) for key in ("observation", "action_mask"))


@pytest.fixture
def commons():
    yield runpy.run_path(str(Path(__file__).parents[2] / "examples/commons/commons.py"))["SPEC"]
    GAMES.reset()


@pytest.mark.filterwarnings("error", "ignore:Action mask numpy array is all zeros")  # at the game's end
@pytest.mark.parametrize("name", [*NAMES, "commons"])
def test_it_passes_pettingzoos_tests(name, commons):
    mcnb.register(commons)
    api_test(mcnb.env(name, players=4), num_cycles=60)
    seed_test(lambda: mcnb.env(name, players=3), num_cycles=20)


@pytest.mark.parametrize(("name", "players", "rules"), TABLES)
def test_the_mask_opens_the_way_to_every_option_and_to_nothing_else(name, players, rules):
    env = mcnb.env(name, players, rules=rules)
    coder = Coder(ENGINES[name], players, env.view().rules)

    def reached(seat, options, path=()):
        choosing, left = Choosing(coder, seat, options), options
        for action in path:
            left = choosing.take(action)
        if len(left) == 1:
            return left
        open_now = {spelling[len(path)] for spelling in choosing.open}
        return [move for action in open_now for move in reached(seat, options, (*path, action))]

    for observation in turns(env, seed=players):
        if observation["observation"][list(coder.encoding.begun.values())].any():
            continue
        view = env.view()
        options = list(view.moves.values())
        firsts = {coder.spellings[view.seat][move][0] for move in options}
        assert set(observation["action_mask"].nonzero()[0]) == firsts
        if len(options) < 25:
            assert sorted(map(repr, reached(view.seat, options))) == sorted(map(repr, options))
        assert len({coder.spellings[view.seat][move] for move in options}) == len(options)
    assert len(set(env.observation_names)) == len(env.observation_names)


@pytest.mark.parametrize(
    ("name", "move", "actions"),
    [
        (
            "million-club",
            Boost(Industry("transport", 2, 7)),
            [*["card with 3 more increases"] * 2, "boost transport:2+1"],
        ),
        (
            "million-club",
            Dump(Industry("transport"), 0, Industry("factories", 2)),
            ["swap transport:1", "for +3 factories:2"],
        ),
        ("imperial-2030", Via(("china-sea", "tasman-sea")), ["via china-sea", "via tasman-sea"]),
        ("heart-of-africa", Bid(70), ["32 more", "32 more", "bid 6"]),
    ],
)
def test_a_move_of_a_kind_without_a_bound_takes_several_actions(name, move, actions):
    coder = Coder(ENGINES[name], 4, ENGINES[name].printed_rules)
    assert [coder.names[each] for each in coder.spellings[1][move]] == actions


@pytest.mark.parametrize("name", ["million-club", "heart-of-africa"])
def test_another_deal_of_the_hidden_cards_gives_the_same_observation(name):
    env, differing = mcnb.env(name, 3), 0
    coder = Coder(ENGINES[name], 3, env.view().rules)
    for step, _ in zip(range(200), turns(env, seed=2), strict=False):
        for seat, agent in enumerate(env.agents if step % 5 == 0 else ()):
            dealt = env.view(agent).imagine(step).state
            rival = (seat + 1) % 3
            differing += coder.engine.mask(dealt, rival) != coder.engine.mask(env.game.state, rival)
            seen, imagined = env.observe(agent)["observation"], coder.observation(dealt, seat, None)
            begun = list(coder.encoding.begun.values())
            assert np.array_equal(np.delete(seen, begun), np.delete(imagined["observation"], begun))
    assert differing > 20  # the neighbour would have seen other cards


@pytest.mark.parametrize(("name", "players", "rules"), TABLES[1::2])
def test_a_seated_policy_sees_what_the_environment_showed_and_plays_the_same_game(name, players, rules):
    env, choose = mcnb.env(name, players, rules=rules), random.Random(3).choice
    shown, seen = list(turns(env, seed=3)), []

    def policy(observation):
        seen.append(observation)
        return choose(observation["action_mask"].nonzero()[0])

    game, bot = mcnb.new_game(name, players, seed=3, rules=rules), env.bot(policy)
    while game.decision:
        game.play(bot(game.view()))
    assert len(seen) == len(shown) and all(map(same, seen, shown))
    assert game.position() == env.game.position()
    assert [info["points"] for info in env.infos.values()] == [each.total for each in game.scores().values()]
    assert [bool(reward) for reward in env.rewards.values()] == [s.rank == 1 for s in game.scores().values()]
    assert sum(env.rewards.values()) == pytest.approx(1)


@pytest.mark.parametrize("name", NAMES[1:])
def test_an_observation_does_not_depend_on_those_before_it(name):
    env = mcnb.env(name)
    for step, observation in zip(range(150), turns(env, seed=4), strict=False):
        if step % 10 == 9:
            view = env.view()
            afresh = Coder(view.engine, 4, view.rules).observation(view.state, view.seat, None)
            assert np.array_equal(afresh["observation"], observation["observation"])


def test_a_bot_can_play_in_the_environment_under_a_users_rule():
    @dataclasses.dataclass(frozen=True)
    class NoIntrigue(mcnb.Rule):
        """Yellow stays away from Intrigue."""

        def allows(self, table, player, move):
            return (player, move) != ("Yellow", "place intrigue")

    rules, bot = {"quiet": NoIntrigue()}, mcnb.bot("standard", seed=1)
    env, game = (
        mcnb.env("million-club", 3, rules=rules),
        mcnb.new_game("million-club", 3, seed=5, rules=rules),
    )
    env.reset(seed=5)
    assert not env.observe("player_0")["action_mask"][env.action_names.index("place intrigue")]
    while game.decision:
        game.play(move := bot(env.view()))
        for action in env.actions_for(move):
            env.step(action)
    assert env.game.position() == game.position() and all(env.terminations.values())


def test_the_fields_count_seats_from_the_one_that_observes():
    env = mcnb.env("million-club", 3, render_mode="ansi", lang="de")
    env.reset(seed=1)
    env.step(env.action_names.index("place colonies"))
    seen = dict(zip(env.observation_names, env.observe("player_1")["observation"], strict=True))
    assert (seen["+2 pawns colonies"], seen["+0 to move"], seen["+0 cash"], seen["+1 colonies ?"]) == (
        1,
        1,
        7,
        1,
    )
    assert not env.observe("player_0")["action_mask"].any() and "Gelb" in env.render()


def test_a_game_that_never_ends_is_truncated(monkeypatch):
    monkeypatch.setattr("mcnb.analysis.runaway.MAX_ROUNDS", 2)
    env = mcnb.env("imperial-2030")
    for _agent in env.agent_iter():
        observation, reward, is_over, is_cut, _info = env.last()
        assert not is_over and not reward
        env.step(None if is_cut else observation["action_mask"].argmax())
    assert env.game.decision


def test_a_mistake_is_named_and_changes_nothing(commons, monkeypatch):
    env = mcnb.env("million-club")
    before = env.observe("player_0")
    assert '"pass", is not allowed now' in complaint(env.step, 0)
    assert all("is not an action" in complaint(env.step, wrong) for wrong in (None, -1, 10**6, "pass", 1.5))
    assert same(before, env.observe("player_0"))
    assert "player_0" in complaint(env.observe, "player0")
    assert "not a policy" in complaint(env.bot, 7)
    assert "with 4 players" in complaint(env.bot(len), mcnb.new_game("million-club", 3).view())
    assert complaint(mcnb.env, "million-club", players=9).startswith("players: ")
    mcnb.register(dataclasses.replace(commons, encoding=None))
    assert "names no encoding" in complaint(mcnb.env, "commons")
    monkeypatch.delitem(sys.modules, "mcnb.arena.aec")
    monkeypatch.setitem(sys.modules, "pettingzoo", None)
    assert "pip install pettingzoo" in complaint(mcnb.env, "million-club")
