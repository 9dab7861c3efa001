"""`check_game` passes sound games, and each of its checks fails a game that has its fault."""

import random
from dataclasses import dataclass, replace

import pytest

import mcnb
from examples.commons.commons import WORDING, Commons, Lake, Take, catches, next_round, regrow, take
from mcnb import Step
from mcnb.testing import CheckFailed, check_game, untested
from tests.plugins.small_games import Dice, Nim, added


def test_sound_games_pass(commons):
    for name in (commons, added(Nim), added(Dice)):
        check_game(name)


def after_taking(more):
    def play(lake, step, move):
        take(lake, step, move)
        more(lake, step)

    return {"decisions": {"fish": (catches, play)}}


def with_table(kind):
    def setup(self, players, rules, chance):
        return kind(players, rules, chance, 12 * players, [0] * players, agenda=[Step("next-round")])

    return {"setup": setup}


class SharedLake(Lake):
    def copy(self):
        return replace(self, agenda=[*self.agenda], log=None)


@dataclass
class LakeWithObject(Lake):
    boat: object = object()


def for_ever(lake, step):
    lake.schedule(Step("fish", 0), Step("regrow"), step)
    lake.report("CM-2", "Again")


def add_fish(lake, count):
    lake.stock += count


def mask_that_shares(self, state, seat):
    masked = mcnb.Engine.mask(self, state, seat)
    masked.caught = state.caught
    return masked


def forgetful_load(self, data, players, rules, chance):
    return mcnb.Engine.load_state(self, data | {"stock": 1}, players, rules, chance)


def careless_dealer(self, masked, events):
    def deal(chance, key):
        return replace(Dice.dealer(self, masked, events)(chance, key), cash=[7] * masked.players)

    return deal


def strict_roll(table, step):
    assert None not in table.bets
    Dice.automatic["roll"](table, step)


POSITION_FILES = {  # which forget the table
    "position_keys": ("round", "stock", "harvest", "players"),
    "read_position": lambda self, data, rules, chance: (self.player_names(3), self.setup(3, rules, chance)),
}

FAULTS = [
    ("rules", "doesn't end", Commons, {"automatic": {"next-round": for_ever, "regrow": regrow}}),
    ("rules", "after round 2, its last", Commons, {"rounds": lambda self, rules: 2}),
    ("rules", "over before anyone", Commons, {"decisions": {"fish": (lambda *_: (Take(0),), take)}}),
    ("rules", "begin_round", Nim, {"automatic": {"begin": lambda *_: None}}),
    ("rules", "listed twice", Commons, {"decisions": {"fish": (lambda *_: (Take(0), Take(0)), take)}}),
    ("rules", "same notation", Commons, {"write_move": lambda *_: "take"}),
    ("rules", "one Score for each seat", Commons, {"scores": lambda *_: mcnb.Score.ranked([{"fish": 1}])}),
    ("rules", "Nobody has rank 1", Commons, {"scores": lambda _, s: [mcnb.Score({}, 0)] * s.players}),
    ("rules", "Rename the figure round", Commons, {"market": lambda *_: {"round": 1}}),
    ("rules", "same keys", Commons, {"market": lambda _, state: {f"stock{state.round}": 1}}),
    ("rules", "KeyError('regrow')", Commons, {"automatic": {"next-round": next_round}}),
    ("rules", "can't be saved", Commons, with_table(LakeWithObject)),
    ("seeds", "state.chance", Commons, after_taking(lambda lake, _: add_fish(lake, random.randrange(10**6)))),
    ("copies", "changed the original", Commons, with_table(SharedLake)),
    ("copies", "state.log", Commons, after_taking(lambda lake, _: add_fish(lake, bool(lake.log)))),
    ("saves", "loses last", Commons, after_taking(lambda lake, step: setattr(lake, "last", step.seat))),
    ("saves", "loses stock", Commons, {"load_state": forgetful_load}),
    ("saves", "A position file goes on differently", Commons, POSITION_FILES),
    ("secrets", "Write mask", Commons, after_taking(lambda lake, _: lake.report("", "Hush", secret=True))),
    ("secrets", "holds the seed", Commons, {"mask": lambda self, state, seat: state.copy()}),
    ("secrets", "must hide all", Dice, {"dealer": careless_dealer}),
    (
        "secrets",
        "dealer must fill in",
        Dice,
        {"dealer": mcnb.Engine.dealer, "automatic": Dice.automatic | {"roll": strict_roll}},
    ),
    ("wording", "name in braces", Commons, after_taking(lambda lake, _: lake.report("CM-3", "{missing}"))),
    ("wording", "has no words", Commons, {"prompt": lambda *_: ""}),
    ("wording", 'Word "rule.CM-9"', Commons, after_taking(lambda lake, _: lake.report("CM-9", "Splash"))),
    ("wording", "read_move doesn't read", Commons, {"read_move": lambda *_: Take(1)}),
    ("wording", "which is no option", Commons, {"strategies": {"wild": lambda view: {"take 99": "Why not"}}}),
    ("views", "through its view", Commons, {"mask": mask_that_shares}),
    ("views", "use tuples", Commons, after_taking(lambda lake, _: lake.report("", "Net", net={1: 2}))),
]


@pytest.mark.parametrize(("check", "advice", "sound", "fault"), FAULTS, ids=[each[1] for each in FAULTS])
def test_a_fault_is_named_with_its_check_and_what_to_mend(check, advice, sound, fault):
    name = added(type("Faulty", (sound,), fault), wording=WORDING)
    with pytest.raises(CheckFailed) as caught:
        check_game(name, players=3)
    assert str(caught.value).startswith(f'faulty fails the check "{check}" with 3 players')
    assert (caught.value.check, advice in str(caught.value)) == (check, True)


def test_rules_without_a_test_of_their_name_are_listed(commons, tmp_path):
    (tmp_path / "test_lake.py").write_text("def test_cm_1_full(): ...\ndef test_house_rule_quota_caps(): ...")
    assert untested(commons, tmp_path, ["example 1"]) == [
        *(f"CM-{number}" for number in range(2, 6)),
        *(f"house rule {key}" for key in ("rounds", "fish_per_player", "growth")),
        "example 1",
    ]
